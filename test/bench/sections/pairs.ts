import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SPARSE_WORKLOADS, workload, type Workload } from '../../support/workloads';
import { buildCgal, startCgal } from '../cgal';
import type { Form } from '../joins';
import { PEERS } from '../peer-joins';
import type { JoinJob } from '../programs/join-worker';
import { contendersOf, fastestOf, PATIENCE_MS, race, type Contender, type Run } from '../race';
import { formatCount, scalingRow, speedRow, type Ratios, type Row, type Section } from '../rows';

export const allPairs: Section = {
  title: 'All pairs, from a typed array to a visitor',
  async *run({ quick }) {
    const counts = quick ? [1e3, 1e4] : [1e3, 1e4, 1e5, 1e6];
    const hasCgal = buildCgal();
    if (!hasCgal) console.log('  CGAL or g++ is not installed, so its rows are skipped.');
    for (const name of SPARSE_WORKLOADS) {
      yield* againstPeers(name, 'typed', counts, () => ({}));
      for (const count of hasCgal ? counts.slice(-2) : []) yield await againstCgal(name, count);
      yield await againstItself(name, counts);
    }
  },
};

export const listedPairs: Section = {
  title: 'All pairs, from objects to a list',
  async *run({ quick }) {
    const targetsOf = (count: number) => ({ must: count >= 1e5 ? 5 : 1.5 });
    for (const name of SPARSE_WORKLOADS) {
      yield* againstPeers(name, 'objects', quick ? [1e3] : [1e3, 1e5], targetsOf);
    }
  },
};

async function* againstPeers(
  name: Workload,
  form: Form,
  counts: number[],
  targetsOf: (count: number) => Ratios,
): AsyncGenerator<Row> {
  let peers = PEERS;
  for (const count of counts) {
    const jobs = ['rects', ...peers].map((library) => ({ library, form, name, count }));
    const [ours, ...runs] = await raceInThreads(jobs);
    yield speedRow(
      `${name}, ${formatCount(count)}`,
      ours.ms,
      fastestOf(peers, runs),
      targetsOf(count),
    );
    if (count >= 1e5) peers = contendersOf(peers, runs);
  }
}

async function againstCgal(name: Workload, count: number): Promise<Row> {
  const cgal = await startCgal(workload(name, count));
  const job = { library: 'rects', form: 'typed', name, count } as const;
  const [ours, theirs] = await raceInThreads([job], [cgal.run]).finally(cgal.stop);
  const peer = { name: 'CGAL', ms: theirs?.ms };
  return speedRow(`${name}, ${formatCount(count)}, beside C++`, ours.ms, peer, { must: 1, aim: 3 });
}

/** The sizes take turns too, so that a change in the machine's load is not read as growth. */
async function againstItself(name: Workload, counts: number[]): Promise<Row> {
  const jobs = counts
    .toReversed()
    .map((count): JoinJob => ({ library: 'rects', form: 'typed', name, count }));
  const runs = await raceInThreads(jobs, [], (run) => run && { ms: run.ms });
  const times = runs.map((run) => run!.ms).reverse();
  return scalingRow(`${name}, time for 10× the input`, 'time', times);
}

async function raceInThreads(
  jobs: JoinJob[],
  outsiders: Contender[] = [],
  adapt = (run?: Run) => run,
) {
  const workers = jobs.map((job) => new Worker(`${__dirname}/join-worker.js`, { workerData: job }));
  try {
    await Promise.all(workers.map((worker) => once(worker, 'message')));
    const [ours, ...others] = workers.map((worker) => () => runOnce(worker).then(adapt));
    return await race(ours, [...others, ...outsiders]);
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
