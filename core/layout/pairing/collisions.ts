import { listIn } from '../../geometry';
import type { Layers, Scene } from '../../scene';
import type { Profile, Profiles } from './profiles';
import { PairIndex, type IdPair, type SelectorRules } from './selector-rules';

type LayerPair = readonly [number, number];

/**
 * Decides which rectangles are compared: those on one layer, and those that a `collide` rule pairs.
 * A **group** is a set of layers that such rules connect. Different groups are never compared.
 */
export class Collisions {
  private readonly layers: Layers;
  private readonly groups: Int32Array | undefined;
  /** For each layer that has any, the other layers that it is compared with as a whole. */
  private readonly others = new Map<number, Set<number>>();
  /** The rules that are not between two layers, if there are any. */
  private readonly bySelector: PairIndex | undefined;
  private knownMembers: Map<number, number[]> | undefined;

  constructor({ layers, rules }: Scene, selectors: SelectorRules, profiles: Profiles) {
    this.layers = layers;
    if (!layers.column) return;
    const links: LayerPair[] = [];
    const rest: IdPair[] = [];
    rules.collisions.forEach((words, rule) => {
      // Two layer names mean those layers, and no rectangle or tag that has the same name.
      const [a, b] = words.map((word) => (word === null ? undefined : layers.find(word)));
      if (a === undefined || b === undefined) rest.push(selectors.collisions[rule]);
      else if (a !== b) links.push([a, b]);
    });
    for (const [a, b] of links) {
      this.others.set(a, (this.others.get(a) ?? new Set<number>()).add(b));
      this.others.set(b, (this.others.get(b) ?? new Set<number>()).add(a));
    }
    this.bySelector = rest.length > 0 ? new PairIndex(rest) : undefined;
    this.groups = connected(layers.all.length, links.concat(linksBySelector(rest, profiles)));
  }

  /** Each rectangle's group, which takes a pass over them. Undefined if there are no layers. */
  get column(): Int32Array | undefined {
    return this.layers.column?.map((layer) => this.groupOfLayer(layer));
  }

  /** Equal in two versions whose layers, by number, are compared alike. */
  get key(): string {
    const pairs = [...this.others].map(([layer, all]) => [layer, ...all]);
    return JSON.stringify([pairs, this.bySelector !== undefined]);
  }

  groupOf(n: number): number {
    return this.groupOfLayer(this.layers.of(n));
  }

  groupOfLayer(layer: number): number {
    return this.groups?.[layer] ?? 0;
  }

  /** For a profile that stands for many, whether any of them might be compared. */
  areCompared(a: Profile, b: Profile): boolean {
    if (a.layer === b.layer || a.layer === undefined || b.layer === undefined) return true;
    if (this.others.get(a.layer)?.has(b.layer)) return true;
    if (!this.bySelector) return false;
    return b.standsForMany || this.bySelector.last(a.selectors, b.selectors) >= 0;
  }

  /** Returns a layer, and all that may have rectangles to compare with its own. */
  candidatesOf(layer: number): readonly number[] {
    if (!this.bySelector) return [layer, ...(this.others.get(layer) ?? [])];
    if (!this.knownMembers) {
      const members = (this.knownMembers = new Map<number, number[]>());
      this.groups?.forEach((group, it) => listIn(members, group).push(it));
    }
    return this.knownMembers.get(this.groupOfLayer(layer)) ?? [];
  }
}

/** Links all the layers that have something on either side of a rule. */
function linksBySelector(rules: readonly IdPair[], profiles: Profiles): LayerPair[] {
  const links: LayerPair[] = [];
  const linked = new Set<number>();
  for (const pair of rules) {
    const sides = pair.map((selector) => profiles.matching(selector));
    if (sides.some((side) => side.length === 0)) continue;
    const layerOf = (profile: number): number => profiles.all[profile].layer ?? 0;
    links.push([layerOf(sides[0][0]), layerOf(sides[1][0])]);
    sides.forEach((side, at) => {
      if (linked.has(pair[at])) return;
      linked.add(pair[at]);
      for (const profile of side) links.push([layerOf(side[0]), layerOf(profile)]);
    });
  }
  return links;
}

/** Returns each layer's group, by union-find. */
function connected(count: number, pairs: readonly LayerPair[]): Int32Array {
  const leaders = new Int32Array(count).map((_, layer) => layer);
  const leaderOf = (layer: number): number => {
    while (leaders[layer] !== layer) layer = leaders[layer] = leaders[leaders[layer]];
    return layer;
  };
  for (const [a, b] of pairs) leaders[leaderOf(b)] = leaderOf(a);
  return leaders.map((_, layer) => leaderOf(layer));
}
