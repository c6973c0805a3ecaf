import { BOTTOM, RIGHT, TOP } from '../../puzzle';
import type { Budget } from '../budget';
import type { Anchors, Lineup } from '../lineup';
import type { Search } from '../verdict';
import { KeySet } from './key-set';
import { ALWAYS_SET, CODE, type ShortKeys } from './short-keys';
import { BODY, isFree, lowestBit, openSides, ROW, StepTable } from './step-table';

// The words of a position's record. The first four are its key and that of its image.
const COVERED = CODE;
/** The cells that the move which led here passed over, from its first to its last. */
const SWEPT = COVERED + 2;
/** The track of that move. */
const TRACK = SWEPT + 2;
const PARENT = TRACK + 1;
/** A byte for each slot. */
const ANCHORS = PARENT + 1;

const NONE = -1;
/** Past this many positions, a bound is likely to be worth its tables. */
const MOST_POSITIONS = 500_000;
const POSITIONS_BETWEEN_CHECKS = 1024;

/**
 * Breadth first, for `step` on up to 64 cells, where a position is a few words that a move changes
 * by XOR. Gives the positions from the start, which is not solved, to a solved one.
 */
export function* searchSmallBoard(
  lineup: Lineup,
  keys: ShortKeys,
  budget: Budget,
): Search<Anchors[] | 'exhausted' | 'limit'> {
  const walk = new Walk(lineup, keys);
  const most = Math.min(budget.positions, MOST_POSITIONS);
  for (;;) {
    const visited = walk.advance(most);
    budget.spend(visited * (60 + 12 * lineup.size));
    budget.prove(walk.depth);
    if (walk.solved !== NONE && walk.solved < most) return walk.pathTo(walk.solved);
    if (walk.size > most) return 'limit';
    if (visited === 0) return 'exhausted';
    if (budget.isPauseDue) yield budget.pause(walk.size);
  }
}

/**
 * A track is a piece with one axis that it can slide along. Two slides that share no cell can be
 * made in either order, so a slide on an earlier track than the last one is tried only if it
 * crosses that one's cells. Whatever else it leads to has been reached the other way round.
 */
class Walk {
  size = 1;
  /** Of the positions that are being added. */
  depth = 1;
  solved = NONE;
  private visited = 0;
  private layerEnd = 1;
  private records: Int32Array;
  private bytes: Uint8Array;
  private readonly stride: number;
  private readonly known = new KeySet();
  private readonly table: StepTable;
  /** Each as its slot, and then two bits for the first of its two directions. */
  private readonly tracks: Int32Array;
  /** The tracks, or slots, that can move: each as its number and four bits for its open sides. */
  private readonly movable: Int32Array;
  private readonly codes: Int32Array;
  private readonly goal: Int32Array;
  private readonly slidesFar: boolean;
  private readonly chainsSlides: boolean;
  /** No position has more moves than this. */
  private readonly mostMoves: number;

  constructor(
    private readonly lineup: Lineup,
    { codes, goal }: ShortKeys,
  ) {
    const { puzzle, size, shapes } = lineup;
    const tracks = shapes.flatMap(({ directions }, slot) =>
      directions.filter((it) => it === TOP || it === RIGHT).map((it) => (slot << 2) | it),
    );
    this.table = new StepTable(lineup);
    this.tracks = new Int32Array(tracks);
    this.movable = new Int32Array(tracks.length + 1);
    this.codes = codes;
    this.goal = Int32Array.of(...goal.mask, ...goal.wanted);
    this.slidesFar = puzzle.count === 'slides';
    this.chainsSlides = puzzle.count === 'pieces';
    this.mostMoves = size * puzzle.board.walls.length;
    this.stride = ANCHORS + Math.ceil(size / 4);
    this.records = new Int32Array(this.known.room * this.stride);
    this.bytes = new Uint8Array(this.records.buffer);
    this.addStart();
  }

  /** Visits a number of positions, and says how many. */
  advance(most: number): number {
    const first = this.visited;
    const end = first + POSITIONS_BETWEEN_CHECKS;
    while (this.visited < Math.min(end, this.size) && this.solved === NONE && this.size <= most) {
      while (this.size + this.mostMoves > this.known.room) this.grow();
      if (this.visited === this.layerEnd) {
        this.depth++;
        this.layerEnd = this.size;
      }
      const record = this.visited++ * this.stride;
      if (this.chainsSlides) this.roamAll(record);
      else this.slideAll(record);
    }
    return this.visited - first;
  }

  pathTo(position: number): Anchors[] {
    const path: Anchors[] = [];
    for (let at = position * this.stride; at !== NONE; at = this.records[at + PARENT]) {
      const first = 4 * (at + ANCHORS);
      path.push(new Int32Array(this.bytes.subarray(first, first + this.lineup.size)));
    }
    return path.reverse();
  }

  private slideAll(record: number): void {
    const { records, bytes, tracks, movable } = this;
    const { sets, rowsOf } = this.table;
    const low = records[record + COVERED];
    const high = records[record + COVERED + 1];
    const last = records[record + TRACK];
    const anchors = 4 * (record + ANCHORS);
    let count = 0;
    for (let track = 0; track < tracks.length; track++) {
      // One slide along the same track would have done for both.
      if (track === last && this.slidesFar) continue;
      const slot = tracks[track] >> 2;
      const side = tracks[track] & 3;
      const set = rowsOf[slot] + bytes[anchors + slot] * ROW + 2 * side;
      const open = isFree(sets, set, low, high) | (isFree(sets, set + 2 * BOTTOM, low, high) << 2);
      // Without a branch, an entry is kept only if a side is open.
      movable[count] = (track << 4) | (open << side);
      count += (open + 15) >> 4;
    }
    for (let i = 0; i < count; i++) this.slide(record, movable[i] >> 4, movable[i] & 15);
  }

  private slide(record: number, track: number, open: number): void {
    const { records } = this;
    const { sets, rowsOf } = this.table;
    const slot = this.tracks[track] >> 2;
    const rows = rowsOf[slot];
    const anchor = this.bytes[4 * (record + ANCHORS) + slot];
    const bodyLow = sets[rows + anchor * ROW + BODY];
    const bodyHigh = sets[rows + anchor * ROW + BODY + 1];
    const low = records[record + COVERED] ^ bodyLow;
    const high = records[record + COVERED + 1] ^ bodyHigh;
    const isEarlier = track < records[record + TRACK];
    const crossLow = isEarlier ? records[record + SWEPT] : -1;
    const crossHigh = isEarlier ? records[record + SWEPT + 1] : -1;
    for (let sides = open; sides !== 0; sides &= sides - 1) {
      const direction = lowestBit(sides);
      const stride = this.lineup.strides[direction];
      let sweptLow = bodyLow;
      let sweptHigh = bodyHigh;
      let at = anchor;
      do {
        at += stride;
        sweptLow |= sets[rows + at * ROW + BODY];
        sweptHigh |= sets[rows + at * ROW + BODY + 1];
        if (((sweptLow & crossLow) | (sweptHigh & crossHigh)) === 0) continue;
        const child = this.add(record, slot, anchor, at);
        if (child === NONE) continue;
        records[child + SWEPT] = sweptLow;
        records[child + SWEPT + 1] = sweptHigh;
        records[child + TRACK] = track;
      } while (this.slidesFar && isFree(sets, rows + at * ROW + 2 * direction, low, high));
    }
  }

  /** Under `count=pieces` a piece is one track, and two turns of it in a row are never needed. */
  private roamAll(record: number): void {
    const { records, bytes, movable, table } = this;
    const { sets, rowsOf, stops } = table;
    const low = records[record + COVERED];
    const high = records[record + COVERED + 1];
    const anchors = 4 * (record + ANCHORS);
    let count = 0;
    for (let slot = 0; slot < rowsOf.length; slot++) {
      const open = openSides(sets, rowsOf[slot] + bytes[anchors + slot] * ROW, low, high);
      movable[count] = (slot << 4) | open;
      count += (open + 15) >> 4;
    }
    for (let i = 0; i < count; i++) {
      const slot = movable[i] >> 4;
      if (slot === records[record + TRACK]) continue;
      const anchor = bytes[anchors + slot];
      const body = rowsOf[slot] + anchor * ROW + BODY;
      const open = movable[i] & 15;
      const stopCount = table.roam(slot, anchor, open, low ^ sets[body], high ^ sets[body + 1]);
      for (let stop = 0; stop < stopCount; stop++) {
        const child = this.add(record, slot, anchor, stops[stop]);
        if (child !== NONE) records[child + TRACK] = slot;
      }
    }
  }

  /** The record of the position with one piece moved, or NONE if it or its image is known. */
  private add(parent: number, slot: number, from: number, to: number): number {
    const { records, codes, goal, stride } = this;
    const lifted = (slot * 64 + from) * CODE;
    const placed = (slot * 64 + to) * CODE;
    const first = records[parent] ^ codes[lifted] ^ codes[placed];
    const second = records[parent + 1] ^ codes[lifted + 1] ^ codes[placed + 1];
    const imageFirst = records[parent + 2] ^ codes[lifted + 2] ^ codes[placed + 2];
    const imageSecond = records[parent + 3] ^ codes[lifted + 3] ^ codes[placed + 3];
    if (!this.isNew(first, second, imageFirst, imageSecond)) return NONE;

    const isSolved = (first & goal[0]) === goal[2] && (second & goal[1]) === goal[3];
    if (isSolved && this.solved === NONE) this.solved = this.size;
    const child = this.size++ * stride;
    const { sets, rowsOf } = this.table;
    const before = rowsOf[slot] + from * ROW + BODY;
    const after = rowsOf[slot] + to * ROW + BODY;
    records[child] = first;
    records[child + 1] = second;
    records[child + 2] = imageFirst;
    records[child + 3] = imageSecond;
    records[child + COVERED] = records[parent + COVERED] ^ sets[before] ^ sets[after];
    records[child + COVERED + 1] =
      records[parent + COVERED + 1] ^ sets[before + 1] ^ sets[after + 1];
    records[child + PARENT] = parent;
    for (let word = ANCHORS; word < stride; word++) records[child + word] = records[parent + word];
    this.bytes[4 * (child + ANCHORS) + slot] = to;
    return child;
  }

  /** The lower of a position's two keys stands for both. */
  private isNew(first: number, second: number, imageFirst: number, imageSecond: number): boolean {
    const isLower = first === imageFirst ? second <= imageSecond : first < imageFirst;
    return this.known.add(isLower ? first : imageFirst, isLower ? second : imageSecond);
  }

  private addStart(): void {
    const { records, codes } = this;
    const { sets, rowsOf } = this.table;
    records[1] = records[3] = ALWAYS_SET;
    records[TRACK] = records[PARENT] = NONE;
    this.lineup.start.forEach((anchor, slot) => {
      const code = (slot * 64 + anchor) * CODE;
      const body = rowsOf[slot] + anchor * ROW + BODY;
      for (let word = 0; word < CODE; word++) records[word] ^= codes[code + word];
      for (let word = 0; word < 2; word++) records[COVERED + word] |= sets[body + word];
      this.bytes[4 * ANCHORS + slot] = anchor;
    });
    this.isNew(records[0], records[1], records[2], records[3]);
  }

  private grow(): void {
    this.known.grow();
    const records = new Int32Array(this.known.room * this.stride);
    records.set(this.records.subarray(0, this.size * this.stride));
    this.records = records;
    this.bytes = new Uint8Array(records.buffer);
  }
}
