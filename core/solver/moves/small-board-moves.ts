import type { Budget } from '../budget';
import type { Anchors, Lineup } from '../lineup';
import { copyKey, type Packing } from '../packing';
import type { Shape } from '../shape';
import { DONE, type Moves } from './moves';

// A set of cells is two words, low and high. For each shape and anchor the table has five sets:
// for each direction the cells that a step needs free, and then the cells that the piece covers.
const BODY = 8;
const ROW = 10;
const ALL_CELLS = -1;

/** A step that the board forbids needs all cells free, so it takes another piece to stop it. */
export function isSmallBoard({ puzzle, size }: Lineup): boolean {
  return puzzle.rule === 'step' && puzzle.board.walls.length <= 64 && size > 1;
}

/** The moves of `step` on up to 64 cells, where trying a step takes two ANDs. */
export class SmallBoardMoves implements Moves {
  readonly keys: Int32Array;
  private readonly table: Int32Array;
  /** For each slot, where its shape's rows start in the table. */
  private readonly rowsOf: Int32Array;
  private readonly anchors: Anchors;
  private readonly stops = new Int32Array(64);
  /** For each anchor, the number of the last tour that came by. */
  private readonly seen = new Int32Array(64);
  private tour = 0;
  private readonly longestSlide: number;
  private readonly chainsSlides: boolean;
  private end = 0;
  private cursor = 0;

  constructor(
    private readonly lineup: Lineup,
    private readonly packing: Packing,
    private readonly budget: Budget,
  ) {
    const { board, count } = lineup.puzzle;
    const cells = board.walls.length;
    const shapes = [...new Set(lineup.shapes)];
    this.keys = new Int32Array(lineup.size * cells * packing.words);
    this.table = new Int32Array(shapes.length * cells * ROW);
    this.rowsOf = new Int32Array(lineup.shapes.map((it) => shapes.indexOf(it) * cells * ROW));
    this.anchors = new Int32Array(lineup.size);
    this.longestSlide = count === 'slides' ? cells : 1;
    this.chainsSlides = count === 'pieces';
    shapes.forEach((shape, i) => this.tabulate(shape, i * cells * ROW));
  }

  from(keys: Int32Array, at: number): void {
    const { table, rowsOf, anchors, stops, packing } = this;
    let low = 0;
    let high = 0;
    for (let slot = 0; slot < anchors.length; slot++) {
      anchors[slot] = packing.anchorIn(keys, at, slot);
      const row = rowsOf[slot] + anchors[slot] * ROW;
      low |= table[row + BODY];
      high |= table[row + BODY + 1];
    }
    let end = 0;
    for (let slot = 0; slot < anchors.length; slot++) {
      const row = rowsOf[slot] + anchors[slot] * ROW;
      const open = openSides(table, row, low, high);
      if (open === 0) continue;
      const othersLow = low ^ table[row + BODY];
      const othersHigh = high ^ table[row + BODY + 1];
      const stopCount = this.chainsSlides
        ? this.roam(slot, open, othersLow, othersHigh)
        : this.slide(slot, open, othersLow, othersHigh);
      for (let i = 0; i < stopCount; i++, end += packing.words) {
        copyKey(packing.words, keys, at, this.keys, end);
        packing.move(anchors, slot, stops[i], this.keys, end);
      }
    }
    this.end = end;
    this.cursor = 0;
    this.budget.spend(12 * anchors.length + 8 * end);
  }

  next(): number {
    const at = this.cursor;
    if (at === this.end) return DONE;
    this.cursor = at + this.packing.words;
    return at;
  }

  /** Lists the stops that one slide reaches, and says how many there are. */
  private slide(slot: number, open: number, low: number, high: number): number {
    const { table, stops } = this;
    let count = 0;
    for (let sides = open; sides !== 0; sides &= sides - 1) {
      const direction = lowestBit(sides);
      const stride = this.lineup.strides[direction];
      let at = this.anchors[slot];
      for (let left = this.longestSlide; left > 0; left--) {
        stops[count++] = at += stride;
        if (!isFree(table, this.rowsOf[slot] + at * ROW + 2 * direction, low, high)) break;
      }
    }
    return count;
  }

  /** Lists the stops that any number of slides reach, and says how many there are. */
  private roam(slot: number, open: number, low: number, high: number): number {
    const { table, stops, seen } = this;
    const tour = (this.tour = (this.tour + 1) | 0);
    let at = this.anchors[slot];
    let count = 0;
    seen[at] = tour;
    for (let visited = 0, sides = open; ; visited++) {
      for (; sides !== 0; sides &= sides - 1) {
        const stop = at + this.lineup.strides[lowestBit(sides)];
        if (seen[stop] === tour) continue;
        seen[stop] = tour;
        stops[count++] = stop;
      }
      if (visited === count) return count;
      at = stops[visited];
      sides = openSides(table, this.rowsOf[slot] + at * ROW, low, high);
    }
  }

  private tabulate(shape: Shape, rows: number): void {
    const { table } = this;
    const nothing = new Uint8Array(this.lineup.puzzle.board.walls.length);
    const places = [...nothing.keys()].filter((anchor) => shape.fitsAt(anchor));
    for (const anchor of places) {
      for (let i = 0; i < shape.offsets.length; i++) {
        const cell = anchor + shape.offsets[i];
        table[rows + anchor * ROW + BODY + (cell >> 5)] |= 1 << (cell & 31);
      }
    }
    for (const anchor of places) {
      const row = rows + anchor * ROW;
      table.fill(ALL_CELLS, row, row + BODY);
      for (const direction of shape.directions) {
        if (!shape.canStep(anchor, direction, nothing)) continue;
        const reached = row + this.lineup.strides[direction] * ROW;
        table[row + 2 * direction] = table[reached + BODY] & ~table[row + BODY];
        table[row + 2 * direction + 1] = table[reached + BODY + 1] & ~table[row + BODY + 1];
      }
    }
  }
}

function isFree(table: Int32Array, set: number, low: number, high: number): boolean {
  return ((table[set] & low) | (table[set + 1] & high)) === 0;
}

/** A bit for each direction in which a step is free. It has no branches to be mispredicted. */
function openSides(table: Int32Array, row: number, low: number, high: number): number {
  return (
    Number(isFree(table, row, low, high)) |
    (Number(isFree(table, row + 2, low, high)) << 1) |
    (Number(isFree(table, row + 4, low, high)) << 2) |
    (Number(isFree(table, row + 6, low, high)) << 3)
  );
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
