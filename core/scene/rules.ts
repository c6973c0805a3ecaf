// The model of rules, shared by layouts and by the `files` sections of `rules.rects`. It is plain
// JSON, so it can be posted to a worker or to the preview.
import { overlapRule, type Exact, type OverlapRule } from '../geometry';
import { choosesOverlap, OVERLAP_OPTION_KEYS, type CheckOptions } from './options';

/** Matches a rectangle by its name, its alias, a tag or its layer. Null is `*`. */
export type Selector = string | null;

export type SelectorPair = readonly [Selector, Selector];

export interface GapRule {
  readonly kind: 'gap';
  readonly selectors: SelectorPair;
  readonly gap: Exact;
}

export interface GridRule {
  readonly kind: 'grid';
  readonly selectors: readonly [Selector];
  /** The size of one cell of the grid. */
  readonly width: Exact;
  readonly height: Exact;
}

export interface RouteRule {
  readonly kind: 'route';
  /** The movers, and the targets. */
  readonly selectors: SelectorPair;
  readonly arrival: 'to' | 'into';
  readonly within?: Exact;
  readonly turn?: 'quarter';
  readonly size?: { readonly width: Exact; readonly height: Exact };
  readonly expect?: 'blocked';
}

/** One rule line. Its selectors may match nothing, so that one set of rules suits many scenes. */
export type Rule =
  | { readonly kind: 'allow'; readonly selectors: SelectorPair }
  | { readonly kind: 'collide'; readonly selectors: SelectorPair; readonly when?: 'covered' }
  | { readonly kind: 'skip'; readonly selectors: readonly [Selector] }
  | GapRule
  | GridRule
  | RouteRule;

/** Rules as they are written: the options of a `field` or `files` line, and the lines below it. */
export interface RuleSet extends CheckOptions {
  readonly statements?: readonly Rule[];
}

/** A scene's rules, sorted by kind, with the defaults filled in. */
export interface Rules {
  readonly overlap: OverlapRule;
  /** How far inside the bounds a rectangle must stay. A negative one allows an overhang. */
  readonly margin: Exact;
  /** Whether a margin was given at all, even one of 0. */
  readonly hasMargin: boolean;
  readonly allows: readonly SelectorPair[];
  /** What matches the first is compared with what matches the second, whatever their layers. */
  readonly collisions: readonly SelectorPair[];
  /** From `when=covered`: what matches the first must not be buried in what matches the second. */
  readonly covers: readonly SelectorPair[];
  /** For a pair, the last that matches replaces the gap of `overlap`. */
  readonly gaps: readonly GapRule[];
  readonly grids: readonly GridRule[];
  readonly routes: readonly RouteRule[];
  /** Rectangles that match these selectors are left out of every check. */
  readonly skips: readonly Selector[];
}

export function resolveRules(ruleSet: RuleSet): Rules {
  const { margin, statements = [] } = ruleSet;
  const collides = statements.filter((rule) => rule.kind === 'collide');
  return {
    overlap: overlapRule(ruleSet),
    margin: margin ?? 0,
    hasMargin: margin !== undefined,
    allows: statements.filter((rule) => rule.kind === 'allow').map(({ selectors }) => selectors),
    collisions: collides.filter(({ when }) => !when).map(({ selectors }) => selectors),
    covers: collides.filter(({ when }) => when === 'covered').map(({ selectors }) => selectors),
    gaps: statements.filter((rule) => rule.kind === 'gap'),
    grids: statements.filter((rule) => rule.kind === 'grid'),
    routes: statements.filter((rule) => rule.kind === 'route'),
    skips: statements.filter((rule) => rule.kind === 'skip').map(({ selectors }) => selectors[0]),
  };
}

export const NO_RULES = resolveRules({});

/** Every selector that some rule has, with repeats. */
export function selectorsOf(rules: Rules): Selector[] {
  const { allows, collisions, covers, gaps, grids, routes, skips } = rules;
  const lists = [
    allows,
    collisions,
    covers,
    [...gaps, ...grids, ...routes].map(({ selectors }) => selectors),
  ];
  return [...lists.flat(2), ...skips];
}

/** Combines two sets of rules. Statements add up, and a later option replaces an earlier one. */
export function mergeRules<Set extends RuleSet>(earlier: Set, later: Set): Set {
  const replaced: readonly string[] = choosesOverlap(later) ? OVERLAP_OPTION_KEYS : [];
  const options = [
    ...Object.entries(earlier).filter(([key]) => !replaced.includes(key)),
    ...Object.entries(later),
  ].filter(([, value]) => value !== undefined);
  const statements = [...(earlier.statements ?? []), ...(later.statements ?? [])];
  return { ...(Object.fromEntries(options) as Set), statements };
}
