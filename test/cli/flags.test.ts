import assert from 'node:assert/strict';
import { folderWith, runRects } from '../support/cli';

const input = 'let w = 10\nfield 20x5\nlet x = 12\nrect a 1 1 (w) 3\nrect b (x) 1 3 3\n';
const run = (command, ...args) => runRects([command, '-', ...args], { input });

describe('the flags that replace what a file says', () => {
  it('--set replaces values, in each command', async () => {
    assert.equal((await run('check')).status, 0);
    assert.equal((await run('check', '--set', 'w=12')).status, 1);
    assert.equal((await run('check', '--set', 'w=12', '--set', 'x=13')).status, 0);
    assert.equal((await run('pairs', '--set', 'x=-.5')).stdout, '0\t0\t1\n');
    assert.match((await run('query', '6', '2', '0', '0', '--set', 'w=2')).stdout, /nothing/);
    assert.match((await run('export', '--to', 'json', '--set', 'w=2.5')).stdout, /"width":2.5/);
  });

  it('--set needs a let of that name in one of the files', async () => {
    const cwd = folderWith({ 'a.rects': input, 'b.rects': '' });
    assert.equal((await runRects(['check', '.', '--set', 'w=1'], { cwd })).status, 0);
    for (const args of [
      ['check', '.'],
      ['check', 'a.rects'],
      ['pairs', 'a.rects'],
    ]) {
      const { status, stderr } = await runRects([...args, '--set', 'w=1', '--set', 'y=1'], { cwd });
      assert.equal(status, 2);
      assert.match(stderr, /--set: no let in .* is called y\./);
    }
  });

  it('--margin keeps rectangles from the edge', async () => {
    assert.equal((await run('check', '--margin', '1')).status, 0);
    assert.match((await run('check', '--margin', '1.5')).stdout, /\(2 out-of-bounds\)/);
  });

  it('name what is wrong with them', async () => {
    const cases = [
      [['--set', 'w'], /NAME=NUMBER/],
      [['--set', 'w=wide'], /Expected a number/],
      [['--iou', '75'], /at most 1/],
      [['--iou', '0'], /above 0/],
      [['--iou', '.5', '--gap', '1'], /cannot be used with/],
      [['--gap', '-1'], /at least 0/],
    ];
    for (const [flags, cause] of cases) {
      const { status, stdout, stderr } = await run('check', ...flags);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, cause);
    }
  });
});
