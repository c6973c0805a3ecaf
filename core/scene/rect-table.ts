import { bisect, boxAt, hasBoxAt, type Box, type Boxes } from '../geometry';
import type { Shape } from '../shapes';
import { showName } from './names';
import type { RectNames } from './rect-names';
import type { RectTraits } from './traits';

/** Some rectangles in columns, such as those of one page of text. Immutable once it is in a table. */
export interface RectBlock {
  /** NaNs for a rectangle that has only a number and a name, because its line has an error. */
  readonly boxes: Boxes;
  /** False if none of them has a tag, a colour or anything to ignore. */
  readonly mayHaveTraits: boolean;
  traits(at: number): RectTraits;
  name(at: number): string | undefined;
  /** Returns what its own tool calls it, such as `id 18`. */
  alias?(at: number): string | undefined;
  /** The true shapes of those that are not upright rectangles. `boxes` has their bounding boxes. */
  readonly shapes?: ReadonlyMap<number, Shape>;
}

/** The rectangles numbered `first` up to `end`, which lie in one block. */
export interface RectRun<Block extends RectBlock = RectBlock> {
  readonly block: Block;
  readonly first: number;
  readonly end: number;
  /** Add it to a rectangle's number to get its place in the block. */
  readonly shift: number;
}

/** Rectangles by number. They stay in their blocks, which versions share, so an edit copies none. */
export abstract class RectTable<Run extends RectRun = RectRun> {
  readonly count: number;
  /** False lets a caller skip a pass over all rectangles. */
  readonly mayHaveTraits: boolean;
  /** False if all are upright rectangles. */
  readonly hasShapes: boolean;
  /** Most reads are near the one before. */
  private lastRun: Run | undefined;
  private cachedBoxes: Boxes | undefined;
  private cachedBrokenCount: number | undefined;

  constructor(readonly runs: readonly Run[]) {
    this.count = runs.at(-1)?.end ?? 0;
    this.mayHaveTraits = runs.some(({ block }) => block.mayHaveTraits);
    this.hasShapes = runs.some(({ block }) => block.shapes !== undefined);
  }

  abstract get names(): RectNames;

  /** All the boxes in one array. This takes a pass over them if they lie in several blocks. */
  get boxes(): Boxes {
    const part = ({ block, first, end, shift }: Run): Boxes =>
      block.boxes.subarray(4 * (first + shift), 4 * (end + shift));
    if (this.runs.length === 1) return part(this.runs[0]);
    if (this.cachedBoxes) return this.cachedBoxes;
    const boxes = new Float64Array(4 * this.count);
    for (const run of this.runs) boxes.set(part(run), 4 * run.first);
    return (this.cachedBoxes = boxes);
  }

  get brokenCount(): number {
    if (this.cachedBrokenCount !== undefined) return this.cachedBrokenCount;
    let count = 0;
    for (let n = 0; n < this.count; n++) if (!this.hasBox(n)) count++;
    return (this.cachedBrokenCount = count);
  }

  hasBox(n: number): boolean {
    const { block, shift } = this.runOf(n);
    return hasBoxAt(block.boxes, n + shift);
  }

  box(n: number): Box {
    const { block, shift } = this.runOf(n);
    return boxAt(block.boxes, n + shift);
  }

  /** Returns the true shape, or undefined for an upright rectangle. */
  shape(n: number): Shape | undefined {
    if (!this.hasShapes) return undefined;
    const { block, shift } = this.runOf(n);
    return block.shapes?.get(n + shift);
  }

  traits(n: number): RectTraits {
    const { block, shift } = this.runOf(n);
    return block.traits(n + shift);
  }

  name(n: number): string | undefined {
    const { block, shift } = this.runOf(n);
    return block.name(n + shift);
  }

  /** Returns its name without the indices of a copy. */
  declaredName(n: number): string | undefined {
    return this.name(n);
  }

  alias(n: number): string | undefined {
    const { block, shift } = this.runOf(n);
    return block.alias?.(n + shift);
  }

  /** Returns what messages call it: its name, its alias, or `#N`. */
  title(n: number): string {
    const name = this.name(n);
    return name === undefined ? (this.alias(n) ?? `#${n}`) : showName(name);
  }

  /**
   * Returns the first rectangle from `from` on that `differs` from the one `grown` later in another
   * version, or else `to`. The blocks that both versions share are skipped.
   */
  firstDiffering(
    other: RectTable,
    { from, to, grown }: { readonly from: number; readonly to: number; readonly grown: number },
    differs: (n: number) => boolean,
  ): number {
    for (let n = from; n < to; n++) {
      const own = this.runOf(n);
      const theirs = other.runOf(n + grown);
      const isShared = own.block === theirs.block && own.shift === theirs.shift + grown;
      if (isShared) n = Math.min(own.end, theirs.end - grown) - 1;
      else if (differs(n)) return n;
    }
    return to;
  }

  runOf(n: number): Run {
    const { runs, lastRun } = this;
    if (lastRun && lastRun.first <= n && n < lastRun.end) return lastRun;
    return (this.lastRun = runs[bisect(runs.length - 1, (at) => n < runs[at].end)]);
  }
}
