import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { rects } from '../../support/cli';
import { describeWithSharedData, sharedData } from '../../support/shared-data';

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
const run = (...args) => rects([args[0], '-', ...args.slice(1)], { input: FIELDS });

describe('rects pairs', () => {
  it('lists each reported pair once', () => {
    assert.deepEqual(run('pairs'), { status: 0, stdout: '0\t0\t1\n2\t0\t1\n', stderr: '' });
  });

  it('counts them, with or without the allowed ones', () => {
    const count = (...flags) => Number(run('pairs', '--count', ...flags).stdout);
    assert.deepEqual(
      [
        count(),
        count('--all'),
        count('--field', 'two'),
        count('--touching', 'overlap', '--field', '0'),
      ],
      [2, 4, 1, 2],
    );
  });

  it('refuses a field with an error, but not for one elsewhere or for a failed test', () => {
    const input = 'field a\nprobe 0 0 1 1 hits=3\nfield b\nrect 0 0 1';
    const { status, stdout, stderr } = rects(['pairs', '-'], { input });
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /-:4:10: error syntax/);
    assert.equal(rects(['pairs', '-', '--field', 'a'], { input }).status, 0);
    assert.equal(rects(['pairs', '-'], { input: 'some other text' }).status, 2);
    assert.match(run('pairs', '--field', 'game').stderr, /is a puzzle, not a layout/);
  });
});

describe('rects query', () => {
  it('answers as a probe would, and takes negative numbers', () => {
    const { stdout } = run('query', '-.5', '-3', '10.5', '4', '--field', 'one', '--format', 'json');
    assert.deepEqual(JSON.parse(stdout), { overlaps: [0, 1], touches: [2, 3] });
    assert.equal(
      run('query', '1', '0', '0', '0', '--field', 'two').stdout,
      'The probe overlaps nothing; it touches 1: #0.\n',
    );
  });

  it('says which fields there are when it needs one', () => {
    const { status, stderr } = run('query', '0', '0', '1', '1');
    assert.equal(status, 2);
    assert.match(stderr, /2 layouts. Pick one with --field:\n {2}0 {2}one .*\n {2}2 {2}two /);
  });

  it('finds the hits of the hit-test sample', () => {
    const { stdout } = rects([
      'query',
      'samples/hit-test.rects',
      '8',
      '16',
      '10',
      '12',
      '--format',
      'json',
    ]);
    assert.deepEqual(JSON.parse(stdout), { overlaps: [3, 6, 9, 13], touches: [] });
  });
});

describeWithSharedData('the objects of a real map, as rect lines', () => {
  it('give 3,459 pairs', () => {
    const objects = readFileSync(sharedData('layouts/vents.tmx'), 'utf8').match(/<object .*/g);
    const lineOf = (object) =>
      ['x', 'y', 'width', 'height'].map((key) => new RegExp(` ${key}="(.*?)"`).exec(object)[1]);
    const input = objects.map((it) => `rect ${lineOf(it).join(' ')}\n`).join('');
    assert.deepEqual(
      [objects.length, rects(['pairs', '-', '--count'], { input }).stdout],
      [492, '3459\n'],
    );
  });
});
