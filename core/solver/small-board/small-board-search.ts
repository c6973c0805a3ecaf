import type { Budget } from '../budget';
import type { Anchors, Lineup } from '../lineup';
import type { Search } from '../verdict';
import { FROM_RECORD, FROM_ROW, hasFewTracks, MOVE, MoveList, NOTES, TO_ROW } from './move-list';
import {
  ANCHORS,
  borrow,
  COVERED,
  giveBack,
  NEXT_TRACKS,
  PARENT,
  Records,
  SWEPT,
  TRACK,
} from './records';
import { ALWAYS_SET, CODE, shortKeysOf, type ShortKeys } from './short-keys';
import { isSmallBoard } from './small-board-moves';
import { BODY, ROW } from './step-table';

const NONE = -1;
/** Past this many positions, a bound is likely to be worth its tables. */
const MOST_POSITIONS = 250_000;
const POSITIONS_AT_ONCE = 32;
/** In a row of the step table: its slot and its anchor, a byte each. */
const PLACE = ROW - 1;

/** The keys for `searchSmallBoard`, if it can search this puzzle. */
export function smallBoardKeysOf(lineup: Lineup): ShortKeys | undefined {
  return isSmallBoard(lineup) && hasFewTracks(lineup) ? shortKeysOf(lineup) : undefined;
}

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
  try {
    for (;;) {
      const visited = walk.advance();
      budget.spend(visited * (100 + 12 * lineup.size));
      budget.prove(walk.depth);
      if (walk.solved !== NONE && walk.solved < most) return walk.pathTo(walk.solved);
      if (walk.records.size > most) return 'limit';
      if (visited === 0) return 'exhausted';
      if (budget.isPauseDue) yield budget.pause(walk.records.size);
    }
  } finally {
    walk.release();
  }
}

class Walk {
  readonly records: Records;
  /** Of the positions that are being added. */
  depth = 1;
  /** The number of the first that is solved. */
  solved = NONE;
  private visited = 0;
  private layerEnd = 1;
  private readonly list: MoveList;
  private readonly moves: Int32Array;
  private readonly movable: Int32Array;
  private readonly sets: Int32Array;
  /** The mask's two words, and the two that are wanted under it. */
  private readonly goal: Int32Array;

  constructor(
    private readonly lineup: Lineup,
    keys: ShortKeys,
  ) {
    const { table, places, goal } = keys;
    this.records = new Records(lineup.size);
    this.list = new MoveList(lineup, keys);
    this.moves = borrow(MOVE * (POSITIONS_AT_ONCE * this.list.mostMoves + 1));
    this.movable = borrow(4 * (POSITIONS_AT_ONCE * this.list.tracks.length + 1));
    this.sets = table.sets;
    this.goal = Int32Array.of(...goal.mask, ...goal.wanted);
    places.forEach((anchors, slot) => {
      for (const anchor of anchors)
        table.sets[table.rowsOf[slot] + anchor * ROW + PLACE] = (slot << 8) | anchor;
    });
    this.addStart(table.rowsOf);
  }

  /** Visits some positions of one depth, and says how many. */
  advance(): number {
    const { records, visited: first } = this;
    if (first === records.size) return 0;
    if (first === this.layerEnd) {
      this.depth++;
      this.layerEnd = records.size;
    }
    const end = (this.visited = Math.min(first + POSITIONS_AT_ONCE, this.layerEnd));
    const words = this.list.list(
      records,
      first * records.stride,
      end * records.stride,
      this.moves,
      this.movable,
    );
    while (records.size + words / MOVE > records.room) records.grow();
    this.addAll(words);
    return end - first;
  }

  pathTo(position: number): Anchors[] {
    const { words, bytes, stride } = this.records;
    const path: Anchors[] = [];
    for (let at = position * stride; at !== NONE; at = words[at + PARENT]) {
      const anchors = new Int32Array(this.lineup.size);
      for (let slot = 0; slot < anchors.length; slot++)
        anchors[slot] = bytes[4 * (at + ANCHORS) + slot];
      path.push(anchors);
    }
    return path.reverse();
  }

  release(): void {
    this.records.release();
    giveBack(this.moves, this.movable);
  }

  private addAll(end: number): void {
    const { records, moves, sets, goal } = this;
    const { words, bytes, stride } = records;
    for (let move = 0; move < end; move += MOVE) {
      const parent = moves[move + FROM_RECORD];
      const from = moves[move + FROM_ROW];
      const to = moves[move + TO_ROW];
      const first = words[parent] ^ sets[from + CODE] ^ sets[to + CODE];
      const second = words[parent + 1] ^ sets[from + CODE + 1] ^ sets[to + CODE + 1];
      const imageFirst = words[parent + 2] ^ sets[from + CODE + 2] ^ sets[to + CODE + 2];
      const imageSecond = words[parent + 3] ^ sets[from + CODE + 3] ^ sets[to + CODE + 3];
      if (!records.isNew(first, second, imageFirst, imageSecond)) continue;

      const isSolved = (((first & goal[0]) ^ goal[2]) | ((second & goal[1]) ^ goal[3])) === 0;
      if (isSolved && this.solved === NONE) this.solved = records.size;
      const child = records.size++ * stride;
      words[child] = first;
      words[child + 1] = second;
      words[child + 2] = imageFirst;
      words[child + 3] = imageSecond;
      words[child + COVERED] = words[parent + COVERED] ^ sets[from + BODY] ^ sets[to + BODY];
      words[child + COVERED + 1] =
        words[parent + COVERED + 1] ^ sets[from + BODY + 1] ^ sets[to + BODY + 1];
      words[child + TRACK] = moves[move + NOTES];
      words[child + NEXT_TRACKS] = moves[move + NOTES + 1];
      words[child + SWEPT] = moves[move + NOTES + 2];
      words[child + SWEPT + 1] = moves[move + NOTES + 3];
      words[child + PARENT] = parent;
      for (let word = ANCHORS; word < stride; word++) words[child + word] = words[parent + word];
      bytes[4 * (child + ANCHORS) + (sets[to + PLACE] >> 8)] = sets[to + PLACE];
    }
  }

  private addStart(rowsOf: Int32Array): void {
    const { records, sets } = this;
    const { words, bytes } = records;
    words.fill(0, 0, records.stride);
    words[1] = words[3] = ALWAYS_SET;
    words[TRACK] = words[PARENT] = NONE;
    words[NEXT_TRACKS] = -1 >>> (32 - this.list.tracks.length);
    this.lineup.start.forEach((anchor, slot) => {
      const row = rowsOf[slot] + anchor * ROW;
      for (let word = 0; word < 4; word++) words[word] ^= sets[row + CODE + word];
      for (let word = 0; word < 2; word++) words[COVERED + word] |= sets[row + BODY + word];
      bytes[4 * ANCHORS + slot] = anchor;
    });
    records.isNew(words[0], words[1], words[2], words[3]);
    records.size = 1;
  }
}
