import { type DocumentField, isRectsField, type DocumentLayout } from '../../document';
import { counted, listed } from '../../diagnostics';
import { formatExact, numbersOf } from '../../geometry';
import type { Field } from '../../model';
import { DistinctNames } from '../distinct-names';
import { guardFormula } from '../formula-guard';
import { EXPORT_HEADINGS } from '../import/csv/columns';

/** A NUL makes a file binary to most programs, and half a surrogate pair has no UTF-8. */
const UNWRITABLE = /[\0\p{Cs}]/gu;

const CHANGED_NAME = 'NUL or broken character';

export interface CsvOptions {
  /** Excel needs one to take a file for UTF-8. Programs that read a pipe are better off without. */
  readonly byteOrderMark?: boolean;
}

/** Yields a row for each upright rectangle, under headings that the import and annotation tools know. */
export function* exportCsv(
  layouts: readonly DocumentLayout[],
  options: CsvOptions = {},
): Generator<string> {
  const tagColumns = layouts.reduce((most, it) => Math.max(most, maxTagsIn(it)), 1);
  const moreHeadings = Array.from({ length: tagColumns - 1 }, (_, at) => `,class_${at + 2}`);
  yield `${options.byteOrderMark ? '\ufeff' : ''}${EXPORT_HEADINGS}${moreHeadings.join('')}\n`;

  const images = imageNamesOf(layouts);
  for (const [at, { layout }] of layouts.entries()) {
    const { rects, bounds, layers } = layout;
    const image = [
      textCell(images[at]),
      ...(bounds ? [bounds.right, bounds.bottom].map(formatExact) : ['', '']),
    ];
    for (let n = 0; n < rects.count; n++) {
      if (rects.shape(n)) continue;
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
  const guarded = guardFormula(writable(text));
  return /[",;|\s]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function writable(text: string): string {
  return text.replace(UNWRITABLE, (it) => (it === '\0' ? '␀' : '\ufffd'));
}

function maxTagsIn({ layout: { rects } }: DocumentLayout): number {
  let most = 0;
  for (let n = 0; n < rects.count; n++) most = Math.max(most, rects.traits(n).tags.length);
  return most;
}

/** Rows with the same image are read back as one field, so no two fields may share a name, or both lack one. */
function imageNamesOf(layouts: readonly DocumentLayout[]): string[] {
  const nameless = layouts.find(({ name }) => !name);
  const wanted = layouts.map(
    (it) => writable(it.name ?? '') || (it === nameless ? '' : `field-${it.number}`),
  );
  const names = new DistinctNames(wanted);
  return wanted.map((name) => names.next(name));
}

/** Returns a sentence that counts what a table cannot hold of these fields, if there is anything. */
export function lostInCsv(fields: readonly DocumentField[]): string | undefined {
  const layouts = fields.filter((field) => field.kind === 'layout');
  const images = imageNamesOf(layouts);
  const counts = new Map<string, number>();
  const lose = (noun: string): void => void counts.set(noun, (counts.get(noun) ?? 0) + 1);

  for (const field of fields) if (field.kind === 'puzzle') lose('puzzle');
  for (const [at, field] of layouts.entries()) {
    if (images[at] !== writable(field.name ?? '')) lose('repeated or missing field name');
    for (const noun of lostFrom(field)) lose(noun);
  }
  if (counts.size === 0) return undefined;
  return `CSV cannot hold ${listed([...counts].map(([noun, count]) => counted(count, noun)))}.`;
}

function* lostFrom(field: DocumentLayout): Generator<string> {
  const { layout } = field;
  const { rects, layers } = layout;
  if (rects.count === 0) yield 'empty field';
  if (isRectsField(field)) yield* lostLinesOf(field.parsed);
  else yield* layout.scene.rules.allows.map(() => 'allow line');
  const isChanged = (name = ''): boolean => name !== writable(name);
  if (isChanged(field.name)) yield CHANGED_NAME;

  const usedLayers = new Set([0]);
  for (let n = 0; n < rects.count; n++) {
    const { color, ignores, tags } = rects.traits(n);
    usedLayers.add(layers.of(n));
    if (rects.shape(n)) yield 'shape';
    if (layout.parentOf(n) !== undefined) yield 'in= option';
    if (color !== undefined) yield 'color= option';
    yield* ignores.map(() => 'ignore= option');
    if (rects.name(n) === '' || tags.includes('')) yield 'empty name';
    if ([rects.name(n), ...tags].some(isChanged)) yield CHANGED_NAME;
  }
  for (const [layer, { name }] of layers.all.entries()) {
    if (!usedLayers.has(layer)) yield 'empty layer';
    else if (name === '') yield 'empty name';
    else if (isChanged(name)) yield CHANGED_NAME;
  }
  for (const numbers of rects.names.repeated.values())
    yield* numbers.slice(1).map(() => 'repeated name');
}

/** A `let` line does not count as lost, since its value is in the numbers. */
function* lostLinesOf({ options, statements }: Field): Generator<string> {
  for (const { key } of options) yield `${key}= option`;
  for (const { statement } of statements) {
    if (statement.kind === 'layer') yield* statement.options.map(({ key }) => `${key}= option`);
    else if (statement.kind !== 'let') yield `${statement.kind} line`;
  }
}
