import type { Limit, Progress } from './verdict';

/**
 * The memory for one search's positions. The rest of 2 GB is for tables, garbage and the runtime.
 */
export const MEMORY_BYTES = 1_300_000_000;

// Work is counted rather than timed, so that a verdict is the same on every machine. One unit is
// about a nanosecond.
const DEFAULTS = {
  quick: { positions: 2_000_000, work: 1e9, bytes: 200_000_000 },
  thorough: { positions: 50_000_000, work: 120e9, bytes: MEMORY_BYTES },
};
const WORK_BETWEEN_PAUSES = 3_000_000;

/** The limits of one solver call, and its progress so far. */
export class Budget {
  /** The most positions that a search may count. */
  positions: number;
  /**
   * The most positions that fit in memory. This differs from `positions` only if several count as
   * one.
   */
  readonly storable: number;
  readonly work: number;
  private workBeforePause = 0;
  private workSincePause = 0;
  private held = 0;
  private proved = 0;

  constructor(
    private readonly limit: Limit,
    bytesPerPosition: number,
  ) {
    const { positions, work, bytes } =
      typeof limit === 'number'
        ? { positions: limit, work: Infinity, bytes: MEMORY_BYTES }
        : DEFAULTS[limit];
    this.storable = Math.max(1, Math.floor(bytes / bytesPerPosition));
    this.positions = Math.max(1, Math.floor(Math.min(positions, this.storable)));
    this.work = work;
  }

  /**
   * Lifts the memory limit, for a search that stores no positions. An explicit limit still applies.
   */
  liftMemoryLimit(): void {
    this.positions = typeof this.limit === 'number' ? this.limit : Infinity;
  }

  spend(work: number): void {
    this.workSincePause += work;
  }

  get spent(): number {
    return this.workBeforePause + this.workSincePause;
  }

  get isExhausted(): boolean {
    return this.spent >= this.work;
  }

  get isPauseDue(): boolean {
    return this.workSincePause >= WORK_BETWEEN_PAUSES;
  }

  /** The best lower bound proved so far. */
  get atLeast(): number {
    return this.proved;
  }

  prove(atLeast: number): void {
    this.proved = Math.max(this.proved, atLeast);
  }

  /**
   * Returns the progress to yield. Its `limit` estimates how many positions the remaining work
   * allows.
   */
  pause(held = 0): Progress {
    this.workBeforePause = this.spent;
    this.workSincePause = 0;
    this.held = Math.max(this.held, held);
    const positions = Math.max(Math.min(this.held, this.positions), 1);
    const affordable = Math.floor(positions * Math.max(1, this.work / this.spent));
    return { positions, limit: Math.min(this.positions, affordable), atLeast: this.proved };
  }
}
