// All pairs, by Rects and by each peer. The peers' boxes are closed, so theirs end one unit short:
// rectangles that only touch then cost them nothing, and their answers need no second test.
import { overlaps } from '../../library';
import type { Rect } from '../support/workloads';
import { PEER_JOINS, type Found, type NamedBox } from './peer-joins';

export type Form = 'typed' | 'objects';

/** Makes its input before the clock starts, and gives the job. That gives the list, or visits it. */
export function prepareJoin(
  library: string,
  form: Form,
  rects: Rect[],
): (found: Found) => number[][] | void {
  const objects: NamedBox[] = rects.map(([left, top, width, height]) => ({
    left,
    top,
    width,
    height,
  }));
  if (library === 'rects') {
    if (form === 'objects') return () => overlaps(objects);
    const numbers = Int32Array.from(rects.flat());
    return (found) => overlaps(numbers, found);
  }

  const { convert, join } = PEER_JOINS[library]();
  if (form === 'typed') {
    const converted = convert(objects);
    return (found) => join(converted, found);
  }
  return () => {
    const pairs: number[][] = [];
    join(convert(objects), (a, b) => void pairs.push([a, b]));
    return pairs;
  };
}
