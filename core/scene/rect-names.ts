import { hashName, NO_NAME } from './names';

const EMPTY = 0;

/** Finds rectangles by name. */
export interface RectNames extends Iterable<string> {
  /** For each name that is declared again: the first one's number, and all their numbers. */
  readonly repeated: ReadonlyMap<number, readonly number[]>;
  /** Returns the first rectangle with a name, which is the one that the name means. */
  first(name: string): number | undefined;
  all(name: string): readonly number[];
}

/** A hash table over given hashes, so it is built without making a string unless two are equal. */
export class NameTable implements RectNames {
  readonly repeated = new Map<number, number[]>();
  /** One more than the number of the first rectangle with each name. */
  private readonly slots: Int32Array;
  private readonly shift: number;

  constructor(
    private readonly hashes: Int32Array,
    private nameOf: (n: number) => string | undefined,
  ) {
    this.shift = Math.clz32(2 * hashes.length + 1);
    this.slots = new Int32Array(2 ** (32 - this.shift));
    for (let n = 0; n < hashes.length; n++) {
      if (hashes[n] === NO_NAME) continue;
      const slot = this.slotFor(hashes[n], n);
      if (this.slots[slot] === EMPTY) this.slots[slot] = n + 1;
      else this.addRepeat(this.slots[slot] - 1, n);
    }
  }

  /** Points the table at a later version with the same names, so that the earlier can be freed. */
  reading(nameOf: (n: number) => string | undefined): this {
    this.nameOf = nameOf;
    return this;
  }

  first(name: string): number | undefined {
    const entry = this.slots[this.slotFor(hashName(name), name)];
    return entry === EMPTY ? undefined : entry - 1;
  }

  all(name: string): readonly number[] {
    const first = this.first(name);
    return first === undefined ? [] : (this.repeated.get(first) ?? [first]);
  }

  /** Each name, as often as it is declared. */
  *[Symbol.iterator](): Iterator<string> {
    for (let n = 0; n < this.hashes.length; n++) {
      const name = this.nameOf(n);
      if (name !== undefined) yield name;
    }
  }

  /** Returns the slot that holds a name, or the free one for it. A number means that rectangle's name. */
  private slotFor(hash: number, wanted: string | number): number {
    const { slots, hashes } = this;
    let slot = Math.imul(hash, 0x9e3779b1) >>> this.shift;
    for (; slots[slot] !== EMPTY; slot = (slot + 1) & (slots.length - 1)) {
      const held = slots[slot] - 1;
      if (hashes[held] !== hash) continue;
      if (this.nameOf(held) === (typeof wanted === 'string' ? wanted : this.nameOf(wanted))) break;
    }
    return slot;
  }

  private addRepeat(first: number, n: number): void {
    const numbers = this.repeated.get(first);
    if (numbers) numbers.push(n);
    else this.repeated.set(first, [first, n]);
  }
}
