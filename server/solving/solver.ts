import path from 'node:path';
import type { Limit } from '../../core/solver/verdict';
import { SolverThread } from './solver-thread';

/** What all open documents share. Each kind of search has a thread, so none waits for another. */
export class Solver {
  readonly live: SolverThread;
  readonly hints: SolverThread;
  /** One at a time, as each may take 2 GB. */
  readonly thorough: SolverThread;
  /** 0 turns live verdicts off. */
  liveLimit: Limit = 'quick';

  constructor(script = path.join(__dirname, 'solver-worker.js')) {
    this.live = new SolverThread(script);
    this.hints = new SolverThread(script);
    this.thorough = new SolverThread(script);
  }
}
