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
  /** The cells that the pieces cover. */
  private low = 0;
  private high = 0;
  /** Each piece that can step, as its slot and then four bits for its open sides. */
  private readonly movable = new Int32Array(64);
  private readonly stops = new Int32Array(64);
  /** For each anchor, the number of the last tour that came by. */
  private readonly seen = new Float64Array(64);
  private tour = 0;
  private readonly slidesFar: boolean;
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
    this.slidesFar = count === 'slides';
    this.chainsSlides = count === 'pieces';
    shapes.forEach((shape, i) => this.tabulate(shape, i * cells * ROW));
  }

  from(keys: Int32Array, at: number): void {
    this.end = this.cursor = 0;
    const count = this.findMovable(keys, at);
    for (let i = 0; i < count; i++) {
      const slot = this.movable[i] >> 4;
      const open = this.movable[i] & 15;
      const stopCount = this.chainsSlides ? this.roam(slot, open) : this.slide(slot, open);
      this.writeKeys(keys, at, slot, stopCount);
    }
    this.budget.spend(12 * this.anchors.length + 8 * this.end);
  }

  next(): number {
    const at = this.cursor;
    if (at === this.end) return DONE;
    this.cursor = at + this.packing.words;
    return at;
  }

  /** Lists the pieces that can step, and says how many there are. */
  private findMovable(keys: Int32Array, at: number): number {
    const { table, rowsOf, anchors, movable } = this;
    this.packing.unpack(keys, at, anchors);
    let low = 0;
    let high = 0;
    for (let slot = 0; slot < anchors.length; slot++) {
      const body = rowsOf[slot] + anchors[slot] * ROW + BODY;
      low |= table[body];
      high |= table[body + 1];
    }
    let count = 0;
    for (let slot = 0; slot < anchors.length; slot++) {
      const open = openSides(table, rowsOf[slot] + anchors[slot] * ROW, low, high);
      // Without a branch, an entry is kept only if a side is open.
      movable[count] = (slot << 4) | open;
      count += (open + 15) >> 4;
    }
    this.low = low;
    this.high = high;
    return count;
  }

  /** Lists the stops that one slide reaches, and says how many there are. */
  private slide(slot: number, open: number): number {
    const { table, stops } = this;
    const rows = this.rowsOf[slot];
    const anchor = this.anchors[slot];
    const low = this.low ^ table[rows + anchor * ROW + BODY];
    const high = this.high ^ table[rows + anchor * ROW + BODY + 1];
    let count = 0;
    for (let sides = open; sides !== 0; sides &= sides - 1) {
      const direction = lowestBit(sides);
      const stride = this.lineup.strides[direction];
      let at = anchor;
      do stops[count++] = at += stride;
      while (this.slidesFar && isFree(table, rows + at * ROW + 2 * direction, low, high));
    }
    return count;
  }

  /** Lists the stops that any number of slides reach, and says how many there are. */
  private roam(slot: number, open: number): number {
    const { table, stops, seen } = this;
    const { strides } = this.lineup;
    const rows = this.rowsOf[slot];
    let at = this.anchors[slot];
    const low = this.low ^ table[rows + at * ROW + BODY];
    const high = this.high ^ table[rows + at * ROW + BODY + 1];
    const tour = ++this.tour;
    let count = 0;
    seen[at] = tour;
    for (let visited = 0, sides = open; ; visited++) {
      for (; sides !== 0; sides &= sides - 1) {
        const stop = at + strides[lowestBit(sides)];
        if (seen[stop] === tour) continue;
        seen[stop] = tour;
        stops[count++] = stop;
      }
      if (visited === count) return count;
      at = stops[visited];
      sides = openSides(table, rows + at * ROW, low, high);
    }
  }

  private writeKeys(keys: Int32Array, at: number, slot: number, stopCount: number): void {
    const { packing, anchors, stops } = this;
    for (let i = 0; i < stopCount; i++, this.end += packing.words) {
      copyKey(packing.words, keys, at, this.keys, this.end);
      packing.move(anchors, slot, stops[i], this.keys, this.end);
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

/** 1 if the set has none of these cells, or else 0. A comparison would be a mispredicted branch. */
function isFree(table: Int32Array, set: number, low: number, high: number): number {
  return Math.clz32((table[set] & low) | (table[set + 1] & high)) >> 5;
}

/** A bit for each direction in which a step is free. */
function openSides(table: Int32Array, row: number, low: number, high: number): number {
  return (
    isFree(table, row, low, high) |
    (isFree(table, row + 2, low, high) << 1) |
    (isFree(table, row + 4, low, high) << 2) |
    (isFree(table, row + 6, low, high) << 3)
  );
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
