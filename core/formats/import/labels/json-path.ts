// JSONPath (RFC 9535) with a bound on its work, since a path may come from a workspace's rules.
import { type FilterFunction, FunctionExpressionType, JSONPathEnvironment } from 'json-p3';
import type { JSONValue } from 'json-p3';
import { RE2JS } from 're2js';
import { cited, ImportError } from '../import-error';
import { type Json, JsonObject } from '../parsing/json';

/** A path may read this many values, and a few more for each value in the file. */
const BASE_STEPS = 100_000;
const STEPS_PER_VALUE = 50;
/** The cost of a match is at most the text's length times the size of the compiled pattern. */
const MATCH_WORK_PER_STEP = 20;

/** Returns the values that a path selects. */
export function selectJson(root: Json, path: string): Json[] {
  let steps = BASE_STEPS;
  const spend = (cost: number): void => {
    if ((steps -= cost) >= 0) return;
    throw new ImportError(`The path ${cited(path)} takes too many steps. Make it more specific.`);
  };
  const counting: ProxyHandler<object> = {
    get(target, key): unknown {
      spend(1);
      return Reflect.get(target, key);
    },
  };

  // The library needs plain values, and returns them, so each remembers the value that it copies.
  const sources = new Map<unknown, Json>();
  const plainOf = (json: Json): JSONValue => {
    steps += STEPS_PER_VALUE + (typeof json === 'string' ? json.length : 0);
    if (json === null || typeof json !== 'object') return json;
    const plain =
      json instanceof JsonObject
        ? Object.fromEntries(json.keys.map((key, at) => [key, plainOf(json.values[at])]))
        : json.map(plainOf);
    const counted = new Proxy(plain, counting) as JSONValue;
    sources.set(counted, json);
    return counted;
  };

  const environment = new JSONPathEnvironment({ maxRecursionDepth: Infinity });
  environment.functionRegister.set('match', regexFunction('matches', spend));
  environment.functionRegister.set('search', regexFunction('find', spend));
  try {
    const values = environment.query(path, plainOf(root)).values();
    return values.map((value) => sources.get(value) ?? (value as Json));
  } catch (error) {
    if (error instanceof ImportError) throw error;
    const [cause] = (error as Error).message.split('\n');
    throw new ImportError(`${cited(path)} is not a valid JSONPath: ${cause}`);
  }
}

/** The library's own functions use JavaScript's regular expressions, which can backtrack for ever. */
function regexFunction(method: 'matches' | 'find', spend: (cost: number) => void): FilterFunction {
  const compiled = new Map<string, RE2JS>();
  return {
    argTypes: [FunctionExpressionType.ValueType, FunctionExpressionType.ValueType],
    returnType: FunctionExpressionType.LogicalType,
    call(text, pattern) {
      if (typeof text !== 'string' || typeof pattern !== 'string') return false;
      let regex = compiled.get(pattern);
      if (!regex) {
        compiled.set(pattern, (regex = RE2JS.compile(toRe2(pattern))));
        spend(regex.programSize());
      }
      spend((text.length * regex.programSize()) / MATCH_WORK_PER_STEP);
      return regex.matcher(text)[method]();
    },
  };
}

/** In RFC 9485, a dot matches neither kind of line break. */
function toRe2(pattern: string): string {
  let isInClass = false;
  return pattern.replace(/\\.|[[\].]/gs, (token) => {
    if (token === '[' || token === ']') isInClass = token === '[';
    return token === '.' && !isInClass ? '[^\\n\\r]' : token;
  });
}
