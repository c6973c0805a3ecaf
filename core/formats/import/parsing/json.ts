import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import type { Span } from '../../../diagnostics';
import type { Exact } from '../../../geometry';
import { requiredNumber } from './decimal';
import { cited, ImportError, ValueError } from '../import-error';
import { checkTreeLimits, MAX_TREE_BYTES, tooLarge } from '../limits';
import { type FileText, parsedOnce } from '../file-text';

export type Json = string | number | boolean | null | Json[] | JsonObject;

/** Unlike a JavaScript object, it keeps the file's order, repeated keys and its own place. */
export class JsonObject {
  readonly keys: string[] = [];
  readonly values: Json[] = [];
  /** Where each value starts and ends. */
  readonly offsets: number[] = [];
  /** From its key, if it has one, to its closing brace. */
  readonly span: { readonly start: number; end: number };

  constructor(start: number) {
    this.span = { start, end: start };
  }

  get(key: string): Json | undefined {
    const at = this.keys.lastIndexOf(key);
    return at < 0 ? undefined : this.values[at];
  }

  /** Returns the span of a key's value, or of the whole object if it has no such key. */
  spanOf(key: string): Span {
    const at = this.keys.lastIndexOf(key);
    return at < 0 ? this.span : { start: this.offsets[2 * at], end: this.offsets[2 * at + 1] };
  }

  object(key: string): JsonObject | undefined {
    const value = this.get(key);
    return value instanceof JsonObject ? value : undefined;
  }

  /** The entries of a list of objects. A missing list is empty. */
  objects(key: string): JsonObject[] {
    const value = this.get(key) ?? [];
    if (Array.isArray(value) && value.every((it) => it instanceof JsonObject)) return value;
    throw new ValueError(`"${key}" should be a list of objects.`, this.spanOf(key));
  }

  /** A string, number or boolean as text. */
  text(key: string): string | undefined {
    const value = this.get(key);
    return value === undefined || typeof value === 'object' ? undefined : String(value);
  }

  number(key: string): Exact {
    return requiredNumber(key, shown(this.get(key)), () => this.spanOf(key));
  }

  /** A list of lists of numbers, such as the points of a polygon. */
  numberLists(key: string): Exact[][] {
    const lists = this.get(key);
    const where = (): Span => this.spanOf(key);
    if (Array.isArray(lists) && lists.every((it) => Array.isArray(it))) {
      return lists.map((list) => list.map((it) => requiredNumber(key, shown(it), where)));
    }
    throw new ValueError(`"${key}" should be a list of lists of numbers.`, where());
  }

  /** A list of exactly `count` numbers. */
  numbers(key: string, count: number): Exact[] {
    const list = this.get(key);
    const where = (): Span => this.spanOf(key);
    if (Array.isArray(list) && list.length === count) {
      return list.map((it, at) => requiredNumber(`${key}[${at}]`, shown(it), where));
    }
    throw new ValueError(`"${key}" should be a list of ${count} numbers.`, where());
  }
}

function shown(value: Json | undefined): string | undefined {
  if (value instanceof JsonObject) return '{…}';
  if (Array.isArray(value)) return '[…]';
  return value === undefined ? undefined : String(value);
}

/** Whether a text starts as JSON does, perhaps with a comment. */
export function looksLikeJson({ text }: FileText): boolean {
  return /^\s*([{[]|\/[/*])/.test(text);
}

const jsonOf = parsedOnce((text): Json => {
  if (text.length > MAX_TREE_BYTES) throw new ImportError(tooLarge(MAX_TREE_BYTES));
  return parseJson(text);
});

export function jsonObjectOf(file: FileText): JsonObject {
  const root = jsonOf(file);
  if (root instanceof JsonObject) return root;
  throw new ImportError('This JSON should start with "{".');
}

/** `shift` is where the text stands in its file, and is added to every offset. */
export function parseJson(
  text: string,
  shift = 0,
  onList?: (list: Json[], span: Span) => void,
): Json {
  const top: Json[] = [];
  const open: (Json[] | JsonObject)[] = [];
  const starts: number[] = [];
  let elements = 0;
  let keyStart: number | undefined;

  const add = (value: Json, start: number, length = 0): void => {
    const parent = open.at(-1) ?? top;
    keyStart = undefined;
    if (Array.isArray(parent)) return void parent.push(value);
    parent.values.push(value);
    parent.offsets.push(shift + start, shift + start + length);
  };
  const begin = (value: Json[] | JsonObject, start: number): void => {
    add(value, start);
    starts.push(shift + start);
    checkTreeLimits(open.push(value), ++elements, { start: shift + start, end: shift + start + 1 });
  };
  const end = (start: number): void => {
    const [closed, parent] = [open.pop(), open.at(-1)];
    const span = { start: starts.pop() ?? 0, end: shift + start + 1 };
    if (closed instanceof JsonObject) closed.span.end = span.end;
    else if (closed) onList?.(closed, span);
    if (parent instanceof JsonObject) parent.offsets[parent.offsets.length - 1] = shift + start + 1;
  };

  visit(
    text,
    {
      onObjectBegin: (start) => begin(new JsonObject(shift + (keyStart ?? start)), start),
      onArrayBegin: (start) => begin([], start),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: add,
      onObjectProperty(name, start) {
        (open.at(-1) as JsonObject).keys.push(name);
        keyStart = start;
      },
      onError(code, start, length) {
        const { message, span } = errorAt(text, code, start, length, open.length);
        throw new ValueError(message, { start: shift + span.start, end: shift + span.end });
      },
    },
    OPTIONS,
  );
  return top[0];
}

/** Throws the first error of a text of any size, for which it builds no tree. */
export function checkJson(text: string): void {
  let depth = 0;
  const begin = (start: number): void => checkTreeLimits(++depth, 0, { start, end: start + 1 });
  const end = (): number => depth--;
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onError(code, start, length) {
        throw errorAt(text, code, start, length, depth);
      },
    },
    OPTIONS,
  );
}

const OPTIONS = { allowTrailingComma: true };

function errorAt(
  text: string,
  code: ParseErrorCode,
  start: number,
  length: number,
  depth: number,
): ValueError {
  const span = { start, end: start + length };
  const found = text.slice(start, span.end);
  const isAtEnd = (depth > 0 || length === 0) && text.slice(span.end).trim() === '';
  if (isAtEnd && found !== '}' && found !== ']') {
    return new ValueError('The file is cut short: its JSON stops before the closing brace.', span);
  }
  // `CommaExpected` becomes `comma expected`.
  const cause = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
  return new ValueError(`Invalid JSON: ${cause.toLowerCase()} at ${cited(found)}.`, span);
}

/** Returns a text that is equal for equal values, whatever the order of their keys. */
export function canonicalJson(json: unknown, withoutKeys: readonly string[] = []): string {
  const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;
  if (!isNested(json)) return JSON.stringify(json);
  if (Array.isArray(json)) {
    if (!json.some(isNested)) return JSON.stringify(json);
    return `[${json.map((it) => canonicalJson(it)).join()}]`;
  }
  const entries =
    json instanceof JsonObject
      ? json.keys.map((key, at) => [key, json.values[at]] as const)
      : Object.entries(json);
  const members = entries
    .filter(([key]) => !withoutKeys.includes(key))
    .map(([key, value]) => `${JSON.stringify(key)}:${canonicalJson(value)}`);
  return `{${members.sort().join()}}`;
}
