// Made by `npm run api`. It lists the public API.

import type { ParseOptions, Parsed } from './index.js';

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

/** Reads a map, an atlas, a label set or a collection of puzzles. It does not reject for any text. */
export declare function read(text: string, options?: ReadOptions): Promise<ReadResult>;
