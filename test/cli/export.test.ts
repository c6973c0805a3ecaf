import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { folderWith, runRects } from '../support/cli';

const input = 'field plan gap=1\nrect a 0 0 2 1\nfield game\n| A .\ngoal A at 1 0\n';
const exported = (...flags: string[]) => runRects(['export', '-', ...flags], { input });

describe('rects export', () => {
  it('prints every field as JSON, or the one picked under its own number', async () => {
    const numbers = async (...flags) =>
      JSON.parse((await exported('--to', 'json', ...flags)).stdout).fields.map((it) => it.field);
    assert.deepEqual([await numbers(), await numbers('--field', 'game')], [[0, 1], [1]]);
  });

  it('needs one field for a picture, and says which there are', async () => {
    const { status, stderr } = await exported('--to', 'svg');
    assert.equal(status, 2);
    assert.match(stderr, /--field:\n.*plan.*\n.*game/);
    assert.match((await exported('--to', 'svg', '--field', '1')).stdout, /^<svg .*\n<title>game</);
  });

  it('says on standard error what CSV cannot hold', async () => {
    const { status, stdout, stderr } = await exported('--to', 'csv');
    assert.equal(status, 0);
    assert.match(stdout, /^[a-z].*\nplan,,,,a,0,0,2,1,\n$/);
    assert.equal(stderr, 'rects: -: CSV cannot hold 1 puzzle and 1 gap= option.\n');
    assert.equal((await exported('--to', 'csv', '--field', 'game')).status, 2);
  });

  it('with --all makes one page of the puzzles that have a goal', async () => {
    const levels = `${input}field aimless\n| B .\nfield second\n| . A\ngoal A at 0 0\n`;
    const { status, stdout } = await runRects(['export', '-', '--to', 'html', '--all'], {
      input: levels,
    });
    const data = /<script type="application\/json".*?<\/script>/s.exec(stdout)[0];
    assert.deepEqual([status, data.match(/field (game|second)/g).length], [0, 2]);
  });

  it("puts in a layout's page only that layout, the values it uses, and no comments", async () => {
    const input = `let rent = 9000 // secret
let unit = 2
let pad = unit * 2
field other
rect secret 0 0 1 1
field plan 20x20 // secret
  let size = 1 + 1
  rect a (pad) 0 (size) 1 // secret
`;
    const flags = ['--to', 'html', '--field', 'plan', '--set', 'size=5', '--gap', '1'];
    const { stdout } = await runRects(['export', '-', ...flags], { input });
    const data = JSON.parse(/<script type="application\/json".*?>(.*?)<\/script>/s.exec(stdout)[1]);
    assert.deepEqual(
      data.text.split('\n').map((line) => line.trim()),
      [
        '',
        'let unit = 2',
        'let pad = unit * 2',
        '',
        '',
        'field plan 20x20',
        'let size = 5',
        'rect a (pad) 0 (size) 1',
        '',
      ],
    );
    assert.equal(data.settings.rule.gap, 1e6);
  });

  it('prints nothing for a field with an error, or when its flags are wrong', async () => {
    const cases = [
      ['rect 0 0 1', ['--to', 'json'], /1 error/],
      [input, [], /--to/],
      [input, ['--to', 'svg', '--all'], /only for --to html/],
      [input, ['--to', 'html', '--all', '--field', '1'], /cannot be used with/],
      ['rect 0 0 1 1', ['--to', 'html', '--no-hints'], /only for puzzles/],
      ['rect 0 0 1', ['--to', 'html'], /1 error/],
      ['x,y,width,height\n0,0,1,1', ['--to', 'html', '--from', 'csv'], /rects import/],
      ['| A .', ['--to', 'html', '--all'], /no puzzle with a goal/],
      [`${input}goal Z at 0 0`, ['--to', 'html', '--all'], /unknown-name/],
    ];
    for (const [input, flags, cause] of cases) {
      const { status, stdout, stderr } = await runRects(['export', '-', ...flags], { input });
      assert.deepEqual({ status, stdout }, { status: 2, stdout: '' });
      assert.match(stderr, cause);
    }
  });
});

describe('--output', () => {
  it('writes what would be printed, and gives a CSV file a byte order mark', async () => {
    const cwd = folderWith({ 'a.rects': 'rect é 0 0 1 1', 'b.csv': 'x,y,w,h\n0,0,1,1\n' });
    const cases = [
      [['export', 'a.rects', '--to', 'json'], ''],
      [['export', 'a.rects', '--to', 'csv'], '\ufeff'],
      [['import', 'b.csv'], ''],
    ];
    for (const [args, mark] of cases) {
      const { stdout } = await runRects(args, { cwd });
      const run = await runRects([...args, '--output', 'out'], { cwd });
      assert.deepEqual(run, { status: 0, stdout: '', stderr: '' });
      assert.equal(readFileSync(path.join(cwd, 'out'), 'utf8'), mark + stdout);
    }
  });

  it('loses nothing when the export or the write fails', async () => {
    const files = { 'a.rects': 'rect 0 0 1 1', 'broken.rects': 'rect 0', 'd/old': 'kept' };
    const cwd = folderWith(files);
    const cases = [
      ['broken.rects', 'd/old', /has 1 error/],
      ['a.rects', './a.rects', /would replace a.rects/],
      ['a.rects', 'gone/out', /cannot write gone.out: no such file or directory/],
      ['a.rects', 'd', /cannot write d: /],
    ];
    for (const [file, output, cause] of cases) {
      const run = await runRects(['export', file, '--to', 'json', '--output', output], { cwd });
      assert.equal(run.status, 2);
      assert.match(run.stderr, cause);
    }
    assert.deepEqual(readdirSync(cwd), ['a.rects', 'broken.rects', 'd']);
    for (const [name, text] of Object.entries(files)) {
      assert.equal(readFileSync(path.join(cwd, name), 'utf8'), text);
    }
  });
});
