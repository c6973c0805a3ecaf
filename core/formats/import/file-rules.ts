// What `rules.rects` and the flags say about one file. It is all JSON, so it can be posted.
import type { Exact } from '../../geometry';
import type { FormatName } from './formats';
import type { ReadOptions } from './reader';

/** Null is `*`. */
export type RuleWord = string | null;

export type RuleStatement =
  | { readonly kind: 'allow'; readonly words: readonly [RuleWord, RuleWord] }
  | { readonly kind: 'gap'; readonly words: readonly [RuleWord, RuleWord]; readonly gap: Exact }
  | { readonly kind: 'collide'; readonly words: readonly [string, string] }
  | { readonly kind: 'skip'; readonly words: readonly [RuleWord] };

/** It has at most one of `touching`, `tolerance`, `gap` and `iou`. */
export interface FileRules extends ReadOptions {
  readonly format?: FormatName;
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
