// The fixes that need the project: Allow edits the rules, Accept the baseline, and Fix All obeys both.
import type { TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Diagnostic } from '../../core/diagnostics';
import type { Document } from '../../core/document';
import { allowRules } from '../../core/fixes';
import {
  acceptWarning,
  baselineToWrite,
  fixFile,
  parentOf,
  pathWithin,
  type LoadedFile,
} from '../../core/project';
import { allowEdit } from '../../core/rules';
import { withoutByteOrderMark } from '../../core/syntax';
import type { Workspace } from '../workspace/workspace';

type ReadFile = LoadedFile & { readonly document: Document };

/** A fix that edits a file other than the one with the problem. */
export interface OtherFileFix {
  readonly title: string;
  readonly path: string;
  readonly isNewFile: boolean;
  /** This prints the whole baseline, so it is not called until it is needed. */
  readonly edits: () => Promise<TextEdit[]>;
}

export function allowFixes(
  { document, resolved }: ReadFile,
  diagnostic: Diagnostic,
): OtherFileFix[] {
  if (!resolved || resolved.rulesFile.error) return [];
  const { rulesFile, relativePath } = resolved;
  return allowRules(document, diagnostic).map(({ title, pairs }) => ({
    title,
    path: rulesFile.path,
    isNewFile: false,
    edits() {
      const { range, text } = allowEdit(rulesFile.document.text, relativePath, pairs);
      return Promise.resolve([{ range, newText: text }]);
    },
  }));
}

export async function acceptFixes(
  { project, files }: Workspace,
  file: ReadFile,
  diagnostic: Diagnostic,
): Promise<OtherFileFix[]> {
  const near = parentOf(file.path);
  if (diagnostic.severity !== 'warning' || near === undefined) return [];
  const folder = files.folders.find((it) => pathWithin(it, file.path) !== undefined) ?? near;
  const { path, text, error } = await baselineToWrite(project, near, folder);
  if (error) return [];
  const edits = async (): Promise<TextEdit[]> => {
    const accepted = await acceptWarning(project, file, diagnostic, folder);
    return [editBetween(accepted.oldText ?? '', accepted.text)];
  };
  return [
    {
      title: `Accept this warning (${diagnostic.code})`,
      path,
      isNewFile: text === undefined,
      edits,
    },
  ];
}

/** Returns the edits of all the safe fixes, which are what `rects check --fix` applies. */
export function fixAllEdits(file: ReadFile): TextEdit[] {
  const fixed = fixFile(file);
  return fixed ? [editBetween(file.document.text, fixed.document.text)] : [];
}

/** Replaces the lines from the first that differs to the last. */
function editBetween(before: string, after: string): TextEdit {
  // An editor's positions count from after a byte order mark.
  const text = TextDocument.create('', '', 0, withoutByteOrderMark(before));
  const [old, now] = [text.getText(), after].map((it) => it.split(/(?<=\n)/));
  const most = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === now[head]) head++;
  while (head + tail < most && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const [start, end] = [head, old.length - tail].map((count) =>
    text.positionAt(old.slice(0, count).join('').length),
  );
  return { range: { start, end }, newText: now.slice(head, now.length - tail).join('') };
}
