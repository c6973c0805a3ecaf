// Turns a slide that was made by hand into a `route` line.
import type { TextEdit } from 'vscode-languageserver-types';
import type { RectsDocument, RectsLayout } from '../../document';
import { contains, depth, intersection, TOUCHING, type Box } from '../../geometry';
import type { Layout } from '../../layout';
import { writeName, type Refusal } from '../../scene';
import { Move } from './move';
import { planLastLine } from './new-lines';

/** Returns the line that tests how a mover got from `start` to where it is, if it is at anything. */
export function routeLineFor(layout: Layout, mover: number, start: Box): string | undefined {
  const { rects } = layout;
  const name = rects.name(mover);
  if (name === undefined) return undefined;
  const constraints = layout.constraintsOf(mover);
  const arrivalAt = (n: number, box: Box): 'into' | 'to' | undefined => {
    const [target, clearance] = [rects.box(n), constraints.clearanceFrom(n)];
    if (contains(target, box)) return 'into';
    if (clearance === undefined) return depth(box, target) > 0 ? 'to' : undefined;
    const { left, top, right, bottom } = intersection(box, target);
    const isFacing = left < right || top < bottom;
    return isFacing && depth(box, target) >= -Math.max(clearance, 0) ? 'to' : undefined;
  };

  const end = rects.box(mover);
  const own = layout.withDescendants([mover]);
  const reached: { n: number; arrival: string; target: string }[] = [];
  const visit = (n: number): boolean => {
    const [target, arrival] = [rects.name(n), arrivalAt(n, end)];
    if (target === undefined || !arrival || own.has(n) || arrivalAt(n, start) === arrival)
      return true;
    return reached.push({ n, arrival, target }) > 0;
  };
  layout.index.search({ box: end, deeperThan: TOUCHING - layout.widestGap, visit });

  // Being inside something says more than touching something, and a small thing more than a wall.
  const sizeOf = ({ left, top, right, bottom }: Box): number => right - left + bottom - top;
  const best = reached
    .sort(
      (a, b) =>
        a.arrival.localeCompare(b.arrival) || sizeOf(rects.box(a.n)) - sizeOf(rects.box(b.n)),
    )
    .at(0);
  return best && `route ${writeName(name)} ${best.arrival} ${writeName(best.target)}`;
}

/** Adds the line and, since a route starts where its mover stands, puts the mover back at `start`. */
export function planKeepRoute(
  document: RectsDocument,
  field: RectsLayout,
  { mover, start, line }: { mover: number; start: Box; line: string },
): { readonly edits: readonly TextEdit[] } | Refusal {
  const { left, top } = field.layout.rects.box(mover);
  const back = new Move(document, field, [mover], 1).plan({
    x: start.left - left,
    y: start.top - top,
  });
  const addition = planLastLine(document, field, line);
  if ('refusal' in back) return back;
  return 'refusal' in addition ? addition : { edits: [...back.edits, ...addition.edits] };
}
