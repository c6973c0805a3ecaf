import { overlapRule, type Box, type Exact, type OverlapRule } from '../geometry';
import type { Layers } from './layers';
import type { RectTable } from './rect-table';

export const NO_PARENT = -1;

/** Rectangles in columns, and what is meant in them. It has no text, and knows of no file. */
export interface Scene {
  readonly bounds: Box | undefined;
  readonly rects: RectTable;
  readonly layers: Layers;
  /** Each rectangle's parent, or NO_PARENT, with no cycles. Absent if none has one. */
  readonly parents?: Int32Array;
  /** Those whose parent is in doubt. Nothing more is said about them, so one slip is one error. */
  readonly misplaced?: ReadonlySet<number>;
  readonly rules: Rules;
}

/** Matches a rectangle by its name, its alias, a tag or its layer. Undefined is `*`. */
export type Word = string | undefined;

export type WordPair = readonly [Word, Word];

export interface Clearance {
  readonly words: WordPair;
  readonly gap: Exact;
}

/** They go by names, so that one set of rules suits many scenes. A name may match nothing. */
export interface Rules {
  readonly overlap: OverlapRule;
  /** How far inside the bounds a rectangle must stay. */
  readonly margin: Exact;
  readonly allows: readonly WordPair[];
  /** Pairs of layers that are compared with each other. */
  readonly collisions: readonly (readonly [string, string])[];
  /** For a pair, the last that matches replaces the rule's gap. */
  readonly gaps: readonly Clearance[];
  /** What these match is left out of every check. */
  readonly skips: readonly Word[];
}

export const NO_RULES: Rules = {
  overlap: overlapRule(),
  margin: 0,
  allows: [],
  collisions: [],
  gaps: [],
  skips: [],
};
