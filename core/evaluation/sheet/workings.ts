import type { Diagnostic } from '../../diagnostics';
import type { Exact } from '../../geometry';
import type { UnknownNames } from '../../model';
import type { Formula, PageRun, Quantity } from '../../syntax';
import { ComputedRects } from '../copies/computed-rects';
import { Pass, type PassInput } from './pass';
import { diagnosticOf, type Problem } from '../errors/problems';
import { changedNames, runsReachedBy, type Version } from './reach-of-edit';
import { PENDING } from './resolver';
import { Sheet, type Pin } from './sheet';
import { SIZE, SLOTS, START } from './slots';
import { explainUnknown } from '../errors/unknown-references';
import { WorkedPage } from './worked-page';

/** All the numbers of one version of a field, worked out, and the rectangles that they make. */
export class Workings {
  readonly rects: ComputedRects;
  /** The rectangles that count toward the file's limit. */
  readonly copies: number;
  /** Some line was refused for want of room. */
  readonly isOverLimit: boolean;
  readonly usesWrongFileValue: boolean;
  private readonly pages: ReadonlyMap<PageRun, WorkedPage>;
  private readonly termNumbers: Float64Array;
  private readonly termProblems: ReadonlyMap<number, readonly Problem[]>;
  /** Whether later versions can keep pages. A cycle's or a limit's errors depend on other lines. */
  private readonly isKeepable: boolean;

  /** It works out again only the pages that the changes since `earlier` reach. */
  constructor(
    readonly input: PassInput,
    earlier?: Workings,
  ) {
    const { field, room } = input;
    const kept = earlier?.pagesKeptFor(input, changedNames(earlier.input, input));
    let pass = Pass.resolved(input, (run) => kept?.(run) ?? pageIfComputed(run));
    this.isOverLimit = pass.copies > room.spare;
    if (this.isOverLimit) {
      pass = Pass.resolved(input, (run) => new WorkedPage(run));
      pass.refusePastLimit();
    }
    pass.makeCopies();

    const { sheet, wrongness } = pass;
    const { pages } = sheet.input;
    this.pages = pages;
    this.copies = pass.copies;
    this.rects = new ComputedRects(field.rectLines, (run) => pages.get(run)?.block);
    this.termNumbers = sheet.termNumbers.map((value, term) =>
      wrongness.has(field.rectLines.count + term) ? NaN : value,
    );
    this.termProblems = sheet.termProblems;
    this.usesWrongFileValue =
      sheet.termUsesWrongFileValue || [...pages.values()].some((it) => it.usesWrongFileValue);
    this.isKeepable = !sheet.hasCycle && !this.isOverLimit;
  }

  /** NaN if it is wrong. */
  numberOfTerm(term: number): Exact {
    return this.termNumbers[term];
  }

  /** Of a number on any line but a `rect`. NaN if it is wrong. */
  numberOf(quantity: Quantity): Exact {
    const term = this.input.terms.termOf(quantity);
    return term === undefined ? quantity.value : this.termNumbers[term];
  }

  /** What any formula would come to on a line. NaN if it is wrong. */
  calculate(line: number, formula: Formula): Exact {
    const { field, family, terms, outer } = this.input;
    const sheet = new Sheet({ lines: field.rectLines, family, terms, pages: this.pages, outer });
    sheet.termNumbers.set(this.termNumbers);
    return sheet.tryOut(formula, field.rectLines.indexAt(line));
  }

  errors(unknown: UnknownNames): Diagnostic[] {
    const { field, terms } = this.input;
    const problems: [line: number, Problem][] = [];
    for (const [term, some] of this.termProblems) {
      for (const it of some) problems.push([terms.all[term].line, it]);
    }
    for (const [{ first }, page] of this.pages) {
      for (const [at, some] of page.problems) {
        for (const it of some) problems.push([field.rectLines.line(first + at), it]);
      }
    }
    const seen = new Set<string>();
    return problems
      .sort(([lineA, a], [lineB, b]) => lineA - lineB || a.start - b.start)
      .filter(([line, { code }]) => seen.size < seen.add(`${line} ${code}`).size)
      .flatMap(([line, it]) =>
        it.unknown
          ? explainUnknown(line, it.unknown, this.input, unknown)
          : [diagnosticOf(line, it)],
      );
  }

  /** Fills in each pin's changes, for all of them to land at once. Pins go by line. */
  solvePins(pins: ReadonlyMap<number, Pin>): void {
    const { input } = this;
    const { rectLines } = input.field;
    const names = [...pins.keys()].flatMap((at) => rectLines.name(at) ?? []);
    const kept = this.pagesKeptFor(input, new Set(names));
    const pinned = new Map<PageRun, WorkedPage>();
    for (const at of pins.keys()) {
      const run = rectLines.runOf(at);
      const page = pinned.get(run) ?? new WorkedPage(run);
      const base = SLOTS * (at - run.first);
      pinned.set(run, page);
      page.numbers.fill(PENDING, base + START, base + SIZE + 2);
    }
    Pass.resolved(input, (run) => pinned.get(run) ?? kept?.(run) ?? pageIfComputed(run), pins);
  }

  private pagesKeptFor(
    { field, terms }: Version,
    changed: ReadonlySet<string>,
  ): ((run: PageRun) => WorkedPage | undefined) | undefined {
    const reached = this.isKeepable ? runsReachedBy(changed, field.rectLines, terms) : undefined;
    if (!reached) return undefined;
    const byBlock = new Map([...this.pages].map(([run, page]) => [run.block, page]));
    return (run) => {
      const page = reached.has(run) ? undefined : byBlock.get(run.block);
      return page?.isFor(run) ? page : undefined;
    };
  }
}

function pageIfComputed(run: PageRun): WorkedPage | undefined {
  return run.block.computed && new WorkedPage(run);
}
