import type { Span } from '../../findings/finding';
import { counted, listed, withCommas } from '../../findings/prose';
import { type Box, numbersOf } from '../../geometry/box';
import { type Exact, formatExact, fromExact, MAX_EXACT } from '../../geometry/exact';
import { MAX_FILE_BYTES, MAX_LINE_CHARACTERS, MAX_LINES } from '../../syntax/limits';
import { writeName } from '../../syntax/names';
import { ImportError } from './import-error';

export interface Size {
  readonly width: Exact;
  readonly height: Exact;
}

interface DraftRect {
  /** Empty for none. */
  readonly name: string;
  readonly box: Box;
  readonly tags: readonly string[];
  readonly comment?: string;
}

/** What was left out for one reason. `first` is where the first of them is. */
interface Skipped {
  readonly noun: string;
  readonly why: string;
  readonly first: Span;
  count: number;
}

const WIDEST_NUMBER = withCommas(fromExact(MAX_EXACT));

/** The `.rects` text that an importer writes, with where in the original each line came from. */
export class Draft {
  readonly lines: string[] = [];
  readonly origins: Span[] = [];
  /** Doubts about the file that the user should hear, as sentences. */
  readonly cautions: string[] = [];
  private readonly skipped = new Map<string, Skipped>();
  private characters = 0;

  /** Opens a field. `name` is empty for none. */
  field(origin: Span, name: string, size?: Size, options: readonly string[] = []): void {
    const numbers = size ? writeNumbers([size.width, size.height], origin).join('x') : '';
    this.line(origin, words('field', name && writeName(name), numbers, ...options));
  }

  layer(origin: Span, name: string): void {
    this.line(origin, `layer ${writeName(name)}`);
  }

  rect(origin: Span, { name, box, tags, comment }: DraftRect): void {
    const text = words(
      'rect',
      name && writeName(name),
      ...writeNumbers(numbersOf(box), origin),
      ...tags.map((tag) => `tag=${writeName(tag)}`),
      comment ? `// ${comment}` : '',
    );
    this.line(origin, text);
  }

  /** A blank line, unless nothing has been written yet. */
  gap(origin: Span): void {
    if (this.lines.length > 0) this.line(origin, '');
  }

  line(origin: Span, text: string): void {
    this.characters += text.length + 1;
    const limit = this.limitPassedBy(text);
    if (limit) throw new ImportError(`The result would be past the limit of ${limit}.`, origin);
    this.lines.push(text);
    this.origins.push(origin);
  }

  /** Counts something as left out: `skip(at, 'object', 'with no area')`. */
  skip(origin: Span, noun: string, why = ''): void {
    const key = words(noun, why);
    const entry = this.skipped.get(key) ?? { noun, why, first: origin, count: 0 };
    entry.count++;
    this.skipped.set(key, entry);
  }

  /** One sentence that counts and names all that was left out, if anything was. */
  describeSkipped(lineOf: (span: Span) => number): string[] {
    const kinds = [...this.skipped.values()].map(({ count, noun, why, first }) => {
      const where = `(${count === 1 ? 'line' : 'first on line'} ${lineOf(first) + 1})`;
      return words(counted(count, noun), why, where);
    });
    if (kinds.length === 0) return [];
    if (kinds.length === 1) return [`Skipped ${kinds[0]}.`];
    const total = [...this.skipped.values()].reduce((sum, it) => sum + it.count, 0);
    return [`Skipped ${withCommas(total)} in all: ${listed(kinds)}.`];
  }

  private limitPassedBy(line: string): string | undefined {
    if (line.length > MAX_LINE_CHARACTERS)
      return `${withCommas(MAX_LINE_CHARACTERS)} characters a line`;
    if (this.lines.length >= MAX_LINES) return `${withCommas(MAX_LINES)} lines`;
    if (this.characters > MAX_FILE_BYTES) return `${withCommas(MAX_FILE_BYTES)} characters`;
    return undefined;
  }
}

function words(...parts: string[]): string {
  return parts.filter((part) => part !== '').join(' ');
}

function writeNumbers(numbers: readonly Exact[], origin: Span): string[] {
  if (numbers.every((number) => Math.abs(number) <= MAX_EXACT)) return numbers.map(formatExact);
  throw new ImportError(`A position or size is past the limit of ±${WIDEST_NUMBER}.`, origin);
}

export function hasArea({ width, height }: Size): boolean {
  return width > 0 && height > 0;
}

export function withArea(size: Size): Size | undefined {
  return hasArea(size) ? size : undefined;
}
