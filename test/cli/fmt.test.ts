import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import path from 'node:path';
import { cliPath, folderWith, onUnix, runRects } from '../support/cli';

const [UNTIDY, TIDY] = ['field a\nrect  b 0 0 1 1', 'field a\n  rect b 0 0 1 1\n'];
const NOBODY = 65534;
const textOf = (...parts) => readFileSync(path.join(...parts), 'utf8');

describe('rects fmt', () => {
  it('formats standard input to standard output', async () => {
    const run = await runRects(['fmt', '-'], { input: UNTIDY });
    assert.deepEqual(run, { status: 0, stdout: TIDY, stderr: '' });
  });

  it('with --check only lists what would change, and without it changes that', async () => {
    const cwd = folderWith({ 'a.rects': UNTIDY, 'b.rects': TIDY });
    const fmt = (...flags) => runRects(['fmt', '.', ...flags], { cwd });
    assert.deepEqual(await fmt('--check'), { status: 1, stdout: 'a.rects\n', stderr: '' });
    assert.equal(textOf(cwd, 'a.rects'), UNTIDY);
    assert.deepEqual([(await fmt()).status, textOf(cwd, 'a.rects')], [0, TIDY]);
    assert.equal((await fmt('--check')).status, 0);
    assert.deepEqual(readdirSync(cwd), ['a.rects', 'b.rects']);
  });

  it('leaves a file that it cannot decode, or of another format, as it was', async () => {
    const files = {
      'latin.rects': Buffer.from(`${UNTIDY} // café`, 'latin1'),
      'script.js': Buffer.from('    // indented\n'),
      'boxes.csv': Buffer.from('  \n'),
    };
    const cwd = folderWith(files);
    for (const [name, bytes] of Object.entries(files)) {
      assert.equal((await runRects(['fmt', name], { cwd })).status, 2);
      assert.deepEqual(readFileSync(path.join(cwd, name)), bytes);
    }
  });

  onUnix('follows a link that it is given, and keeps the mode of its target', async () => {
    const cwd = folderWith({ 'a.rects': UNTIDY });
    const [file, link] = [path.join(cwd, 'a.rects'), path.join(folderWith({}), 'link.rects')];
    chmodSync(file, 0o640);
    symlinkSync(file, link);
    await runRects(['fmt', link]);
    assert.deepEqual(
      [lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777, textOf(file)],
      [true, 0o640, TIDY],
    );
  });

  onUnix('writes nothing outside the folder that it searches, and says so', async () => {
    for (const argument of ['in', 'in/**/*.rects']) {
      const cwd = folderWith({ 'in/a/a.rects': UNTIDY, 'inner/b.rects': UNTIDY });
      symlinkSync('../inner', path.join(cwd, 'in/folder'));
      symlinkSync('../../inner/b.rects', path.join(cwd, 'in/a/file.rects'));
      symlinkSync('.', path.join(cwd, 'in/a/ring'));
      const { status, stdout, stderr } = await runRects(['fmt', argument], { cwd });
      assert.deepEqual([status, stdout], [0, 'in/a/a.rects\n']);
      assert.equal(textOf(cwd, 'inner/b.rects'), UNTIDY);
      assert.match(stderr, /skipped in\/a\/file.rects: /);
      assert.match(stderr, /skipped in\/folder/);
    }
  });

  it('leaves a read-only file as it was', () => {
    const cwd = folderWith({ 'a.rects': UNTIDY });
    chmodSync(cwd, 0o777);
    chmodSync(path.join(cwd, 'a.rects'), 0o444);
    // Root may write any file, so another user runs a copy of the command.
    const filter = (file) => /dist$|dist.cli/.test(file);
    cpSync(path.dirname(cliPath), cwd, { recursive: true, filter });
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    const args = ['cli.js', 'fmt', 'a.rects'];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd, ...user });
    assert.deepEqual([status, textOf(cwd, 'a.rects')], [2, UNTIDY]);
    assert.match(String(stderr), /^rects: cannot write a.rects: /);
  });
});
