export type Severity = 'error' | 'warning' | 'information' | 'hint';

/** Every diagnostic code with its usual severity. A code is kept for good once released. */
export const CODES = {
  syntax: 'error',
  'bad-size': 'error',
  'unknown-name': 'error',
  'ambiguous-name': 'error',
  'wrong-kind': 'error',
  'wrong-rule': 'error',
  'bad-picture': 'error',
  cycle: 'error',
  limit: 'error',
  'test-failed': 'error',
  overlap: 'warning',
  'too-close': 'warning',
  'out-of-bounds': 'warning',
  'outside-parent': 'warning',
  'duplicate-name': 'warning',
  'not-joined': 'warning',
  unsolvable: 'warning',
  par: 'warning',
  probe: 'information',
  'solver-limit': 'information',
  'left-out': 'information',
  'unused-allow': 'hint',
  stuck: 'hint',
} as const satisfies Record<string, Severity>;

export type Code = keyof typeof CODES;
