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

/** Maps a scene's rectangles back to the text that declares them. */
export abstract class Origins {
  /** False if each rectangle has a declaration of its own. */
  readonly hasCopies: boolean = false;

  constructor(protected readonly count: number) {}

  /** Returns where a rectangle's diagnostics go. */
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

  /** Returns how many rectangles are declared above a line. They must be in the order of the text. */
  countAbove(line: FieldLine): number {
    return bisect(this.count, (n) => this.line(n) >= line);
  }

  /** Returns the first rectangle that a line declares. */
  numberAt(line: FieldLine): number | undefined {
    const n = this.countAbove(line);
    return n < this.count && this.line(n) === line ? n : undefined;
  }
}
