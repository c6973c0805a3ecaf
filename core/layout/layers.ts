import type { LayoutField } from '../model/field';
import type { UnknownNames } from '../model/unknown-names';
import { MAX_LINES } from '../syntax/limits';
import { declaredName, meantKind, optionOf } from '../syntax/statements';

export interface Layer {
  /** Undefined for layer 0, which holds the rectangles above the first `layer` line. */
  readonly name: string | undefined;
  /** The first that any of its `layer` lines gives. */
  color: string | undefined;
}

/** A layout's layers, and which of them are compared. */
export class Layers {
  readonly all: Layer[] = [{ name: undefined, color: undefined }];
  /**
   * For each rectangle, a number that it shares with all those that `collide` lines could lead to.
   * Rectangles of different groups are never compared. Undefined if all are in group 0.
   */
  readonly groups: Int32Array | undefined;
  private readonly byName = new Map<string, number>();
  private readonly layerOfRect: Int32Array | undefined;
  private readonly colliding = new Set<number>();

  constructor(field: LayoutField, unknown: UnknownNames) {
    this.layerOfRect = this.readLayers(field);
    const groupOfLayer = this.readCollisions(field, unknown);
    const groups = this.layerOfRect?.map((layer) => groupOfLayer[layer]);
    this.groups = groups?.some((group) => group !== groups[0]) ? groups : undefined;
  }

  /** The layer of a rectangle. */
  of(n: number): number {
    return this.layerOfRect?.[n] ?? 0;
  }

  groupOf(n: number): number {
    return this.groups?.[n] ?? 0;
  }

  find(name: string): number | undefined {
    return this.byName.get(name);
  }

  names(): Iterable<string> {
    return this.byName.keys();
  }

  areCompared(a: number, b: number): boolean {
    return a === b || this.colliding.has(pairKey(a, b));
  }

  /** The pairs of layers that collide, for telling whether an edit changed them. */
  collisions(): number[] {
    return [...this.colliding];
  }

  private readLayers({ statements, rects }: LayoutField): Int32Array | undefined {
    const opened = statements.filter(({ statement }) => meantKind(statement) === 'layer');
    if (opened.length === 0) return undefined;
    const layerOfRect = new Int32Array(rects.count);
    opened.forEach(({ line, statement }, at) => {
      const layer = this.open(declaredName(statement)?.value);
      this.all[layer].color ??= optionOf(statement.options, 'color')?.value;
      const end = rects.countAbove(opened.at(at + 1)?.line ?? Infinity);
      layerOfRect.fill(layer, rects.countAbove(line), end);
    });
    return layerOfRect;
  }

  /** A broken `layer` line with no name still opens a layer. */
  private open(name: string | undefined): number {
    const known = name === undefined ? undefined : this.byName.get(name);
    if (known !== undefined) return known;
    if (name !== undefined) this.byName.set(name, this.all.length);
    return this.all.push({ name, color: undefined }) - 1;
  }

  /** Gives each layer's group, by union and find. */
  private readCollisions({ statements }: LayoutField, unknown: UnknownNames): number[] {
    const leaders = this.all.map((_, layer) => layer);
    const leaderOf = (layer: number): number => {
      while (leaders[layer] !== layer) layer = leaders[layer] = leaders[leaders[layer]];
      return layer;
    };
    for (const { line, statement } of statements) {
      if (statement.kind !== 'collide') continue;
      const [a, b] = statement.layers.map((name) => {
        const layer = this.find(name.value);
        if (layer === undefined) unknown.add(line, name, 'layer', () => this.names());
        return layer;
      });
      if (a === undefined || b === undefined) continue;
      this.colliding.add(pairKey(a, b));
      leaders[leaderOf(b)] = leaderOf(a);
    }
    return leaders.map((_, layer) => leaderOf(layer));
  }
}

/** A file has fewer layers than lines. */
function pairKey(a: number, b: number): number {
  return Math.min(a, b) * (MAX_LINES + 1) + Math.max(a, b);
}
