// What a YOLO data set declares beside its label files: `data.yaml`, or else `classes.txt`.
import { parse, YAMLError } from 'yaml';
import type { FileText } from '../../file-text';
import { YOLO_CLASSES_NAME, YOLO_CONFIG_NAME } from '../../formats';
import { ImportError } from '../../import-error';
import type { InputFile } from '../../reader';
import { LabelClasses } from '../label-set';

export interface DataSet {
  readonly classes: LabelClasses;
  /** How many numbers the key points of one row take. Undefined if there is no `data.yaml`. */
  readonly keyPointNumbers?: number;
}

type Parse = (text: string) => DataSet | undefined;

const NOTHING_DECLARED: DataSet = { classes: new LabelClasses(new Map()) };
const MAX_CLASSES = 100_000;
/** `labels/train/a.txt` is two folders below its data set. */
const USUAL_DEPTH = 2;

export function dataSetOf({ folders, dependencies }: InputFile): DataSet {
  const find = (name: string, depth: number, read: Parse): DataSet | undefined =>
    dependencies.optional(
      pathsUpTo(name, depth),
      { need: 'The classes of these labels are in', span: { start: 0, end: 0 } },
      (file) => cached(file, read),
    );
  return (
    find(YOLO_CONFIG_NAME, Math.max(folders.filter(Boolean).length, USUAL_DEPTH), readDataYaml) ??
    find(YOLO_CLASSES_NAME, USUAL_DEPTH, readClassList) ??
    NOTHING_DECLARED
  );
}

const knownPaths = new Map<string, readonly string[]>();

/** Returns `name`, `../name` and so on. Thousands of label files ask for the same list. */
function pathsUpTo(name: string, depth: number): readonly string[] {
  const key = `${depth} ${name}`;
  const paths =
    knownPaths.get(key) ?? Array.from({ length: depth + 1 }, (_, up) => '../'.repeat(up) + name);
  knownPaths.set(key, paths);
  return paths;
}

let last: { text: string; read: Parse; dataSet: DataSet | undefined } | undefined;

/** All the label files of a folder share one data set, which is parsed once. */
function cached({ text }: FileText, read: Parse): DataSet | undefined {
  if (last?.text !== text || last.read !== read) last = { text, read, dataSet: read(text) };
  return last.dataSet;
}

function readClassList(text: string): DataSet {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const names = text.trim() === '' ? [] : lines.map((line) => line.trim());
  return {
    classes: new LabelClasses(new Map(names.map((name, number) => [String(number), name]))),
  };
}

/** Returns undefined for a `data.yaml` that is about something else. */
function readDataYaml(text: string): DataSet | undefined {
  const { names, nc, kpt_shape: shape } = Object(parseYaml(text)) as Record<string, unknown>;
  if (!names && !nc && !shape) return undefined;
  // A list of names has their numbers as its keys.
  const entries = Object.entries(typeof names === 'object' ? (names ?? {}) : {});
  const areValid = entries.every(([key, name]) => /^\d+$/.test(key) && typeof name === 'string');
  if (!areValid || (names && typeof names === 'string' && !nc)) {
    throw new ImportError('"names" should be a list of names, or a map from numbers to names.');
  }
  const count = entries.length === 0 && nc ? Number(nc) : 0;
  if (!Number.isInteger(count) || count < 0 || count > MAX_CLASSES) {
    throw new ImportError(`"nc" should be a whole number up to ${MAX_CLASSES}.`);
  }
  const sides = shape ? [shape].flat().map(Number) : [0, 0];
  if (sides.length !== 2 || !sides.every((side) => Number.isInteger(side) && side >= 0)) {
    throw new ImportError('"kpt_shape" should be two whole numbers, such as [17, 3].');
  }
  const unnamed = Array.from({ length: count }, (_, number) => [String(number), '']);
  return {
    classes: new LabelClasses(new Map([...entries, ...unnamed] as [string, string][])),
    keyPointNumbers: sides[0] * sides[1],
  };
}

/** Every scalar stays a string, so that a class called `no` or `007` keeps its name. */
function parseYaml(text: string): unknown {
  try {
    return parse(text, {
      schema: 'failsafe',
      uniqueKeys: false,
      logLevel: 'error',
      prettyErrors: false,
    });
  } catch (error) {
    const span =
      error instanceof YAMLError ? { start: error.pos[0], end: error.pos[1] } : undefined;
    throw new ImportError(`Invalid YAML: ${(error as Error).message.split('\n')[0]}.`, span);
  }
}
