import { lineInFile } from '../diagnostics';
import type { RectsDocument } from './rects-document';

/** The number that each field has after an edit that added or removed fields, if it is still there. */
export function renumbering(
  before: RectsDocument,
  after: RectsDocument,
): (field: number) => number | undefined {
  const { start, removed, added } = after.source.changedSince(before.source);
  return (number) => {
    const placed = before.fields.at(number);
    if (!placed) return undefined;
    const line = lineInFile(placed, placed.field.place.line);
    if (line < start) return after.fieldAt(line)?.number;
    if (line >= start + removed) return after.fieldAt(line + added - removed)?.number;
    // Its own first line has changed, so only its name can tell.
    return after.fields.find(
      ({ firstLine, field }) =>
        firstLine >= start && firstLine < start + added && field.name === placed.field.name,
    )?.number;
  };
}
