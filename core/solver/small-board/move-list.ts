import { RIGHT, TOP } from '../../puzzle';
import type { PieceSlots } from '../piece-slots';
import type { Records } from './records';
import type { ShortKeys } from './short-keys';
import { isFree, lowestBit, openSides, type StepTable } from './step-table';
import { Move, Node, Row } from './offsets';

const MAX_TRACKS = 32;

/**
 * Lists the moves of many positions at once, in a few short loops with predictable branches.
 *
 * A track is a piece with one axis that it can slide along. Two slides that share no cell can be
 * made in either order. So after a slide, one on an earlier track is listed only if it crosses that
 * slide's cells: its other results have been reached in the opposite order.
 */
export class MoveList {
  /** Each track as `slot << 2 | direction`, with the first of its two directions. */
  readonly tracks: Int32Array;
  /** No position has more moves than this. */
  readonly maxMoves: number;
  private readonly table: StepTable;
  private readonly strides: Int32Array;
  private readonly slidesFar: boolean;
  private readonly chainsSlides: boolean;

  constructor(pieceSlots: PieceSlots, { table, places }: ShortKeys) {
    const { count } = pieceSlots.puzzle;
    this.table = table;
    this.strides = pieceSlots.strides;
    this.slidesFar = count === 'slides';
    this.chainsSlides = count === 'pieces';
    this.tracks = new Int32Array(tracksOf(pieceSlots));
    this.maxMoves = places.reduce((sum, { length }) => sum + length, 0);
    this.noteCrossings(pieceSlots, places);
  }

  /**
   * Fills `moves` for the records from `first` up to `end`, and returns the number of words
   * written.
   */
  list(
    records: Records,
    first: number,
    end: number,
    moves: Int32Array,
    movable: Int32Array,
  ): number {
    if (this.chainsSlides) return this.listTurns(records, first, end, moves);
    return this.listSlides(records, movable, this.listMovable(records, first, end, movable), moves);
  }

  /**
   * Lists each possible first step as two words: the record, and `row << 8 | track << 2 |
   * direction`.
   */
  private listMovable(records: Records, first: number, end: number, movable: Int32Array): number {
    const { words, bytes, stride } = records;
    const { tracks } = this;
    const { sets, rowsOf } = this.table;
    let count = 0;
    for (let record = first; record < end; record += stride) {
      const low = words[record + Node.Covered];
      const high = words[record + Node.Covered + 1];
      for (let left = words[record + Node.NextTracks]; left !== 0; left &= left - 1) {
        const track = lowestBit(left);
        const slot = tracks[track] >> 2;
        const side = tracks[track] & 3;
        const row = rowsOf[slot] + bytes[4 * (record + Node.Anchors) + slot] * Row.Length;
        // To avoid a branch, the entry is always written, and counted only if the step is free.
        movable[count] = record;
        movable[count + 1] = (row << 8) | (track << 2) | side;
        count += isFree(sets, row + 2 * side, low, high) << 1;
        movable[count] = record;
        movable[count + 1] = (row << 8) | (track << 2) | side | 2;
        count += isFree(sets, row + 2 * side + 4, low, high) << 1;
      }
    }
    return count;
  }

  private listSlides(
    { words }: Records,
    movable: Int32Array,
    count: number,
    moves: Int32Array,
  ): number {
    const { strides, slidesFar } = this;
    const { sets } = this.table;
    const allTracks = -1 >>> (32 - this.tracks.length);
    let end = 0;
    for (let i = 0; i < count; i += 2) {
      const record = movable[i];
      const from = movable[i + 1] >> 8;
      const track = (movable[i + 1] >> 2) & 31;
      const direction = movable[i + 1] & 3;
      const stride = strides[direction] * Row.Length;
      const isLater = (words[record + Node.Track] - track - 1) >> 31;
      const crossLow = words[record + Node.Swept] | isLater;
      const crossHigh = words[record + Node.Swept + 1] | isLater;
      let sweptLow = sets[from + Row.Body];
      let sweptHigh = sets[from + Row.Body + 1];
      const low = words[record + Node.Covered] ^ sweptLow;
      const high = words[record + Node.Covered + 1] ^ sweptHigh;
      // If a slide can go any distance, two in a row on one track are never needed.
      const allowed = allTracks & (slidesFar ? ~(1 << track) : -1);
      let nextTracks = -1 << track;
      let to = from;
      do {
        nextTracks |= sets[to + Row.Crossing];
        to += stride;
        sweptLow |= sets[to + Row.Body];
        sweptHigh |= sets[to + Row.Body + 1];
        moves[end + Move.Node] = record;
        moves[end + Move.FromRow] = from;
        moves[end + Move.ToRow] = to;
        moves[end + Move.Track] = track;
        moves[end + Move.NextTracks] = nextTracks & allowed;
        moves[end + Move.Swept] = sweptLow;
        moves[end + Move.Swept + 1] = sweptHigh;
        end +=
          Move.Length & ((Math.clz32((sweptLow & crossLow) | (sweptHigh & crossHigh)) >> 5) - 1);
      } while (slidesFar && isFree(sets, to + 2 * direction, low, high));
    }
    return end;
  }

  /** With `count=pieces`, a whole piece is one track, and never moves twice in a row. */
  private listTurns(
    { words, bytes, stride }: Records,
    first: number,
    end: number,
    moves: Int32Array,
  ): number {
    const { table } = this;
    const { sets, rowsOf, stops } = table;
    let count = 0;
    for (let record = first; record < end; record += stride) {
      const low = words[record + Node.Covered];
      const high = words[record + Node.Covered + 1];
      const last = words[record + Node.Track];
      for (let slot = 0; slot < rowsOf.length; slot++) {
        const anchor = bytes[4 * (record + Node.Anchors) + slot];
        const from = rowsOf[slot] + anchor * Row.Length;
        const open = slot === last ? 0 : openSides(sets, from, low, high);
        if (open === 0) continue;
        const body = from + Row.Body;
        const stopCount = table.roam(slot, anchor, open, low ^ sets[body], high ^ sets[body + 1]);
        for (let stop = 0; stop < stopCount; stop++, count += Move.Length) {
          moves[count + Move.Node] = record;
          moves[count + Move.FromRow] = from;
          moves[count + Move.ToRow] = rowsOf[slot] + stops[stop] * Row.Length;
          moves[count + Move.Track] = slot;
        }
      }
    }
    return count;
  }

  private noteCrossings({ shapes }: PieceSlots, places: ShortKeys['places']): void {
    const { tracks } = this;
    const { sets, rowsOf } = this.table;
    const tracksOver = new Int32Array(64);
    const forEachCell = (slot: number, visit: (cell: number, row: number) => void): void => {
      const { offsets } = shapes[slot];
      for (const anchor of places[slot]) {
        for (let i = 0; i < offsets.length; i++)
          visit(anchor + offsets[i], rowsOf[slot] + anchor * Row.Length);
      }
    };
    tracks.forEach((it, track) => forEachCell(it >> 2, (cell) => (tracksOver[cell] |= 1 << track)));
    shapes.forEach((_, slot) =>
      forEachCell(slot, (cell, row) => (sets[row + Row.Crossing] |= tracksOver[cell])),
    );
  }
}

/** A set of tracks has to fit in a word. */
export function hasFewTracks(pieceSlots: PieceSlots): boolean {
  return tracksOf(pieceSlots).length <= MAX_TRACKS;
}

function tracksOf({ shapes, puzzle }: PieceSlots): number[] {
  const tracks: number[] = [];
  shapes.forEach(({ piece: { axis } }, slot) => {
    if (axis !== 'x' || puzzle.count === 'pieces') tracks.push((slot << 2) | TOP);
    if (axis !== 'y' && puzzle.count !== 'pieces') tracks.push((slot << 2) | RIGHT);
  });
  return tracks;
}
