import type { TextEdit } from 'vscode-languageserver-types';

/**
 * When a fix may be applied without a person choosing it: `safe` by `--fix` and Fix All, `unsafe`
 * only with `--unsafe-fixes`, and `manual` never.
 */
export type Safety = 'safe' | 'unsafe' | 'manual';

/** A change to a file that removes a diagnostic. */
export interface Fix {
  /** Unique among the fixes of one diagnostic. */
  readonly title: string;
  readonly safety: Safety;
  /** They do not overlap, and all their ranges are in the text before the fix. */
  readonly edits: readonly TextEdit[];
}
