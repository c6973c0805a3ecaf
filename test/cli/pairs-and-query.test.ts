import assert from 'node:assert/strict';
import { folderWith, runRects } from '../support/cli';

const FIELDS = `field one
rect a -5 0 10 10
rect b 0 0 10 10
rect c 10 0 1 1
rect d 1 1 1 1
allow d *
field game
| A .
field two gap=2
rect 0 0 1 1
rect 2 0 1 1
`;
const runOn = (input, command, ...args) => runRects([command, '-', ...args], { input });
const run = (...args) => runOn(FIELDS, ...args);

describe('rects pairs', () => {
  it('lists each reported pair once', async () => {
    assert.deepEqual(await run('pairs'), { status: 0, stdout: '0\t0\t1\n2\t0\t1\n', stderr: '' });
  });

  it('prints their names, lines and shares in JSON', async () => {
    const json = async (...flags) =>
      JSON.parse((await run('pairs', '--format', 'json', ...flags)).stdout);
    assert.deepEqual((await json()).pairs, [
      {
        path: '-',
        field: 0,
        ids: [null, null],
        classes: [null, null],
        fieldName: 'one',
        numbers: [0, 1],
        names: ['a', 'b'],
        lines: [2, 3],
        shared: { left: 0, top: 0, width: 5, height: 10 },
        iou: 1 / 3,
      },
      {
        path: '-',
        field: 2,
        ids: [null, null],
        classes: [null, null],
        fieldName: 'two',
        numbers: [0, 1],
        names: [null, null],
        lines: [10, 11],
        shared: null,
        iou: 0,
      },
    ]);
    assert.deepEqual(
      [await json('--iou', '1'), await json('--count')],
      [{ pairs: [] }, { count: 2 }],
    );
  });

  it('takes folders and globs, and then names the file, the ids and the classes', async () => {
    const object = (id, type) =>
      `<object id="${id}" type="${type}" x="${id}" y="0" width="9" height="9"/>`;
    const map = `<map><objectgroup>${object(4, 'warp')}${object(7, 'spawn')}</objectgroup></map>`;
    const cwd = folderWith({
      'a.tmx': map,
      'b.tmx': map,
      'c.rects': 'oops',
      'rules.rects': 'files "*.tmx"',
    });
    const pairs = (...args) => runRects(['pairs', ...args], { cwd });
    const { status, stdout, stderr } = await pairs('.');
    assert.deepEqual([status, stdout], [2, 'a.tmx\t0\t0\t1\nb.tmx\t0\t0\t1\n']);
    assert.match(stderr, /c.rects has 1 error/);
    assert.deepEqual(await pairs('*.tmx', '--count'), { status: 0, stdout: '2\n', stderr: '' });
    const { path, ids, classes } = JSON.parse((await pairs('*.tmx', '--format', 'json')).stdout)
      .pairs[1];
    assert.deepEqual([path, ids, classes], ['b.tmx', ['4', '7'], ['warp', 'spawn']]);
  });

  it('counts them, with or without the allowed ones', async () => {
    const cases = [
      [2],
      [4, '--all'],
      [1, '--field', 'two'],
      [2, '--touching', 'overlap', '--field', '0'],
      [1, '--iou', '0.333333'],
      [0, '--iou', '0.333334'],
    ];
    for (const [count, ...flags] of cases) {
      assert.equal((await run('pairs', '--count', ...flags)).stdout, `${count}\n`);
    }
  });

  it('exits 2, as query does, if an object is unchecked and no rule skips it', async () => {
    const files = {
      'a.csv': 'x,y,w,h,angle\n0,0,4,4,0\n1,1,4,4,30\n',
      'no-size.xml': '<annotation/>',
    };
    const cwd = folderWith(files);
    const pairs = await runRects(['pairs', '--count', 'a.csv'], { cwd });
    assert.deepEqual([pairs.status, pairs.stdout], [2, '0\n']);
    assert.match(pairs.stderr, /skip rotated\n.*a.csv was not read in full/);
    assert.equal((await runRects(['query', 'a.csv', '0', '0', '1', '1'], { cwd })).status, 2);
    assert.equal((await runRects(['pairs', 'no-size.xml'], { cwd })).status, 0);
    const withRules = folderWith({ ...files, 'rules.rects': 'files "*.csv"\n  skip rotated\n' });
    assert.equal((await runRects(['pairs', 'a.csv'], { cwd: withRules })).status, 0);
  });

  it('refuses a field with an error, but not for one elsewhere or for a failed test', async () => {
    const input = 'field a\nprobe 0 0 1 1 hits=3\nfield b\nrect 0 0 1';
    const { status, stdout, stderr } = await runOn(input, 'pairs');
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /-:4:10: error syntax/);
    assert.equal((await runOn(input, 'pairs', '--field', 'a')).status, 0);
    assert.equal((await runOn('some other text', 'pairs')).status, 2);
    assert.match((await run('pairs', '--field', 'game')).stderr, /is a puzzle, not a layout/);
  });

  it('lists a wrong value of the file once, and refuses only the fields that use it', async () => {
    const input = 'let w = 1 / 0\nfield a\nrect 0 0 (w) 1\nfield b\nrect 0 0 (w) 1\nfield c';
    assert.match((await runOn(input, 'pairs')).stderr, /has 1 error:\n.*bad-formula.*\n$/);
    assert.equal((await runOn(input, 'pairs', '--field', 'b')).status, 2);
    assert.equal((await runOn(input, 'pairs', '--field', 'c')).status, 0);
  });
});

describe('rects query', () => {
  it('answers as a probe would, and takes negative numbers', async () => {
    const box = ['-.5', '-3', '10.5', '4'];
    const { stdout } = await run('query', ...box, '--field', 'one', '--format', 'json');
    assert.deepEqual(JSON.parse(stdout), { overlaps: [0, 1], touches: [2, 3] });
    assert.equal(
      (await run('query', '1', '0', '0', '0', '--field', 'two')).stdout,
      'The probe overlaps nothing; it touches 1: #0.\n',
    );
  });

  it('says which fields there are when it needs one', async () => {
    const { status, stderr } = await run('query', '0', '0', '1', '1');
    assert.equal(status, 2);
    assert.match(stderr, /2 layouts. Pick one with --field:\n {2}0 {2}one .*\n {2}2 {2}two /);
  });
});
