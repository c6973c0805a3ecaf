import { lineInFile } from '../diagnostics';
import type { RectsDocument } from './rects-document';

/** Maps each field's number to its number after an edit, or to undefined if the edit removed it. */
export function renumbering(
  before: RectsDocument,
  after: RectsDocument,
): (field: number) => number | undefined {
  const { start, removed, added } = after.source.changedSince(before.source);
  return (number) => {
    const old = before.fields.at(number);
    if (!old) return undefined;
    const line = lineInFile(old, old.parsed.place.line);
    if (line < start) return after.fieldAt(line)?.number;
    if (line >= start + removed) return after.fieldAt(line + added - removed)?.number;
    // Its own first line has changed, so only its name can identify it.
    return after.fields.find(
      ({ firstLine, parsed }) =>
        firstLine >= start && firstLine < start + added && parsed.name === old.parsed.name,
    )?.number;
  };
}
