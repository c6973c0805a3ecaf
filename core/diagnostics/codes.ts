export type Severity = 'error' | 'warning' | 'information' | 'hint';

interface CodeEntry {
  /** The usual one. In a puzzle, `overlap` and `out-of-bounds` are errors. */
  readonly severity: Severity;
  readonly meaning: string;
}

/** Every diagnostic code. A code is kept for good once released. */
export const CODES = {
  syntax: { severity: 'error', meaning: 'A line cannot be read.' },
  'bad-size': {
    severity: 'error',
    meaning: 'A size is missing, too small, or at odds with another.',
  },
  'unknown-name': { severity: 'error', meaning: 'Nothing in the field has this name.' },
  'ambiguous-name': { severity: 'error', meaning: 'One piece is needed, and several match.' },
  'wrong-kind': {
    severity: 'error',
    meaning: 'A statement or option belongs in the other kind of field.',
  },
  'wrong-rule': {
    severity: 'error',
    meaning: "Something has no meaning under the puzzle's rule of sliding.",
  },
  'bad-picture': { severity: 'error', meaning: 'A picture is missing or out of place.' },
  cycle: {
    severity: 'error',
    meaning: 'A rectangle would be inside itself, or a number needs itself.',
  },
  'bad-formula': {
    severity: 'error',
    meaning: 'A formula divides by zero, or gives a negative gap or tolerance.',
  },
  limit: { severity: 'error', meaning: 'A number, line, file or puzzle is past its limit.' },
  'test-failed': { severity: 'error', meaning: "A test's line or a probe's hits= does not hold." },
  overlap: { severity: 'warning', meaning: 'A rectangle overlaps another.' },
  'too-close': {
    severity: 'warning',
    meaning: 'A rectangle is nearer to another than their gap.',
  },
  'out-of-bounds': {
    severity: 'warning',
    meaning: 'Something reaches past the edge of its field.',
  },
  'outside-parent': { severity: 'warning', meaning: 'A rectangle reaches past its parent.' },
  'duplicate-name': { severity: 'warning', meaning: 'A name is declared again.' },
  'not-joined': { severity: 'warning', meaning: 'A piece is in several parts.' },
  unsolvable: { severity: 'warning', meaning: 'The puzzle is proved to have no solution.' },
  par: { severity: 'warning', meaning: 'The claim of par= is wrong, or could not be proved.' },
  'no-area': { severity: 'warning', meaning: 'A label or frame has no width or no height.' },
  'unused-rule': {
    severity: 'warning',
    meaning: 'A glob or a word in rules.rects matches nothing.',
  },
  skipped: { severity: 'information', meaning: "Some of another tool's objects are not checked." },
  probe: { severity: 'information', meaning: "A probe's answer." },
  'solver-limit': { severity: 'information', meaning: 'The solver stopped at its limit.' },
  'left-out': {
    severity: 'information',
    meaning: 'The editor shows only some of the problems.',
  },
  'unused-allow': { severity: 'hint', meaning: 'An allow or gap line has no effect.' },
  stuck: { severity: 'hint', meaning: 'Nothing can move at the start.' },
} as const satisfies Record<string, CodeEntry>;

export type Code = keyof typeof CODES;
