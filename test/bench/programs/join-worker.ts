// Runs one library's join on one workload whenever it is asked. A thread of its own gives each
// library its own heap and compiled code, and lets one that takes too long be stopped.
import { parentPort, workerData } from 'node:worker_threads';
import { workload, type Workload } from '../../support/workloads';
import { prepareJoin, type Form } from '../joins';
import type { Run } from '../race';

export interface JoinJob {
  readonly library: string;
  readonly form: Form;
  readonly name: Workload;
  readonly count: number;
}

/** A shorter job is repeated for this long, and its mean taken. */
const LEAST_MS = 100;

const { library, form, name, count }: JoinJob = workerData;
const join = prepareJoin(library, form, workload(name, count));
const answer = { pairs: 0, checksum: 0 };

function found(a: number, b: number) {
  answer.pairs++;
  answer.checksum ^= Math.imul(2 * a + 1, 2 * b + 1) + a + b;
}

parentPort!.on('message', () => {
  const start = performance.now();
  let repeats = 0;
  let list: number[][] | void;
  do {
    answer.pairs = answer.checksum = 0;
    list = join(found);
    repeats++;
  } while (performance.now() - start < LEAST_MS);
  const ms = (performance.now() - start) / repeats;
  for (const [a, b] of list ?? []) found(a, b);
  parentPort!.postMessage({ ms, answer } satisfies Run);
});
parentPort!.postMessage('ready');
