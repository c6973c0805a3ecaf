import type { FieldLine, Place } from '../diagnostics';
import { bisect } from '../geometry';
import { NameTable, RectTable } from '../scene';
import {
  NO_OPTIONS,
  type Lines,
  type PageRun,
  type RectNumbers,
  type RectOptions,
} from '../syntax';

/**
 * A field's `rect` lines, broken ones too, by their index among them. Where no line is computed,
 * an index is a rectangle's number, and this is the scene's own table.
 */
export class RectLines extends RectTable<PageRun> {
  private cachedNames: NameTable | undefined;

  /** `earlier` is a previous version, whose name table is reused if no name changed. */
  constructor(text: Lines, earlier?: RectLines) {
    super(text.rectRuns());
    if (earlier?.cachedNames && this.isLike(earlier, (at) => this.name(at) === earlier.name(at))) {
      this.cachedNames = earlier.cachedNames.reading((at) => this.name(at));
    }
  }

  /** False lets a caller skip a pass over all lines. */
  get mayHaveOptions(): boolean {
    return this.runs.some(({ block }) => block.options);
  }

  get names(): NameTable {
    if (this.cachedNames) return this.cachedNames;
    const hashes = new Int32Array(this.count);
    for (const { block, first, end, shift } of this.runs) {
      hashes.set(block.nameHashes.subarray(first + shift, end + shift), first);
    }
    return (this.cachedNames = new NameTable(hashes, (at) => this.name(at)));
  }

  options(at: number): RectOptions {
    const { block, shift } = this.runOf(at);
    return block.options?.[at + shift] ?? NO_OPTIONS;
  }

  /** The numbers of a valid line that has a formula, `from=` or `repeat=`. */
  computed(at: number): RectNumbers | undefined {
    const { block, shift } = this.runOf(at);
    return block.computed?.[at + shift];
  }

  isBroken(at: number): boolean {
    return !this.hasBox(at) && !this.computed(at);
  }

  line(at: number): FieldLine {
    const { block, shift, firstLine } = this.runOf(at);
    return firstLine + block.lines[at + shift];
  }

  /** Its name, or the word `rect` where it has none. */
  place(at: number): Place {
    const { block, shift } = this.runOf(at);
    const span = 2 * (at + shift);
    return { line: this.line(at), start: block.spans[span], end: block.spans[span + 1] };
  }

  /** How many of them stand above a line. */
  countAbove(line: FieldLine): number {
    return bisect(this.count, (at) => this.line(at) >= line);
  }

  /** The index of the one on a line. */
  indexAt(line: FieldLine): number | undefined {
    const at = this.countAbove(line);
    return at < this.count && this.line(at) === line ? at : undefined;
  }

  /** Whether another version has as many lines, and those that it does not share are alike. */
  isLike(other: RectLines, isAlike: (at: number) => boolean): boolean {
    const { count } = this;
    return (
      count === other.count &&
      this.firstDiffering(other, { from: 0, to: count, grown: 0 }, (at) => !isAlike(at)) === count
    );
  }
}
