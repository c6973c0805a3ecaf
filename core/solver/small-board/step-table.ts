import type { PieceSlots } from '../piece-slots';
import type { Shape } from '../shape';
import { Row } from './offsets';

const ALL_CELLS = -1;
const NOTHING = new Uint8Array(64);

/** A table of the steps on a board of up to 64 cells, in which testing a step takes two ANDs. */
export class StepTable {
  readonly sets: Int32Array;
  /** For each slot, where its rows start. */
  readonly rowsOf: Int32Array;
  /** The result of `roam`. */
  readonly stops = new Int32Array(64);
  /** For each anchor, the number of the last `roam` call that reached it. */
  private readonly seen = new Int32Array(64);
  private tour = 0;
  private readonly strides: Int32Array;

  /** `placesOf` must list every anchor that a slot's piece can get to. */
  constructor(
    { puzzle, shapes, strides }: PieceSlots,
    placesOf: (slot: number) => readonly number[],
  ) {
    const cells = puzzle.board.walls.length;
    this.sets = new Int32Array(shapes.length * cells * Row.Length);
    this.rowsOf = new Int32Array(shapes.map((_, slot) => slot * cells * Row.Length));
    this.strides = strides;
    shapes.forEach((shape, slot) => this.tabulate(shape, placesOf(slot), this.rowsOf[slot]));
  }

  /**
   * Lists the anchors that any number of slides can reach, and returns their number. The other
   * pieces cover `low` and `high`, and `open` has the directions in which the piece can leave
   * `anchor`.
   */
  roam(slot: number, anchor: number, open: number, low: number, high: number): number {
    const { sets, stops, seen, strides } = this;
    const rows = this.rowsOf[slot];
    if (this.tour === 1 << 30) this.tour = seen.fill(0)[0];
    const tour = ++this.tour;
    let count = 0;
    seen[anchor] = tour;
    for (let visited = 0, at = anchor, sides = open; ; visited++) {
      for (; sides !== 0; sides &= sides - 1) {
        const stop = at + strides[lowestBit(sides)];
        if (seen[stop] === tour) continue;
        seen[stop] = tour;
        stops[count++] = stop;
      }
      if (visited === count) return count;
      at = stops[visited];
      sides = openSides(sets, rows + at * Row.Length, low, high);
    }
  }

  /**
   * A step that the board forbids is stored as needing all cells free, so any other piece blocks
   * it.
   */
  private tabulate(shape: Shape, places: readonly number[], rows: number): void {
    const { sets } = this;
    for (const anchor of places) {
      for (let i = 0; i < shape.offsets.length; i++) {
        const cell = anchor + shape.offsets[i];
        sets[rows + anchor * Row.Length + Row.Body + (cell >> 5)] |= 1 << (cell & 31);
      }
    }
    for (const anchor of places) {
      const row = rows + anchor * Row.Length;
      for (let word = row; word < row + Row.Body; word++) sets[word] = ALL_CELLS;
      for (const direction of shape.directions) {
        if (!shape.canStep(anchor, direction, NOTHING)) continue;
        const reached = row + this.strides[direction] * Row.Length;
        sets[row + 2 * direction] = sets[reached + Row.Body] & ~sets[row + Row.Body];
        sets[row + 2 * direction + 1] = sets[reached + Row.Body + 1] & ~sets[row + Row.Body + 1];
      }
    }
  }
}

/**
 * Returns 1 if the set has none of these cells, or else 0. A comparison would be a mispredicted
 * branch.
 */
export function isFree(sets: Int32Array, set: number, low: number, high: number): number {
  return Math.clz32((sets[set] & low) | (sets[set + 1] & high)) >> 5;
}

/** A bit for each direction in which a step is free. */
export function openSides(sets: Int32Array, row: number, low: number, high: number): number {
  return (
    isFree(sets, row, low, high) |
    (isFree(sets, row + 2, low, high) << 1) |
    (isFree(sets, row + 4, low, high) << 2) |
    (isFree(sets, row + 6, low, high) << 3)
  );
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
