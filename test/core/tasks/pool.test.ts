import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { Queue, serveTasks, TaskPool } from '../../../core/tasks';
import { corridor, hugePuzzle } from '../../support/puzzles';
import { puzzleIn } from '../solver/puzzles-in';

const request = (text: string) => ({ puzzle: puzzleIn(text), limit: 50_000_000 });

/** A pool whose threads run in this one. */
function poolOf(size: number) {
  const threads = [];
  const pool = new TaskPool((receive) => {
    const handle = serveTasks(receive, () => setImmediate());
    threads.push({ receive });
    return { post: (message) => void setImmediate().then(() => handle(message)), terminate() {} };
  }, size);
  return { pool, threads };
}

describe('the task pool', () => {
  it('yields outputs in the order of the inputs, on no more threads than its size', async () => {
    const { pool, threads } = poolOf(2);
    const moves = [];
    const inputs = [30, 1, 2, 9].map((it) => request(corridor(it)));
    for await (const { verdict } of pool.runAll('study', inputs)) moves.push(verdict.moves);
    pool.stop();
    assert.deepEqual(moves, [30, 1, 2, 9]);
    assert.equal(threads.length, 2);
  });

  it('cancels running and waiting tasks, and reuses the thread', async () => {
    const { pool, threads } = poolOf(1);
    const controller = new AbortController();
    const signals = [new AbortController().signal, controller.signal];
    const cancelled = [1, 2].map(() => pool.run('study', request(hugePuzzle()), { signals }));
    const next = pool.run('study', request(corridor(3)));
    controller.abort();
    assert.deepEqual(await Promise.all(cancelled), [undefined, undefined]);
    assert.equal((await next).verdict.moves, 3);
    pool.stop();
    assert.equal(threads.length, 1);
  });

  it('fails only the task whose thread dies', async () => {
    const { pool, threads } = poolOf(1);
    const [first, second] = [2, 3].map((it) => pool.run('study', request(corridor(it))));
    threads[0].receive({ error: new Error('Out of memory') });
    await assert.rejects(first, /Out of memory/);
    assert.equal((await second).verdict.moves, 3);
    pool.stop();
  });
});

describe('the queue', () => {
  it('runs jobs one at a time, also after a failure', async () => {
    const [queue, log] = [new Queue(), []];
    const failing = queue.run(async () => {
      await setImmediate();
      log.push(1);
      throw new Error('failed');
    });
    await Promise.all([assert.rejects(failing), queue.run(() => log.push(2))]);
    assert.deepEqual(log, [1, 2]);
  });
});
