import type { Box, Boxes } from '../geometry';
import { memoize } from '../memoize';
import type { Shape } from '../shapes';
import { hashName, NO_NAME } from './names';
import { Layers } from './layers';
import { NameTable, type RectNames } from './rect-names';
import { RectTable, type RectBlock } from './rect-table';
import { NO_RULES, type Rules } from './rules';
import type { Scene } from './scene';
import { NO_TRAITS, traitsOf, type Ignorable, type RectTraits } from './traits';

export interface NewRect {
  readonly box: Box;
  /** Absent for an upright rectangle. Otherwise `box` is its bounding box. */
  readonly shape?: Shape;
  readonly name?: string;
  /** What its own tool calls it, such as `id 18`. Rules match that too. */
  readonly alias?: string;
  readonly tags?: readonly string[];
  readonly ignores?: readonly Ignorable[];
}

/** Fills a scene, one rectangle at a time. */
export class SceneBuilder {
  private readonly rects: NewRect[] = [];
  private readonly openings: { first: number; name: string }[] = [];

  /** Puts the rectangles that follow on a layer, which may have been opened before. */
  openLayer(name: string): void {
    this.openings.push({ first: this.rects.length, name });
  }

  /** Returns the rectangle's number. */
  add(rect: NewRect): number {
    return this.rects.push(rect) - 1;
  }

  build(
    bounds?: Box,
    rules: Rules = NO_RULES,
    { edge, tiles, objects }: Pick<Scene, 'edge' | 'tiles' | 'objects'> = {},
  ): Scene {
    const rects = new ListedRects(new ListedBlock(this.rects));
    const layers = Layers.opened(this.openings, rects.count);
    return { bounds, rects, layers, rules, edge, tiles, objects };
  }
}

class ListedBlock implements RectBlock {
  readonly boxes: Boxes;
  readonly mayHaveTraits: boolean;
  readonly names: readonly (string | undefined)[];
  readonly shapes: Map<number, Shape> | undefined;
  private readonly aliases: readonly (string | undefined)[];
  private readonly allTraits: readonly RectTraits[];

  constructor(rects: readonly NewRect[]) {
    const boxes = (this.boxes = new Float64Array(4 * rects.length));
    let shapes: Map<number, Shape> | undefined;
    rects.forEach(({ box, shape }, n) => {
      if (shape) (shapes ??= new Map()).set(n, shape);
      boxes[4 * n] = box.left;
      boxes[4 * n + 1] = box.top;
      boxes[4 * n + 2] = box.right;
      boxes[4 * n + 3] = box.bottom;
    });
    this.shapes = shapes;
    this.names = rects.map(({ name }) => name);
    this.aliases = rects.map(({ alias }) => alias);
    this.allTraits = rects.map(traitsFor);
    this.mayHaveTraits = this.allTraits.some((traits) => traits !== NO_TRAITS);
  }

  traits(at: number): RectTraits {
    return this.allTraits[at];
  }

  name(at: number): string | undefined {
    return this.names[at];
  }

  alias(at: number): string | undefined {
    return this.aliases[at];
  }
}

const traitsOfTags = memoize((tags: readonly string[]) => traitsOf(tags));

/** Readers give one list of tags to all the rectangles of a class, which then share their traits. */
function traitsFor({ tags = NO_TRAITS.tags, ignores }: NewRect): RectTraits {
  if (ignores) return traitsOf(tags, ignores);
  return tags.length === 0 ? NO_TRAITS : traitsOfTags(tags);
}

class ListedRects extends RectTable {
  private cachedNames: RectNames | undefined;

  constructor(private readonly block: ListedBlock) {
    super([{ block, first: 0, end: block.names.length, shift: 0 }]);
  }

  get names(): RectNames {
    const { names } = this.block;
    const hashOf = (name: string | undefined): number =>
      name === undefined ? NO_NAME : hashName(name);
    return (this.cachedNames ??= new NameTable(new Int32Array(names.map(hashOf)), (n) => names[n]));
  }
}
