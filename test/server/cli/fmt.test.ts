import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import path from 'node:path';
import { cliPath, folderWith, rects } from '../../support/cli';

const [UNTIDY, TIDY] = ['field a\nrect  b 0 0 1 1', 'field a\n  rect b 0 0 1 1\n'];
const NOBODY = 65534;
const onUnix = process.platform === 'win32' ? it.skip : it;

describe('rects fmt', () => {
  it('formats standard input to standard output', () => {
    assert.deepEqual(rects(['fmt', '-'], { input: UNTIDY }), {
      status: 0,
      stdout: TIDY,
      stderr: '',
    });
  });

  it('with --check only lists what would change, and without it changes that', () => {
    const cwd = folderWith({ 'a.rects': UNTIDY, 'b.rects': TIDY });
    const text = () => readFileSync(path.join(cwd, 'a.rects'), 'utf8');
    assert.deepEqual(
      [rects(['fmt', '.', '--check'], { cwd }), text()],
      [{ status: 1, stdout: 'a.rects\n', stderr: '' }, UNTIDY],
    );
    assert.deepEqual([rects(['fmt', '.'], { cwd }).status, text()], [0, TIDY]);
    assert.equal(rects(['fmt', '.', '--check'], { cwd }).status, 0);
    assert.deepEqual(readdirSync(cwd), ['a.rects', 'b.rects']);
  });

  it('leaves a file that it cannot decode, or of another format, as it was', () => {
    const files = {
      'latin.rects': Buffer.from(`${UNTIDY} // café`, 'latin1'),
      'script.js': Buffer.from('    // indented\n'),
      'boxes.csv': Buffer.from('  \n'),
    };
    const cwd = folderWith(files);
    for (const [name, bytes] of Object.entries(files)) {
      assert.equal(rects(['fmt', name], { cwd }).status, 2);
      assert.deepEqual(readFileSync(path.join(cwd, name)), bytes);
    }
  });

  onUnix('keeps a link and the mode of its target', () => {
    const cwd = folderWith({ 'a.rects': UNTIDY });
    const [file, link] = [path.join(cwd, 'a.rects'), path.join(cwd, 'link.rects')];
    chmodSync(file, 0o640);
    symlinkSync(file, link);
    rects(['fmt', link]);
    assert.deepEqual(
      [lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777, readFileSync(file, 'utf8')],
      [true, 0o640, TIDY],
    );
  });

  it('leaves a read-only file as it was', () => {
    const cwd = folderWith({ 'a.rects': UNTIDY });
    chmodSync(cwd, 0o777);
    chmodSync(path.join(cwd, 'a.rects'), 0o444);
    // Root may write any file, so another user runs a copy of the command.
    copyFileSync(cliPath, path.join(cwd, 'cli.js'));
    const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    const { status, stderr } = spawnSync(process.execPath, ['cli.js', 'fmt', 'a.rects'], {
      cwd,
      encoding: 'utf8',
      ...user,
    });
    assert.deepEqual([status, readFileSync(path.join(cwd, 'a.rects'), 'utf8')], [2, UNTIDY]);
    assert.match(stderr, /^rects: cannot write a.rects: /);
  });
});
