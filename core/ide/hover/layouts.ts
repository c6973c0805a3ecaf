// Hovers for the things in a layout.
import { routeReports, type RectsLayout, type DocumentLayout } from '../../document';
import { counted, lineInField, listed, withCommas, type FieldLine } from '../../diagnostics';
import { formatExact, union, type Box } from '../../geometry';
import { describeSize, MAX_COUNTED, regionOf, type Layout, type PairCode } from '../../layout';
import { showName } from '../../scene';
import type { Shape } from '../../shapes';
import { type NameKind } from '../../syntax';
import type { Markup } from '../markup';
import type { Mention } from '../names/mentions';

const MAX_LISTED = 10;

export function describeLayoutName(field: RectsLayout, mention: Mention, markup: Markup): string[] {
  const { layout } = field;
  const { rects } = layout;
  const { layers } = layout;
  const name = String(mention.label);
  const title = markup.code(showName(name));
  const group = (noun: string, holds: (n: number) => boolean): string[] => {
    const members: number[] = [];
    for (let n = 0; n < rects.count; n++) if (holds(n)) members.push(n);
    const count = `${noun} ${title} has ${counted(members.length, 'rectangle')}`;
    return members.length > 0 ? [`${count}: ${listOf(layout, members, markup)}.`] : [];
  };

  const describeAs = (kind: NameKind): string[] => {
    if (kind === 'field') {
      return [`Field ${field.number}, ${title}: a layout of ${counted(rects.count, 'rectangle')}.`];
    }
    if (kind === 'tag') return group('Tag', (n) => rects.traits(n).tags.includes(name));
    if (kind === 'layer') {
      const layer = layers.find(name);
      if (layer === undefined) return [];
      return [group('Layer', (n) => layers.of(n) === layer).at(0) ?? `Layer ${title} is empty.`];
    }
    if (mention.declares)
      return describeLayoutLine(field, lineInField(field, mention.line), markup);
    const first = rects.names.first(name + (mention.copy ?? ''));
    if (first === undefined) return [];
    return mention.copy ? describeRect(field, first, markup) : describeCopies(field, first, markup);
  };
  return mention.kinds.flatMap(describeAs);
}

/** The rectangle, probe or route that a line declares. */
export function describeLayoutLine(field: RectsLayout, line: FieldLine, markup: Markup): string[] {
  const { layout, origins, probes } = field;
  const n = origins.numberAt(line);
  if (n !== undefined) return describeCopies(field, n, markup);
  const probe = probes.find((it) => it.line === line);
  if (!probe) return describeRouteOn(field, line, markup);
  const { name } = probe.statement;
  const { overlaps, touches } = layout.probe(probe.box);
  return [
    `Probe${name ? ` ${markup.code(showName(name.value))}` : ''}: ${regionOf(probe.box)}`,
    edgesOf(probe.box),
    `Overlaps ${overlaps.length > 0 ? listOf(layout, overlaps, markup) : 'nothing'}.`,
    ...(touches.length > 0 ? [`Touches ${listOf(layout, touches, markup)}.`] : []),
  ];
}

function describeRouteOn(field: RectsLayout, line: FieldLine, markup: Markup): string[] {
  return routeReports({ fields: [field] }, 'quick')
    .filter((report) => lineInField(field, report.line) === line)
    .map(({ hint }) => `Result: ${markup.code(hint)}`);
}

/** All that a line makes. */
function describeCopies(field: RectsLayout, n: number, markup: Markup): string[] {
  const { layout } = field;
  const { rects, problems } = layout;
  const { first, end } = field.origins.copiesOf(n);
  if (end === first + 1) return describeRect(field, n, markup);
  const name = rects.declaredName(n);
  let around = rects.box(first);
  const reported: number[] = [];
  for (let copy = first; copy < end; copy++) {
    around = union(around, rects.box(copy));
    if (problems[copy] !== 0) reported.push(copy);
  }
  const title = `Rectangles #${first} to #${end - 1}${name === undefined ? '' : `, ${markup.code(showName(name))}`}`;
  return [
    `${title}: ${withCommas(end - first)} copies of ${describeSize(rects.box(first))}`,
    edgesOf(around, 'Edges of all'),
    reported.length > 0
      ? `Reported: ${listOf(layout, reported, markup)}.`
      : 'Nothing is reported for them.',
  ];
}

/** One rectangle, of a file of any format. */
export function describeRect({ layout }: DocumentLayout, n: number, markup: Markup): string[] {
  const { rects } = layout;
  const code = (name: string): string => markup.code(showName(name));
  const isNamed = (rects.name(n) ?? rects.alias(n)) !== undefined;
  const title = `${nounFor(rects.shape(n))} #${n}${isNamed ? `, ${markup.code(rects.title(n))}` : ''}`;
  if (!rects.hasBox(n)) return [title];

  const { layers } = layout;
  const layer = layers.all[layers.of(n)].name;
  const { tags } = rects.traits(n);
  const parent = layout.parentOf(n);
  const belonging = [
    layer !== undefined && `On layer ${code(layer)}.`,
    parent !== undefined && `Belongs in ${markup.code(rects.title(parent))}.`,
    tags.length > 0 && `Tagged ${listed(tags.map(code))}.`,
  ].filter(Boolean);
  const [overlapping, tooClose] = (['overlap', 'too-close'] as const).map((pairCode) =>
    partnersOf(layout, n, pairCode, markup),
  );
  return [
    `${title}: ${regionOf(rects.box(n))}`,
    edgesOf(rects.box(n)),
    belonging.join(' '),
    overlapping && `Overlaps ${overlapping}.`,
    // A warning about tiles or an exact copy has no partner here, and is shown beside the hover.
    !overlapping && layout.problems[n] === 0 ? 'No overlap is reported for it.' : '',
    tooClose && `Too close to ${tooClose}.`,
  ].filter(Boolean);
}

const SHAPE_NOUNS = { area: 'Shape', line: 'Line', point: 'Point' };

function nounFor(shape: Shape | undefined): string {
  return shape ? SHAPE_NOUNS[shape.kind] : 'Rectangle';
}

function partnersOf(layout: Layout, n: number, code: PairCode, markup: Markup): string {
  const { count, lowest } = layout.partners.count(n, code);
  const titles = lowest.map((partner) => markup.code(layout.rects.title(partner)));
  if (count === lowest.length) return listed(titles);
  return listed([...titles, count < MAX_COUNTED ? `${count - lowest.length} more` : 'many more']);
}

function edgesOf(box: Box, title = 'Edges'): string {
  const sides = ['left', 'top', 'right', 'bottom'] as const;
  return `${title}: ${sides.map((side) => `${side} ${formatExact(box[side])}`).join(', ')}`;
}

function listOf({ rects }: Layout, numbers: readonly number[], markup: Markup): string {
  const titles = numbers.slice(0, MAX_LISTED).map((n) => markup.code(rects.title(n)));
  const more = numbers.length - titles.length;
  return listed(more > 0 ? [...titles, `${withCommas(more)} more`] : titles);
}
