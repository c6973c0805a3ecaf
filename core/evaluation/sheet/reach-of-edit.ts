// Which pages an edit may have changed the numbers of. It follows names, and errs on the safe side.
import { listIn } from '../../geometry';
import type { LayoutField, RectLines } from '../../model';
import { referencesOf, type Formula, type PageRun, type RectColumns } from '../../syntax';
import { withoutLastIndex } from '../copies/copy-names';
import type { Terms } from './terms';

/** Past this many names, working out every line again is about as quick as following them. */
const MAX_FOLLOWED = 1000;

export interface Version {
  readonly field: LayoutField;
  readonly terms: Terms;
  /** The file's values. NaN for a wrong one. */
  readonly outer: ReadonlyMap<string, number>;
  /** These are the file's own values, in a field of nothing else. */
  readonly isFileLevel?: boolean;
}

/** The names whose meaning may differ between two versions of a field. */
export function changedNames(before: Version, after: Version): Set<string> {
  const names = new Set<string>();
  const [oldLines, newLines] = [unsharedLines(before, after), unsharedLines(after, before)];
  const textOf = ({ field }: Version, at: number): string =>
    field.text.line(field.rectLines.line(at));
  const isKept = (place: number): boolean =>
    textOf(before, oldLines.at(place) ?? 0) === textOf(after, newLines.at(place) ?? 0);
  const most = Math.min(oldLines.length, newLines.length);
  let [top, bottom] = [0, 0];
  while (top < most && isKept(top)) top++;
  while (top + bottom < most && isKept(-1 - bottom)) bottom++;
  for (const [{ field }, some] of [
    [before, oldLines],
    [after, newLines],
  ] as const) {
    const { rectLines } = field;
    some.forEach((at, place) => {
      const name = rectLines.name(at);
      if (name === undefined) return;
      // A line that is only moved still matters if it passes another of its name.
      const isChanged = place >= top && place < some.length - bottom;
      if (isChanged || rectLines.names.all(name).length > 1) names.add(name);
    });
  }
  addDiffering(names, declarationsOf(before), declarationsOf(after));
  if (before.outer !== after.outer) addDiffering(names, before.outer, after.outer);
  return names;
}

/** The runs with a line that mentions one of these names, directly or not. Undefined if many. */
export function runsReachedBy(
  changed: ReadonlySet<string>,
  lines: RectLines,
  terms: Terms,
): Set<PageRun> | undefined {
  const declaredBy = new Map<string, string[]>();
  for (const { written, declares } of changed.size > 0 ? terms.all : []) {
    if (declares === undefined || typeof written === 'number') continue;
    for (const name of namesIn(written)) listIn(declaredBy, name).push(declares);
  }

  const computed = lines.runs.filter(({ block }) => block.computed);
  const reached = new Set<PageRun>();
  const names = new Set(changed);
  for (const name of names) {
    for (const declared of declaredBy.get(name) ?? []) names.add(declared);
    for (const run of computed) {
      for (const place of mentionsOn(run.block).get(name) ?? []) {
        if (place < run.first + run.shift || place >= run.end + run.shift) continue;
        reached.add(run);
        names.add(run.block.name(place) ?? name);
      }
      if (names.size > MAX_FOLLOWED) return undefined;
    }
  }
  return reached;
}

/** The `rect` lines of one version that are on pages which the other lacks. */
function unsharedLines({ field }: Version, other: Version): number[] {
  const keyOf = ({ first, end, shift }: PageRun): number => (first + shift) * 2 ** 16 + end - first;
  const theirs = new Map(other.field.rectLines.runs.map((run) => [run.block, keyOf(run)]));
  return field.rectLines.runs
    .filter((run) => theirs.get(run.block) !== keyOf(run))
    .flatMap(({ first, end }) => Array.from({ length: end - first }, (_, at) => first + at));
}

/** The text that declares each value, and the field's size. */
function declarationsOf({ field, terms }: Version): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { line, declares } of terms.all) {
    if (declares !== undefined)
      texts.set(declares, (texts.get(declares) ?? '') + field.text.line(line));
  }
  return texts;
}

function addDiffering<Item>(
  names: Set<string>,
  some: ReadonlyMap<string, Item>,
  others: ReadonlyMap<string, Item>,
): void {
  for (const [name, it] of some) if (!Object.is(it, others.get(name))) names.add(name);
  for (const name of others.keys()) if (!some.has(name)) names.add(name);
}

const knownMentions = new WeakMap<RectColumns, Map<string, number[]>>();

/** By name, the places on a page of the computed lines that may mean it. */
function mentionsOn(block: RectColumns): Map<string, number[]> {
  const known = knownMentions.get(block);
  if (known) return known;
  const mentions = new Map<string, number[]>();
  block.computed?.forEach((numbers = [], place) => {
    const { parent, isRelative } = block.options?.[place] ?? {};
    const names = numbers.flatMap((it) => (typeof it === 'number' ? [] : namesIn(it)));
    if (isRelative && parent !== undefined) names.push(...withStems(parent));
    for (const name of new Set(names)) listIn(mentions, name).push(place);
  });
  knownMentions.set(block, mentions);
  return mentions;
}

function namesIn(formula: Formula): string[] {
  return referencesOf(formula).flatMap(({ name, measure, rect = 'field' }) => [
    ...(name === undefined ? [] : [name]),
    ...(measure ? withStems(rect) : []),
  ]);
}

/** A name, and the names of the lines that it may be a copy of. */
function withStems(name: string): string[] {
  const names = [name];
  for (let split = withoutLastIndex(name); split; split = withoutLastIndex(split[0]))
    names.push(split[0]);
  return names;
}
