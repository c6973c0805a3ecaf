// The words of the status line, which are also what a screen reader hears.
import { counted, listed } from '../../../core/findings/prose';
import { contains, type Box } from '../../../core/geometry/box';
import type { Rearrangement } from '../../../core/layout/arranging/rearrangement';
import type { Layout } from '../../../core/layout/layout';
import type { PairCode } from '../../../core/layout';
import { describeAnswer } from '../../../core/layout/probes';
import { regionOf } from '../../../core/layout/rect-findings';

const MOST_NAMED = 3;
const MOST_HITS_SPOKEN = 20;
/** Saying what is wrong with more rectangles than this would slow a drag. */
const MOST_EXAMINED = 200;

/** `sofa, 20×8 at 4,6: overlaps table`. */
export function describeRects(shown: Rearrangement, numbers: ReadonlySet<number>): string {
  const [first] = numbers;
  const who =
    numbers.size === 1
      ? `${shown.layout.rects.title(first)}, ${regionOf(shown.box(first))}`
      : counted(numbers.size, 'rectangle');
  return numbers.size > MOST_EXAMINED ? who : `${who}: ${describeTrouble(shown, numbers)}`;
}

export function describeProbe(layout: Layout, box: Box): string {
  const answer = describeAnswer(layout.rects, layout.probe(box), MOST_HITS_SPOKEN);
  return `Probe ${regionOf(box)} ${answer}`;
}

/** `a, b, c and more`. */
export function nameSome({ rects }: Layout, numbers: readonly number[]): string {
  const names = numbers.slice(0, MOST_NAMED).map((n) => rects.title(n));
  return listed(numbers.length > MOST_NAMED ? [...names, 'more'] : names);
}

/** The field's or parent's box that a rectangle would be reported for leaving. */
export function limitsLeft(shown: Rearrangement, n: number): Box[] {
  const bounds = shown.layout.confiningBounds(n);
  const parent = shown.layout.confiningParent(n);
  const limits = [
    ...(bounds ? [bounds] : []),
    ...(parent === undefined ? [] : [shown.box(parent)]),
  ];
  return limits.filter((limit) => !contains(limit, shown.box(n)));
}

function describeTrouble(shown: Rearrangement, numbers: ReadonlySet<number>): string {
  const { layout } = shown;
  const partners = { overlap: new Set<number>(), 'too-close': new Set<number>() };
  const leaving = new Set<string>();
  for (const n of numbers) {
    shown.forEachPartner(n, shown.box(n), (other, code) => {
      return partners[code].add(other).size <= MOST_NAMED;
    });
    for (const limit of limitsLeft(shown, n)) {
      leaving.add(limit === layout.bounds ? 'out of bounds' : 'outside its parent');
    }
  }
  const phrase = (code: PairCode, verb: string): string[] => {
    const others = [...partners[code]].filter((n) => !numbers.has(n)).sort((a, b) => a - b);
    const whom = others.length > 0 ? nameSome(layout, others) : 'each other';
    return partners[code].size > 0 ? [`${verb} ${whom}`] : [];
  };
  const overlaps = numbers.size === 1 ? 'overlaps' : 'overlapping';
  const all = [...phrase('overlap', overlaps), ...phrase('too-close', 'too close to'), ...leaving];
  return all.length > 0 ? all.join('; ') : 'no warnings';
}
