import { Node } from './offsets';

const FIRST_ROOM = 1 << 12;
/**
 * Arrays of up to this many words are reused by the next search, because fresh memory is slow to
 * touch.
 */
const MAX_KEPT = 1 << 20;
const kept: Int32Array[] = [];

/** Returns an uninitialised array of at least this length. */
export function borrow(length: number): Int32Array {
  const at = kept.findIndex((it) => it.length >= length);
  return at < 0 ? new Int32Array(length) : kept.splice(at, 1)[0];
}

export function giveBack(...arrays: Int32Array[]): void {
  kept.push(...arrays.filter(({ length }) => length <= MAX_KEPT));
  kept.sort((a, b) => a.length - b.length);
  kept.splice(0, kept.length - 8);
}

/** The positions found so far, in order, and a hash table of their keys. */
export class Records {
  size = 0;
  readonly stride: number;
  /** The capacity, in records. */
  room = FIRST_ROOM;
  words: Int32Array;
  bytes: Uint8Array;
  /** Open addressing, with two words for each key. No key's second word is 0. */
  private table = borrow(4 * FIRST_ROOM).fill(0, 0, 4 * FIRST_ROOM);
  private shift = Math.clz32(FIRST_ROOM);

  constructor(slots: number) {
    this.stride = Node.Anchors + Math.ceil(slots / 4);
    this.words = borrow(this.room * this.stride);
    this.bytes = new Uint8Array(this.words.buffer);
  }

  /**
   * Adds the lower of a position's key and its mirror image's. Returns false if it was already
   * known.
   */
  isNewOrItsImage(first: number, second: number, imageFirst: number, imageSecond: number): boolean {
    const isLower = first === imageFirst ? second <= imageSecond : first < imageFirst;
    return this.isNew(isLower ? first : imageFirst, isLower ? second : imageSecond);
  }

  isNew(one: number, two: number): boolean {
    const { table } = this;
    const mixed = Math.imul(one, 0x85ebca6b) ^ two;
    const hash = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
    for (let at = (hash >>> this.shift) << 1; ; at = (at + 2) & (4 * this.room - 1)) {
      if (table[at + 1] === two && table[at] === one) return false;
      if (table[at + 1] !== 0) continue;
      table[at] = one;
      table[at + 1] = two;
      return true;
    }
  }

  grow(): void {
    const { size, stride, table, words: old } = this;
    this.room *= 4;
    this.shift -= 2;
    this.words = borrow(this.room * stride);
    this.words.set(old.subarray(0, size * stride));
    this.bytes = new Uint8Array(this.words.buffer);
    this.table = borrow(4 * this.room).fill(0, 0, 4 * this.room);
    // Rehashing in table order is cache-friendly.
    for (let at = 0; at < this.room; at += 2) {
      if (table[at + 1] !== 0) this.isNew(table[at], table[at + 1]);
    }
    giveBack(old, table);
  }

  /** Returns the arrays for reuse. The records must not be used afterwards. */
  release(): void {
    giveBack(this.words, this.table);
  }
}
