import { listed } from '../../findings/prose';
import { parseLine } from '../../syntax/parse-line';
import type { ReadOptions } from './file-rules';
import { extensionOf, type Format, FORMAT_NAMES, FORMATS, IMPORT_EXTENSIONS } from './formats';
import { ImportError } from './import-error';
import type { InputFile, Reader } from './reader';

const TOP_CHARACTERS = 100_000;
const TOP_STATEMENTS = 20;

/** Whether a file is in our own language, going by its name or else by what is near its top. */
export function isRectsText(fileName: string, text: string, options: ReadOptions = {}): boolean {
  if (extensionOf(fileName) === 'rects' && options.format === undefined) return true;
  if (candidatesFor(fileName, options).length > 0) return false;

  let unknown = 0;
  for (const line of text
    .slice(0, TOP_CHARACTERS)
    .replace(/^\ufeff/, '')
    .split(/[\r\n]/)) {
    const statement = parseLine(line);
    if (!statement) continue;
    // Any table has rows that start with a bar, and any prose may start a line with a keyword.
    if (statement.kind !== 'broken' && statement.kind !== 'row') return true;
    const isOurs =
      statement.kind === 'row' || statement.meant === 'field' || statement.meant === 'rect';
    if (isOurs && /^\s*(field\b|rect\b|\|[^|]*\|?\s*$)/i.test(line)) return true;
    if (++unknown === TOP_STATEMENTS) break;
  }
  return unknown === 0;
}

/** Loads the modules of the formats that a file may be of, until one recognises it. */
export async function chooseFormat(file: InputFile): Promise<{ format: Format; reader: Reader }> {
  const candidates = candidatesFor(file.name, file.options);
  for (const format of candidates) {
    const { reader } = await format.load();
    // The only one can say best what is wrong.
    if (candidates.length === 1 || reader.recognises(file)) return { format, reader };
  }
  throw new ImportError(candidates.length === 0 ? UNKNOWN_FORMAT : noneOf(candidates, file));
}

function candidatesFor(fileName: string, options: ReadOptions): Format[] {
  if (options.format) return FORMATS.filter(({ name }) => name === options.format);
  const extension = extensionOf(fileName);
  const named = FORMATS.filter(({ extensions }) => extensions.includes(extension));
  // One flag may serve a folder of several formats, so an option never takes a map for a table.
  const picked = FORMATS.filter(
    (format) =>
      format.option !== undefined &&
      options[format.option] !== undefined &&
      (named.length === 0 ||
        named.includes(format) ||
        (format.option === 'boxes' && extension === 'json')),
  );
  return picked.length > 0 ? picked : named;
}

const UNKNOWN_FORMAT =
  'Its format is not known. Besides .rects, Rects reads ' +
  `${listed(IMPORT_EXTENSIONS.map((it) => `.${it}`))} files. ` +
  `Add --from ${listed(FORMAT_NAMES, 'or')} if it is one of those.`;

function noneOf(candidates: readonly Format[], { name }: InputFile): string {
  const advice =
    extensionOf(name) === 'json'
      ? 'Say where its boxes are with --boxes, or with boxes= in rules.rects.'
      : `The formats are ${listed(FORMAT_NAMES)}.`;
  return `This is no ${listed(
    candidates.map(({ title }) => title),
    'or',
  )}. ${advice}`;
}
