export interface Layer {
  /** Undefined for layer 0, which holds the rectangles that come before any other is opened. */
  readonly name: string | undefined;
  readonly color: string | undefined;
}

/** From rectangle `first` on, until the next opening, rectangles are on this layer. */
interface Opening extends Partial<Layer> {
  readonly first: number;
}

/** A scene's layers, and which of them each rectangle is on. */
export class Layers {
  /** The layers of a scene that declares none. */
  private static readonly ONLY_ONE = new Layers([], 0);

  readonly all: Layer[] = [{ name: undefined, color: undefined }];
  /** Each rectangle's layer. Undefined if all are on layer 0. */
  readonly column: Int32Array | undefined;
  private readonly byName = new Map<string, number>();

  private constructor(openings: readonly Opening[], count: number) {
    const column = openings.length > 0 ? new Int32Array(count) : undefined;
    openings.forEach((opening, at) => {
      column?.fill(this.open(opening), opening.first, openings.at(at + 1)?.first);
    });
    this.column = column;
  }

  /** A name may be opened again, and keeps its first colour. Each opening without one is new. */
  static opened(openings: readonly Opening[], rectCount: number): Layers {
    return openings.length > 0 ? new Layers(openings, rectCount) : Layers.ONLY_ONE;
  }

  /** The layer of a rectangle. */
  of(n: number): number {
    return this.column?.[n] ?? 0;
  }

  find(name: string): number | undefined {
    return this.byName.get(name);
  }

  names(): Iterable<string> {
    return this.byName.keys();
  }

  private open({ name, color }: Opening): number {
    const layer = (name === undefined ? undefined : this.find(name)) ?? this.all.length;
    if (name !== undefined) this.byName.set(name, layer);
    this.all[layer] = { name, color: this.all.at(layer)?.color ?? color };
    return layer;
  }
}
