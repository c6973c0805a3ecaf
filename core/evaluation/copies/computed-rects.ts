import { bisect } from '../../geometry';
import type { RectLines } from '../../model';
import { RectTable, showName, type Copies, type RectNames, type RectRun } from '../../scene';
import type { PageRun } from '../../syntax';
import type { CopiesBlock } from './copies-block';
import { findLine, type LineRef } from './copy-names';
import { copyAt, type RepeatGrid } from './repeat-grid';

interface ComputedRun extends RectRun {
  readonly page: PageRun;
  /** Absent for a page of typed lines, which is its own block. */
  readonly copies: CopiesBlock | undefined;
}

/** The rectangles of a field with computed lines, and which line each comes from. */
export class ComputedRects extends RectTable<ComputedRun> {
  private cachedNames: RectNames | undefined;

  constructor(
    private readonly lines: RectLines,
    blockOf: (run: PageRun) => CopiesBlock | undefined,
  ) {
    let end = 0;
    super(
      lines.runs.map((page) => {
        const [first, copies] = [end, blockOf(page)];
        end += copies ? copies.lines.length : page.end - page.first;
        const shift = (copies ? 0 : page.first + page.shift) - first;
        return { block: copies ?? page.block, first, end, shift, page, copies };
      }),
    );
  }

  get names(): RectNames {
    const { lines } = this;
    const firstOf = (at: number): number => this.copiesOf(at).first;
    const oneOf = (name: string): number | undefined => {
      const target = findLine(lines, name);
      return target && this.numberOf(target);
    };
    const allOf = (name: string): number[] => {
      const named = lines.names.all(name);
      if (named.length === 0) return [oneOf(name) ?? []].flat();
      const numbers: number[] = [];
      for (const { first, end } of named.map((at) => this.copiesOf(at))) {
        for (let n = first; n < end; n++) numbers.push(n);
      }
      return numbers;
    };
    return (this.cachedNames ??= {
      repeated: new Map(
        [...lines.names.repeated].map(([at, all]) => [firstOf(at), all.map(firstOf)]),
      ),
      first: oneOf,
      all: allOf,
      [Symbol.iterator]: () => lines.names[Symbol.iterator](),
    });
  }

  override declaredName(n: number): string | undefined {
    return this.lines.name(this.lineOf(n));
  }

  /** A copy's indices need no quotes in a message. */
  override title(n: number): string {
    const [name, declared] = [this.name(n), this.declaredName(n)];
    if (name === undefined || declared === undefined) return super.title(n);
    return showName(declared) + name.slice(declared.length);
  }

  /** The index of a rectangle's `rect` line. */
  lineOf(n: number): number {
    const { page, copies, first } = this.runOf(n);
    return page.first + (copies ? copies.lines[n - first] : n - first);
  }

  copiesOf(at: number): Copies {
    const { page, copies, first } = this.runOfLine(at);
    const line = at - page.first;
    if (!copies) return { first: first + line, end: first + line + 1 };
    return { first: first + copies.firsts[line], end: first + copies.firsts[line + 1] };
  }

  /** The number of each line's first copy, and then the count of all. */
  firstCopies(): Int32Array {
    const firsts = new Int32Array(this.lines.count + 1).fill(this.count);
    for (const { page, copies, first } of this.runs) {
      for (let line = 0; line < page.end - page.first; line++) {
        firsts[page.first + line] = first + (copies ? copies.firsts[line] : line);
      }
    }
    return firsts;
  }

  gridOf(at: number): RepeatGrid | undefined {
    const { page, copies } = this.runOfLine(at);
    return copies?.grids[at - page.first];
  }

  /** An invalid line stands for any copy that it might have had. */
  numberOf({ at, indices }: LineRef): number | undefined {
    const { first } = this.copiesOf(at);
    const copy = indices && this.hasBox(first) ? copyAt(this.gridOf(at), indices) : 0;
    return copy === undefined ? undefined : first + copy;
  }

  private runOfLine(at: number): ComputedRun {
    const { runs } = this;
    return runs[bisect(runs.length - 1, (run) => at < runs[run].page.end)];
  }
}
