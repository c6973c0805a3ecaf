import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SPARSE_WORKLOADS, type Workload } from '../../support/workloads';
import type { JoinJob } from '../programs/join-worker';
import { PATIENCE_MS, race, type Run } from '../race';
import { formatCount, formatTime, scalingRow, speedRow, type Row, type Section } from '../rows';

const PEERS = ['flatbush', 'rbush', 'box-intersect'];

export const allPairs: Section = {
  title: 'All pairs from boxes in memory',
  async *run({ quick }) {
    const counts = quick ? [1e3, 1e4] : [1e3, 1e4, 1e5, 1e6];
    for (const name of SPARSE_WORKLOADS) {
      yield* againstPeers(name, counts);
      yield await againstItself(name, counts);
    }
  },
};

async function* againstPeers(name: Workload, counts: number[]): AsyncGenerator<Row> {
  let peers = PEERS;
  for (const count of counts) {
    const jobs = ['rects', ...peers].map((library) => ({ library, name, count }));
    const [ours, ...runs] = await raceInThreads(jobs);
    const ranking = PEERS.map((peer) => ({ name: peer, ms: runs[peers.indexOf(peer)]?.ms }));
    ranking.sort((a, b) => (a.ms ?? Number.MAX_VALUE) - (b.ms ?? Number.MAX_VALUE));
    const must = name === 'strips' || name === 'clusters' ? 1 : 4;
    const targets = count >= 1e5 ? { must, aim: 10 } : {};
    yield {
      ...speedRow(`${name}, ${formatCount(count)}`, ours.ms, ranking[0], targets),
      peer: ranking.map((peer) => `${peer.name} ${formatTime(peer.ms)}`).join(', '),
    };
    // No join does ten times the boxes in less than ten times the time.
    peers = peers.filter((_, i) => runs[i] && 10 * runs[i].ms <= PATIENCE_MS);
  }
}

/** The sizes take turns too, so that a change in the machine's load is not read as growth. */
async function againstItself(name: Workload, counts: number[]): Promise<Row> {
  const jobs = counts.toReversed().map((count) => ({ library: 'rects', name, count }));
  const runs = await raceInThreads(jobs, (run) => run && { ms: run.ms });
  const times = runs.map((run) => run!.ms).reverse();
  return scalingRow(`${name}, time for 10× the input`, 'time', times);
}

async function raceInThreads(jobs: JoinJob[], adapt = (run?: Run) => run) {
  const workers = jobs.map((job) => new Worker(`${__dirname}/join-worker.js`, { workerData: job }));
  try {
    await Promise.all(workers.map((worker) => once(worker, 'message')));
    const [ours, ...others] = workers.map((worker) => () => runOnce(worker).then(adapt));
    return await race(ours, others);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function runOnce(worker: Worker): Promise<Run | undefined> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  worker.postMessage('run');
  try {
    return (await once(worker, 'message', { signal }))[0];
  } catch (error) {
    if (!signal.aborted) throw error;
    await worker.terminate();
    return undefined;
  }
}
