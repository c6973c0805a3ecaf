import type { Boxes, Exact } from '../geometry';
import { NO_NAME, NO_TRAITS, readName, traitsOf, type RectBlock, type RectTraits } from '../scene';
import type { Formula } from './formulas/formula';
import { OPTION_ONLY } from './grammar';
import { optionOf, optionsOf, type Option, type RectStatement } from './statements';

/** A rectangle's options without their places, so that many rectangles can share them. */
export interface RectOptions {
  readonly traits: RectTraits;
  /** What its `in=` or `from=` names. */
  readonly parent: string | undefined;
  /** Whether the line has `from=`. */
  readonly isRelative: boolean;
  readonly isRepeated: boolean;
  /** Some option belongs in a puzzle. */
  readonly isForPuzzle: boolean;
}

export const NO_OPTIONS: RectOptions = {
  traits: NO_TRAITS,
  parent: undefined,
  isRelative: false,
  isRepeated: false,
  isForPuzzle: false,
};

export function rectOptionsOf(options: readonly Option[]): RectOptions {
  if (options.length === 0) return NO_OPTIONS;
  const tags = optionsOf(options, 'tag').map((tag) => tag.value);
  const ignores = optionsOf(options, 'ignore').map((code) => code.value);
  const color = optionOf(options, 'color')?.value;
  const hasTraits = tags.length > 0 || ignores.length > 0 || color !== undefined;
  const from = optionOf(options, 'from');
  return {
    traits: hasTraits ? traitsOf(tags, ignores, color) : NO_TRAITS,
    parent: (from ?? optionOf(options, 'in'))?.value,
    isRelative: from !== undefined,
    isRepeated: optionOf(options, 'repeat') !== undefined,
    isForPuzzle: options.some(({ key }) => OPTION_ONLY[key] === 'puzzle'),
  };
}

/** Left, top, width and height; then, with `repeat=`, columns and rows; then, with `space=`, both. */
export type RectNumbers = readonly (Exact | Formula)[];

/** The tokens of a line's `RectNumbers`. */
export function numberTokensOf(statement: RectStatement): RectStatement['left'][] {
  const { left, top, width, height, options } = statement;
  const tokens = [left, top, width, height];
  for (const pair of [optionOf(options, 'repeat'), optionOf(options, 'space')]) {
    if (pair) tokens.push(pair.value.x, pair.value.y);
  }
  return tokens;
}

/** A page's `rect` lines, broken ones too, without an object for each: a file may hold a million. */
export class RectColumns implements RectBlock {
  count = 0;
  /** Ascending. */
  readonly lines: Int32Array;
  /** NaNs for a line that is broken or computed. */
  readonly boxes: Boxes;
  readonly nameHashes: Int32Array;
  /** Start and end, on its line, of each one's name, or else of the word `rect`. */
  readonly spans: Uint16Array;
  /** Absent until a rectangle has options. */
  options: (RectOptions | undefined)[] | undefined;
  /** Of the valid lines with a formula, `from=` or `repeat=`. Absent until there is one. */
  computed: (RectNumbers | undefined)[] | undefined;
  mayHaveTraits = false;
  mayHaveParents = false;
  mayHavePuzzleOptions = false;

  /** `starts` has where each line starts in the text, and then where that ends. */
  constructor(
    private readonly text: string,
    private readonly starts: Int32Array,
  ) {
    const capacity = starts.length - 1;
    const buffer = new ArrayBuffer(44 * capacity);
    this.boxes = new Float64Array(buffer, 0, 4 * capacity);
    this.lines = new Int32Array(buffer, 32 * capacity, capacity);
    this.nameHashes = new Int32Array(buffer, 36 * capacity, capacity);
    this.spans = new Uint16Array(buffer, 40 * capacity, 2 * capacity);
  }

  /** Adds a rectangle whose box is already in its place. */
  add(line: number, nameHash: number, start: number, end: number, options: RectOptions): void {
    const at = this.count++;
    this.lines[at] = line;
    this.nameHashes[at] = nameHash;
    this.spans[2 * at] = start;
    this.spans[2 * at + 1] = end;
    if (options === NO_OPTIONS) return;
    (this.options ??= [])[at] = options;
    this.mayHaveTraits ||= options.traits !== NO_TRAITS;
    this.mayHaveParents ||= options.parent !== undefined;
    this.mayHavePuzzleOptions ||= options.isForPuzzle;
  }

  traits(at: number): RectTraits {
    return this.options?.[at]?.traits ?? NO_TRAITS;
  }

  name(at: number): string | undefined {
    if (this.nameHashes[at] === NO_NAME) return undefined;
    const line = this.starts[this.lines[at]];
    const word = this.text.slice(line + this.spans[2 * at], line + this.spans[2 * at + 1]);
    return word.startsWith('"') ? readName(word) : word;
  }
}
