import { listed } from '../../diagnostics';
import { parseLine } from '../../syntax';
import type { FileRules } from './file-rules';
import { extensionOf, type Format, FORMAT_NAMES, FORMATS, IMPORT_EXTENSIONS } from './formats';
import { ImportError } from './import-error';
import type { InputFile, Reader } from './reader';

const TOP_CHARACTERS = 100_000;
const TOP_STATEMENTS = 20;
/** These count even with an error in them. */
const LIKE_OURS = /^\s*((field|rect)(\s|$)|\|[^|]*\|?\s*$)/i;

/** Whether a file is in our own language, going by its name or else by what is near its top. */
export function isRectsText(fileName: string, text: string, options: FileRules = {}): boolean {
  if (extensionOf(fileName) === 'rects' && options.format === undefined) return true;
  if (candidatesFor(fileName, options).length > 0) return false;

  const top = text.slice(0, TOP_CHARACTERS).replace(/^\ufeff/, '');
  let others = 0;
  for (const line of top.split(/[\r\n]/)) {
    const statement = parseLine(line);
    if (!statement) continue;
    // A row with more bars is a table's, and what follows a fence is only quoted, as in Markdown.
    if (LIKE_OURS.test(line) || !['broken', 'row'].includes(statement.kind)) return true;
    if (++others === TOP_STATEMENTS || line.startsWith('```')) break;
  }
  return others === 0;
}

/** Loads the modules of the formats that a file may be of, until one recognises it. */
export async function chooseFormat(
  file: InputFile,
  rules: FileRules,
): Promise<{ format: Format; reader: Reader }> {
  const candidates = candidatesFor(file.name, rules);
  for (const format of candidates) {
    const { reader } = await format.load();
    // The only one can say best what is wrong.
    if (candidates.length === 1 || reader.recognises(file)) return { format, reader };
  }
  throw new ImportError(candidates.length === 0 ? UNKNOWN_FORMAT : noneOf(candidates, file));
}

function candidatesFor(fileName: string, options: FileRules): Format[] {
  if (options.format) return FORMATS.filter(({ name }) => name === options.format);
  const extension = extensionOf(fileName);
  const named = FORMATS.filter(({ extensions }) => extensions.includes(extension));
  // One flag may serve a folder of several formats, so it never takes a map for a table.
  const picked = (named.length > 0 ? named : FORMATS).filter(
    ({ option }) => option !== undefined && options[option] !== undefined,
  );
  return picked.length > 0 ? picked : named.filter(({ name }) => name !== undefined);
}

const UNKNOWN_FORMAT =
  'Its format is not known. Besides .rects, Rects reads ' +
  `${listed(IMPORT_EXTENSIONS.map((it) => `.${it}`))} files. ` +
  `Add --from ${listed(FORMAT_NAMES, 'or')} if it is one of those.`;

function noneOf(candidates: readonly Format[], { name }: InputFile): string {
  const advice =
    extensionOf(name) === 'json'
      ? 'Say where its boxes are with --boxes, or with boxes= in rules.rects.'
      : `If it is, say which with --from, or with format= in rules.rects: ${listed([...new Set(candidates.flatMap((it) => it.name ?? []))], 'or')}.`;
  return `This is no ${listed(
    candidates.map(({ title }) => title),
    'or',
  )}. ${advice}`;
}
