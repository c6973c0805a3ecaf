import type { Puzzle } from '../../core/puzzle';
import type { Limit, Verdict } from '../../core/solver';
import { TaskPool, type StartThread, type TaskOptions } from '../../core/tasks';

type Purpose = 'live' | 'hint' | 'thorough';

/** The solver that all open documents share. */
export class Solver {
  /** 0 turns live verdicts off. */
  liveLimit: Limit = 'quick';
  /** One thread for each purpose: none waits for another, and a thorough search may take 2 GB. */
  private readonly pools: Record<Purpose, TaskPool>;

  constructor(startThread: StartThread) {
    const pool = (): TaskPool => new TaskPool(startThread, 1);
    this.pools = { live: pool(), hint: pool(), thorough: pool() };
  }

  /** Resolves with undefined if the search is cancelled. */
  async solve(
    purpose: Purpose,
    puzzle: Puzzle,
    options: TaskOptions,
  ): Promise<Verdict | undefined> {
    const limit = purpose === 'thorough' ? 'thorough' : this.liveLimit || 'quick';
    return (await this.pools[purpose].run('study', { puzzle, limit }, options))?.verdict;
  }

  stop(): void {
    for (const pool of Object.values(this.pools)) pool.stop();
  }
}
