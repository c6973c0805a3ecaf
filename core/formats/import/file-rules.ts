// What `rules.rects` and the flags say about one file. It is all JSON, so it can be posted.
import type { Exact } from '../../geometry/exact';
import type { FormatName } from './formats';

/** How to read it. */
export interface ReadOptions {
  readonly format?: FormatName;
  /** A table's column that says which image a row is in, or `-` for none. */
  readonly fieldColumn?: string;
  /** A table's headings, with spaces between. */
  readonly columns?: string;
  /** A JSONPath. */
  readonly boxes?: string;
}

/** Null is `*`. */
export type RuleWord = string | null;

export type RuleStatement =
  | { readonly kind: 'allow'; readonly words: readonly [RuleWord, RuleWord] }
  | { readonly kind: 'gap'; readonly words: readonly [RuleWord, RuleWord]; readonly gap: Exact }
  | { readonly kind: 'collide'; readonly words: readonly [string, string] }
  | { readonly kind: 'skip'; readonly words: readonly [RuleWord] };

/** It has at most one of `touching`, `tolerance`, `gap` and `iou`. */
export interface FileRules extends ReadOptions {
  readonly touching?: string;
  readonly tolerance?: Exact;
  readonly gap?: Exact;
  readonly iou?: Exact;
  readonly margin?: Exact;
  readonly statements?: readonly RuleStatement[];
}

/** The words of some rules that match anything in a file. `collide` takes only layers. */
export interface MatchedWords {
  readonly anything: readonly string[];
  readonly layers: readonly string[];
}
