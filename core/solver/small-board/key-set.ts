const FIRST_SIZE = 1 << 12;

/** A set of two-word keys, whose second word is never 0. Open addressing, with linear probing. */
export class KeySet {
  private words = new Int32Array(2 * FIRST_SIZE);
  private shift = Math.clz32(FIRST_SIZE) + 1;

  /** False if it was there already. There must be room. */
  add(first: number, second: number): boolean {
    const { words } = this;
    const hash = Math.imul(first ^ Math.imul(second ^ (second >>> 15), 0x85ebca6b), 0x9e3779b1);
    for (let at = (hash >>> this.shift) << 1; ; at = (at + 2) & (words.length - 1)) {
      if (words[at + 1] === second && words[at] === first) return false;
      if (words[at + 1] !== 0) continue;
      words[at] = first;
      words[at + 1] = second;
      return true;
    }
  }

  /** How many keys it can hold and still be fast. */
  get room(): number {
    return this.words.length >> 2;
  }

  grow(): void {
    const old = this.words;
    this.words = new Int32Array(4 * old.length);
    this.shift -= 2;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] !== 0) this.add(old[at], old[at + 1]);
    }
  }
}
