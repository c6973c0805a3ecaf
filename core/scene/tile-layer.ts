import {
  boxOf,
  contains,
  EVERYWHERE,
  grow,
  intersection,
  isSameBox,
  TOUCHING,
  translate,
  union,
  type Box,
  type Exact,
  type Point,
} from '../geometry';
import {
  boxShape,
  isUprightBox,
  shapeOf,
  shapesOverlap,
  sharedRegion,
  SLIVER,
  translateShape,
  unionOf,
  type Shape,
} from '../shapes';
import type { Rules } from './rules';

/** Uniting more solids than this is slow, and is avoided where one of them decides alone. */
const MAX_UNITED = 200;

/** A block of a layer's cells. A finite layer is one, and an infinite layer has many. */
export interface TileChunk {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  /** Row by row. 0 is empty, and what another value stands for is up to the layer. */
  readonly cells: Uint32Array;
}

/** What all the solid cells with one value have in common. */
export interface SolidTile {
  /** What rules match it by: its layer, its class if it has one, and `tile N`. */
  readonly words: readonly string[];
  /** Its solid areas, from the top left corner of its cell. */
  readonly shapes: readonly Shape[];
}

export interface TileGrid {
  /** The top left corner of the cell in column 0 and row 0. */
  readonly origin: Point;
  readonly cellWidth: Exact;
  readonly cellHeight: Exact;
  readonly chunks: readonly TileChunk[];
}

export interface SolidCell extends SolidTile {
  readonly column: number;
  readonly row: number;
}

/** Picks the cells that a rule is about, by their words. */
export type CellFilter = (words: readonly string[]) => boolean;

/** Picks the cells that some `collide` rule names, and no `skip` rule does. */
export function solidCellFilter({ collisions, covers, skips }: Rules): CellFilter {
  const named = new Set([...collisions, ...covers].flat());
  return (words) => words.some((it) => named.has(it)) && !words.some((it) => skips.includes(it));
}

/** The solid cells of a Tiled tile layer or an LDtk IntGrid. Together they are one region. */
export class TileLayer {
  /** The words of each kind of solid cell that the layer has. */
  readonly kinds: readonly (readonly string[])[];
  /** The box around every tile's shapes, which may reach beyond their cell. */
  private readonly reach: Box | undefined;

  constructor(
    readonly name: string,
    readonly grid: TileGrid,
    /** By cell value. A value that is not here is not solid. */
    private readonly tiles: ReadonlyMap<number, SolidTile>,
  ) {
    this.kinds = Array.from(tiles.values(), ({ words }) => words);
    const boxes = [...tiles.values()].flatMap(({ shapes }) => shapes.map(({ box }) => box));
    this.reach = boxes.length > 0 ? boxes.reduce(union) : undefined;
  }

  /** The cells whose solid parts may meet a box, row by row, with their shapes in place. */
  cellsNear(box: Box, wanted: CellFilter): SolidCell[] {
    return this.runsNear(box, wanted, false);
  }

  /** The same areas as `cellsNear` has, in fewer shapes. Without a box, those of the whole layer. */
  solidsNear(box: Box | undefined, wanted: CellFilter): Shape[] {
    return this.runsNear(box, wanted, true).flatMap(({ shapes }) => shapes);
  }

  /** If a shape overlaps the solid region: the first cell that it meets, and all that they share. */
  firstOverlap(
    shape: Shape,
    wanted: CellFilter,
    overlapAbove: Exact = 0,
  ): { cell: SolidCell; region: Shape | undefined } | undefined {
    const near = grow(shape.box, Math.max(overlapAbove, 0) + SLIVER);
    const runs = this.runsNear(near, wanted, true);
    const solids = runs.flatMap(({ shapes }) => shapes);
    const meets =
      (least: Exact) =>
      (cell: SolidCell): boolean =>
        cell.shapes.some((it) => shapesOverlap(shape, it, least));
    let region: Shape | undefined;
    if (solids.length > MAX_UNITED && runs.some(meets(overlapAbove))) {
      region = partsShared(shape, solids);
    } else {
      // A tile's collision shape may be a line, which a union of areas leaves out.
      const solid = [unionOf(solids), ...solids.filter(({ kind }) => kind !== 'area')].find(
        (it) => it && shapesOverlap(shape, it, overlapAbove),
      );
      if (!solid) return undefined;
      region = sharedRegion(shape, solid);
    }
    // A point or line on a seam is inside the region, but only touches its cells.
    const least = runs.some(meets(0)) ? 0 : TOUCHING;
    const run = runs.find(meets(least)) ?? runs[0];
    const cells = this.cellsNear(intersection(near, run.shapes[0].box), wanted);
    return { cell: cells.find(meets(least)) ?? run, region };
  }

  /** With `joins`, whole cells that are side by side become one wide box, under the first of them. */
  private runsNear(box: Box | undefined, wanted: CellFilter, joins: boolean): SolidCell[] {
    if (!this.kinds.some(wanted)) return [];
    const { origin, cellWidth, cellHeight } = this.grid;
    const known = new Map<number, { tile: SolidTile; isWhole: boolean } | undefined>();
    const runs: { column: number; row: number; length: number; tile: SolidTile }[] = [];
    let open: (typeof runs)[number] | undefined;
    this.forEachCell(box, (column, row, value) => {
      if (!known.has(value)) {
        const tile = this.tiles.get(value);
        known.set(
          value,
          tile && wanted(tile.words) ? { tile, isWhole: this.fills(tile) } : undefined,
        );
      }
      const found = known.get(value);
      if (!found) return;
      if (found.isWhole && open?.row === row && open.column + open.length === column) open.length++;
      else {
        runs.push({ column, row, length: 1, tile: found.tile });
        open = joins && found.isWhole ? runs.at(-1) : undefined;
      }
    });
    return runs
      .filter(({ tile }) => tile.shapes.length > 0)
      .sort((a, b) => a.row - b.row || a.column - b.column)
      .map(({ column, row, length, tile: { words, shapes } }) => {
        const [x, y] = [origin.x + column * cellWidth, origin.y + row * cellHeight];
        const placed =
          length > 1
            ? [boxShape(boxOf(x, y, length * cellWidth, cellHeight))]
            : shapes.map((shape) => translateShape(shape, x, y));
        return { column, row, words, shapes: placed };
      });
  }

  /** Whether a tile is solid in exactly its cell. */
  private fills({ shapes }: SolidTile): boolean {
    const cell = boxOf(0, 0, this.grid.cellWidth, this.grid.cellHeight);
    return shapes.length === 1 && isUprightBox(shapes[0]) && isSameBox(shapes[0].box, cell);
  }

  private forEachCell(
    box: Box | undefined,
    visit: (column: number, row: number, value: number) => void,
  ): void {
    const { reach } = this;
    if (!reach) return;
    const { origin, cellWidth, cellHeight, chunks } = this.grid;
    const { left, top, right, bottom } = box ? translate(box, -origin.x, -origin.y) : EVERYWHERE;
    for (const { column, row, columns, cells } of chunks) {
      const firstX = Math.max(Math.ceil((left - reach.right) / cellWidth) - column, 0);
      const lastX = Math.min(Math.floor((right - reach.left) / cellWidth) - column, columns - 1);
      if (firstX > lastX) continue;
      const firstY = Math.max(Math.ceil((top - reach.bottom) / cellHeight) - row, 0);
      const lastY = Math.floor((bottom - reach.top) / cellHeight) - row;
      for (let y = firstY; y <= lastY && y * columns < cells.length; y++) {
        for (let x = firstX; x <= lastX; x++) {
          const value = cells[y * columns + x];
          if (value !== 0) visit(column + x, row + y, value);
        }
      }
    }
  }
}

/** What a shape shares with each of many solids, side by side. */
function partsShared(shape: Shape, solids: readonly Shape[]): Shape | undefined {
  const isBox = isUprightBox(shape);
  const parts = solids.flatMap((it) =>
    isBox && contains(shape.box, it.box) ? it : (sharedRegion(shape, it) ?? []),
  );
  const kind = parts.at(0)?.kind;
  return (
    kind &&
    shapeOf(
      kind,
      parts.flatMap((it) => (it.kind === kind ? it.paths : [])),
    )
  );
}
