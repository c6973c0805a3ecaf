// The top two levels of a JSON text of any size, found by matching brackets. They show its format,
// and let a reader parse one entry of a huge list at a time.
import { createScanner, type JSONScanner } from 'jsonc-parser';
import type { Span } from '../../../diagnostics';
import type { Exact } from '../../../geometry';
import { ImportError, ValueError } from '../import-error';
import { decimalOf } from './decimal';
import { canonicalJson, checkJson, type JsonObject, looksLikeJson, parseJson } from './json';
import { checkCount } from '../limits';
import { type FileText, parsedOnce } from '../file-text';

/** Stands for the key of a list that is the whole file. */
export const TOP_LIST = Symbol('top list');

type Key = string | typeof TOP_LIST;

/** For each top-level key, where each entry of its list starts and ends, or undefined for no list. */
type Outline = ReadonlyMap<Key, readonly number[] | undefined>;

/** A bracket, or a string or a comment, which may hold one. Those may run to the end of the text. */
const BRACKET_OR_TEXT =
  /[[\]{}]|"[^"\\]*(?:\\[^][^"\\]*)*"?|\/\/[^\r\n]*[\r\n]?|\/\*[^]*?(?:\*\/|$)/g;

const outlineOf = parsedOnce((text): Outline => {
  const outline = new Outliner(text).members();
  if (outline) return outline;
  checkJson(text);
  throw new ImportError('Invalid JSON.');
});

/** Whether a file is a JSON object with all these keys. */
export function hasJsonKeys(file: FileText, ...keys: string[]): boolean {
  return looksLikeJson(file) && keys.every((key) => outlineOf(file).has(key));
}

/** A top-level list of objects, which are parsed one at a time. A missing list is empty. */
export class JsonList {
  private readonly offsets: readonly number[];

  constructor(
    private readonly file: FileText,
    key: Key,
  ) {
    const outline = outlineOf(file);
    const offsets = outline.has(key) ? outline.get(key) : [];
    if (!offsets) throw new ImportError(`"${String(key)}" should be a list.`);
    this.offsets = offsets;
  }

  /** Returns the first entry of a file that is a list of objects. */
  static firstOf(file: FileText): JsonEntry | undefined {
    const list = looksLikeJson(file) ? new JsonList(file, TOP_LIST) : undefined;
    return list && file.text[list.spanOf(0).start] === '{' ? list.entry(0) : undefined;
  }

  get length(): number {
    return this.offsets.length / 2;
  }

  spanOf(index: number): Span {
    return { start: this.offsets[2 * index], end: this.offsets[2 * index + 1] };
  }

  entry(index: number): JsonEntry {
    return new JsonEntry(this.file.text, this.spanOf(index));
  }
}

/** One object of a huge list. `JSON.parse` reads it, and the slower parser only finds its spans. */
export class JsonEntry {
  readonly members: Readonly<Record<string, unknown>>;
  private parsed: JsonObject | undefined;

  constructor(
    private readonly file: string,
    readonly span: Span,
  ) {
    if (file[span.start] !== '{') throw new ValueError('This entry should be an object.', span);
    try {
      this.members = JSON.parse(file.slice(span.start, span.end)) as JsonEntry['members'];
    } catch {
      // It has a comment, a trailing comma or an error.
      this.members = JSON.parse(canonicalJson(this.withSpans())) as JsonEntry['members'];
    }
  }

  get(key: string): unknown {
    return this.members[key];
  }

  /** Tools write null or an empty list for what they do not know. */
  has(key: string): boolean {
    const value = this.members[key] ?? [];
    return !Array.isArray(value) || value.length > 0;
  }

  scalar(key: string): string | number | undefined {
    const value = this.members[key];
    return typeof value === 'string' || typeof value === 'number' ? value : undefined;
  }

  text(key: string): string | undefined {
    return this.scalar(key)?.toString();
  }

  id(key: string): string {
    const id = this.text(key);
    if (id === undefined) throw this.error(key, `"${key}" should be a number or a string.`);
    return id;
  }

  number(key: string): Exact {
    return decimalOf(this.members[key]) ?? this.withSpans().number(key);
  }

  fourNumbers(key: string): Exact[] {
    const list = this.members[key];
    const numbers = Array.isArray(list) && list.length === 4 ? list.map(decimalOf) : [undefined];
    return numbers.every((it) => it !== undefined) ? numbers : this.withSpans().numbers(key, 4);
  }

  error(key: string, message: string, code?: ValueError['code']): ValueError {
    return new ValueError(message, this.withSpans().spanOf(key), code);
  }

  withSpans(): JsonObject {
    const { start, end } = this.span;
    return (this.parsed ??= parseJson(this.file.slice(start, end), start) as JsonObject);
  }
}

/** Its methods give up, with undefined or false, at anything unexpected. */
class Outliner {
  private readonly scanner: JSONScanner;
  /** The first character of the current token, which is empty at the end. */
  private token = '';

  constructor(private readonly text: string) {
    this.scanner = createScanner(text, true);
    this.advance();
  }

  members(): Outline | undefined {
    const outline = new Map<Key, number[] | undefined>();
    const readValue = (key: Key): boolean => {
      const offsets = this.token === '[' ? [] : undefined;
      outline.set(key, offsets);
      return offsets ? this.eachIn('[', ']', () => this.skipValue(offsets)) : this.skipValue();
    };
    const readMember = (): boolean => {
      const key = this.scanner.getTokenValue();
      return this.take('"') && this.take(':') && readValue(key);
    };
    const isValid = this.token === '[' ? readValue(TOP_LIST) : this.eachIn('{', '}', readMember);
    return isValid && this.token === '' ? outline : undefined;
  }

  private eachIn(opening: string, closing: string, skip: () => boolean): boolean {
    if (!this.take(opening)) return false;
    while (this.token !== closing) {
      if (!skip() || (this.token !== closing && !this.take(','))) return false;
    }
    return this.take(closing);
  }

  private skipValue(offsets?: number[]): boolean {
    if (',:]}'.includes(this.token)) return false;
    const start = this.scanner.getTokenOffset();
    const end = '[{'.includes(this.token) ? this.endOfBrackets(start) : this.scanner.getPosition();
    if (end === undefined) return false;
    if (offsets) checkCount(offsets.push(start, end) / 2, 'entries in a list', { start, end });
    this.scanner.setPosition(end);
    this.advance();
    return true;
  }

  private endOfBrackets(start: number): number | undefined {
    const { text } = this;
    let depth = 0;
    for (BRACKET_OR_TEXT.lastIndex = start; BRACKET_OR_TEXT.test(text);) {
      const end = BRACKET_OR_TEXT.lastIndex;
      const last = text[end - 1];
      if (last === '[' || last === '{') depth++;
      else if ((last === ']' || last === '}') && --depth === 0) return end;
    }
    return undefined;
  }

  private take(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  private advance(): void {
    this.scanner.scan();
    this.token = this.text.charAt(this.scanner.getTokenOffset());
  }
}
