import type { Anchors, PieceSlots } from './piece-slots';

/** Packs a position into a key: a few 32-bit words, with just enough bits for each slot's anchor. */
export class KeyPacker {
  /** The length of a key. */
  readonly words: number;
  /** The work of packing or unpacking a key. */
  readonly work: number;
  /** The work of packing a key whose anchors must be sorted first. */
  readonly sortingWork: number;
  private readonly bits: number;
  private readonly perWord: number;
  private readonly mask: number;
  private readonly wordOf: Int32Array;
  private readonly shiftOf: Int32Array;
  private readonly kindStart: Int32Array;
  private readonly kindEnd: Int32Array;

  constructor({ traits, gone, start, size, kindStart, kindEnd }: PieceSlots) {
    const highest = traits.keepsPieces && !start.includes(gone) ? gone - 1 : gone;
    const bits = Math.max(1, 32 - Math.clz32(highest));
    const perWord = Math.floor(32 / bits);
    this.words = Math.max(1, Math.ceil(size / perWord));
    this.work = 3 * size;
    const depths = kindEnd.reduce((sum, end, slot) => sum + Math.log2(end - kindStart[slot]), 0);
    this.sortingWork = Math.ceil(3 * this.work + 5 * depths);
    this.bits = bits;
    this.perWord = perWord;
    this.mask = (1 << bits) - 1;
    this.wordOf = new Int32Array(size).map((_, slot) => Math.floor(slot / perWord));
    this.shiftOf = new Int32Array(size).map((_, slot) => bits * (slot % perWord));
    this.kindStart = kindStart;
    this.kindEnd = kindEnd;
  }

  anchorIn(keys: Int32Array, at: number, slot: number): number {
    return (keys[at + this.wordOf[slot]] >>> this.shiftOf[slot]) & this.mask;
  }

  unpack(keys: Int32Array, at: number, anchors: Anchors): void {
    const { bits, mask, perWord } = this;
    for (let slot = 0, word = at; slot < anchors.length; word++) {
      const end = Math.min(slot + perWord, anchors.length);
      for (let rest = keys[word]; slot < end; rest >>= bits) anchors[slot++] = rest & mask;
    }
  }

  /** Sorts the anchors of each kind in place, and packs them. */
  pack(anchors: Anchors, key: Int32Array): void {
    const { bits, perWord, kindEnd } = this;
    for (let slot = 0; slot < anchors.length; slot = kindEnd[slot]) {
      sortRange(anchors, slot, kindEnd[slot]);
    }
    for (let word = 0, first = 0; word < this.words; word++, first += perWord) {
      let packed = 0;
      for (let slot = Math.min(first + perWord, anchors.length) - 1; slot >= first; slot--) {
        packed = (packed << bits) | anchors[slot];
      }
      key[word] = packed;
    }
  }

  /** Updates the key of `anchors`, stored at `at`, for a move of one piece. */
  move(anchors: Anchors, slot: number, to: number, keys: Int32Array, at: number): void {
    let hole = slot;
    for (const end = this.kindEnd[slot]; hole + 1 < end && anchors[hole + 1] < to; hole++) {
      this.flip(keys, at, hole, anchors[hole] ^ anchors[hole + 1]);
    }
    for (const start = this.kindStart[slot]; hole > start && anchors[hole - 1] > to; hole--) {
      this.flip(keys, at, hole, anchors[hole] ^ anchors[hole - 1]);
    }
    this.flip(keys, at, hole, anchors[hole] ^ to);
  }

  private flip(keys: Int32Array, at: number, slot: number, bits: number): void {
    keys[at + this.wordOf[slot]] ^= bits << this.shiftOf[slot];
  }
}

/** Up to this many values, insertion sort is faster than calling the built-in sort. */
const MAX_INSERTION_SORT = 48;

export function sortRange(values: Int32Array, start: number, end: number): void {
  if (end - start > MAX_INSERTION_SORT) {
    values.subarray(start, end).sort();
    return;
  }
  for (let next = start + 1; next < end; next++) {
    const value = values[next];
    let hole = next;
    for (; hole > start && values[hole - 1] > value; hole--) values[hole] = values[hole - 1];
    values[hole] = value;
  }
}

export function copyKey(
  words: number,
  from: Int32Array,
  fromAt: number,
  to: Int32Array,
  toAt: number,
): void {
  for (let word = 0; word < words; word++) to[toAt + word] = from[fromAt + word];
}

export function isSameKey(
  words: number,
  a: Int32Array,
  aAt: number,
  b: Int32Array,
  bAt: number,
): boolean {
  for (let word = 0; word < words; word++) if (a[aAt + word] !== b[bAt + word]) return false;
  return true;
}
