import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { folderWith, runRects } from '../support/cli';

const OVERLAP = 'rect a 0 0 4 4\nrect b 1 1 4 4\n';
const NAME = 'rects-baseline.json';

function project(files) {
  const cwd = folderWith(files);
  const at = (name) => path.join(cwd, name);
  return {
    at,
    write: (name, text) => writeFileSync(at(name), text),
    entries: (name = NAME) =>
      JSON.parse(readFileSync(at(name), 'utf8')).entries.map((it) => `${it.file} ${it.code}`),
    async check(...args) {
      const { status, stdout, stderr } = await runRects(['check', ...args], { cwd });
      return { status, last: stdout.trimEnd().split('\n').at(-1), stderr };
    },
  };
}

describe('rects check with a baseline', () => {
  it('records warnings, leaves them out, and counts them', async () => {
    const { check, entries } = project({ 'a.rects': OVERLAP });
    const last =
      'No errors or warnings in 1 file with 2 rectangles. The baseline accepts 2 warnings.';
    assert.deepEqual(await check('.', '--update-baseline'), {
      status: 0,
      last,
      stderr: `rects: created ${NAME}.\n`,
    });
    assert.deepEqual(entries(), ['a.rects overlap']);
    assert.deepEqual(await check('.'), { status: 0, last, stderr: '' });
    assert.deepEqual(await check('a.rects', '--update-baseline'), { status: 0, last, stderr: '' });
    assert.equal((await check('.', '--no-baseline')).status, 1);
  });

  it('never records an error, and keeps the entries that one may hide', async () => {
    const { check, entries, write } = project({ 'a.rects': OVERLAP });
    await check('.', '--update-baseline');
    write('a.rects', 'rect a 0 0 4 4\nrect b 1 1 4\n');
    assert.equal((await check('.', '--update-baseline')).status, 1);
    assert.deepEqual(entries(), ['a.rects overlap']);
  });

  it('counts entries whose problem or file is gone, and drops only those it has checked', async () => {
    const { check, entries, write, at } = project({
      'a.rects': OVERLAP,
      'd/b.rects': OVERLAP,
      'd/c.rects': OVERLAP,
    });
    await check('.', '--update-baseline');
    write('d/b.rects', '');
    rmSync(at('d/c.rects'));
    assert.deepEqual(await check('d'), {
      status: 0,
      last: 'No errors or warnings in 1 file. The baseline has 2 entries whose problems are gone.',
      stderr: '',
    });
    await check('a.rects', '--update-baseline', '--ignore', 'overlap');
    assert.equal(entries().length, 3);
    await check('d', '--update-baseline');
    assert.deepEqual(entries(), ['a.rects overlap']);
  });

  it('is created beside the rules, or else in the checked folder', async () => {
    const { check, entries, at } = project({
      'p/rules.rects': '',
      'p/d/a.rects': OVERLAP,
      'q/r/a.rects': OVERLAP,
    });
    await check('p/d', 'q/**/*.rects', '--update-baseline');
    assert.deepEqual(
      [entries(`p/${NAME}`), entries(`q/${NAME}`)],
      [['d/a.rects overlap'], ['r/a.rects overlap']],
    );
    assert.equal((await check('.')).status, 0);
    assert.ok(!existsSync(at(NAME)));
  });

  it('is not checked itself, whatever the globs match', async () => {
    const { check } = project({
      'rules.rects': 'files "*.{json,csv}"',
      'a.csv': 'x,y,w,h\n0,0,4,4\n1,1,4,4\n',
    });
    await check('.', '--update-baseline');
    assert.deepEqual([(await check('.')).status, (await check('a.csv', NAME)).status], [0, 0]);
  });

  it('is an error if it cannot be read, and is then left as it is', async () => {
    const cases = {
      '': /not valid JSON/,
      '<<<<<<< HEAD\n': /merge conflict/,
      '[]': /not a baseline/,
      '{"version":2,"entries":[]}': /version 2/,
      '{"version":1,"entries":[{"file":"a"}]}': /entry 1/,
    };
    for (const [text, cause] of Object.entries(cases)) {
      const { check, at } = project({ 'a.rects': '', 'b.rects': '', [NAME]: text });
      for (const flags of [[], ['--update-baseline'], ['--diff']]) {
        const { status, last, stderr } = await check('.', ...flags);
        assert.deepEqual([status, stderr.split('\n').length], [2, 2]);
        assert.match(stderr, cause);
        assert.doesNotMatch(last, /No errors/);
      }
      assert.equal(readFileSync(at(NAME), 'utf8'), text);
    }
  });
});
