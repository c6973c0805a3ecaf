// Where a block of text may stand, in or beside a rectangle. All lengths are pixels.
import { boxOf, type Box } from '../../geometry';
import { PADDING, type TextBlock } from './text-blocks';

/** The distance from the edge of a roomy rectangle. */
const INSET = 6;
/** The gap between a rectangle and a label beside it, which a leader line bridges. */
const LEADER = 6;
const MAX_FOLLOWED = 4;

/** Yields the centre, the sides and the corners, and then spots next to the first obstacles. */
export function* spotsIn(
  room: Box,
  { width, height }: TextBlock,
  isContainer: boolean,
  obstacles: readonly Box[],
): Generator<Box> {
  const positions = (start: number, end: number, length: number, inset: number): number[] => {
    const slack = end - start - length;
    const edge = Math.min(inset, slack / 2);
    return [start + slack / 2, start + edge, end - length - edge];
  };
  const xs = positions(room.left, room.right, width, INSET);
  const ys = positions(room.top, room.bottom, height, INSET / 2);
  const [[, left], [, top, bottom]] = [xs, ys];
  const flush = Math.min(room.top + 1, top);
  // A container is labelled in its corner, like a heading.
  if (isContainer) for (const y of [top, flush, bottom]) yield boxOf(left, y, width, height);

  ys.push(flush);
  for (const other of obstacles.slice(0, MAX_FOLLOWED)) {
    for (const x of [other.right + INSET, other.left - INSET - width]) {
      if (x >= room.left && x + width <= room.right) xs.push(x);
    }
    for (const y of [other.bottom + PADDING, other.top - PADDING - height]) {
      if (y >= room.top && y + height <= room.bottom) ys.push(y);
    }
  }
  for (const y of ys) for (const x of xs) yield boxOf(x, y, width, height);
}

/** Returns the spots above, below, right and left of a box, each with its leader line. */
export function spotsBeside(box: Box, { width, height }: TextBlock): { box: Box; leader: Box }[] {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const reach = LEADER + PADDING;
  const [above, below] = [box.top - LEADER, box.bottom];
  const vertical = [
    {
      box: boxOf(x - width / 2, above - height, width, height),
      leader: boxOf(x, above, 0, LEADER),
    },
    {
      box: boxOf(x - width / 2, below + LEADER, width, height),
      leader: boxOf(x, below, 0, LEADER),
    },
  ];
  const horizontal = [
    {
      box: boxOf(box.right + reach, y - height / 2, width, height),
      leader: boxOf(box.right, y, LEADER, 0),
    },
    {
      box: boxOf(box.left - reach - width, y - height / 2, width, height),
      leader: boxOf(box.left - LEADER, y, LEADER, 0),
    },
  ];
  return [...vertical, ...horizontal];
}
