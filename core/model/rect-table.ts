import type { Place } from '../findings/finding';
import { shortened } from '../findings/prose';
import { bisect } from '../geometry/bisect';
import { boxAt, hasBoxAt, type Box, type Boxes } from '../geometry/box';
import type { Lines, RectRun } from '../syntax/lines';
import { NO_NAME, readName, showName } from '../syntax/names';
import { NO_OPTIONS, type RectOptions } from '../syntax/rect-columns';
import { RectNames } from './rect-names';

/**
 * A field's rectangles by number. A broken line keeps its number and name, and has no box.
 * It reads them from the pages that parsed them, so an edit copies nothing.
 */
export class RectTable {
  readonly count: number;
  /** False lets a caller skip a pass over all rectangles. */
  readonly mayHaveOptions: boolean;
  private readonly runs: readonly RectRun[];
  /** Most reads are near the one before. */
  private lastRun: RectRun | undefined;
  private cachedBoxes: Boxes | undefined;
  private cachedNames: RectNames | undefined;
  private cachedBrokenCount: number | undefined;

  /** `earlier` is any table that this one is probably close to. */
  constructor(
    private readonly text: Lines,
    earlier?: RectTable,
  ) {
    this.runs = text.rectRuns();
    this.count = this.runs.at(-1)?.end ?? 0;
    this.mayHaveOptions = this.runs.some(({ columns }) => columns.options);
    if (earlier?.cachedNames && this.hasNamesOf(earlier)) this.cachedNames = earlier.cachedNames;
  }

  /** All in one array, which takes a pass over them. */
  get boxes(): Boxes {
    if (this.cachedBoxes) return this.cachedBoxes;
    const boxes = new Float64Array(4 * this.count);
    for (const { columns, first, end, shift } of this.runs) {
      boxes.set(columns.boxes.subarray(4 * (first + shift), 4 * (end + shift)), 4 * first);
    }
    return (this.cachedBoxes = boxes);
  }

  get names(): RectNames {
    if (this.cachedNames) return this.cachedNames;
    const hashes = new Int32Array(this.count);
    for (const { columns, first, end, shift } of this.runs) {
      hashes.set(columns.nameHashes.subarray(first + shift, end + shift), first);
    }
    return (this.cachedNames = new RectNames(hashes, (n) => this.name(n)));
  }

  get brokenCount(): number {
    if (this.cachedBrokenCount !== undefined) return this.cachedBrokenCount;
    let count = 0;
    for (let n = 0; n < this.count; n++) if (!this.hasBox(n)) count++;
    return (this.cachedBrokenCount = count);
  }

  hasBox(n: number): boolean {
    const { columns, shift } = this.runOf(n);
    return hasBoxAt(columns.boxes, n + shift);
  }

  box(n: number): Box {
    const { columns, shift } = this.runOf(n);
    return boxAt(columns.boxes, n + shift);
  }

  options(n: number): RectOptions {
    const { columns, shift } = this.runOf(n);
    return columns.options?.[n + shift] ?? NO_OPTIONS;
  }

  line(n: number): number {
    const { columns, shift, firstLine } = this.runOf(n);
    return firstLine + columns.lines[n + shift];
  }

  /** Its name, or the word `rect` where it has none. */
  place(n: number): Place {
    const { columns, shift } = this.runOf(n);
    const at = 2 * (n + shift);
    return { line: this.line(n), start: columns.spans[at], end: columns.spans[at + 1] };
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

  /** How many rectangles stand above a line. */
  countAbove(line: number): number {
    return bisect(this.count, (n) => this.line(n) >= line);
  }

  /** The rectangle that a line declares. */
  numberAt(line: number): number | undefined {
    const n = this.countAbove(line);
    return n < this.count && this.line(n) === line ? n : undefined;
  }

  /**
   * The first rectangle from `from` on that `differs` from the one `grown` later in another
   * version, or else `to`. The pages that both versions share are passed over unasked.
   */
  firstDiffering(
    other: RectTable,
    { from, to, grown }: { readonly from: number; readonly to: number; readonly grown: number },
    differs: (n: number) => boolean,
  ): number {
    for (let n = from; n < to; n++) {
      const [own, theirs] = [this.runOf(n), other.runOf(n + grown)];
      const isShared = own.columns === theirs.columns && own.shift === theirs.shift + grown;
      if (isShared) n = Math.min(own.end, theirs.end - grown) - 1;
      else if (differs(n)) return n;
    }
    return to;
  }

  private hasNamesOf(other: RectTable): boolean {
    const { count } = this;
    const differs = (n: number): boolean => this.nameAsWritten(n) !== other.nameAsWritten(n);
    return (
      count === other.count &&
      this.firstDiffering(other, { from: 0, to: count, grown: 0 }, differs) === count
    );
  }

  private nameAsWritten(n: number): string | undefined {
    const { columns, shift } = this.runOf(n);
    if (columns.nameHashes[n + shift] === NO_NAME) return undefined;
    const { line, start, end } = this.place(n);
    return this.text.line(line).slice(start, end);
  }

  private runOf(n: number): RectRun {
    const { runs, lastRun } = this;
    if (lastRun && lastRun.first <= n && n < lastRun.end) return lastRun;
    return (this.lastRun = runs[bisect(runs.length - 1, (at) => n < runs[at].end)]);
  }
}
