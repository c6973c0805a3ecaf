// What hover says of the things in a layout. Lines count from the field's first.
import type { PlacedLayout } from '../document/document';
import { counted, listed, withCommas } from '../findings/prose';
import type { Box } from '../geometry/box';
import { formatExact } from '../geometry/exact';
import type { Layout } from '../layout/layout';
import type { PairCode } from '../layout';
import { MOST_COUNTED } from '../layout/partners';
import { regionOf } from '../layout/rect-findings';
import { showName } from '../syntax/names';
import type { Markup } from './markup';
import type { Mention, NameKind } from './mentions';

const MOST_LISTED = 10;

export function describeLayoutName(
  placed: PlacedLayout,
  mention: Mention,
  markup: Markup,
): string[] {
  const { layout } = placed;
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
      return [
        `Field ${placed.number}, ${title}: a layout of ${counted(rects.count, 'rectangle')}.`,
      ];
    }
    if (kind === 'tag') return group('Tag', (n) => rects.traits(n).tags.includes(name));
    if (kind === 'layer') {
      const layer = layers.find(name);
      if (layer === undefined) return [];
      return [group('Layer', (n) => layers.of(n) === layer).at(0) ?? `Layer ${title} is empty.`];
    }
    if (mention.declares) return describeLayoutLine(placed, mention.line, markup);
    const first = rects.names.first(name);
    return first === undefined ? [] : describeRect(layout, first, markup);
  };
  return mention.kinds.flatMap(describeAs);
}

/** The rectangle or probe that a line declares. */
export function describeLayoutLine(
  { layout, origins, probes }: PlacedLayout,
  line: number,
  markup: Markup,
): string[] {
  const n = origins.numberAt(line);
  if (n !== undefined) return describeRect(layout, n, markup);
  const probe = probes.find((it) => it.line === line);
  if (!probe) return [];
  const { name } = probe.statement;
  const { overlaps, touches } = layout.probe(probe.box);
  return [
    `Probe${name ? ` ${markup.code(showName(name.value))}` : ''}: ${regionOf(probe.box)}`,
    edgesOf(probe.box),
    `Overlaps ${overlaps.length > 0 ? listOf(layout, overlaps, markup) : 'nothing'}.`,
    ...(touches.length > 0 ? [`Touches ${listOf(layout, touches, markup)}.`] : []),
  ];
}

function describeRect(layout: Layout, n: number, markup: Markup): string[] {
  const { rects } = layout;
  const code = (name: string): string => markup.code(showName(name));
  const name = rects.name(n);
  const title = `Rectangle #${n}${name === undefined ? '' : `, ${code(name)}`}`;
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
    overlapping ? `Overlaps ${overlapping}.` : 'No overlap is reported for it.',
    tooClose && `Too close to ${tooClose}.`,
  ].filter(Boolean);
}

function partnersOf(layout: Layout, n: number, code: PairCode, markup: Markup): string {
  const { count, lowest } = layout.partners.count(n, code);
  const titles = lowest.map((partner) => markup.code(layout.rects.title(partner)));
  if (count === lowest.length) return listed(titles);
  return listed([...titles, count < MOST_COUNTED ? `${count - lowest.length} more` : 'many more']);
}

function edgesOf(box: Box): string {
  const sides = ['left', 'top', 'right', 'bottom'] as const;
  return `Edges: ${sides.map((side) => `${side} ${formatExact(box[side])}`).join(', ')}`;
}

function listOf({ rects }: Layout, numbers: readonly number[], markup: Markup): string {
  const titles = numbers.slice(0, MOST_LISTED).map((n) => markup.code(rects.title(n)));
  const more = numbers.length - titles.length;
  return listed(more > 0 ? [...titles, `${withCommas(more)} more`] : titles);
}
