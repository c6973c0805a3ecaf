import { listed } from '../core/diagnostics';
import { FORMAT_NAMES, isRectsText, readDocument } from '../core/formats';
import type { FileRules, Refused } from '../core/formats';
import { isRulesFile, Rules } from '../core/rules';
import { mergeRules } from '../core/scene';
import { fileDiagnostic } from './diagnostics';
import { parsedOf, type Parsed } from './fields';
import { checkedText, flagsOf, parseRects, type ParseOptions } from './text';

export interface ReadOptions extends ParseOptions {
  /** The file's name, whose extension determines its format. With `rules`, its path from their folder. */
  readonly name?: string | undefined;
  /** As `--from`, such as `'tiled'` or `'coco'`. */
  readonly from?: string | undefined;
  /** A table's column that says which image a row is in, or `'-'` for none. */
  readonly fieldColumn?: string | undefined;
  /** A table's headings, with spaces between. */
  readonly columns?: string | undefined;
  /** For any JSON: a JSONPath to its boxes. */
  readonly boxes?: string | undefined;
  /** The text of a `rules.rects`. The other options replace what it says. */
  readonly rules?: string | undefined;
  /** Returns a tileset, template, level or `data.yaml`, by its path from the file's folder. */
  readonly readFile?: ((path: string) => string | Promise<string>) | undefined;
  /** The same for the image of an atlas page, whose size is checked. */
  readonly readBytes?: ((path: string) => Uint8Array | Promise<Uint8Array>) | undefined;
}

export interface ReadResult extends Parsed {
  /** As `from` names it, or `'rects'`, or `'json'` for `boxes`. Null if the file is refused. */
  readonly format: string | null;
  /** Sentences about what was left out or assumed. */
  readonly notes: readonly string[];
  /** What `rects import` prints. Null if the file has an error. */
  toRects(): string | null;
}

const KEYS = ['name', 'from', 'fieldColumn', 'columns', 'boxes', 'rules', 'readFile', 'readBytes'];

/** Reads a map, an atlas, a label set or a collection of puzzles. It does not reject for any text. */
export async function read(text: string, options: ReadOptions = {}): Promise<ReadResult> {
  const flags = { ...flagsOf(options, KEYS), ...readingFlagsOf(options) };
  const { name = '', readFile } = options;
  const written = Rules.parse(checkedText(options.rules ?? ''));
  const error = written.errors.at(0);
  if (error) {
    return refused({ message: `On line ${error.line + 1} of the rules: ${error.message}` });
  }

  const matched = written.forFile(name.replace(/^\.\//, ''));
  const rules = mergeRules(matched ?? {}, flags);
  if (isRectsText(name, checkedText(text), rules)) {
    const parsed = parsedOf(parseRects(text, flags, isRulesFile(name)), flags.set?.keys());
    const toRects = (): string | null =>
      parsed.diagnostics.some(({ severity }) => severity === 'error') ? null : text;
    return Object.assign(parsed, { format: 'rects', notes: [], toRects });
  }

  const readDependency = async (path: string, isOptional: boolean): Promise<string | undefined> => {
    try {
      return await readFile?.(path);
    } catch (error) {
      // A readFile reports a missing file by throwing.
      if (isOptional) return undefined;
      throw error;
    }
  };
  const readBytes = async (path: string): Promise<Uint8Array | undefined> =>
    options.readBytes?.(path);
  const result = await readDocument({ fileName: name, text, rules, readDependency, readBytes });
  if (result.outcome === 'refused') return refused(result);
  const { document } = result;
  const isUnmatched = options.rules !== undefined && !matched;
  return Object.assign(parsedOf(document, flags.set?.keys()), {
    format: document.format ?? 'json',
    notes: document.notes.concat(isUnmatched ? `No glob of the rules matches "${name}".` : []),
    toRects() {
      const printed = document.toRects();
      return printed.outcome === 'refused' ? null : printed.text;
    },
  });
}

function readingFlagsOf({ from, fieldColumn, columns, boxes }: ReadOptions): FileRules {
  const format = FORMAT_NAMES.find((name) => name === from);
  if (format === from) return { format, fieldColumn, columns, boxes };
  throw new RangeError(`from must be ${listed(FORMAT_NAMES, 'or')}.`);
}

function refused({ message, place }: Omit<Refused, 'outcome'>): ReadResult {
  const error = fileDiagnostic('syntax', message, place);
  return { fields: [], diagnostics: [error], format: null, notes: [], toRects: () => null };
}
