import assert from 'node:assert/strict';
import { symlinkSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { folderWith, onUnix, runRects } from '../support/cli';

const OVERLAP = 'rect wall 0 0 10 10\nrect door 8 2 4 6\n';
const check = (input, ...flags) => runRects(['check', '-', ...flags], { input });

async function listOf(key, input, ...flags) {
  const { stdout } = await check(input, '--format', 'json', ...flags);
  return JSON.parse(stdout).files[0].diagnostics.map((it) => it[key]);
}

async function filesChecked(cwd, ...args) {
  const { stdout, ...rest } = await runRects(['check', ...args, '--format', 'json'], { cwd });
  return {
    files: JSON.parse(stdout).files.map((it) => it.path.replaceAll(path.sep, '/')),
    ...rest,
  };
}

describe('rects check', () => {
  it('fails on an error, or on more warnings than allowed', async () => {
    const cases = [
      [0, ''],
      [0, 'probe 0 0 1 1'],
      [0, OVERLAP, '--max-warnings', '2'],
      [0, OVERLAP, '--ignore', 'syntax', '--ignore', 'overlap'],
      [1, OVERLAP, '--max-warnings', '1'],
      [1, 'oops', '--max-warnings', '9'],
    ];
    for (const [status, ...args] of cases) assert.equal((await check(...args)).status, status);
  });

  it("replaces each layout's rule", async () => {
    const touching = 'field tolerance=5\nrect a 0 0 1 1\nrect b 1 0 1 1\n';
    const codes = (...flags) => listOf('code', touching, ...flags);
    assert.deepEqual(await codes(), []);
    assert.deepEqual(await codes('--touching', 'overlap'), ['overlap', 'overlap']);
    assert.deepEqual(await codes('--gap', '.5'), ['too-close', 'too-close']);
  });

  it('covers one field, by name or number', async () => {
    const text = `field a\noops\nfield b\n${OVERLAP}`;
    assert.deepEqual(await listOf('line', text, '--field', 'b'), [4, 5]);
    assert.deepEqual(await listOf('line', text, '--field', '0'), [2]);
  });

  it('finds the files in a folder, and goes on past one that it cannot read', async () => {
    const cwd = folderWith({
      'd/b.RECTS': OVERLAP,
      'd/e/a.rects': '',
      'd/node_modules/c.rects': '',
      'd/.hidden/c.rects': '',
      'd/x.md': '',
    });
    assert.deepEqual(await filesChecked(cwd, 'gone.rects', 'd'), {
      files: ['d/b.RECTS', 'd/e/a.rects'],
      status: 2,
      stderr: 'rects: cannot read gone.rects: no such file or directory.\n',
    });
  });

  it('expands a glob', async () => {
    const cwd = folderWith({ 'a (1)/b.rects': '', 'a (1)/c/d.rects': '', 'e.rects': '' });
    const matches = async (glob) => (await filesChecked(cwd, glob)).files;
    assert.deepEqual(await matches('a (1)/*.rects'), ['a (1)/b.rects']);
    assert.deepEqual(await matches('**/[de].rects'), ['a (1)/c/d.rects', 'e.rects']);
    assert.equal((await filesChecked(cwd, '*.tmx')).stderr, 'rects: no file matches *.tmx.\n');
  });

  it('takes parentheses in a glob literally, and ignores letter case', async () => {
    const cwd = folderWith({ 'a (1).RECTS': '', 'a 1.rects': '' });
    assert.deepEqual((await filesChecked(cwd, '* (1).rects')).files, ['a (1).RECTS']);
  });

  it('takes the files of the format that --from names', async () => {
    const cwd = folderWith({ 'd/a.txt': '', 'd/b.tmx': '', 'd/c.jpg': '' });
    assert.deepEqual((await filesChecked(cwd, 'd', '--from', 'yolo')).files, ['d/a.txt']);
  });

  onUnix('reports dangling links, in a folder or a glob', async () => {
    const cwd = folderWith({ 'd/a.rects': '' });
    for (const name of ['b.rects', 'maps']) symlinkSync('gone', path.join(cwd, 'd', name));
    for (const argument of ['d', 'd/*']) {
      const { status, stderr } = await filesChecked(cwd, argument);
      assert.deepEqual(
        [status, stderr.match(/\S+(?=: it is a link whose target)/g).sort()],
        [2, ['d/b.rects', 'd/maps']],
      );
    }
  });

  it('names the cause when it cannot run', async () => {
    const cases = [
      [() => check(Buffer.from(`\ufeff${OVERLAP}`, 'utf16le')), /not UTF-8/],
      [() => check('', '--format', 'xml'), /text, json, sarif, github/],
      [() => check('', '--ignore', 'overlaps'), /Did you mean overlap\?/],
      [() => check('', '--gap', '1', '--tolerance', '1'), /cannot be used with/],
      [() => check('', '--max-warnings', 'few'), /whole number/],
      [() => check('field plan', '--field', 'plna'), /no field plna. Did you mean plan\?/],
      [() => runRects(['check', folderWith({})]), /has no file that is checked by default/],
      [
        () => runRects(['check', 'a'], { cwd: folderWith({ 'rules.rects': '', 'a/b.tmx': '' }) }),
        /no files line of rules.rects matches a file in the folder a\./,
      ],
      [
        () => runRects(['check', 'data.yaml'], { cwd: folderWith({ 'data.yaml': 'nc: 1' }) }),
        /name its folder/,
      ],
      [() => runRects([]), /Usage: rects/],
    ];
    for (const [run, cause] of cases) {
      const { status, stdout, stderr } = await run();
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, cause);
      assert.doesNotMatch(stderr, /\n\s+at /);
    }
  });

  it('refuses a file over 200 MB without reading it', async () => {
    const file = path.join(folderWith({ 'big.rects': '' }), 'big.rects');
    truncateSync(file, 200_000_001);
    assert.match((await runRects(['check', file])).stdout, /1:1: error limit: .* 200 MB/);
    assert.equal((await runRects(['pairs', file])).status, 2);
  });
});
