// The solver's thread. It is bundled on its own, as dist/solver-worker.js.
import { parentPort } from 'node:worker_threads';
import { solve } from '../../core/solver/solve';
import type { Job, Report } from './job';

const MS_BETWEEN_REPORTS = 200;

function post(report: Report): void {
  parentPort?.postMessage(report);
}

function run({ puzzle, limit, cancelled }: Job): Report {
  const search = solve(puzzle, limit);
  let reportedAt = performance.now();
  while (Atomics.load(cancelled, 0) === 0) {
    const step = search.next();
    if (step.done) return { kind: 'verdict', verdict: step.value };
    if (performance.now() - reportedAt < MS_BETWEEN_REPORTS) continue;
    reportedAt = performance.now();
    post({ kind: 'progress', progress: step.value });
  }
  return { kind: 'cancelled' };
}

parentPort?.on('message', (job: Job) => post(run(job)));
