import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { cited, ImportError } from './import-error';
import { checkTreeLimits } from './tree-limits';

export type Json = string | number | boolean | null | Json[] | JsonObject;

/** Unlike a JavaScript object, it keeps the file's order, repeated keys and its own place. */
export class JsonObject {
  readonly keys: string[] = [];
  readonly values: Json[] = [];
  /** From its key, if it has one, to its closing brace. */
  readonly span: { readonly start: number; end: number };

  constructor(start: number) {
    this.span = { start, end: start };
  }

  get(key: string): Json | undefined {
    const at = this.keys.lastIndexOf(key);
    return at < 0 ? undefined : this.values[at];
  }

  object(key: string): JsonObject | undefined {
    const value = this.get(key);
    return value instanceof JsonObject ? value : undefined;
  }

  /** The entries of a list of objects. A missing list is empty. */
  objects(key: string): JsonObject[] {
    const value = this.get(key) ?? [];
    if (Array.isArray(value) && value.every((it) => it instanceof JsonObject)) return value;
    throw new ImportError(`"${key}" should be a list of objects.`, this.span);
  }

  /** A string, number or boolean as text. */
  text(key: string): string | undefined {
    const value = this.get(key);
    return value === undefined || typeof value === 'object' ? undefined : String(value);
  }
}

export function parseJsonObject(text: string): JsonObject {
  const top: Json[] = [];
  const open: (Json[] | JsonObject)[] = [];
  let elements = 0;
  let keyStart: number | undefined;

  const add = (value: Json): void => {
    const parent = open.at(-1) ?? top;
    (parent instanceof JsonObject ? parent.values : parent).push(value);
    keyStart = undefined;
  };
  const begin = (value: Json[] | JsonObject, start: number): void => {
    add(value);
    checkTreeLimits(open.push(value), ++elements, { start, end: start + 1 });
  };

  visit(
    text,
    {
      onObjectBegin: (start) => begin(new JsonObject(keyStart ?? start), start),
      onArrayBegin: (start) => begin([], start),
      onObjectEnd(start) {
        (open.pop() as JsonObject).span.end = start + 1;
      },
      onArrayEnd: () => void open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, start) {
        (open.at(-1) as JsonObject).keys.push(name);
        keyStart = start;
      },
      onError(code, start, length) {
        const end = start + length;
        const isInside = open.length > 0 || length === 0;
        const isCutShort = isInside && text.slice(end).trim() === '';
        const found = text.slice(start, end);
        const closes = found === '}' || found === ']';
        throw new ImportError(isCutShort && !closes ? CUT_SHORT : describe(code, found), {
          start,
          end,
        });
      },
    },
    { allowTrailingComma: true },
  );

  if (top[0] instanceof JsonObject) return top[0];
  throw new ImportError('This JSON is no map and no atlas: both start with "{".');
}

const CUT_SHORT = 'The file is cut short: its JSON stops before the closing brace.';

/** `CommaExpected` becomes `comma expected`. */
function describe(code: ParseErrorCode, found: string): string {
  const cause = printParseErrorCode(code).replace(/\B(?=[A-Z])/g, ' ');
  return `This is not valid JSON: ${cause.toLowerCase()} at ${cited(found)}.`;
}
