import type { Code, Place, Related, Span } from '../../diagnostics';
import { listIn, type Box, type Exact } from '../../geometry';
import type { RectLines } from '../../model';
import { NO_PARENT } from '../../scene';
import type { Formula, PageRun, Reference } from '../../syntax';
import { calculate, type Scope } from '../arithmetic/calculate';
import { roundDown, type Rational } from '../arithmetic/fraction';
import { findLine } from '../copies/copy-names';
import type { Hierarchy } from '../copies/hierarchy';
import { checkResult, type Constraint } from '../errors/constraints';
import { cyclePath, describeCycle } from '../errors/cycles';
import { Measures, NO_LINE } from './measures';
import { PENDING, Resolver, type Graph } from './resolver';
import type { Scalars } from './scalars';
import { initialSlots, POSITION, SIZE, SLOT_TABLE, SLOTS, START, typedSlot } from './slots';
import type { Axis } from './slots';

/** Everything that a field's formulas can refer to. */
export interface GraphInput {
  readonly lines: RectLines;
  readonly hierarchy: Hierarchy;
  readonly scalars: Scalars;
  /** The values above the file's first field. NaN for one that has an error. */
  readonly fileValues: ReadonlyMap<string, Exact>;
}

/** Forces one copy of a line to a box, whatever the line's numbers say. A drag uses it. */
export interface Pin {
  readonly box: Box;
  readonly indices: readonly number[];
  /** The result: how much each of the line's four numbers must change to put the copy there. */
  readonly changes: Exact[];
}

export interface FormulaError extends Span {
  readonly code: Code;
  readonly message: string;
  readonly related?: readonly Related[];
  /** Set in place of a message, since the advice for an unknown name is costly to find. */
  readonly unknown?: Reference;
}

/**
 * A field's numbers as a dependency graph, evaluated like a spreadsheet. The nodes are the slots of
 * each `rect` line, and then the scalars. An error belongs to a node's **owner**: its `rect` line
 * or, numbered after the lines, its scalar.
 */
export class NumberGraph implements Graph, Scope {
  readonly scalarValues: Float64Array;
  /** The slots of each page that has a computed or pinned line. Other pages are read in place. */
  readonly pages = new Map<PageRun, Float64Array>();
  readonly errors = new Map<number, FormulaError[]>();
  /** Flat pairs of an owner and an owner that it refers to. */
  readonly references: number[] = [];
  usesInvalidFileValue = false;
  private readonly measures: Measures;
  private readonly resolver = new Resolver(this);
  private readonly lineCount: number;
  /** The owner of the node that is being computed. */
  private owner = 0;
  private isResolved = false;
  private lastRun: PageRun | undefined;
  private lastPage: Float64Array | undefined;

  /** Evaluates every node. */
  constructor(
    private readonly input: GraphInput,
    private readonly pins?: ReadonlyMap<number, Pin>,
  ) {
    const { lines, scalars, hierarchy } = input;
    const { pages, resolver } = this;
    this.lineCount = lines.count;
    this.scalarValues = new Float64Array(scalars.all.length).fill(PENDING);
    this.measures = new Measures(hierarchy, (at, slot) => resolver.read(SLOTS * at + slot));
    for (const run of lines.runs) if (run.block.computed) pages.set(run, initialSlots(run));
    for (const at of pins?.keys() ?? []) {
      const run = lines.runOf(at);
      const base = SLOTS * (at - run.first);
      const slots = pages.get(run) ?? initialSlots(run);
      pages.set(run, slots.fill(PENDING, base + START, base + SIZE + 2));
    }

    for (let at = 0; at < scalars.all.length; at++) resolver.resolve(SLOTS * lines.count + at);
    for (const [run, slots] of pages) {
      for (let at = 0; at < slots.length; at++) {
        if (slots[at] === PENDING) resolver.resolve(SLOTS * run.first + at);
      }
    }
    this.isResolved = true;
  }

  /** Evaluates any formula as if it stood on a `rect` line, or on none. It reports no errors. */
  tryOut(formula: Formula, at = this.lineCount): Exact {
    this.owner = at;
    return roundDown(calculate(formula, this));
  }

  get(node: number): number {
    const at = (node / SLOTS) | 0;
    if (at >= this.lineCount) return this.scalarValues[node - SLOTS * this.lineCount];
    const run = this.input.lines.runOf(at);
    const page = this.pageOf(run);
    return page ? page[node - SLOTS * run.first] : typedSlot(run, at + run.shift, node % SLOTS);
  }

  set(node: number, value: number): void {
    const at = (node / SLOTS) | 0;
    if (at >= this.lineCount) {
      this.scalarValues[node - SLOTS * this.lineCount] = value;
      return;
    }
    const run = this.input.lines.runOf(at);
    const page = this.pageOf(run);
    if (page) page[node - SLOTS * run.first] = value;
  }

  compute(node: number): number {
    const owner = (this.owner = this.ownerOf(node));
    if (owner < this.lineCount) return this.computeSlot(owner, node % SLOTS);
    const { written, span, title, constraint } = this.input.scalars.all[owner - this.lineCount];
    return typeof written === 'number' ? written : this.checked(written, span, title, constraint);
  }

  lookUp(reference: Reference): Rational {
    const { name, measure, rect } = reference;
    const { scalars, fileValues, lines } = this.input;
    const scalar = name === undefined ? undefined : scalars.values.get(name);
    if (scalar !== undefined) return this.readScalar(scalar);
    const value = name === undefined ? undefined : fileValues.get(name);
    if (value !== undefined) {
      this.usesInvalidFileValue ||= Number.isNaN(value) && !this.isResolved;
      return value;
    }

    const asker = this.owner < this.lineCount ? this.owner : NO_LINE;
    const { size } = scalars;
    if (measure && rect === undefined && size !== undefined) {
      this.refer(this.lineCount + size);
      this.refer(this.lineCount + size + 1);
      return this.measures.ofField(measure, asker, (axis) => this.readScalar(size + axis));
    }
    const target = rect === undefined ? undefined : findLine(lines, rect);
    if (measure && target) {
      this.refer(target.at);
      if (lines.isBroken(target.at)) return NaN;
      if (this.measures.mayHave(target)) return this.measures.ofRect(target, measure, asker);
    }
    this.fail(reference, { code: 'unknown-name', message: '', unknown: reference });
    return NaN;
  }

  onDivisionByZero(divisor: Formula): void {
    this.fail(divisor, { code: 'bad-formula', message: 'This divides by 0.' });
  }

  onCycle(needs: ReadonlyMap<number, readonly number[]>): void {
    const reportedLines = new Set<number>();
    for (const node of [...needs.keys()].sort((a, b) => a - b)) {
      const { line, start, end } = this.placeOf(node);
      if (reportedLines.has(line)) continue;
      reportedLines.add(line);
      const path = cyclePath(node, needs);
      const titles = path.map((it) => this.titleOf(it));
      const related = path
        .map((it, step) => ({ ...this.placeOf(it), message: titles[step] }))
        .filter((it) => it.line !== line);
      const message = `${titles[0]} depends on itself: ${describeCycle(titles, needs.size)}.`;
      this.report(this.ownerOf(node), { code: 'cycle', start, end, message, related });
    }
  }

  /** An owner keeps one error of each code: the leftmost on its line. */
  report(owner: number, error: FormulaError): void {
    const list = listIn(this.errors, owner);
    const known = list.findIndex(({ code }) => code === error.code);
    if (known < 0) list.push(error);
    else if (error.start < list[known].start) list[known] = error;
  }

  lineOf(owner: number): number {
    const { lines, scalars } = this.input;
    return owner < this.lineCount ? lines.line(owner) : scalars.all[owner - this.lineCount].line;
  }

  private fail({ start, end }: Span, error: Omit<FormulaError, keyof Span>): void {
    if (!this.isResolved) this.report(this.owner, { start, end, ...error });
  }

  private refer(other: number): void {
    if (!this.isResolved) this.references.push(this.owner, other);
  }

  private pageOf(run: PageRun): Float64Array | undefined {
    if (run !== this.lastRun) this.lastPage = this.pages.get((this.lastRun = run));
    return this.lastPage;
  }

  private computeSlot(at: number, slot: number): Exact {
    const { lines, hierarchy } = this.input;
    const axis = (slot & 1) as Axis;
    if (slot >= POSITION) {
      const anchor = hierarchy.anchors[at];
      if (anchor !== NO_PARENT) this.refer(anchor);
      else if (lines.options(at).isRelative) return NaN;
      return this.measures.originOf(at, axis) + this.resolver.read(SLOTS * at + START + axis);
    }
    const run = lines.runOf(at);
    const written =
      run.block.computed?.[at + run.shift]?.[slot] ?? typedSlot(run, at + run.shift, slot);
    const { word, constraint } = SLOT_TABLE[slot];
    const value =
      typeof written === 'number' ? written : this.checked(written, written, word, constraint);
    const pin = slot < SIZE + 2 ? this.pins?.get(at) : undefined;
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

  private checked(formula: Formula, span: Span, title: string, constraint?: Constraint): Exact {
    const value = roundDown(calculate(formula, this));
    const error = checkResult(value, title, constraint);
    if (error) this.fail(span, error);
    return error ? NaN : value;
  }

  private readScalar(scalar: number): Exact {
    this.refer(this.lineCount + scalar);
    return this.resolver.read(SLOTS * this.lineCount + scalar);
  }

  private ownerOf(node: number): number {
    const scalar = node - SLOTS * this.lineCount;
    return scalar < 0 ? Math.floor(node / SLOTS) : this.lineCount + scalar;
  }

  private titleOf(node: number): string {
    const { lines, scalars } = this.input;
    const owner = this.ownerOf(node);
    if (owner >= this.lineCount) return scalars.all[owner - this.lineCount].title;
    return `${lines.title(owner)}.${SLOT_TABLE[node % SLOTS].title}`;
  }

  /** Returns the place of a node's formula, or else of the name on its line. */
  private placeOf(node: number): Place {
    const { lines, scalars } = this.input;
    const owner = this.ownerOf(node);
    const scalar = owner < this.lineCount ? undefined : scalars.all[owner - this.lineCount];
    const written = scalar ? undefined : lines.computed(owner)?.at(node % SLOTS);
    const { start, end } =
      scalar?.span ?? (typeof written === 'object' ? written : lines.place(owner));
    return { line: this.lineOf(owner), start, end };
  }
}
