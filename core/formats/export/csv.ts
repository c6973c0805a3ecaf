import type { PlacedField, PlacedLayout } from '../../document/document';
import { counted, listed } from '../../findings/prose';
import { numbersOf } from '../../geometry/box';
import { formatExact } from '../../geometry/exact';
import { DistinctNames } from '../distinct-names';
import { guardFormula } from '../formula-guard';

const HEADINGS = 'image,image_width,image_height,layer,name,x,y,width,height,class';

/** A row for each rectangle, under headings that the import and annotation tools know. */
export function* exportCsv(layouts: readonly PlacedLayout[]): Generator<string> {
  const tagColumns = layouts.reduce((most, it) => Math.max(most, mostTagsIn(it)), 1);
  const moreHeadings = Array.from({ length: tagColumns - 1 }, (_, at) => `,class_${at + 2}`);
  yield `${HEADINGS}${moreHeadings.join('')}\n`;

  const images = imageNamesOf(layouts);
  for (const [at, { layout }] of layouts.entries()) {
    const { rects, bounds, layers } = layout;
    const image = [
      textCell(images[at]),
      ...(bounds ? [bounds.right, bounds.bottom].map(formatExact) : ['', '']),
    ];
    for (let n = 0; n < rects.count; n++) {
      const { tags } = rects.traits(n);
      const cells = [
        ...image,
        textCell(layers.all[layers.of(n)].name),
        textCell(rects.name(n)),
        ...numbersOf(rects.box(n)).map(formatExact),
        ...Array.from({ length: tagColumns }, (_, column) => textCell(tags.at(column))),
      ];
      yield `${cells.join(',')}\n`;
    }
  }
}

/** Quoted wherever a reader might split or trim it. */
function textCell(text = ''): string {
  const guarded = guardFormula(text);
  return /[",;|\s]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function mostTagsIn({ layout: { rects } }: PlacedLayout): number {
  let most = 0;
  for (let n = 0; n < rects.count; n++) most = Math.max(most, rects.traits(n).tags.length);
  return most;
}

/** Rows with one image are one field, so no two fields may share a name, or both lack one. */
function imageNamesOf(layouts: readonly PlacedLayout[]): string[] {
  const nameless = layouts.find(({ field }) => !field.name);
  const wanted = layouts.map(
    (it) => it.field.name || (it === nameless ? '' : `field-${it.number}`),
  );
  const names = new DistinctNames(wanted);
  return wanted.map((name) => names.next(name));
}

/** A sentence on what these fields have that would not come back from a table, if anything. */
export function lostInCsv(fields: readonly PlacedField[]): string | undefined {
  const layouts = fields.filter((placed) => placed.kind === 'layout');
  const images = imageNamesOf(layouts);
  const counts = new Map<string, number>();
  const lose = (noun: string): void => void counts.set(noun, (counts.get(noun) ?? 0) + 1);

  for (const placed of fields) if (placed.kind === 'puzzle') lose('puzzle');
  for (const [at, placed] of layouts.entries()) {
    if (images[at] !== (placed.field.name ?? '')) lose('repeated or missing field name');
    for (const noun of lostFrom(placed)) lose(noun);
  }
  if (counts.size === 0) return undefined;
  return `CSV cannot hold ${listed([...counts].map(([noun, count]) => counted(count, noun)))}.`;
}

function* lostFrom({ field, layout }: PlacedLayout): Generator<string> {
  const { options, statements } = field;
  const { rects, layers } = layout;
  if (rects.count === 0) yield 'empty field';
  for (const { key } of options) yield `${key}= option`;
  for (const { statement } of statements) {
    if (statement.kind !== 'layer') yield `${statement.kind} line`;
    else for (const { key } of statement.options) yield `${key}= option`;
  }

  const usedLayers = new Set([0]);
  for (let n = 0; n < rects.count; n++) {
    const { color, ignores, tags } = rects.traits(n);
    usedLayers.add(layers.of(n));
    if (layout.parentOf(n) !== undefined) yield 'in= option';
    if (color !== undefined) yield 'color= option';
    yield* ignores.map(() => 'ignore= option');
    if (rects.name(n) === '' || tags.includes('')) yield 'empty name';
  }
  for (const [layer, { name }] of layers.all.entries()) {
    if (!usedLayers.has(layer)) yield 'empty layer';
    else if (name === '') yield 'empty name';
  }
  for (const numbers of rects.names.repeated.values())
    yield* numbers.slice(1).map(() => 'repeated name');
}
