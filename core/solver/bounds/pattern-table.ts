import { WALL } from '../../puzzle';
import type { Budget } from '../budget';
import type { PieceSlots } from '../piece-slots';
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
  pieceSlots: PieceSlots,
  tiles: readonly Tile[],
  budget: Budget,
): Search<Bound> {
  const walk = new WalkFromHome(pieceSlots, tiles);
  while (walk.advance()) {
    budget.spend(25 * tiles.length);
    if (budget.isPauseDue) yield budget.pause();
  }
  const { steps, weights } = walk;
  const slots = new Int32Array(tiles.map(({ slot }) => slot));
  return {
    movesFrom(anchors) {
      let placement = 0;
      for (let i = 0; i < slots.length; i++) placement += anchors[slots[i]] * weights[i];
      budget.spend(40);
      return steps[placement] === 0 ? UNREACHABLE : steps[placement] - 1;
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

  constructor({ puzzle, shapes }: PieceSlots, tiles: readonly Tile[]) {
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
    const placement = this.queue[this.visited++];
    for (let tile = 0, digits = placement; tile < places.length; tile++) {
      const higher = (digits / cells) | 0;
      places[tile] = digits - higher * cells;
      taken[places[tile]] = 1;
      digits = higher;
    }
    for (let tile = 0; tile < places.length; tile++) {
      for (let direction = 0; direction < 4; direction++) {
        const from = origins[4 * (tile * cells + places[tile]) + direction];
        if (from === WALL || taken[from] !== 0) continue;
        const before = placement + (from - places[tile]) * weights[tile];
        if (steps[before] === 0) this.reach(before, steps[placement] + 1);
      }
    }
    for (let tile = 0; tile < places.length; tile++) taken[places[tile]] = 0;
    return this.visited < this.queued;
  }

  private reach(placement: number, steps: number): void {
    this.steps[placement] = steps;
    this.queue[this.queued++] = placement;
  }
}
