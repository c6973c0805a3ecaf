// Applies a file's fixes in bulk, for `rects check --fix` and the editor's Fix All.
import type { Code, Diagnostic } from '../diagnostics';
import type { Document } from '../document';
import { bulkSafety, fixAll } from '../fixes';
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
function isFixable({ resolved, accepted }: Pick<LoadedFile, 'resolved' | 'accepted'>): boolean {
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
      !!skips?.(diagnostic) ||
      !!file.accepted?.has(version, diagnostic) ||
      revivesAccepted(file, version, diagnostic),
  });
  if (fixed === 0) return undefined;
  const mark = file.text.startsWith('\ufeff') ? '\ufeff' : '';
  return { document, text: mark + document.text, count: fixed };
}

/** Returns which flag would fix a problem that the baseline does not accept. */
export function fixSafetyOf(
  file: LoadedFile,
  diagnostic: Diagnostic,
): 'safe' | 'unsafe' | undefined {
  const { document } = file;
  if (!document || !isFixable(file) || revivesAccepted(file, document, diagnostic))
    return undefined;
  return bulkSafety(document, diagnostic);
}

const FIXED_BY_ANOTHER_BOX: readonly Code[] = ['out-of-bounds', 'off-grid'];

/** An object with no id or name that gets another box would have its accepted warnings back. */
function revivesAccepted(
  { accepted }: LoadedFile,
  document: Document,
  diagnostic: Diagnostic,
): boolean {
  return (
    FIXED_BY_ANOTHER_BOX.includes(diagnostic.code) && !!accepted?.dependsOnBox(document, diagnostic)
  );
}
