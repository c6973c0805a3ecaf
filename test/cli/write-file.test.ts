import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import path from 'node:path';
import { cliPath, folderWith, onUnix, runRects } from '../support/cli';

/** The first line's long name makes every other line grow when it is formatted. */
const UNTIDY = `rect ${'a'.repeat(40)} 0 0 1 1\n${'rect b 0 0 1 1\n'.repeat(300)}`;
const NOBODY = 65534;

const textOf = (cwd, name) => fs.readFileSync(path.join(cwd, name), 'utf8');

/** With a limit on file sizes, `write` stores part of its bytes, as it does on a full disk. */
function runWithShortWrites(args, cwd) {
  const command = ['-c', 'ulimit -f 10; exec "$@"', 'sh', process.execPath, cliPath, ...args];
  return spawnSync('sh', command, { cwd, encoding: 'utf8' });
}

describe('writing a file', () => {
  for (const [title, args, links] of [
    ['the file that it formats', ['fmt', 'a.rects'], []],
    ['a file with a hard link', ['fmt', 'a.rects'], ['link.rects']],
    ['the file of --output', ['export', 'b.rects', '--to', 'json', '-o', 'a.rects'], []],
    ['no new file', ['export', 'b.rects', '--to', 'json', '-o', 'new.json'], []],
  ]) {
    onUnix(`leaves ${title} after a short write, and exits 2`, () => {
      const cwd = folderWith({ 'a.rects': UNTIDY, 'b.rects': UNTIDY });
      for (const link of links) fs.linkSync(path.join(cwd, 'a.rects'), path.join(cwd, link));
      const { status, stderr } = runWithShortWrites(args, cwd);
      assert.match(stderr, /cannot write \S+: file too large/);
      assert.deepEqual([status, textOf(cwd, 'a.rects')], [2, UNTIDY]);
      assert.deepEqual(fs.readdirSync(cwd).sort(), ['a.rects', 'b.rects', ...links]);
    });
  }

  onUnix('keeps the mode, the owner and a symbolic link', async () => {
    const cwd = folderWith({ 'a.rects': UNTIDY });
    const file = path.join(cwd, 'a.rects');
    if (process.getuid() === 0) fs.chownSync(file, NOBODY, NOBODY);
    fs.chmodSync(file, 0o766);
    fs.symlinkSync('a.rects', path.join(cwd, 'link.rects'));
    const before = fs.statSync(file);
    assert.equal((await runRects(['fmt', 'link.rects'], { cwd })).status, 0);
    const after = fs.statSync(file);
    assert.deepEqual([after.mode, after.uid, after.gid], [before.mode, before.uid, before.gid]);
    assert.notEqual(textOf(cwd, 'a.rects'), UNTIDY);
    assert.equal(fs.readlinkSync(path.join(cwd, 'link.rects')), 'a.rects');
  });

  onUnix('changes every hard link, whether the file grows or shrinks', async () => {
    for (const text of [UNTIDY, 'rect    a    0    0    1    1\n']) {
      const cwd = folderWith({ 'a.rects': text });
      fs.linkSync(path.join(cwd, 'a.rects'), path.join(cwd, 'link.rects'));
      const { stdout: formatted } = await runRects(['fmt', '-'], { input: text });
      await runRects(['fmt', 'a.rects'], { cwd });
      assert.equal(textOf(cwd, 'link.rects'), formatted);
    }
  });

  onUnix('creates the missing target of a symbolic link', async () => {
    const cwd = folderWith({ 'a.rects': 'rect a 0 0 1 1\n' });
    fs.symlinkSync('target.json', path.join(cwd, 'link.json'));
    await runRects(['export', 'a.rects', '--to', 'json', '-o', 'link.json'], { cwd });
    assert.equal(JSON.parse(textOf(cwd, 'target.json')).fields.length, 1);
  });
});
