import { listed } from '../../diagnostics';
import { parseLine, withoutByteOrderMark } from '../../syntax';
import type { FileRules } from './file-rules';
import {
  extensionOf,
  type Format,
  FORMAT_NAMES,
  FORMATS,
  formatsFor,
  IMPORT_EXTENSIONS,
  YOLO_CONFIG_NAME,
} from './formats';
import { ImportError } from './import-error';
import type { InputFile, Reader, ReadOptions } from './reader';

const TOP_CHARACTERS = 100_000;
const TOP_STATEMENTS = 20;
/** Lines that mark a text as `.rects` even if they have an error. */
const LIKE_RECTS = /^\s*((field|rect)(\s|$)|\|[^|]*\|?\s*$)/i;

/** Each option as a flag and as a rule. */
const OPTION_NAMES: Record<keyof ReadOptions, string> = {
  columns: '--columns (columns=)',
  fieldColumn: '--field-column (field=)',
  boxes: '--boxes (boxes=)',
};

/** Whether a file is in the `.rects` language, going by its name or else by its first lines. */
export function isRectsText(fileName: string, text: string, options: FileRules = {}): boolean {
  if (extensionOf(fileName) === 'rects' && options.format === undefined) return true;
  if (candidatesFor(fileName, options).length > 0) return false;

  const top = withoutByteOrderMark(text.slice(0, TOP_CHARACTERS));
  let others = 0;
  for (const line of top.split(/[\r\n]/)) {
    const statement = parseLine(line);
    if (!statement) continue;
    // A row with more bars belongs to a table, and what follows a Markdown fence is only quoted.
    if (LIKE_RECTS.test(line) || !['broken', 'row'].includes(statement.kind)) return true;
    if (++others === TOP_STATEMENTS || line.startsWith('```')) break;
  }
  return others === 0;
}

/** Loads the reader of each format that the file may be in, until one recognises it. */
export async function chooseFormat(
  file: InputFile,
  rules: FileRules,
): Promise<{ format: Format; reader: Reader }> {
  const candidates = candidatesFor(file.name, rules);
  for (const format of candidates) {
    const { reader } = await format.load();
    // A single or chosen candidate gets the file anyway, since it can say best what is wrong.
    const isOnlyChoice = candidates.length === 1 || isChosenBy(rules, format);
    if (!isOnlyChoice && !reader.recognises(file)) continue;
    const option = unusableOption(format, rules);
    if (option === undefined) return { format, reader };
    const users = FORMATS.filter((it) => it.options?.includes(option)).map((it) => `a ${it.title}`);
    throw new ImportError(
      `${OPTION_NAMES[option]} does not apply to this ${format.title}, only to ${listed(users, 'or')}.`,
    );
  }
  if (candidates.length > 0) throw new ImportError(noneOf(candidates, file));
  throw new ImportError(file.name === YOLO_CONFIG_NAME ? ONLY_CLASSES : UNKNOWN_FORMAT);
}

function candidatesFor(fileName: string, rules: FileRules): Format[] {
  if (rules.format) return FORMATS.filter(({ name }) => name === rules.format);
  const isChosen = (format: Format): boolean => isChosenBy(rules, format);
  const byExtension = formatsFor(fileName);
  const possible =
    byExtension.length === 0
      ? FORMATS.filter(isChosen)
      : byExtension.filter((format) => format.name !== undefined || isChosen(format));
  const usable = possible.filter((format) => unusableOption(format, rules) === undefined);
  return usable.length > 0 ? usable : possible;
}

function isChosenBy(rules: ReadOptions, { chosenBy }: Format): boolean {
  return chosenBy !== undefined && rules[chosenBy] !== undefined;
}

function unusableOption(format: Format, rules: ReadOptions): keyof ReadOptions | undefined {
  return (Object.keys(OPTION_NAMES) as (keyof ReadOptions)[]).find(
    (option) => rules[option] !== undefined && !format.options?.includes(option),
  );
}

const ONLY_CLASSES = 'This file has no labels. To check its YOLO data set, name its folder.';

const UNKNOWN_FORMAT =
  'Unknown format. Besides .rects, Rects reads ' +
  `${listed(IMPORT_EXTENSIONS.map((it) => `.${it}`))} files. ` +
  `For another extension, add --from ${listed(FORMAT_NAMES, 'or')}.`;

function noneOf(candidates: readonly Format[], { name }: InputFile): string {
  const titles = candidates.map(({ title }) => title);
  const names = [...new Set(candidates.flatMap((it) => it.name ?? []))];
  const advice =
    extensionOf(name) === 'json'
      ? 'Say where its boxes are with --boxes, or with boxes= in rules.rects.'
      : `If it is one, name its format with --from, or with format= in rules.rects: ${listed(names, 'or')}.`;
  return `Not a ${listed(titles, 'or')}. ${advice}`;
}
