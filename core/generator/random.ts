/** A seeded random number generator, which gives the same numbers on every machine. */
export class Random {
  private state = 0;

  constructor(...seeds: readonly number[]) {
    for (const seed of seeds) this.state = this.next() ^ seed ^ mixed(Math.floor(seed / 2 ** 32));
  }

  /** A whole number from 0 up to, but not including, `end`. */
  below(end: number): number {
    return Math.floor((this.next() / 2 ** 32) * end);
  }

  oneIn(tries: number): boolean {
    return this.below(tries) === 0;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let end = result.length; end > 1; end--) {
      const at = this.below(end);
      [result[at], result[end - 1]] = [result[end - 1], result[at]];
    }
    return result;
  }

  private next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return mixed(this.state);
  }
}

/** Mixes 32 bits, with the finaliser of MurmurHash3. */
export function mixed(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
