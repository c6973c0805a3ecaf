import { MAX_EXACT, ONE, PLACES } from '../geometry';
import { MAX_LINE_CHARACTERS } from './limits';
import { hashName, NO_NAME } from '../scene';
import { NO_OPTIONS, type RectColumns, type RectOptions } from './rect-columns';

const TAB = 0x09;
const SPACE = 0x20;
const COMMA = 0x2c;
const MINUS = 0x2d;
const DOT = 0x2e;
const ZERO = 0x30;
const UNDERSCORE = 0x5f;

/**
 * The fast path for the lines that large files are made of: `rect`, perhaps an ASCII name, and
 * four numbers. It makes no objects and reports no errors: it declines whatever else it meets,
 * which `parseLine` then reads.
 */
export class PlainRectScanner {
  /** What follows the numbers on valid lines met so far, since options tend to repeat. */
  readonly knownEndings = new Map<string, RectOptions>();
  private at = 0;
  private end = 0;

  constructor(
    private readonly text: string,
    private readonly rects: RectColumns,
  ) {}

  /** Adds the line between two offsets to the columns, or returns false. */
  scan(line: number, start: number, end: number): boolean {
    if (end - start > MAX_LINE_CHARACTERS) return false;
    const { text, rects } = this;
    this.at = start;
    this.end = end;
    this.skipSeparators();
    if (!text.startsWith('rect', this.at)) return false;
    let wordStart = this.at;
    let wordEnd = (this.at += 'rect'.length);
    let nameHash = NO_NAME;
    if (!this.skipSeparators()) return false;

    if (isNameStart(text.charCodeAt(this.at))) {
      wordStart = this.at;
      wordEnd = this.skipName();
      nameHash = hashName(text, wordStart, wordEnd);
      if (!this.skipSeparators()) return false;
    }
    if (!this.scanBox()) return false;
    const options = this.at === end ? NO_OPTIONS : this.knownEndings.get(text.slice(this.at, end));
    if (!options) return false;
    rects.add(line, nameHash, wordStart - start, wordEnd - start, options);
    return true;
  }

  private scanBox(): boolean {
    const { boxes, count } = this.rects;
    const first = 4 * count;
    for (let part = 0; part < 4; part++) {
      if (part > 0 && !this.skipSeparators()) return false;
      if (!this.scanNumber(first + part)) return false;
    }
    if (boxes[first + 2] <= 0 || boxes[first + 3] <= 0) return false;
    boxes[first + 2] += boxes[first];
    boxes[first + 3] += boxes[first + 1];
    return true;
  }

  private scanNumber(slot: number): boolean {
    const { text, end } = this;
    let at = this.at;
    const isNegative = text.charCodeAt(at) === MINUS;
    if (isNegative) at++;
    const firstDigit = at;
    let value = 0;
    for (; at < end && isDigit(text.charCodeAt(at)); at++) {
      value = 10 * value + text.charCodeAt(at) - ZERO;
    }
    if (at === firstDigit) return false;
    value *= ONE;
    if (at < end && text.charCodeAt(at) === DOT) {
      const point = at++;
      for (let unit = ONE / 10; at < end && isDigit(text.charCodeAt(at)); at++, unit /= 10) {
        value += unit * (text.charCodeAt(at) - ZERO);
      }
      if (at === point + 1 || at > point + 1 + PLACES) return false;
    }
    this.at = at;
    this.rects.boxes[slot] = isNegative ? 0 - value : value;
    return value <= MAX_EXACT;
  }

  private skipName(): number {
    let at = this.at;
    while (at < this.end && isNamePart(this.text.charCodeAt(at))) at++;
    return (this.at = at);
  }

  /** Returns whether there were any, with more text after them. */
  private skipSeparators(): boolean {
    const from = this.at;
    let at = from;
    while (at < this.end && isSeparator(this.text.charCodeAt(at))) at++;
    this.at = at;
    return at > from && at < this.end;
  }
}

function isSeparator(code: number): boolean {
  return code === SPACE || code === TAB || code === COMMA;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

function isNameStart(code: number): boolean {
  const lowered = code | 0x20;
  return (lowered >= 0x61 && lowered <= 0x7a) || code === UNDERSCORE;
}

function isNamePart(code: number): boolean {
  return isDigit(code) || isNameStart(code) || code === MINUS || code === DOT;
}
