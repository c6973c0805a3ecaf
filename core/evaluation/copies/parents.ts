// From the parents of lines to the parents of rectangles, with what is wrong with them.
import { counted, diagnostic, placeOf, type Diagnostic } from '../../diagnostics';
import { namesOtherThan, type LayoutField, type UnknownNames } from '../../model';
import { NO_PARENT, type Scene } from '../../scene';
import { optionOf, type Name } from '../../syntax';
import type { ComputedRects } from './computed-rects';
import type { Hierarchy } from './hierarchy';
import { describeCycle, cyclePath } from '../errors/cycles';

interface Parents extends Pick<Scene, 'parents' | 'misplaced'> {
  readonly errors: readonly Diagnostic[];
}

/** Without `rects`, each line is one rectangle. Equal parents are given as the `earlier` array. */
export function findParents(
  field: LayoutField,
  hierarchy: Hierarchy,
  rects: ComputedRects | undefined,
  unknown: UnknownNames,
  earlier: Int32Array | undefined,
): Parents {
  const { rectLines } = field;
  const lacksCopy = ([at, indices]: [number, readonly number[]]): boolean => {
    const parent =
      hierarchy.anchors[at] === NO_PARENT ? hierarchy.parents[at] : hierarchy.anchors[at];
    if (parent === NO_PARENT) return false;
    return rects ? rects.numberOf({ at: parent, indices }) === undefined : rectLines.hasBox(parent);
  };
  const orphans = [
    ...hierarchy.orphans,
    ...[...hierarchy.parentCopies].filter(lacksCopy).map(([at]) => at),
  ];
  const misplaced = new Set<number>();
  const misplace = (at: number): void => {
    const { first, end } = rects?.copiesOf(at) ?? { first: at, end: at + 1 };
    for (let n = first; n < end; n++) misplaced.add(n);
  };

  for (const at of orphans.filter((it) => !rectLines.isBroken(it))) {
    misplace(at);
    unknown.add(rectLines.line(at), parentName(field, at), 'rectangle', () =>
      namesOtherThan(rectLines.name(at), rectLines.names),
    );
  }
  const errors = hierarchy.cycles.flatMap(({ lines, isAllRelative }) => {
    lines.forEach(misplace);
    return isAllRelative ? relativeCycleErrors(field, lines) : [cycleError(field, lines)];
  });

  const isOneEach =
    (rects ?? rectLines).count === rectLines.count && hierarchy.parentCopies.size === 0;
  const parents = isOneEach
    ? hierarchy.parents
    : parentsOfCopies(hierarchy, rects, new Set(orphans));
  return { parents: earlier && isSame(parents, earlier) ? earlier : parents, misplaced, errors };
}

function parentsOfCopies(
  hierarchy: Hierarchy,
  rects: ComputedRects | undefined,
  orphans: Set<number>,
): Int32Array {
  if (!rects) return hierarchy.parents.map((parent, at) => (orphans.has(at) ? NO_PARENT : parent));
  const firsts = rects.firstCopies();
  const parents = new Int32Array(rects.count).fill(NO_PARENT);
  for (let at = 0; at < hierarchy.parents.length; at++) {
    const parent = hierarchy.parents[at];
    if (parent === NO_PARENT || orphans.has(at)) continue;
    const [first, copies] = [firsts[at], firsts[at + 1] - firsts[at]];
    const indices = hierarchy.parentCopies.get(at);
    const base = indices ? (rects.numberOf({ at: parent, indices }) ?? NO_PARENT) : firsts[parent];
    const carriers = hierarchy.carrierOf(at) === parent ? firsts[parent + 1] - firsts[parent] : 1;
    for (let copy = 0; copy < copies; copy++) {
      parents[first + copy] = base + Math.floor((copy * carriers) / copies);
    }
  }
  return parents;
}

function isSame(a: Int32Array, b: Int32Array): boolean {
  if (a === b || a.length !== b.length) return a === b;
  for (let n = 0; n < a.length; n++) if (a[n] !== b[n]) return false;
  return true;
}

/** The error goes on the last line of the cycle, which is most likely the one just typed. */
function cycleError(field: LayoutField, cycle: readonly number[]): Diagnostic {
  const { rectLines } = field;
  const [last, next] = cycle;
  const others = cycle.length > 2 ? ` and ${counted(cycle.length - 2, 'other')}` : '';
  const route = cycle.length > 1 ? `, by way of ${rectLines.title(next)}${others}` : '';
  const message = `${rectLines.title(last)} would be inside itself${route}.`;
  return diagnostic('cycle', placeOf(rectLines.line(last), parentName(field, last)), message);
}

function relativeCycleErrors(field: LayoutField, cycle: readonly number[]): Diagnostic[] {
  const { rectLines } = field;
  const needs = new Map(cycle.map((at, step) => [at, [cycle[(step + 1) % cycle.length]]]));
  return cycle
    .filter((at) => !rectLines.isBroken(at))
    .map((at) => {
      const titles = cyclePath(at, needs).map((it) => rectLines.title(it));
      const message = `${titles[0]} would be placed from itself: ${describeCycle(titles, cycle.length)}.`;
      return diagnostic('cycle', placeOf(rectLines.line(at), parentName(field, at)), message);
    });
}

function parentName({ rectLines, text }: LayoutField, at: number): Name {
  const options = text.statementAt(rectLines.line(at))?.options ?? [];
  return (
    optionOf(options, 'from') ?? optionOf(options, 'in') ?? { ...rectLines.place(at), value: '' }
  );
}
