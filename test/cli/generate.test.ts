import assert from 'node:assert/strict';
import { runRects, spawnRects } from '../support/cli';

const ARGS = ['generate', 'samples/holes.rects', '--walls', '2'];

describe('rects generate', () => {
  it('prints the same levels on one thread as on three, and they pass check', async () => {
    const [one, three] = ['1', '3'].map((RECTS_THREADS) =>
      spawnRects([...ARGS, '--count', '6', '--moves', '4..9'], {
        env: { ...process.env, RECTS_THREADS },
      }),
    );
    assert.deepEqual(three, one);
    assert.deepEqual(one.stdout.match(/(?<=par=)\d+/g), ['4', '5', '6', '7', '8', '9']);
    assert.deepEqual(
      [one.status, (await runRects(['check', '-'], { input: one.stdout })).status],
      [0, 0],
    );
  });

  it('prints what it found, and exits 1, if that is too few', async () => {
    const input = 'field count=cells\n| A . .\ngoal A at 2 0';
    const args = ['generate', '-', '--count', '2', '--moves', '1..2', '--effort', '9000'];
    const { status, stdout, stderr } = await runRects(args, { input });
    assert.deepEqual([status, stdout.match(/^field/gm).length], [1, 1]);
    assert.match(stderr, /Found 1 of 2 levels/);
  });

  it('refuses a wrong range, a wrong count and a file with no template', async () => {
    for (const [args, message] of [
      [[...ARGS, '--count', '2', '--moves', '9..3'], /range such as/],
      [[...ARGS, '--count', '0', '--moves', '3'], /1 to 1,000/],
      [['generate', 'samples/floor-plan.rects', '--count', '1', '--moves', '3'], /no puzzle/],
    ]) {
      const { status, stderr } = await runRects(args);
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
  });
});
