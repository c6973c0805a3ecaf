import { RectsDocument } from '../../core/document/document';
import type { OverlapRule } from '../../core/layout/overlap-rule';
import { readText } from './files';

/** A FILE argument, loaded. */
export interface Input {
  /** As the user gave it. */
  readonly path: string;
  readonly document: RectsDocument;
}

export async function loadInput(path: string, rule?: OverlapRule): Promise<Input> {
  // Columns count from after a byte order mark, as they do in an editor.
  const text = (await readText(path)).replace(/^\uFEFF/, '');
  return { path, document: RectsDocument.parse(text, rule) };
}
