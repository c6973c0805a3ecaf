import type { Hover, Position } from 'vscode-languageserver';
import type { ImportedDocument } from '../../core/formats';
import { describeRect, MARKDOWN, rangeOf } from '../../core/ide';

/** Only where an object's diagnostics would stand, since the file's own language has hovers too. */
export function hoverAt(document: ImportedDocument, position: Position): Hover | undefined {
  const near = document.rectNear(position);
  if (!near) return undefined;
  const place = near.placed.origins.place(near.n);
  const { line, character } = position;
  if (line !== place.line || character < place.start || character > place.end) return undefined;
  const contents = MARKDOWN.content(describeRect(near.placed, near.n, MARKDOWN));
  return { range: rangeOf(place), contents };
}
