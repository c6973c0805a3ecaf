// Applies a file's fixes in bulk, for `rects check --fix` and the editor's Fix All.
import type { Diagnostic } from '../diagnostics';
import type { Document } from '../document';
import { fixAll } from '../fixes';
import type { LoadedFile } from './project';

export interface FixOptions {
  readonly unsafe?: boolean;
  /** Returns true for a problem to leave alone, besides those that the baseline accepts. */
  readonly skips?: (diagnostic: Diagnostic) => boolean;
}

export interface FixedFile {
  readonly document: Document;
  /** The whole new text, with the byte order mark if the file had one. */
  readonly text: string;
  /** How many problems were fixed. */
  readonly count: number;
}

/** Broken rules or a broken baseline may have lost the line that accepts a warning. */
export function isFixable({
  resolved,
  accepted,
}: Pick<LoadedFile, 'resolved' | 'accepted'>): boolean {
  const rulesFile = resolved?.rulesFile;
  return !rulesFile?.error && !rulesFile?.rules.errors.length && !accepted?.baselineFile.error;
}

/** Returns undefined if there is nothing to fix. It writes nothing. */
export function fixFile(
  file: LoadedFile,
  { unsafe, skips }: FixOptions = {},
): FixedFile | undefined {
  if (!file.document || !isFixable(file)) return undefined;
  const { document, fixed } = fixAll(file.document, {
    unsafe,
    skips: (diagnostic, version) =>
      !!skips?.(diagnostic) || !!file.accepted?.has(version, diagnostic),
  });
  if (fixed === 0) return undefined;
  const mark = file.text.startsWith('\ufeff') ? '\ufeff' : '';
  return { document, text: mark + document.text, count: fixed };
}
