import { BOTTOM, DIRECTIONS, LEFT, linkOf, RIGHT, TOP, WALL } from '../../puzzle';
import type { Budget } from '../budget';
import type { Search } from '../verdict';
import type { TileBoard } from './tile-board';

const MAX_STEPS = 255;
/** A larger table outgrows the processor's caches. */
const CACHED_PLACEMENTS = 1e6;
const VISITS_BETWEEN_PAUSES = 8192;

/** Returns the number of ways to place `size` tiles on the board. */
function placementsOf({ tiles }: TileBoard, size: number): number {
  return tiles.slice(0, size).reduce((n, _, i) => n * (tiles.length + 1 - i), 1);
}

/** Predicts the work of building a table, so that a search can decide whether it is worth it. */
export function workOfTable(board: TileBoard, size: number): number {
  const placements = placementsOf(board, size);
  return placements * size * (placements < CACHED_PLACEMENTS ? 80 : 160);
}

/**
 * Fills an additive pattern database: for each placement of a group of tiles, the fewest steps of
 * those tiles that take them home. Other tiles move for free, so the tables of separate groups add
 * up. A tile can only step where the gap can get to, and the group itself may wall the gap in. A
 * placement is a number with one digit for each tile's cell.
 */
export function* fillGapTable(
  steps: Uint8Array,
  board: TileBoard,
  group: readonly number[],
  budget: Budget,
): Search<void> {
  const walk = new WalkFromHome(steps, board, group);
  while (walk.advance()) yield budget.pause();
}

/**
 * A breadth-first search backwards. It visits a placement once for each region that the gap can be
 * in.
 */
class WalkFromHome {
  private readonly cells: number;
  private readonly width: number;
  /** The place value of each tile's digit. */
  private readonly weights: Int32Array;
  private readonly places: Int32Array;
  /** For each direction, a bit set of the cells that have a link that way. */
  private readonly linked = new Int32Array(4);
  /** For each cell, a bit set of the cells that it is linked to. */
  private readonly neighbours: Int32Array;
  /** For each placement, a bit set of the cells on which the gap has been seen. */
  private readonly seen: Uint16Array | Int32Array;
  /** Pairs of a placement and the gap's region. */
  private layer: Int32Array = new Int32Array(1024);
  private nextLayer: Int32Array = new Int32Array(1024);
  private cursor = 0;
  private end = 0;
  private nextEnd = 0;
  private depth = 0;

  constructor(
    private readonly steps: Uint8Array,
    { board, gapHome }: TileBoard,
    group: readonly number[],
  ) {
    const cells = (this.cells = board.walls.length);
    this.width = board.width;
    this.weights = new Int32Array(group.map((_, tile) => cells ** tile));
    this.places = new Int32Array(group.length);
    this.neighbours = new Int32Array(cells);
    this.seen = cells <= 16 ? new Uint16Array(steps.length) : new Int32Array(steps.length);
    for (let cell = 0; cell < cells; cell++) {
      for (const side of DIRECTIONS) {
        const next = linkOf(board, cell, side);
        if (next === WALL) continue;
        this.linked[side] |= 1 << cell;
        this.neighbours[cell] |= 1 << next;
      }
    }
    const atHome = group.reduce((sum, home, tile) => sum + home * this.weights[tile], 0);
    const taken = group.reduce((set, home) => set | (1 << home), 0);
    this.reach(atHome, gapHome, taken);
  }

  /** Visits a batch of placements, and returns whether any are left. */
  advance(): boolean {
    for (let left = VISITS_BETWEEN_PAUSES; left > 0; left--) {
      if (this.cursor === this.end) {
        if (this.nextEnd === 0) return false;
        [this.layer, this.nextLayer] = [this.nextLayer, this.layer];
        [this.cursor, this.end, this.nextEnd] = [0, this.nextEnd, 0];
        this.depth = Math.min(this.depth + 1, MAX_STEPS);
      }
      this.visit(this.layer[this.cursor], this.layer[this.cursor + 1]);
      this.cursor += 2;
    }
    return true;
  }

  private visit(placement: number, region: number): void {
    const { weights, cells, places, neighbours, seen } = this;
    let taken = 0;
    for (let tile = 0, digits = placement; tile < places.length; tile++) {
      const higher = (digits / cells) | 0;
      places[tile] = digits - higher * cells;
      taken |= 1 << places[tile];
      digits = higher;
    }
    for (let tile = 0; tile < places.length; tile++) {
      const from = places[tile];
      for (let open = neighbours[from] & region; open !== 0; open &= open - 1) {
        const to = 31 - Math.clz32(open & -open);
        const next = placement + (to - from) * weights[tile];
        if (((seen[next] >> from) & 1) === 0)
          this.reach(next, from, taken ^ (1 << from) ^ (1 << to));
      }
    }
  }

  private reach(placement: number, gap: number, taken: number): void {
    const { linked, width, seen } = this;
    let region = 1 << gap;
    for (let before = 0; region !== before;) {
      before = region;
      const across = ((region & linked[RIGHT]) << 1) | ((region & linked[LEFT]) >> 1);
      const along = ((region & linked[BOTTOM]) << width) | ((region & linked[TOP]) >> width);
      region |= (across | along) & ~taken;
    }
    if (seen[placement] === 0) this.steps[placement] = this.depth;
    seen[placement] |= region;
    if (this.nextEnd === this.nextLayer.length) {
      const longer = new Int32Array(2 * this.nextEnd);
      longer.set(this.nextLayer);
      this.nextLayer = longer;
    }
    this.nextLayer[this.nextEnd++] = placement;
    this.nextLayer[this.nextEnd++] = region;
  }
}
