import type { DocumentLayout } from '../../../core/document';
import { lineInField, lineInFile, type FileLine } from '../../../core/diagnostics';
import type { Box } from '../../../core/geometry';
import type { ChangedLines } from '../../../core/syntax';
import type { VisibleLayout } from './visible-layout';

const MAX_GHOSTS = 2500;

/** Where rectangles last were whose lines are wrong for now, by their lines in the file. */
export type Ghosts = ReadonlyMap<FileLine, readonly Box[]>;

export function ghostsAfter(
  before: VisibleLayout,
  ghosts: Ghosts,
  now: DocumentLayout,
  { start, removed, added }: ChangedLines,
): Ghosts {
  const found = new Map<number, readonly Box[]>();
  const { rects } = now.layout;
  if (now.diagnostics.length + (now.outerErrors?.length ?? 0) === 0) return found;
  const { origins } = before.field;
  let room = MAX_GHOSTS;
  for (let n = 0; n < rects.count && room > 0; n++) {
    if (rects.hasBox(n)) continue;
    const line = lineInFile(now, now.origins.line(n));
    const isBelow = line >= start + added;
    if (!isBelow && line >= start + removed) continue;
    const was = isBelow ? line - added + removed : line;
    const [first, end] = [was, was + 1].map((it) =>
      origins.countAbove(lineInField(before.field, it)),
    );
    const boxes =
      ghosts.get(was) ??
      Array.from({ length: Math.min(end - first, room) }, (_, at) => first + at)
        .filter((it) => before.layout.rects.hasBox(it) && before.isShown(it))
        .map((it) => before.layout.rects.box(it));
    found.set(line, boxes);
    room -= boxes.length;
  }
  return found;
}
