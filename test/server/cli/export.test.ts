import assert from 'node:assert/strict';
import { rects } from '../../support/cli';

const input = 'field plan gap=1\nrect a 0 0 2 1\nfield game\n| A .\ngoal A at 1 0\n';
const exported = (...flags: string[]) => rects(['export', '-', ...flags], { input });

describe('rects export', () => {
  it('prints every field as JSON, or the one picked under its own number', () => {
    const numbers = (...flags) =>
      JSON.parse(exported('--to', 'json', ...flags).stdout).fields.map((it) => it.field);
    assert.deepEqual([numbers(), numbers('--field', 'game')], [[0, 1], [1]]);
  });

  it('needs one field for a picture, and says which there are', () => {
    const { status, stderr } = exported('--to', 'svg');
    assert.equal(status, 2);
    assert.match(stderr, /--field:\n.*plan.*\n.*game/);
    assert.match(exported('--to', 'svg', '--field', '1').stdout, /^<svg .*\n<title>game</);
  });

  it('says on standard error what CSV cannot hold', () => {
    const { status, stdout, stderr } = exported('--to', 'csv');
    assert.equal(status, 0);
    assert.match(stdout, /\nplan,,,,a,0,0,2,1,\n$/);
    assert.equal(stderr, 'rects: -: CSV cannot hold 1 puzzle and 1 gap= option.\n');
    assert.equal(exported('--to', 'csv', '--field', 'game').status, 2);
  });

  it('prints nothing for a field with an error, or without --to', () => {
    const broken = rects(['export', '-', '--to', 'json'], { input: 'rect 0 0 1' });
    for (const { status, stdout } of [broken, exported()]) {
      assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
    }
  });
});
