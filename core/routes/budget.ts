/** A few seconds of work, which is enough to explore all the space around 80,000 obstacles. */
const MAX_STEPS = 60_000_000;

/** What an object that stays in memory costs, so that the limit bounds memory as well as time. */
export const STEPS_PER_OBJECT = 16;

class LimitReached extends Error {}

/** Limits the work of route searches. The movers of one line share one. */
export class RouteBudget {
  constructor(private stepsLeft = MAX_STEPS) {}

  get isSpent(): boolean {
    return this.stepsLeft < 0;
  }

  spend(steps: number): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft < 0) throw new LimitReached();
  }
}

/** Runs a search that spends from a budget, and returns undefined if the budget runs out. */
export function unlessOverBudget<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof LimitReached) return undefined;
    throw error;
  }
}
