const [SPACE, QUOTE, ZERO, BACKSLASH, TILDE] = Array.from(' "0\\~', (it) => it.charCodeAt(0));
const HEX = Buffer.from('0123456789abcdef');
const U = 'u'.charCodeAt(0);
const LONGEST_ESCAPE = '\\u0000'.length;

/** Writes JSON straight to bytes. All are ASCII, which a client decodes quickest. */
export class AsciiJson {
  private buffer: Buffer;
  private length = 0;

  constructor(likelySize: number) {
    this.buffer = Buffer.allocUnsafe(likelySize);
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** Text that is JSON already, and ASCII. */
  raw(text: string): this {
    const buffer = this.withRoom(text.length);
    let end = this.length;
    for (let at = 0; at < text.length; at++) buffer[end++] = text.charCodeAt(at);
    this.length = end;
    return this;
  }

  /** A whole number from 0 to 2 ** 31 - 1. */
  natural(value: number): this {
    if (value >= 10) this.natural((value / 10) | 0);
    this.withRoom(1)[this.length++] = ZERO + (value % 10);
    return this;
  }

  string(text: string): this {
    const buffer = this.withRoom(LONGEST_ESCAPE * text.length + 2);
    let end = this.length;
    buffer[end++] = QUOTE;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      if (unit >= SPACE && unit <= TILDE && unit !== QUOTE && unit !== BACKSLASH) {
        buffer[end++] = unit;
        continue;
      }
      buffer[end++] = BACKSLASH;
      buffer[end++] = U;
      for (let shift = 12; shift >= 0; shift -= 4) buffer[end++] = HEX[(unit >> shift) & 15];
    }
    buffer[end++] = QUOTE;
    this.length = end;
    return this;
  }

  list<Item>(items: readonly Item[], write: (json: this, item: Item) => void): this {
    this.raw('[');
    items.forEach((item, at) => {
      write(at === 0 ? this : this.raw(','), item);
    });
    return this.raw(']');
  }

  private withRoom(count: number): Buffer {
    const needed = this.length + count;
    if (needed > this.buffer.length) this.buffer = Buffer.concat([this.bytes], 2 * needed);
    return this.buffer;
  }
}
