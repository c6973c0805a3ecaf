import { RectsDocument } from '../../core/document/document';
import type { Finding, Place } from '../../core/findings/finding';
import { listed } from '../../core/findings/prose';
import { formatByExtension } from '../../core/formats/importable';
import type { OverlapRule } from '../../core/geometry/overlap-rule';
import { readText } from './files';
import { loadImported } from './imported';

/** A FILE argument, loaded. */
export interface Input {
  /** As the user gave it. */
  readonly path: string;
  readonly document: RectsDocument;
  /** Moves a finding from the document to the file, which differ if that was imported. */
  readonly inFile: (found: Finding) => Finding;
  /** The text of a line of the file. */
  readonly line: (line: number) => string;
}

export async function loadInput(path: string, rule?: OverlapRule): Promise<Input> {
  if (formatByExtension(path)) return importInput(path, rule);
  // Columns count from after a byte order mark, as they do in an editor.
  const text = (await readText(path)).replace(/^\uFEFF/, '');
  const document = RectsDocument.parse(text, { rule });
  return { path, document, inFile: (found) => found, line: (line) => document.source.line(line) };
}

async function importInput(path: string, rule?: OverlapRule): Promise<Input> {
  const { text, originOf, originalLine } = await loadImported(path);
  const moved = <Placed extends Place>(it: Placed): Placed => ({ ...it, ...originOf(it.line) });
  return {
    path,
    document: RectsDocument.parse(text, { rule }),
    inFile: (found) => withRelatedLines({ ...moved(found), related: found.related?.map(moved) }),
    line: originalLine,
  };
}

/** The original has neither the numbers nor the made-up names that a message calls its boxes by. */
function withRelatedLines(found: Finding): Finding {
  const lines = new Set(found.related?.map(({ line }) => line + 1));
  lines.delete(found.line + 1);
  if (lines.size === 0) return found;
  const which = `${lines.size === 1 ? 'line' : 'lines'} ${listed([...lines].map(String))}`;
  return { ...found, message: `${found.message} See ${which}.` };
}
