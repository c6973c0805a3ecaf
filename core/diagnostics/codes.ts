export type Severity = 'error' | 'warning' | 'information' | 'hint';

interface CodeEntry {
  /** The default. In a puzzle, `overlap` and `out-of-bounds` are errors. */
  readonly severity: Severity;
  readonly meaning: string;
}

/** Every diagnostic code. Users' scripts and rules depend on these names. */
export const CODES = {
  syntax: { severity: 'error', meaning: 'A line cannot be parsed.' },
  'bad-size': {
    severity: 'error',
    meaning: 'A size is missing, too small, or contradicts another.',
  },
  'unknown-name': { severity: 'error', meaning: 'Nothing in the field has this name.' },
  'ambiguous-name': { severity: 'error', meaning: 'One piece is needed, and several match.' },
  'wrong-kind': {
    severity: 'error',
    meaning: 'A statement or option belongs in the other kind of field.',
  },
  'wrong-rule': {
    severity: 'error',
    meaning: "Something has no meaning under the puzzle's slide rule.",
  },
  'bad-picture': { severity: 'error', meaning: 'A picture is missing or in the wrong place.' },
  cycle: {
    severity: 'error',
    meaning: 'A rectangle would be inside itself, or a value depends on itself.',
  },
  'bad-formula': {
    severity: 'error',
    meaning: 'A formula divides by zero, or makes a gap or tolerance negative.',
  },
  limit: { severity: 'error', meaning: 'A number, line, file or puzzle exceeds a limit.' },
  'test-failed': { severity: 'error', meaning: 'A test in the file fails.' },
  overlap: { severity: 'warning', meaning: 'A rectangle overlaps another.' },
  'too-close': { severity: 'warning', meaning: 'A rectangle is closer to another than their gap.' },
  'out-of-bounds': {
    severity: 'warning',
    meaning: 'Something extends past the edge of its field.',
  },
  'outside-parent': { severity: 'warning', meaning: 'A rectangle extends past its parent.' },
  covered: { severity: 'warning', meaning: 'A rectangle is completely covered by others.' },
  'off-grid': { severity: 'warning', meaning: 'An edge of a rectangle is not on its grid.' },
  duplicate: {
    severity: 'warning',
    meaning: 'An object is a copy, or a near copy, of an earlier one.',
  },
  'class-conflict': {
    severity: 'warning',
    meaning: 'Two labels mark the same object with different classes.',
  },
  'unknown-class': {
    severity: 'warning',
    meaning: "A label's class is missing, or not declared by its data set.",
  },
  'no-area': { severity: 'warning', meaning: 'A label or frame has no width or no height.' },
  'image-size': {
    severity: 'warning',
    meaning: 'The stated size of an atlas page differs from its image.',
  },
  unchecked: {
    severity: 'warning',
    meaning: 'Something was not checked, and could hide a problem.',
  },
  'duplicate-name': { severity: 'warning', meaning: 'A name is declared again.' },
  'not-joined': { severity: 'warning', meaning: 'A piece is in several parts.' },
  unsolvable: { severity: 'warning', meaning: 'The puzzle is proved to have no solution.' },
  par: { severity: 'warning', meaning: 'The value of par= is wrong, or could not be proved.' },
  'unused-rule': {
    severity: 'warning',
    meaning: 'A glob or a selector in rules.rects matches nothing.',
  },
  probe: { severity: 'information', meaning: "A probe's answer." },
  'solver-limit': { severity: 'information', meaning: 'The solver stopped at its limit.' },
  'left-out': { severity: 'information', meaning: 'The editor shows only some of the problems.' },
  'unused-allow': { severity: 'hint', meaning: 'An allow or gap line has no effect.' },
  stuck: { severity: 'hint', meaning: 'Nothing can move at the start.' },
} as const satisfies Record<string, CodeEntry>;

export type Code = keyof typeof CODES;
