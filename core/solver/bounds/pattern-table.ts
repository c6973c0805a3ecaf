import { WALL } from '../../puzzle';
import type { Budget } from '../budget';
import type { Lineup } from '../lineup';
import type { Search } from '../verdict';
import { UNREACHABLE, type Bound } from './bound';

/** A one-cell piece, and the one cell where it must end. */
export interface Tile {
  readonly slot: number;
  readonly home: number;
}

/**
 * Builds a pattern database: for each placement of a few tiles, the fewest steps that take them
 * home on an otherwise empty board. Unlike plain distances, this counts their detours around each
 * other.
 */
export function* patternTable(
  lineup: Lineup,
  tiles: readonly Tile[],
  budget: Budget,
): Search<Bound> {
  const walk = new WalkFromHome(lineup, tiles);
  while (walk.advance()) {
    budget.spend(25 * tiles.length);
    if (budget.isPauseDue) yield budget.pause();
  }
  const { steps, weights } = walk;
  const slots = new Int32Array(tiles.map(({ slot }) => slot));
  return {
    movesFrom(anchors) {
      let placing = 0;
      for (let i = 0; i < slots.length; i++) placing += anchors[slots[i]] * weights[i];
      budget.spend(40);
      return steps[placing] === 0 ? UNREACHABLE : steps[placing] - 1;
    },
  };
}

/**
 * A breadth-first search backwards. A placement is a number with one digit for each tile's cell.
 */
class WalkFromHome {
  /** For each placement, its steps plus one, or 0 if it has not been reached. */
  readonly steps: Uint16Array;
  /** The place value of each tile's digit. */
  readonly weights: Int32Array;
  private readonly cells: number;
  /** For each tile, cell and direction, the cell from which the tile steps there, or WALL. */
  private readonly origins: Int32Array;
  private readonly places: Int32Array;
  private readonly taken: Uint8Array;
  private readonly queue: Int32Array;
  private visited = 0;
  private queued = 0;

  constructor({ puzzle, shapes }: Lineup, tiles: readonly Tile[]) {
    const { adjacency, walls } = puzzle.board;
    const cells = (this.cells = walls.length);
    this.steps = new Uint16Array(cells ** tiles.length);
    this.queue = new Int32Array(this.steps.length);
    this.weights = new Int32Array(tiles.map((_, tile) => cells ** tile));
    this.places = new Int32Array(tiles.length);
    this.taken = new Uint8Array(cells);
    this.origins = new Int32Array(4 * tiles.length * cells).fill(WALL);
    tiles.forEach(({ slot }, tile) => {
      for (let from = 0; from < cells; from++) {
        for (const direction of shapes[slot].directions) {
          const to = adjacency[4 * from + direction];
          if (to !== WALL) this.origins[4 * (tile * cells + to) + direction] = from;
        }
      }
    });
    const atHome = tiles.reduce((sum, { home }, tile) => sum + home * this.weights[tile], 0);
    this.reach(atHome, 1);
  }

  /** Visits one placement, and returns whether any are left. */
  advance(): boolean {
    const { steps, weights, cells, origins, places, taken } = this;
    const placing = this.queue[this.visited++];
    for (let tile = 0, digits = placing; tile < places.length; tile++) {
      const higher = (digits / cells) | 0;
      places[tile] = digits - higher * cells;
      taken[places[tile]] = 1;
      digits = higher;
    }
    for (let tile = 0; tile < places.length; tile++) {
      for (let direction = 0; direction < 4; direction++) {
        const from = origins[4 * (tile * cells + places[tile]) + direction];
        if (from === WALL || taken[from] !== 0) continue;
        const before = placing + (from - places[tile]) * weights[tile];
        if (steps[before] === 0) this.reach(before, steps[placing] + 1);
      }
    }
    for (let tile = 0; tile < places.length; tile++) taken[places[tile]] = 0;
    return this.visited < this.queued;
  }

  private reach(placing: number, steps: number): void {
    this.steps[placing] = steps;
    this.queue[this.queued++] = placing;
  }
}
