import type { Limit } from '../../core/solver';
import type { Runtime } from '../runtime';
import { SolverThread } from './solver-thread';

/** What all open documents share. Each kind of search has a thread, so none waits for another. */
export class Solver {
  readonly live: SolverThread;
  readonly hints: SolverThread;
  /** One at a time, as each may take 2 GB. */
  readonly thorough: SolverThread;
  /** 0 turns live verdicts off. */
  liveLimit: Limit = 'quick';

  constructor(runtime: Runtime) {
    this.live = new SolverThread(runtime);
    this.hints = new SolverThread(runtime);
    this.thorough = new SolverThread(runtime);
  }
}
