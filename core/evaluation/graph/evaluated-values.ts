import { diagnostic, placeOf, type Diagnostic } from '../../diagnostics';
import { MAX_EXACT, type Exact } from '../../geometry';
import type { UnknownNames } from '../../model';
import { NUMBER_LIMIT, rectLimit, type Formula, type PageRun, type Quantity } from '../../syntax';
import { ComputedRects } from '../copies/computed-rects';
import { CopiesBlock } from '../copies/copies-block';
import { gridsOf, type RepeatGrid } from '../copies/repeat-grid';
import { explainUnknown } from '../errors/unknown-references';
import { ErrorPropagation } from './error-propagation';
import { NumberGraph, type GraphInput, type Pin } from './number-graph';
import { POSITION, SLOTS } from './slots';

/** How many more rectangles the file may have, and how many in all. */
export interface Room {
  readonly spare: number;
  readonly limit: number;
}

/** The results of all of a field's formulas, and the rectangles that they make. */
export class EvaluatedValues {
  readonly rects: ComputedRects;
  /** The rectangles that count toward the file's limit. */
  readonly copies: number;
  /** Some line was refused because the file has too many rectangles. */
  readonly isOverLimit: boolean;
  private readonly graph: NumberGraph;
  private readonly gridOf: (at: number) => RepeatGrid | undefined;

  constructor(
    readonly input: GraphInput,
    readonly room: Room,
  ) {
    const { lines, hierarchy, scalars } = input;
    const graph = (this.graph = new NumberGraph(input));
    this.gridOf = gridsOf(hierarchy, (at, slot) => graph.get(SLOTS * at + slot));
    const errors = new ErrorPropagation(lines.count + scalars.all.length, graph.references);
    const { isInvalid } = errors;
    this.findInvalid(errors);
    this.isOverLimit = this.countCopies(isInvalid) > room.spare;
    if (this.isOverLimit) this.refusePastLimit(errors);
    this.copies = this.countCopies(isInvalid);
    this.rects = new ComputedRects(lines, (run) => this.copiesOn(run, isInvalid));
    graph.scalarValues.forEach((_, at, values) => {
      if (isInvalid[lines.count + at]) values[at] = NaN;
    });
    graph.references.length = 0;
  }

  get usesInvalidFileValue(): boolean {
    return this.graph.usesInvalidFileValue;
  }

  /** NaN if it is invalid. */
  scalarValue(scalar: number): Exact {
    return this.graph.scalarValues[scalar];
  }

  /** Returns the value of a number on any line but a `rect` line, or NaN if it is invalid. */
  numberOf(quantity: Quantity): Exact {
    const scalar = this.input.scalars.indexOf(quantity);
    return scalar === undefined ? quantity.value : this.scalarValue(scalar);
  }

  /** Evaluates any formula as if it stood on a line. Returns NaN if it is invalid. */
  calculate(line: number, formula: Formula): Exact {
    return this.graph.tryOut(formula, this.input.lines.indexAt(line));
  }

  /** Returns at most one error of each code for a line. Unknown names may go to `unknown` instead. */
  errors(unknown: UnknownNames): Diagnostic[] {
    const { graph, input } = this;
    const seen = new Set<string>();
    return [...graph.errors]
      .flatMap(([owner, errors]) => errors.map((error) => ({ line: graph.lineOf(owner), error })))
      .sort((a, b) => a.line - b.line || a.error.start - b.error.start)
      .filter(({ line, error }) => seen.size < seen.add(`${line} ${error.code}`).size)
      .flatMap(({ line, error }) => {
        if (error.unknown) return explainUnknown(line, error.unknown, input, unknown);
        const { code, message, related } = error;
        return diagnostic(code, placeOf(line, error), message, related && { related });
      });
  }

  /** Fills in the changes that put every pinned line in place at once. The keys are lines. */
  solvePins(pins: ReadonlyMap<number, Pin>): void {
    new NumberGraph(this.input, pins);
  }

  private findInvalid(errors: ErrorPropagation): void {
    const { graph } = this;
    const { lines, hierarchy } = this.input;
    const invalid: number[] = [];
    graph.scalarValues.forEach((value, scalar) => {
      if (Number.isNaN(value)) invalid.push(lines.count + scalar);
    });
    for (const run of lines.runs) {
      const slots = graph.pages.get(run);
      for (let at = run.first; at < run.end; at++) {
        if (slots ? hasNaN(slots, SLOTS * (at - run.first)) : !lines.hasBox(at)) invalid.push(at);
        else if (slots && this.isTooFar(at)) {
          invalid.push(at);
          // Only the first line of a chain of `from=` gets the message.
          const anchor = hierarchy.anchors[at];
          if (anchor >= 0 && this.isTooFar(anchor)) continue;
          this.refuse(
            at,
            `This rectangle, or a copy of it, would lie too far out. ${NUMBER_LIMIT}`,
          );
        }
      }
    }
    for (const owner of invalid) errors.invalidate(owner);
  }

  private isTooFar(at: number): boolean {
    const x = this.graph.get(SLOTS * at + POSITION);
    const y = this.graph.get(SLOTS * at + POSITION + 1);
    const reach = this.gridOf(at)?.reach;
    if (!reach) return Math.max(Math.abs(x), Math.abs(y)) > MAX_EXACT;
    return Math.max(-x - reach.left, -y - reach.top, x + reach.right, y + reach.bottom) > MAX_EXACT;
  }

  private countCopies(isInvalid: Uint8Array): number {
    let copies = 0;
    for (let at = 0; at < this.input.lines.count; at++) {
      if (!isInvalid[at]) copies += this.gridOf(at)?.copies ?? 1;
    }
    return copies;
  }

  private refusePastLimit(errors: ErrorPropagation): void {
    let { spare } = this.room;
    for (let at = 0; at < this.input.lines.count; at++) {
      if (errors.isInvalid[at]) continue;
      const copies = this.gridOf(at)?.copies ?? 1;
      if (copies <= spare) {
        spare -= copies;
        continue;
      }
      this.refuse(at, rectLimit(this.room.limit));
      errors.invalidate(at);
    }
  }

  private refuse(at: number, message: string): void {
    const { start, end } = this.input.lines.place(at);
    this.graph.report(at, { code: 'limit', start, end, message });
  }

  /** Returns undefined for a page of typed lines, which the scene uses as it is. */
  private copiesOn(run: PageRun, isInvalid: Uint8Array): CopiesBlock | undefined {
    const { graph } = this;
    if (!graph.pages.has(run) && !this.isOverLimit) return undefined;
    const slots =
      graph.pages.get(run) ??
      new Float64Array(SLOTS * (run.end - run.first)).map((_, at) =>
        graph.get(SLOTS * run.first + at),
      );
    const hasError = isInvalid.subarray(run.first, run.end);
    const grids = Array.from(hasError, (is, at) => (is ? undefined : this.gridOf(run.first + at)));
    return new CopiesBlock(run, slots, hasError, grids);
  }
}

function hasNaN(slots: Float64Array, first: number): boolean {
  for (let at = first; at < first + SLOTS; at++) if (Number.isNaN(slots[at])) return true;
  return false;
}
