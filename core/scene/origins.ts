import type { FieldLine, Place } from '../diagnostics';
import { bisect, type Box, type Exact } from '../geometry';

/** New text for a place. */
export interface Replacement extends Place {
  readonly text: string;
}

/** Why something cannot be done, as a sentence for the user. */
export interface Refusal {
  readonly refusal: string;
}

/** The rectangles numbered `first` up to `end`, which one declaration makes. */
export interface Copies {
  readonly first: number;
  readonly end: number;
}

/** Leads from a scene's rectangles back to where they are written, which is in their order. */
export abstract class Origins {
  /** False promises that each rectangle has a declaration of its own. */
  readonly hasCopies: boolean = false;

  constructor(protected readonly count: number) {}

  /** Where diagnostics about a rectangle stand. */
  abstract place(n: number): Place;

  /**
   * Returns the smallest change to the text that should produce these boxes. The planner proves
   * that it does. `roundTerm` may round an amount that is added to a formula.
   */
  abstract rewrite(
    wanted: ReadonlyMap<number, Box>,
    roundTerm?: (term: Exact) => Exact,
  ): Replacement[] | Refusal;

  line(n: number): FieldLine {
    return this.place(n).line;
  }

  copiesOf(n: number): Copies {
    return { first: n, end: n + 1 };
  }

  /** How many rectangles stand above a line. */
  countAbove(line: FieldLine): number {
    return bisect(this.count, (n) => this.line(n) >= line);
  }

  /** The first rectangle that a line declares. */
  numberAt(line: FieldLine): number | undefined {
    const n = this.countAbove(line);
    return n < this.count && this.line(n) === line ? n : undefined;
  }
}
