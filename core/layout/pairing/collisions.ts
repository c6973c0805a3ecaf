import type { Layers, Scene } from '../../scene';

/**
 * Which of a scene's layers are compared. A **group** is all those that `collide` rules lead from
 * one to another, so rectangles of different groups are never compared.
 */
export class Collisions {
  private readonly layers: Layers;
  private readonly groups: Int32Array | undefined;
  /** For each layer that has any, the other layers that it is compared with. */
  private readonly others: ReadonlyMap<number, ReadonlySet<number>> | undefined;

  constructor({ layers, rules }: Scene) {
    this.layers = layers;
    if (!layers.column) return;
    const pairs = rules.collisions.flatMap((names) => {
      const [a, b] = names.map((name) => (name === null ? undefined : layers.find(name)));
      return a === undefined || b === undefined || a === b ? [] : [[a, b] as const];
    });
    const others = new Map<number, Set<number>>();
    for (const [a, b] of pairs) {
      others.set(a, (others.get(a) ?? new Set<number>()).add(b));
      others.set(b, (others.get(b) ?? new Set<number>()).add(a));
    }
    this.others = others;
    this.groups = connected(layers.all.length, pairs);
  }

  /** Each rectangle's group, which takes a pass over them. Undefined if there are no layers. */
  get column(): Int32Array | undefined {
    return this.layers.column?.map((layer) => this.groupOfLayer(layer));
  }

  groupOf(n: number): number {
    return this.groupOfLayer(this.layers.of(n));
  }

  groupOfLayer(layer: number): number {
    return this.groups?.[layer] ?? 0;
  }

  areCompared(a: number, b: number): boolean {
    return a === b || (this.others?.get(a)?.has(b) ?? false);
  }

  /** A layer, and all that it is compared with. */
  comparedWith(layer: number): number[] {
    return [layer, ...(this.others?.get(layer) ?? [])];
  }

  /** Equal in two versions whose layers, by number, are compared alike. */
  get key(): string {
    return JSON.stringify([...(this.others ?? [])].map(([layer, all]) => [layer, ...all]));
  }
}

/** Gives each layer's group, by union and find. */
function connected(count: number, pairs: readonly (readonly [number, number])[]): Int32Array {
  const leaders = new Int32Array(count).map((_, layer) => layer);
  const leaderOf = (layer: number): number => {
    while (leaders[layer] !== layer) layer = leaders[layer] = leaders[leaders[layer]];
    return layer;
  };
  for (const [a, b] of pairs) leaders[leaderOf(b)] = leaderOf(a);
  return leaders.map((_, layer) => leaderOf(layer));
}
