// The top two levels of a JSON text of any size, found by matching brackets. They tell its format,
// and let a reader parse one entry of a huge list at a time.
import { createScanner, type JSONScanner } from 'jsonc-parser';
import { ImportError } from '../import-error';
import { checkJson, looksLikeJson } from './json';
import { checkCount } from '../limits';
import { type FileText, parsedOnce } from '../file-text';

/** For each top-level key that holds a list, where each entry starts and ends. Else undefined. */
export type Outline = ReadonlyMap<string, readonly number[] | undefined>;

/** A bracket, or a string or a comment, which may hold one. Those may run to the end of the text. */
const BRACKET_OR_TEXT =
  /[[\]{}]|"[^"\\]*(?:\\[^][^"\\]*)*"?|\/\/[^\r\n]*[\r\n]?|\/\*[^]*?(?:\*\/|$)/g;

/** Empty for JSON that is no object. */
export const outlineOf = parsedOnce((text): Outline => {
  const outline = new Outliner(text).members();
  if (outline) return outline;
  checkJson(text);
  throw new ImportError('This is not valid JSON.');
});

/** Whether a file is a JSON object with all these keys. */
export function hasJsonKeys(file: FileText, ...keys: string[]): boolean {
  return looksLikeJson(file) && keys.every((key) => outlineOf(file).has(key));
}

/** Its methods give up, with undefined or false, at anything unexpected. */
class Outliner {
  private readonly scanner: JSONScanner;
  /** The first character of the current token, which is empty at the end. */
  private token = '';

  constructor(private readonly text: string) {
    this.scanner = createScanner(text, true);
    this.advance();
  }

  members(): Outline | undefined {
    const outline = new Map<string, number[] | undefined>();
    if (this.token === '[') return outline;
    const isSound = this.eachIn('{', '}', () => {
      const key = this.scanner.getTokenValue();
      if (!this.take('"') || !this.take(':')) return false;
      const offsets = this.token === '[' ? [] : undefined;
      outline.set(key, offsets);
      return offsets ? this.eachIn('[', ']', () => this.passValue(offsets)) : this.passValue();
    });
    return isSound && this.token === '' ? outline : undefined;
  }

  private eachIn(opening: string, closing: string, pass: () => boolean): boolean {
    if (!this.take(opening)) return false;
    while (this.token !== closing) {
      if (!pass() || (this.token !== closing && !this.take(','))) return false;
    }
    return this.take(closing);
  }

  private passValue(offsets?: number[]): boolean {
    if (',:]}'.includes(this.token)) return false;
    const start = this.scanner.getTokenOffset();
    const end = '[{'.includes(this.token) ? this.endOfBrackets(start) : this.scanner.getPosition();
    if (end === undefined) return false;
    if (offsets) checkCount(offsets.push(start, end) / 2, 'entries in a list', { start, end });
    this.scanner.setPosition(end);
    this.advance();
    return true;
  }

  private endOfBrackets(start: number): number | undefined {
    const { text } = this;
    let depth = 0;
    for (BRACKET_OR_TEXT.lastIndex = start; BRACKET_OR_TEXT.test(text);) {
      const end = BRACKET_OR_TEXT.lastIndex;
      const last = text[end - 1];
      if (last === '[' || last === '{') depth++;
      else if ((last === ']' || last === '}') && --depth === 0) return end;
    }
    return undefined;
  }

  private take(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  private advance(): void {
    this.scanner.scan();
    this.token = this.text.charAt(this.scanner.getTokenOffset());
  }
}
