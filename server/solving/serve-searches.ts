import type { CancellationToken, MessageConnection } from 'vscode-jsonrpc';
import { runJob } from '../../core/generator';
import { solve, type Search } from '../../core/solver';
import type { NextTurn } from '../runtime';
import { PROGRESS, RUN_JOB, SOLVE } from './searches';

/** A busy thread reads no messages, so it stops this often to see if it is cancelled. */
const MS_PER_TURN = 15;
const MS_BETWEEN_REPORTS = 200;

/** The work of a solver's thread. */
export function serveSearches(connection: MessageConnection, nextTurn: NextTurn): void {
  async function run<Result>(
    search: Search<Result>,
    token: CancellationToken,
  ): Promise<Result | null> {
    let pausedAt = performance.now();
    let reportedAt = pausedAt;
    while (!token.isCancellationRequested) {
      const step = search.next();
      if (step.done) return step.value;
      const now = performance.now();
      if (now - reportedAt >= MS_BETWEEN_REPORTS) {
        reportedAt = now;
        await connection.sendProgress(PROGRESS.type, PROGRESS.token, step.value);
      }
      if (now - pausedAt >= MS_PER_TURN) {
        await nextTurn();
        pausedAt = performance.now();
      }
    }
    return null;
  }

  connection.onRequest(SOLVE, ({ puzzle, limit }, token) => run(solve(puzzle, limit), token));
  connection.onRequest(RUN_JOB, (job, token) => run(runJob(job), token));
  connection.listen();
}
