import type { Span } from '../../diagnostics';
import { listIn, type Box, type Exact } from '../../geometry';
import type { RectLines } from '../../model';
import { NO_PARENT } from '../../scene';
import type { Formula, PageRun, Reference } from '../../syntax';
import { calculate, type Scope } from '../arithmetic/calculate';
import { findTarget } from '../copies/copy-names';
import type { Family } from '../copies/family';
import { roundDown, type Rational } from '../arithmetic/fraction';
import { Measures, NO_LINE } from './measures';
import { problem, problemWith, type Problem, type Range } from '../errors/problems';
import { PENDING, Resolver, type Cells } from './resolver';
import { describeRing, ringFrom } from '../errors/rings';
import { POSITION, SIZE, SLOT_TABLE, SLOTS, START, type Axis } from './slots';
import type { Terms } from './terms';
import { typedNumber, type WorkedPage } from './worked-page';

/** Where one copy of a line is wanted, whatever its numbers say. */
export interface Pin {
  readonly box: Box;
  readonly indices: readonly number[];
  /** Filled in: by how much each of the line's four numbers must change for that. */
  readonly changes: Exact[];
}

export interface SheetInput {
  readonly lines: RectLines;
  readonly family: Family;
  readonly terms: Terms;
  /** For each run with a computed line, and any other that is to be worked out. */
  readonly pages: ReadonlyMap<PageRun, WorkedPage>;
  /** The file's values. NaN for a wrong one. */
  readonly outer: ReadonlyMap<string, Exact>;
  readonly pins?: ReadonlyMap<number, Pin>;
}

/**
 * All the numbers of a field, as the cells of a spreadsheet: the slots of each `rect` line, and
 * then the terms. An **owner** is what can be wrong as a whole: a `rect` line, or after them a term.
 */
export class Sheet implements Cells, Scope {
  readonly termNumbers: Float64Array;
  readonly termProblems = new Map<number, Problem[]>();
  /** Pairs of an owner and one that it mentions. */
  readonly mentions: number[] = [];
  readonly measures: Measures;
  hasCycle = false;
  termUsesWrongFileValue = false;
  private readonly resolver = new Resolver(this);
  private readonly lineCount: number;
  /** The owner of the cell that is being computed. */
  private owner = 0;
  private isTryingOut = false;
  private lastRun: PageRun | undefined;
  private lastPage: WorkedPage | undefined;

  constructor(readonly input: SheetInput) {
    this.lineCount = input.lines.count;
    this.termNumbers = new Float64Array(input.terms.all.length).fill(PENDING);
    this.measures = new Measures(input.family, (at, slot) => this.resolver.read(SLOTS * at + slot));
  }

  /** Works out all terms, and all lines of these runs. */
  resolve(runs: readonly PageRun[]): void {
    const { resolver, lineCount, termNumbers } = this;
    for (let term = 0; term < termNumbers.length; term++)
      resolver.resolve(SLOTS * lineCount + term);
    for (const run of runs) {
      const numbers = this.input.pages.get(run)?.numbers ?? [];
      for (let cell = 0; cell < numbers.length; cell++) {
        if (numbers[cell] === PENDING) resolver.resolve(SLOTS * run.first + cell);
      }
    }
  }

  /** A formula that is not in the sheet, as if on a `rect` line or on none. It reports nothing. */
  tryOut(formula: Formula, at = this.lineCount): Exact {
    this.owner = at;
    this.isTryingOut = true;
    return roundDown(calculate(formula, this));
  }

  get(cell: number): number {
    const at = (cell / SLOTS) | 0;
    if (at >= this.lineCount) return this.termNumbers[cell - SLOTS * this.lineCount];
    const run = this.input.lines.runOf(at);
    const page = this.pageOf(run);
    return page
      ? page.numbers[cell - SLOTS * run.first]
      : typedNumber(run, at + run.shift, cell % SLOTS);
  }

  set(cell: number, value: number): void {
    const at = (cell / SLOTS) | 0;
    if (at >= this.lineCount) {
      this.termNumbers[cell - SLOTS * this.lineCount] = value;
      return;
    }
    const run = this.input.lines.runOf(at);
    const page = this.pageOf(run);
    if (page) page.numbers[cell - SLOTS * run.first] = value;
  }

  compute(cell: number): number {
    const owner = (this.owner = this.ownerOf(cell));
    if (owner < this.lineCount) return this.computeSlot(owner, cell % SLOTS);
    const { written, span, title, range } = this.input.terms.all[owner - this.lineCount];
    return typeof written === 'number' ? written : this.checked(written, span, title, range);
  }

  lookUp(reference: Reference): Rational {
    const { name, measure, rect } = reference;
    const { terms, outer, lines } = this.input;
    const term = name === undefined ? undefined : terms.values.get(name);
    if (term !== undefined) return this.readTerm(term);
    const value = name === undefined ? undefined : outer.get(name);
    if (value !== undefined) return this.noteFileValue(value);

    const asker = this.owner < this.lineCount ? this.owner : NO_LINE;
    const { size } = terms;
    if (measure && rect === undefined && size !== undefined) {
      this.mentions.push(this.owner, this.lineCount + size, this.owner, this.lineCount + size + 1);
      return this.measures.ofField(measure, asker, (axis) => this.readTerm(size + axis));
    }
    const target = rect === undefined ? undefined : findTarget(lines, rect);
    if (measure && target) {
      this.mentions.push(this.owner, target.at);
      if (lines.isBroken(target.at)) return NaN;
      if (this.measures.mayHave(target)) return this.measures.ofRect(target, measure, asker);
    }
    this.report(this.owner, { ...problem('unknown-name', reference, ''), unknown: reference });
    return NaN;
  }

  onDivisionByZero(divisor: Formula): void {
    this.report(this.owner, problem('bad-formula', divisor, 'This divides by 0.'));
  }

  onCycle(needs: ReadonlyMap<number, readonly number[]>): void {
    this.hasCycle = true;
    const shown = new Set<number>();
    for (const cell of [...needs.keys()].sort((a, b) => a - b)) {
      const { line } = this.placeOf(cell);
      if (shown.has(line)) continue;
      shown.add(line);
      const ring = ringFrom(cell, needs);
      const titles = ring.map((it) => this.titleOf(it));
      const related = ring
        .map((it, step) => ({ ...this.placeOf(it), message: titles[step] }))
        .filter((it) => it.line !== line);
      const message = `${titles[0]} needs itself: ${describeRing(titles, needs.size)}.`;
      this.report(this.ownerOf(cell), {
        ...problem('cycle', this.placeOf(cell), message),
        related,
      });
    }
  }

  /** An owner keeps one problem of each code: the first on its line. */
  report(owner: number, found: Problem): void {
    if (this.isTryingOut) return;
    const run = owner < this.lineCount ? this.input.lines.runOf(owner) : undefined;
    const lists = run ? this.pageOf(run)?.problems : this.termProblems;
    const list = lists ? listIn(lists, owner - (run?.first ?? this.lineCount)) : [];
    const known = list.findIndex(({ code }) => code === found.code);
    if (known < 0) list.push(found);
    else if (found.start < list[known].start) list[known] = found;
  }

  pageOf(run: PageRun): WorkedPage | undefined {
    if (run !== this.lastRun) this.lastPage = this.input.pages.get((this.lastRun = run));
    return this.lastPage;
  }

  private computeSlot(at: number, slot: number): Exact {
    const { lines, family, pins } = this.input;
    const axis = (slot & 1) as Axis;
    if (slot >= POSITION) {
      const anchor = family.anchors[at];
      if (anchor !== NO_PARENT) this.mentions.push(at, anchor);
      else if (lines.options(at).isRelative) return NaN;
      return this.measures.originOf(at, axis) + this.resolver.read(SLOTS * at + START + axis);
    }
    const run = lines.runOf(at);
    const written =
      run.block.computed?.[at + run.shift]?.[slot] ?? typedNumber(run, at + run.shift, slot);
    const { word, range } = SLOT_TABLE[slot];
    const value =
      typeof written === 'number' ? written : this.checked(written, written, word, range);
    const pin = slot < SIZE + 2 ? pins?.get(at) : undefined;
    return pin ? this.pinned(at, slot, value, pin) : value;
  }

  private pinned(at: number, slot: number, value: Exact, pin: Pin): Exact {
    const axis = (slot & 1) as Axis;
    const { left, top, right, bottom } = pin.box;
    const [start, end] = axis === 0 ? [left, right] : [top, bottom];
    const wanted =
      slot >= SIZE
        ? end - start
        : start -
          this.measures.originOf(at, axis) -
          this.measures.offsetOfCopy(at, pin.indices, axis);
    pin.changes[slot] = wanted - value;
    return wanted;
  }

  private checked(formula: Formula, span: Span, what: string, range?: Range): Exact {
    const value = roundDown(calculate(formula, this));
    const found = problemWith(value, span, what, range);
    if (found) this.report(this.owner, found);
    return found ? NaN : value;
  }

  private readTerm(term: number): Exact {
    this.mentions.push(this.owner, this.lineCount + term);
    return this.resolver.read(SLOTS * this.lineCount + term);
  }

  private noteFileValue(value: Exact): Exact {
    if (!Number.isNaN(value) || this.isTryingOut) return value;
    const page = this.owner < this.lineCount && this.pageOf(this.input.lines.runOf(this.owner));
    if (page) page.usesWrongFileValue = true;
    else this.termUsesWrongFileValue = true;
    return value;
  }

  private ownerOf(cell: number): number {
    const term = cell - SLOTS * this.lineCount;
    return term < 0 ? Math.floor(cell / SLOTS) : this.lineCount + term;
  }

  private titleOf(cell: number): string {
    const { lines, terms } = this.input;
    const owner = this.ownerOf(cell);
    if (owner >= this.lineCount) return terms.all[owner - this.lineCount].title;
    return `${lines.title(owner)}.${SLOT_TABLE[cell % SLOTS].title}`;
  }

  /** Its formula, or else the name on its line. */
  private placeOf(cell: number): Span & { readonly line: number } {
    const { lines, terms } = this.input;
    const owner = this.ownerOf(cell);
    const term = owner < this.lineCount ? undefined : terms.all[owner - this.lineCount];
    const written = term ? undefined : lines.computed(owner)?.at(cell % SLOTS);
    const { start, end } =
      term?.span ?? (typeof written === 'object' ? written : lines.place(owner));
    return { line: term?.line ?? lines.line(owner), start, end };
  }
}
