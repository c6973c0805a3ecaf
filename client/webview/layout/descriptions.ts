// The text of the status line, which is also what a screen reader hears.
import { counted, listed } from '../../../core/diagnostics';
import { formatLength } from '../../../core/drawing';
import type { Box } from '../../../core/geometry';
import {
  checksIn,
  describeAnswer,
  regionOf,
  tileRegionsOf,
  type Layout,
  type PairCode,
} from '../../../core/layout';
import { neighboursOf, type Neighbour } from '../../../core/layout/arranging';
import type { Drawn, LayoutModel } from './model';
import { TOOLS } from './tools';

const SIDES = { left: 'to the left', right: 'to the right', top: 'above', bottom: 'below' };
const LEAVING = { field: 'out of bounds', parent: 'outside its parent' };
const STATES_SHOWN: readonly string[] = ['covered', 'off-grid', 'unknown-class'];
const MAX_NAMED = 3;
const MAX_HITS_SPOKEN = 20;
/** Saying what is wrong with more rectangles than this would slow a drag. */
const MAX_EXAMINED = 200;

const READING_HINT = 'Click a rectangle to see it in the text, or drag on the field to probe.';

export function describeStatus(model: LayoutModel): string {
  const { refusal, drawn, state, probe, readOnlyReason } = model;
  const { draft, tool } = state;
  const { shown, selection } = drawn;
  if (refusal !== undefined) return refusal;
  if (draft?.outline) return regionOf(draft.outline);
  if (selection.rects.size > 0) return describeSelection(model);
  if (probe) return describeProbe(shown.layout, probe);
  return readOnlyReason && tool === 'select' ? READING_HINT : TOOLS[tool].hint;
}

/** `sofa, 20×8 at 4,6: overlaps table`. */
export function describeSelection(model: LayoutModel): string {
  const { shown, selection } = model.drawn;
  const numbers = selection.rects;
  const [first] = numbers;
  const who =
    numbers.size === 1
      ? `${shown.layout.rects.title(first)}, ${regionOf(shown.box(first))}`
      : counted(numbers.size, 'rectangle');
  return numbers.size > MAX_EXAMINED ? who : `${who}: ${describeWarnings(model, numbers)}`;
}

export function describeProbe(layout: Layout, box: Box): string {
  const answer = describeAnswer(layout.rects, layout.countProbe(box, MAX_HITS_SPOKEN));
  return `Probe ${regionOf(box)} ${answer}`;
}

/** `a, b, c and more`. */
export function nameSome({ rects }: Layout, numbers: readonly number[]): string {
  const names = numbers.slice(0, MAX_NAMED).map((n) => rects.title(n));
  return listed(numbers.length > MAX_NAMED ? [...names, 'more'] : names);
}

/** Returns the nearest rectangle on each side, if exactly one is selected. Unrelated layers do not count. */
export function neighboursOfSelection({ visible, shown, selection }: Drawn): Neighbour[] {
  const [n] = selection.rects;
  const { layout, extent, isShown } = visible;
  const matters = (other: number): boolean =>
    isShown(other) && layout.groupOf(other) === layout.groupOf(n);
  return selection.rects.size === 1 ? neighboursOf(shown, n, extent, matters) : [];
}

/** `Nearest: wall 10 to the left and bed 2 below.`, or undefined if there are none. */
export function describeNeighbours(drawn: Drawn): string | undefined {
  const { rects, scene } = drawn.shown.layout;
  const all = neighboursOfSelection(drawn).map(
    ({ n, distance, side }) =>
      `${rects.title(n)} ${formatLength(distance, scene.unit)} ${SIDES[side]}`,
  );
  return all.length > 0 ? `Nearest: ${listed(all)}.` : undefined;
}

function describeWarnings({ drawn, accepted }: LayoutModel, numbers: ReadonlySet<number>): string {
  const { shown } = drawn;
  const { layout } = shown;
  const partners = { overlap: new Set<number>(), 'too-close': new Set<number>() };
  const states = new Set<string>();
  for (const n of numbers) {
    shown.forEachPartner(n, shown.box(n), (other, code) => {
      if (accepted.has(n) && accepted.has(other)) return true;
      return partners[code].add(other).size <= MAX_NAMED;
    });
    if (accepted.has(n)) continue;
    for (const limit of shown.limitsLeftBy(n)) states.add(LEAVING[limit.of]);
    if (tileRegionsOf(layout, n, shown.box(n)).length > 0) states.add('overlapping solid tiles');
    // The other checks are not run during a drag.
    for (const { code, state } of shown.moved.has(n) ? [] : checksIn(layout.problems[n])) {
      if (STATES_SHOWN.includes(code)) states.add(state);
    }
  }
  const phrase = (code: PairCode, verb: string): string[] => {
    const others = [...partners[code]].filter((n) => !numbers.has(n)).sort((a, b) => a - b);
    const whom = others.length > 0 ? nameSome(layout, others) : 'each other';
    return partners[code].size > 0 ? [`${verb} ${whom}`] : [];
  };
  const overlaps = numbers.size === 1 ? 'overlaps' : 'overlapping';
  const all = [...phrase('overlap', overlaps), ...phrase('too-close', 'too close to'), ...states];
  if (all.length > 0) return all.join('; ');
  const hasAccepted = [...numbers].some((n) => layout.problems[n] !== 0 && accepted.has(n));
  return hasAccepted ? 'no new warnings' : 'no warnings';
}
