import { MAX_EXACT } from '../../geometry';
import { NUMBER_LIMIT, type PageRun } from '../../syntax';
import { CopiesBlock } from '../copies/copies-block';
import type { Family } from '../copies/family';
import { gridsOf, type Grid } from '../copies/grid';
import { problem, tooManyRects } from '../errors/problems';
import type { Version } from './reach-of-edit';
import { Sheet, type Pin } from './sheet';
import { POSITION, SLOTS } from './slots';
import type { WorkedPage } from './worked-page';
import { Wrongness } from './wrongness';

export interface PassInput extends Version {
  readonly family: Family;
  /** How many rectangles the file still has room for, and how many it may have in all. */
  readonly room: { readonly spare: number; readonly limit: number };
}

/** One go at the pages that are not yet worked out: numbers, then what is wrong, then copies. */
export class Pass {
  readonly sheet: Sheet;
  readonly wrongness: Wrongness;
  private readonly fresh: [PageRun, WorkedPage][];
  private readonly gridOf: (at: number) => Grid | undefined;

  private constructor(
    private readonly input: PassInput,
    pages: ReadonlyMap<PageRun, WorkedPage>,
    pins: ReadonlyMap<number, Pin> | undefined,
  ) {
    const { field, family, terms, outer } = input;
    this.sheet = new Sheet({ lines: field.rectLines, family, terms, pages, outer, pins });
    this.wrongness = new Wrongness(this.sheet);
    this.fresh = [...pages].filter(([, page]) => !page.block);
    this.gridOf = gridsOf(family, (at, slot) => this.sheet.get(SLOTS * at + slot));
  }

  /** It has made no copy yet. `pageFor` gives a kept page, a new one, or none for typed lines. */
  static resolved(
    input: PassInput,
    pageFor: (run: PageRun) => WorkedPage | undefined,
    pins?: ReadonlyMap<number, Pin>,
  ): Pass {
    const pages = new Map<PageRun, WorkedPage>();
    for (const run of input.field.rectLines.runs) {
      const page = pageFor(run);
      if (page) pages.set(run, page);
    }
    const pass = new Pass(input, pages, pins);
    pass.sheet.resolve(pass.fresh.map(([run]) => run));
    pass.findWrong();
    pass.countCopies();
    return pass;
  }

  get copies(): number {
    const { lines, pages } = this.sheet.input;
    return lines.runs.reduce(
      (sum, run) => sum + (pages.get(run)?.copies ?? run.end - run.first),
      0,
    );
  }

  /** Refuses each line that would pass the file's limit. All pages must be new. */
  refusePastLimit(): void {
    const { sheet, wrongness } = this;
    const { field, room } = this.input;
    let { spare } = room;
    for (let at = 0; at < field.rectLines.count; at++) {
      if (wrongness.has(at)) continue;
      const copies = this.gridOf(at)?.copies ?? 1;
      if (copies <= spare) {
        spare -= copies;
        continue;
      }
      sheet.report(at, tooManyRects(field.rectLines.place(at), room.limit));
      wrongness.spreadFrom(at);
    }
    this.countCopies();
  }

  makeCopies(): void {
    for (const [run, page] of this.fresh) {
      const { numbers, isWrong } = page;
      const grids = new Array<Grid | undefined>(isWrong.length).fill(undefined);
      for (let line = 0; line < grids.length; line++) {
        if (!isWrong[line]) grids[line] = this.gridOf(run.first + line);
      }
      page.block = new CopiesBlock(run, numbers, isWrong, grids);
    }
  }

  private findWrong(): void {
    const { sheet, wrongness } = this;
    const { lines } = sheet.input;
    sheet.termNumbers.forEach((value, term) => {
      if (Number.isNaN(value)) wrongness.mark(lines.count + term);
    });
    for (const [{ first }, { numbers, isWrong }] of this.fresh) {
      for (let cell = 0; cell < numbers.length; cell++) {
        if (Number.isNaN(numbers[cell])) isWrong[Math.floor(cell / SLOTS)] = 1;
      }
      for (let line = 0; line < isWrong.length; line++) {
        if (!isWrong[line] && this.isTooFar(first + line)) this.refuseTooFar(first + line);
      }
    }
    wrongness.spreadAll();
  }

  private isTooFar(at: number): boolean {
    const x = this.sheet.get(SLOTS * at + POSITION);
    const y = this.sheet.get(SLOTS * at + POSITION + 1);
    const reach = this.gridOf(at)?.reach;
    if (!reach) return Math.max(Math.abs(x), Math.abs(y)) > MAX_EXACT;
    return Math.max(-x - reach.left, -y - reach.top, x + reach.right, y + reach.bottom) > MAX_EXACT;
  }

  /** Only the first of a chain of `from=` gets the error. */
  private refuseTooFar(at: number): void {
    const { field, family } = this.input;
    const anchor = family.anchors[at];
    this.wrongness.mark(at);
    if (anchor >= 0 && this.isTooFar(anchor)) return;
    const message = `This rectangle, or a copy of it, would lie too far out. ${NUMBER_LIMIT}`;
    this.sheet.report(at, problem('limit', field.rectLines.place(at), message));
  }

  private countCopies(): void {
    for (const [{ first }, page] of this.fresh) {
      page.copies = 0;
      for (let line = 0; line < page.isWrong.length; line++) {
        if (!page.isWrong[line]) page.copies += this.gridOf(first + line)?.copies ?? 1;
      }
    }
  }
}
