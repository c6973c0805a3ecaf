// Explains why two boxes meet or miss: they meet exactly when four comparisons of their edges hold.
import { shortened } from '../../../core/diagnostics';
import { depth, type Box, type Exact } from '../../../core/geometry';
import type { Edge } from '../../../core/layout/arranging';
import type { LayoutModel } from './model';

export interface Operand {
  readonly name: string;
  readonly edge: Edge;
  readonly value: Exact;
}

export interface Comparison {
  readonly first: Operand;
  readonly operator: '<' | '≤' | '>' | '≥';
  readonly second: Operand;
  readonly holds: boolean;
}

export interface HitTest {
  readonly boxes: readonly [Box, Box];
  readonly comparisons: readonly Comparison[];
  readonly isHit: boolean;
  /** The result and its reason, in a sentence or two. */
  readonly conclusion: string;
}

interface Party {
  readonly name: string;
  readonly box: Box;
  /** Undefined for a probe. */
  readonly n?: number;
}

/** An edge of the first box, the edge of the second that it must pass, and where it is if it does not. */
const EDGE_PAIRS = [
  ['left', 'right', 'to the right of'],
  ['right', 'left', 'to the left of'],
  ['top', 'bottom', 'below'],
  ['bottom', 'top', 'above'],
] as const;

/** Returns the test of two selected rectangles, or of a probe and one. */
export function hitTestOf(model: LayoutModel): HitTest | undefined {
  const parties = partiesOf(model);
  if (!parties) return undefined;
  const [a, b] = parties;
  const touchingHits = model.drawn.shown.layout.rule.overlapAbove < 0;
  const comparisons = EDGE_PAIRS.map(([own, theirs]): Comparison => {
    const isLess = own === 'left' || own === 'top';
    const lead = (b.box[theirs] - a.box[own]) * (isLess ? 1 : -1);
    return {
      first: { name: a.name, edge: own, value: a.box[own] },
      operator: isLess ? (touchingHits ? '≤' : '<') : touchingHits ? '≥' : '>',
      second: { name: b.name, edge: theirs, value: b.box[theirs] },
      holds: touchingHits ? lead >= 0 : lead > 0,
    };
  });
  const sides = EDGE_PAIRS.filter((_, at) => !comparisons[at].holds).map(([, , side]) => side);
  const isHit = sides.length === 0;
  const isTouching = depth(a.box, b.box) === 0;
  const conclusion = isHit
    ? `All four hold, so they ${isTouching ? 'hit: here, touching counts' : 'overlap'}.${caveatOf(model, a, b)}`
    : isTouching
      ? 'They only touch, which is not an overlap.'
      : `They miss: ${a.name} is ${sides.join(' and ')} ${b.name}.`;
  return { boxes: [a.box, b.box], comparisons, isHit, conclusion };
}

function partiesOf({ drawn, probe }: LayoutModel): [Party, Party] | undefined {
  const { shown, selection, visible } = drawn;
  if (selection.rects.size === 0 || selection.rects.size > 2) return undefined;
  const [a, b] = [...selection.rects].map((n) => ({
    name: shown.layout.rects.title(n),
    box: shown.box(n),
    n,
  }));
  if (selection.rects.size === 2) return [a, b];
  if (probe) return [{ name: 'probe', box: probe }, a];
  const { probes } = visible.field;
  if (probes.length === 0) return undefined;
  const nearest = probes.reduce((best, it) =>
    depth(it.box, a.box) > depth(best.box, a.box) ? it : best,
  );
  return [{ name: shortened(nearest.statement.name?.value ?? 'probe'), box: nearest.box }, a];
}

/** Why the result may differ from the warnings. */
function caveatOf({ drawn: { shown } }: LayoutModel, a: Party, b: Party): string {
  if ([a, b].some(({ n }) => n !== undefined && shown.shape(n))) {
    return ' These are bounding boxes: the shapes inside them may still miss.';
  }
  if (a.n === undefined || b.n === undefined) return '';
  const isReported = shown.layout.diagnosticBetween(a.n, b.n, a.box, b.box) !== undefined;
  return isReported ? '' : ' The rules of this field permit that.';
}
