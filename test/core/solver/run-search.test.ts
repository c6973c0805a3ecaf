import assert from 'node:assert/strict';
import { runSearch } from '../../../core/solver';

function* countTo(end: number) {
  for (let positions = 1; positions <= end; positions++)
    yield { positions, limit: end, atLeast: 0 };
  return 'done';
}

describe('runSearch', () => {
  it('reports progress and yields the thread after each slice', async () => {
    const events: unknown[] = [];
    const result = await runSearch(countTo(2), {
      sliceMs: 0,
      yieldThread: async () => events.push('yield'),
      onProgress: ({ positions }) => events.push(positions),
    });
    assert.deepEqual([...events, result], [1, 'yield', 2, 'yield', 'done']);
  });

  it('neither yields within a slice nor reports within reportMs', async () => {
    assert.equal(await runSearch(countTo(9), { sliceMs: 1e9, yieldThread: assert.fail }), 'done');
    const options = { sliceMs: 0, reportMs: 1e9, yieldThread: async () => {} };
    await runSearch(countTo(9), { ...options, onProgress: () => assert.fail() });
  });

  it('stops at the first slice after it is cancelled', async () => {
    const [search, stop] = [countTo(9), new AbortController()];
    const running = runSearch(search, {
      sliceMs: 0,
      yieldThread: async () => stop.abort(),
      throwIfCancelled: () => stop.signal.throwIfAborted(),
    });
    await assert.rejects(running, { name: 'AbortError' });
    assert.equal(search.next().value.positions, 2);
  });
});
