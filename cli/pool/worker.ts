// A thread of the command's pool. It is bundled on its own, as dist/cli-worker.js.
import { parentPort } from 'node:worker_threads';
import { takeTask, type SharedBatch, type TaskReport } from './messages';
import { startTask } from './tasks';

const MS_BETWEEN_REPORTS = 200;

function post(report: TaskReport): void {
  parentPort?.postMessage(report);
}

function run({ id, name, inputs }: SharedBatch, index: number): void {
  const search = startTask(name, inputs[index]);
  let reportedAt = performance.now();
  let step = search.next();
  for (; !step.done; step = search.next()) {
    if (performance.now() - reportedAt < MS_BETWEEN_REPORTS) continue;
    reportedAt = performance.now();
    post({ batch: id, index, progress: step.value });
  }
  post({ batch: id, index, output: step.value });
}

parentPort?.on('message', (batch: SharedBatch) => {
  for (let index = takeTask(batch); index !== undefined; index = takeTask(batch)) run(batch, index);
});
