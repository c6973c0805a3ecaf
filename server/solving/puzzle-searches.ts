import type { SolverState } from '../../core/ide';
import type { Position, Puzzle } from '../../core/puzzle';
import type { Verdict } from '../../core/solver';
import type { TaskOptions } from '../../core/tasks';
import type { Solver } from './solver';

export interface SearchListener {
  /** The state has changed. */
  changed(): void;
  failed(error: unknown): void;
}

/** The searches for one puzzle, and what they have found. */
export class PuzzleSearches {
  private found: { readonly verdict: Verdict; readonly isThorough: boolean } | undefined;
  private hasFailed = false;
  private live: AbortController | undefined;
  private further: AbortController | undefined;
  private all = new AbortController();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly solver: Solver,
    private readonly listener: SearchListener,
  ) {}

  get verdict(): Verdict | undefined {
    return this.found?.verdict;
  }

  get state(): SolverState {
    if (this.further) return { stage: 'searching-further' };
    if (this.hasFailed) return { stage: 'failed' };
    if (this.found) return { stage: 'done', ...this.found };
    return { stage: this.solver.liveLimit === 0 ? 'off' : 'searching' };
  }

  /** Searches up to the live limit, if nothing is known or under way. */
  async searchLive(): Promise<void> {
    if (this.state.stage !== 'searching') return;
    const { puzzle, solver } = this;
    this.live = new AbortController();
    await this.record(solver.solve('live', puzzle, { signals: [this.live.signal] }), false);
  }

  /** Searches up to the large limit, unless that is already under way. */
  async searchFurther(signal: AbortSignal, onProgress: TaskOptions['onProgress']): Promise<void> {
    if (this.further) return;
    this.live?.abort();
    this.further = new AbortController();
    this.hasFailed = false;
    this.listener.changed();
    const { puzzle, solver } = this;
    const signals = [signal, this.further.signal];
    const search = solver.solve('thorough', puzzle, { signals, onProgress });
    await this.record(
      search.finally(() => (this.further = undefined)),
      true,
    );
  }

  /** A verdict that is not kept, for a position that a player has reached. */
  async solveFrom(
    start: Position,
    isThorough: boolean,
    cancel: AbortSignal,
  ): Promise<Verdict | undefined> {
    const { solver, found } = this;
    const isStart = start.every((anchor, piece) => anchor === this.puzzle.start[piece]);
    const isFinal = found && (found.verdict.outcome !== 'limit' || found.isThorough || !isThorough);
    if (isStart && isFinal) return found.verdict;

    const puzzle = { ...this.puzzle, start };
    const signals = [cancel, this.all.signal];
    return solver.solve(isThorough ? 'thorough' : 'hint', puzzle, { signals });
  }

  cancelFurther(): void {
    this.further?.abort();
  }

  /** Stops every search. What is known stays known. */
  cancel(): void {
    for (const search of [this.live, this.further, this.all]) search?.abort();
    this.all = new AbortController();
  }

  /** Drops what depended on the live limit, which has changed. */
  forgetLiveLimit(): void {
    this.live?.abort();
    if (this.found?.verdict.outcome === 'limit' && !this.found.isThorough) this.found = undefined;
  }

  private async record(search: Promise<Verdict | undefined>, isThorough: boolean): Promise<void> {
    try {
      const verdict = await search;
      if (verdict) this.found = { verdict, isThorough };
    } catch (error) {
      this.hasFailed = true;
      this.listener.failed(error);
    }
    this.listener.changed();
  }
}
