import type { Boxes } from '../geometry/box';
import { optionOf, optionsOf, type Ignorable, type Option } from './statements';

/** A rectangle's options without their places, so that many rectangles can share them. */
export interface RectOptions {
  readonly tags: readonly string[];
  readonly ignores: readonly Ignorable[];
  readonly parent?: string;
  readonly color?: string;
  readonly hasAxis: boolean;
}

export const NO_OPTIONS: RectOptions = { tags: [], ignores: [], hasAxis: false };

export function rectOptionsOf(options: readonly Option[]): RectOptions {
  if (options.length === 0) return NO_OPTIONS;
  return {
    tags: optionsOf(options, 'tag').map((tag) => tag.value),
    ignores: optionsOf(options, 'ignore').map((code) => code.value),
    parent: optionOf(options, 'in')?.value,
    color: optionOf(options, 'color')?.value,
    hasAxis: optionOf(options, 'axis') !== undefined,
  };
}

/** A page's `rect` lines, broken ones too, without an object for each: a file may hold a million. */
export class RectColumns {
  count = 0;
  /** Ascending. */
  readonly lines: Int32Array;
  /** NaNs for a broken line. */
  readonly boxes: Boxes;
  readonly nameHashes: Int32Array;
  /** Start and end, on its line, of each one's name, or else of the word `rect`. */
  readonly spans: Uint16Array;
  /** Absent until a rectangle has options. */
  options: (RectOptions | undefined)[] | undefined;

  constructor(capacity: number) {
    const buffer = new ArrayBuffer(44 * capacity);
    this.boxes = new Float64Array(buffer, 0, 4 * capacity);
    this.lines = new Int32Array(buffer, 32 * capacity, capacity);
    this.nameHashes = new Int32Array(buffer, 36 * capacity, capacity);
    this.spans = new Uint16Array(buffer, 40 * capacity, 2 * capacity);
  }

  /** Adds a rectangle whose box is already in its place. */
  add(line: number, nameHash: number, start: number, end: number, options: RectOptions): void {
    const n = this.count++;
    this.lines[n] = line;
    this.nameHashes[n] = nameHash;
    this.spans[2 * n] = start;
    this.spans[2 * n + 1] = end;
    if (options !== NO_OPTIONS) (this.options ??= [])[n] = options;
  }
}
