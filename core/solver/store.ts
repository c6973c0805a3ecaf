import type { Budget } from './budget';
import { copyKey, isSameKey } from './key-packer';
import type { Search } from './verdict';

/** What `add` returns if the key is new and the store is at its capacity. */
export const FULL = -1;
export const ABSENT = -1;
export const NO_PARENT = -1;

const FIRST_TABLE_SIZE = 1 << 12;
/**
 * Past this many words, the records are allocated at their final size: untouched pages cost no
 * memory.
 */
const LARGE = 1 << 22;
/** A table entry has a position's number plus one in these bits, and bits of its hash above. */
const NUMBER_MASK = (1 << 26) - 1;
/** A flag stored in the same word as the depth. */
const CLOSED = 1 << 29;
const REHASHED_AT_ONCE = 1 << 10;

/** The bytes of one record, plus its share of the hash table and of a queue. */
export function bytesPerPosition(words: number): number {
  return 4 * (words + 2) + 14;
}

/** The positions found so far, numbered in order, each with its parent and depth. */
export class PositionStore {
  size = 0;
  /** Position N's key starts at `N * stride`. The array is replaced as the store grows. */
  records: Int32Array;
  readonly stride: number;
  /** A hash table with open addressing and linear probing. */
  private table = new Int32Array(FIRST_TABLE_SIZE);
  private room = 0;

  constructor(
    private readonly words: number,
    private readonly capacity: number,
    private readonly budget: Budget,
  ) {
    this.stride = words + 2;
    this.records = new Int32Array(this.stride * Math.ceil(FIRST_TABLE_SIZE / this.stride));
    this.measureRoom();
  }

  parentOf(position: number): number {
    return this.records[position * this.stride + this.words];
  }

  depthOf(position: number): number {
    return this.records[position * this.stride + this.words + 1] & ~CLOSED;
  }

  link(position: number, parent: number, depth: number): void {
    this.records[position * this.stride + this.words] = parent;
    this.records[position * this.stride + this.words + 1] = depth;
  }

  /**
   * Marks a position as expanded, until it is linked again. Returns false if it was already marked.
   */
  close(position: number): boolean {
    const at = position * this.stride + this.words + 1;
    const wasOpen = (this.records[at] & CLOSED) === 0;
    this.records[at] |= CLOSED;
    return wasOpen;
  }

  /** Returns the number of the position with this key, and adds it if it is new. */
  add(keys: Int32Array, at: number): number {
    const hash = hashOf(keys, at, this.words);
    const bucket = this.bucketOf(hash, keys, at);
    if (this.table[bucket] !== 0) return numberIn(this.table[bucket]);
    if (this.size === this.capacity) return FULL;
    copyKey(this.words, keys, at, this.records, this.size * this.stride);
    this.table[bucket] = tagOf(hash) | ++this.size;
    return this.size - 1;
  }

  /** Returns the number of the position with this key, or ABSENT. */
  find(keys: Int32Array, at: number): number {
    return numberIn(this.table[this.bucketOf(hashOf(keys, at, this.words), keys, at)]);
  }

  /** The work of one `add`, which rises as the store outgrows the processor's caches. */
  get work(): number {
    return 5 * this.words + (this.size < 100_000 ? 25 : this.size < 2_000_000 ? 90 : 200);
  }

  /** If true, `grow` must be run before the next `add`. */
  get mustGrow(): boolean {
    return this.size >= this.room;
  }

  *grow(): Search<void> {
    const { size, stride, budget } = this;
    if ((size + 1) * stride > this.records.length) {
      const wanted = this.records.length < LARGE ? 4 * size : Infinity;
      const records = new Int32Array(stride * Math.min(wanted, this.capacity));
      records.set(this.records);
      this.records = records;
    }
    if (size >= this.tableRoom) {
      this.table = new Int32Array(this.table.length * (size < LARGE ? 4 : 2));
      for (let first = 0; first < size; first += REHASHED_AT_ONCE) {
        const end = Math.min(size, first + REHASHED_AT_ONCE);
        this.rehash(first, end);
        budget.spend(((end - first) * this.work) >> 2);
        if (budget.isPauseDue) yield budget.pause(size);
      }
    }
    this.measureRoom();
  }

  /** Returns the bucket that holds this key, or else the empty one where it belongs. */
  private bucketOf(hash: number, keys: Int32Array, at: number): number {
    const { table, records, words, stride } = this;
    const mask = table.length - 1;
    for (let bucket = hash & mask; ; bucket = (bucket + 1) & mask) {
      const entry = table[bucket];
      if (entry === 0) return bucket;
      if (tagOf(entry) !== tagOf(hash)) continue;
      if (isSameKey(words, keys, at, records, numberIn(entry) * stride)) return bucket;
    }
  }

  private get tableRoom(): number {
    return this.table.length * (this.table.length < LARGE ? 0.5 : 0.75);
  }

  private measureRoom(): void {
    const room = Math.min(this.tableRoom, this.records.length / this.stride);
    this.room = room < this.capacity ? room : this.capacity + 1;
  }

  private rehash(first: number, end: number): void {
    const { table, records, words, stride } = this;
    const mask = table.length - 1;
    for (let position = first; position < end; position++) {
      const hash = hashOf(records, position * stride, words);
      let bucket = hash & mask;
      while (table[bucket] !== 0) bucket = (bucket + 1) & mask;
      table[bucket] = tagOf(hash) | (position + 1);
    }
  }
}

function hashOf(keys: Int32Array, at: number, words: number): number {
  let hash = 0;
  for (let word = 0; word < words; word++) {
    hash = Math.imul(hash ^ keys[at + word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 16);
}

function tagOf(hash: number): number {
  return hash & ~NUMBER_MASK;
}

function numberIn(entry: number): number {
  return (entry & NUMBER_MASK) - 1;
}
