import type { Place } from '../findings/finding';
import { shortened } from '../findings/prose';
import { bisect } from '../geometry/bisect';
import { boxAt, hasBoxAt, type Box, type Boxes } from '../geometry/box';
import type { Lines } from '../syntax/lines';
import { NO_NAME, readName, showName } from '../syntax/names';
import { NO_OPTIONS, type RectColumns, type RectOptions } from '../syntax/rect-columns';
import { RectNames } from './rect-names';

/** A field's rectangles by number. A broken line keeps its number and name, and has no box. */
export class RectTable {
  readonly count: number;
  readonly boxes: Boxes;
  readonly lines: Int32Array;
  private readonly columns: RectColumns;
  private cachedNames: RectNames | undefined;
  private cachedBrokenCount: number | undefined;

  constructor(private readonly text: Lines) {
    this.columns = text.rects();
    this.count = this.columns.count;
    this.boxes = this.columns.boxes;
    this.lines = this.columns.lines;
  }

  get names(): RectNames {
    return (this.cachedNames ??= new RectNames(this.columns.nameHashes, (n) => this.name(n)));
  }

  get brokenCount(): number {
    return (this.cachedBrokenCount ??= this.lines.filter((_, n) => !this.hasBox(n)).length);
  }

  /** False lets a caller skip a pass over all rectangles. */
  get mayHaveOptions(): boolean {
    return this.columns.options !== undefined;
  }

  hasBox(n: number): boolean {
    return hasBoxAt(this.boxes, n);
  }

  box(n: number): Box {
    return boxAt(this.boxes, n);
  }

  options(n: number): RectOptions {
    return this.columns.options?.[n] ?? NO_OPTIONS;
  }

  name(n: number): string | undefined {
    const word = this.nameAsWritten(n);
    return word?.startsWith('"') ? readName(word) : word;
  }

  /** How messages call it: by its name, or `#N`. */
  title(n: number): string {
    const word = this.nameAsWritten(n);
    if (word === undefined) return `#${n}`;
    return word.startsWith('"') ? showName(readName(word) ?? word) : shortened(word);
  }

  /** Its name, or the word `rect` where it has none. */
  place(n: number): Place {
    const { spans } = this.columns;
    return { line: this.lines[n], start: spans[2 * n], end: spans[2 * n + 1] };
  }

  /** How many rectangles stand above a line. */
  countAbove(line: number): number {
    return bisect(this.count, (n) => this.lines[n] >= line);
  }

  /** The rectangle that a line declares. */
  numberAt(line: number): number | undefined {
    const n = this.countAbove(line);
    return n < this.count && this.lines[n] === line ? n : undefined;
  }

  private nameAsWritten(n: number): string | undefined {
    const { nameHashes, spans } = this.columns;
    if (nameHashes[n] === NO_NAME) return undefined;
    return this.text.line(this.lines[n]).slice(spans[2 * n], spans[2 * n + 1]);
  }
}
