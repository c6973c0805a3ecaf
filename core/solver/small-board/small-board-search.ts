import type { Budget } from '../budget';
import type { Anchors, PieceSlots } from '../piece-slots';
import type { Search } from '../verdict';
import { hasFewTracks, MoveList } from './move-list';
import { borrow, giveBack, Records } from './records';
import { ALWAYS_SET, shortKeysOf, type ShortKeys } from './short-keys';
import { isSmallBoard } from './small-board-moves';
import { Move, Node, Row } from './offsets';

const NONE = -1;
/** Past this many positions, A* is likely to be worth the cost of its tables. */
const MAX_POSITIONS = 250_000;
const POSITIONS_AT_ONCE = 32;

/** Returns the keys for `searchSmallBoard`, or undefined if it cannot search this puzzle. */
export function smallBoardKeysOf(pieceSlots: PieceSlots): ShortKeys | undefined {
  return isSmallBoard(pieceSlots) && hasFewTracks(pieceSlots) ? shortKeysOf(pieceSlots) : undefined;
}

/**
 * A breadth-first search for `step` on up to 64 cells, where a move changes a position by XOR.
 * Returns the positions from the start, which must not be solved, to a solved one.
 */
export function* searchSmallBoard(
  pieceSlots: PieceSlots,
  keys: ShortKeys,
  budget: Budget,
): Search<Anchors[] | 'exhausted' | 'limit'> {
  const walk = new Walk(pieceSlots, keys);
  const most = Math.min(budget.positions, MAX_POSITIONS);
  try {
    for (;;) {
      const visited = walk.advance();
      budget.spend(visited * (100 + 12 * pieceSlots.size));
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
  /** The depth of the positions that are being added. */
  depth = 1;
  /** The number of the first solved position. */
  solved = NONE;
  private visited = 0;
  private layerEnd = 1;
  private readonly list: MoveList;
  private readonly moves: Int32Array;
  private readonly movable: Int32Array;
  private readonly sets: Int32Array;
  private readonly usesImages: boolean;
  /** The goal's two mask words, and then its two wanted words. */
  private readonly goal: Int32Array;

  constructor(
    private readonly pieceSlots: PieceSlots,
    keys: ShortKeys,
  ) {
    const { table, places, goal } = keys;
    this.records = new Records(pieceSlots.size);
    this.list = new MoveList(pieceSlots, keys);
    this.moves = borrow(Move.Length * (POSITIONS_AT_ONCE * this.list.maxMoves + 1));
    this.movable = borrow(4 * (POSITIONS_AT_ONCE * this.list.tracks.length + 1));
    this.sets = table.sets;
    this.usesImages = keys.usesImages;
    this.goal = Int32Array.of(...goal.mask, ...goal.wanted);
    places.forEach((anchors, slot) => {
      for (const anchor of anchors)
        table.sets[table.rowsOf[slot] + anchor * Row.Length + Row.Place] = (slot << 8) | anchor;
    });
    this.addStart(table.rowsOf);
  }

  /** Expands a batch of positions of one depth, and returns their number. */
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
    while (records.size + words / Move.Length > records.room) records.grow();
    this.addAll(words);
    return end - first;
  }

  pathTo(position: number): Anchors[] {
    const { words, bytes, stride } = this.records;
    const path: Anchors[] = [];
    for (let at = position * stride; at !== NONE; at = words[at + Node.Parent]) {
      const anchors = new Int32Array(this.pieceSlots.size);
      for (let slot = 0; slot < anchors.length; slot++)
        anchors[slot] = bytes[4 * (at + Node.Anchors) + slot];
      path.push(anchors);
    }
    return path.reverse();
  }

  release(): void {
    this.records.release();
    giveBack(this.moves, this.movable);
  }

  private addAll(end: number): void {
    const { records, moves, sets, goal, usesImages } = this;
    const { words, bytes, stride } = records;
    for (let move = 0; move < end; move += Move.Length) {
      const parent = moves[move + Move.Node];
      const from = moves[move + Move.FromRow];
      const to = moves[move + Move.ToRow];
      const first = words[parent] ^ sets[from + Row.Code] ^ sets[to + Row.Code];
      const second = words[parent + 1] ^ sets[from + Row.Code + 1] ^ sets[to + Row.Code + 1];
      const child = records.size * stride;
      if (usesImages ? !this.isNewWithImage(move, first, second) : !records.isNew(first, second))
        continue;

      const isSolved = (((first & goal[0]) ^ goal[2]) | ((second & goal[1]) ^ goal[3])) === 0;
      if (isSolved && this.solved === NONE) this.solved = records.size;
      records.size++;
      words[child] = first;
      words[child + 1] = second;
      words[child + Node.Covered] =
        words[parent + Node.Covered] ^ sets[from + Row.Body] ^ sets[to + Row.Body];
      words[child + Node.Covered + 1] =
        words[parent + Node.Covered + 1] ^ sets[from + Row.Body + 1] ^ sets[to + Row.Body + 1];
      words[child + Node.Track] = moves[move + Move.Track];
      words[child + Node.NextTracks] = moves[move + Move.NextTracks];
      words[child + Node.Swept] = moves[move + Move.Swept];
      words[child + Node.Swept + 1] = moves[move + Move.Swept + 1];
      words[child + Node.Parent] = parent;
      for (let word = stride - Node.Anchors - 1; word >= 0; word--) {
        words[child + Node.Anchors + word] = words[parent + Node.Anchors + word];
      }
      bytes[4 * (child + Node.Anchors) + (sets[to + Row.Place] >> 8)] = sets[to + Row.Place];
    }
  }

  /** Also writes the mirror image's key into the next record. */
  private isNewWithImage(move: number, first: number, second: number): boolean {
    const { records, moves, sets } = this;
    const { words } = records;
    const parent = moves[move + Move.Node];
    const from = moves[move + Move.FromRow] + Row.Code;
    const to = moves[move + Move.ToRow] + Row.Code;
    const child = records.size * records.stride;
    words[child + 2] = words[parent + 2] ^ sets[from + 2] ^ sets[to + 2];
    words[child + 3] = words[parent + 3] ^ sets[from + 3] ^ sets[to + 3];
    return records.isNewOrItsImage(first, second, words[child + 2], words[child + 3]);
  }

  private addStart(rowsOf: Int32Array): void {
    const { records, sets } = this;
    const { words, bytes } = records;
    words.fill(0, 0, records.stride);
    words[1] = words[3] = ALWAYS_SET;
    words[Node.Track] = words[Node.Parent] = NONE;
    words[Node.NextTracks] = -1 >>> (32 - this.list.tracks.length);
    this.pieceSlots.start.forEach((anchor, slot) => {
      const row = rowsOf[slot] + anchor * Row.Length;
      for (let word = 0; word < 4; word++) words[word] ^= sets[row + Row.Code + word];
      for (let word = 0; word < 2; word++)
        words[Node.Covered + word] |= sets[row + Row.Body + word];
      bytes[4 * Node.Anchors + slot] = anchor;
    });
    records.isNewOrItsImage(words[0], words[1], words[2], words[3]);
    records.size = 1;
  }
}
