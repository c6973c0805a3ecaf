import assert from 'node:assert/strict';
import path from 'node:path';
import { folderWith, runRects } from '../support/cli';

const MAP = `<map orientation="orthogonal">
 <objectgroup name="things">
  <object id="1" type="event" x="0" y="0" width="4" height="4"/>
  <object id="2" type="event" x="2" y="2" width="4" height="4"/>
 </objectgroup>
</map>`;
const TABLE = 'x,y,w,h\n0,0,10,10\n0,0,10,9\n';
const ALLOWING = 'files "maps/*.tmx"\n  allow event event\n';

/** Each file that was checked, with the lines and codes of its diagnostics. */
async function check(files, args = ['.'], folder = '.') {
  const cwd = path.join(folderWith(files), folder);
  const { status, stdout, stderr } = await runRects(['check', ...args, '--format', 'json'], {
    cwd,
  });
  const found = JSON.parse(stdout).files.map(({ path: file, diagnostics }) =>
    [file.replaceAll(path.sep, '/'), ...diagnostics.map((it) => `${it.line}:${it.code}`)].join(' '),
  );
  return { status, found, stderr };
}

describe('rects check under rules.rects', () => {
  const project = {
    'rules.rects': `${ALLOWING}files "labels/*.csv" iou=0.8\n`,
    'maps/cave.tmx': MAP,
    'labels/a.csv': TABLE,
    'labels/other.json': '{}',
    'plan.rects': '',
  };
  const LABELS = 'labels/a.csv 3:duplicate';

  it('covers the files that the rules name, from their folder or from the rules', async () => {
    assert.deepEqual(await check(project), {
      status: 1,
      found: [LABELS, 'maps/cave.tmx', 'plan.rects', 'rules.rects'],
      stderr: '',
    });
    const { found } = await check(project, ['rules.rects', 'labels/a.csv']);
    assert.deepEqual(found, [LABELS, 'maps/cave.tmx', 'rules.rects']);
  });

  it('finds the rules above a file or a folder, and above the working folder', async () => {
    for (const argument of ['.', 'cave.tmx', '*.tmx']) {
      const run = await check(project, [argument], 'maps');
      assert.deepEqual(run, { status: 0, found: ['cave.tmx'], stderr: '' });
    }
  });

  it('takes only the nearest rules', async () => {
    const files = { ...project, 'maps/rules.rects': 'files "*.tmx"' };
    assert.deepEqual((await check(files, ['maps'])).found, [
      'maps/cave.tmx 3:overlap 4:overlap',
      'maps/rules.rects',
    ]);
  });

  it('lets a flag replace an option, and --no-rules all of them', async () => {
    assert.equal((await check(project, ['labels', '--iou', '0.95'])).status, 0);
    assert.equal((await check(project, ['maps/cave.tmx', '--no-rules'])).status, 1);
    assert.deepEqual((await check(project, ['.', '--no-rules'])).found, [
      'maps/cave.tmx 3:overlap 4:overlap',
      'plan.rects',
      'rules.rects',
    ]);
  });

  it('warns of unused rules, but only of those whose files it has all seen', async () => {
    const rules = `${ALLOWING}  skip ghost\nfiles "gone/*.csv"\nfiles "**/*.tmx"\n  skip other\n`;
    const files = { 'rules.rects': rules, 'maps/cave.tmx': MAP };
    const unused = async (argument) => (await check(files, [argument])).found.slice(1);
    const all = ['rules.rects 3:unused-rule 4:unused-rule 6:unused-rule'];
    assert.deepEqual([await unused('.'), await unused('rules.rects')], [all, all]);
    assert.deepEqual(await unused('maps'), ['rules.rects 3:unused-rule']);
    assert.deepEqual(await unused('maps/cave.tmx'), []);
  });

  it('fails on an error in the rules, whichever of their files is checked', async () => {
    const files = { ...project, 'rules.rects': `${ALLOWING}  alow a b\nfiles "*.x" format=nope` };
    for (const argument of ['.', 'maps', 'maps/cave.tmx']) {
      const { status, found } = await check(files, [argument, '--ignore', 'unused-rule']);
      assert.deepEqual([status, found.at(-1)], [1, 'rules.rects 3:syntax 4:syntax']);
    }
    const pairs = await runRects(['pairs', 'maps/cave.tmx'], { cwd: folderWith(files) });
    assert.deepEqual([pairs.status, pairs.stdout], [2, '']);
    assert.match(pairs.stderr, /^rects: rules.rects has 2 errors:\nrules.rects:3:3: /);
  });

  it('goes on past a file that is cut short, and does not call its rules unused', async () => {
    const files = {
      ...project,
      'maps/cave.tmx': MAP.slice(0, 90),
      'labels/0.csv': `${TABLE}x,0,1,1`,
    };
    const { status, found, stderr } = await check(files);
    assert.deepEqual(found, [
      'labels/0.csv 3:duplicate 4:syntax',
      LABELS,
      'plan.rects',
      'rules.rects',
    ]);
    assert.equal(status, 2);
    assert.match(stderr, /^rects: cannot import maps.cave.tmx:3:\d+: .*\n$/);
  });

  it('goes on past rules that it cannot read, and says so once', async () => {
    const files = { ...project, 'more/rules.rects': Buffer.of(0xe9), 'more/in/a.csv': TABLE };
    const cases = { '.': 4, 'more/in': 0, 'more/in/a.csv': 1 };
    for (const [argument, count] of Object.entries(cases)) {
      const { status, found, stderr } = await check(files, [argument]);
      assert.deepEqual([status, found.length], [2, count]);
      assert.match(stderr, /^rects: cannot read more.rules.rects: it is not UTF-8.*\n$/);
    }
  });

  it('enters a hidden folder only if a glob spells it out', async () => {
    const rules = 'files ".data/*.csv" iou=1\nfiles "**/*.csv" iou=1';
    const hidden = { '.data/a.csv': TABLE, '.data/b.rects': '', '.other/a.csv': TABLE };
    const { found } = await check({ 'rules.rects': rules, 'c.csv': TABLE, ...hidden });
    assert.deepEqual(found, ['.data/a.csv', 'c.csv', 'rules.rects']);
  });

  it('checks maps where there are no rules, and counts those that rules leave out', async () => {
    const files = { 'maps/a.tmx': MAP, 'old/b.tmx': MAP, 'data.json': '{}' };
    assert.deepEqual((await check(files)).found, [
      'maps/a.tmx 3:overlap 4:overlap',
      'old/b.tmx 3:overlap 4:overlap',
    ]);
    const cwd = folderWith({ ...files, 'rules.rects': 'files "maps/*.tmx"\n  skip "id 2"' });
    assert.deepEqual(await runRects(['check', '.'], { cwd }), {
      status: 0,
      stdout:
        'No errors or warnings in 2 files with 1 object. ' +
        'Not checked: 1 map that no rule matches and 1 skipped object.\n',
      stderr: '',
    });
  });

  it('applies them in pairs, query and export too', async () => {
    const rules = 'files "*.dat" format=csv columns="x y w h"\n  skip "row 2"';
    const cwd = folderWith({ 'rules.rects': rules, 'a.dat': '0,0,9,9\n1,1,9,9\n2,2,9,9\n' });
    const printed = async (...args) => (await runRects(args, { cwd })).stdout;
    assert.equal(await printed('pairs', 'a.dat'), '0\t0\t2\n');
    assert.match(await printed('query', 'a.dat', '0', '0', '1', '1'), /overlaps 1 rectangle/);
    assert.match(await printed('export', 'a.dat', '--to', 'json'), /"left":2/);
    assert.equal((await runRects(['pairs', 'a.dat', '--no-rules'], { cwd })).status, 2);
  });
});
