import type { RuleSet } from '../../scene';
import type { FormatName } from './formats';
import type { ReadOptions } from './reader';

/** What `rules.rects` and the flags say about one file. It is all JSON, so it can be posted. */
export interface FileRules extends RuleSet, ReadOptions {
  readonly format?: FormatName;
}

/** The words of some rules that match anything in a file. */
export type MatchedSelectors = readonly string[];
