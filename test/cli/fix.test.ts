import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { nodeFileSystem } from '../../node/file-system';
import { folderWith, onUnix, runRects } from '../support/cli';

const [CAT, NEAR, DOG] = [
  '0 0.5 0.5 0.2 0.2\r\n',
  '0 0.505 0.5 0.2 0.2\r\n',
  '1 0.1 0.1 0.1 0.1\r\n',
];
const DATA_SET = {
  'data.yaml': 'names: [cat, dog]\n',
  'train/labels/street.txt': `\ufeff${DOG}${CAT}${CAT}${NEAR}`,
  'train/labels/empty.txt': '',
  'notes.txt': 'hello',
};
const STREET = 'train/labels/street.txt';

function project(files) {
  const cwd = folderWith(files);
  return {
    cwd,
    textOf: (name) => readFileSync(path.join(cwd, name), 'utf8'),
    check: (...args) => runRects(['check', ...args], { cwd }),
  };
}

describe('rects check --fix', () => {
  it('names the duplicates of a YOLO folder with no rules, and removes them in two steps', async () => {
    const { check, textOf } = project(DATA_SET);
    const { stdout } = await check('.');
    assert.match(stdout, /duplicate: cat .* duplicates cat .* in street/);
    assert.match(
      stdout,
      /\n--fix would fix 1 problem, and --fix --unsafe-fixes would fix 1 more\.\n2 warnings in 2 files with 2 images and 4 objects/,
    );

    const fixed = await check('.', '--fix');
    assert.deepEqual([fixed.status, textOf(STREET)], [1, `\ufeff${DOG}${CAT}${NEAR}`]);
    assert.match(fixed.stdout, /street.txt:3:.*Fixed 1 problem in 1 file\.\n.*\n1 warning in/s);
    assert.doesNotMatch((await check('.', '--fix')).stdout, /Fixed/);
    assert.equal((await check('train', '--fix', '--unsafe-fixes')).status, 0);
    assert.equal(textOf(STREET), `\ufeff${DOG}${CAT}`);
  });

  it('with --diff prints the changes, writes nothing, and fails if there are any', async () => {
    const { check, textOf } = project(DATA_SET);
    assert.deepEqual(await check('.', '--diff', '--fix'), {
      status: 1,
      stdout: `--- ${STREET}\n+++ ${STREET}\n@@ -1,4 +1,3 @@\n \ufeff${DOG} ${CAT}-${CAT} ${NEAR}`,
      stderr: '',
    });
    assert.equal(textOf(STREET), DATA_SET[STREET]);
    await check('.', '--fix');
    assert.deepEqual(await check('.', '--diff'), { status: 0, stdout: '', stderr: '' });
  });

  it('with --diff exits 2 for an error that no fix removes', async () => {
    const { check } = project({ 'a.rects': '# note\nrect a 1\n', 'b.rects': '# note\n' });
    const { status, stdout, stderr } = await check('a.rects', '--diff');
    assert.deepEqual([status, stdout.includes('+// note')], [2, true]);
    assert.match(stderr, /a\.rects has 1 error/);
    assert.equal((await check('b.rects', '--diff')).status, 1);
  });

  it('leaves alone what is ignored or accepted, or has broken rules', async () => {
    const cases = [
      [{}, (check) => check('.', '--fix', '--ignore', 'duplicate')],
      [{}, (check) => check('.', '--update-baseline').then(() => check('.', '--fix'))],
      [{ 'rules.rects': 'files "**/labels/*.txt"\n  skp cat' }, (check) => check('.', '--fix')],
      [{ 'rects-baseline.json': '{' }, (check) => check('.', '--fix')],
    ];
    for (const [more, run] of cases) {
      const { check, textOf } = project({ ...DATA_SET, ...more });
      assert.doesNotMatch((await run(check)).stdout, /Fixed|would fix/);
      assert.equal(textOf(STREET), DATA_SET[STREET]);
    }
  });

  it('clamps no label whose accepted warnings would come back', async () => {
    const [cat, dog] = ['0 0.9 0.5 0.202 0.2\n', '1 0.9 0.5 0.2 0.2\n'];
    const { check, textOf } = project({ ...DATA_SET, [STREET]: cat + dog });
    await check('.', '--update-baseline', '--ignore', 'out-of-bounds');
    assert.doesNotMatch((await check('.', '--fix')).stdout, /Fixed|would fix|conflict/);
    assert.equal(textOf(STREET), cat + dog);
    assert.match((await check('.', '--fix', '--no-baseline')).stdout, /Fixed 1 problem/);
  });

  it('fixes the rules first, and only if they are among the given paths', async () => {
    const rules = '# labels\nfiles "**/labels/*.txt"\n  # all of them\n';
    const { check, textOf } = project({ ...DATA_SET, 'rules.rects': rules });
    await check('train', '--fix');
    assert.equal(textOf('rules.rects'), rules);
    assert.match((await check('.', '--fix')).stdout, /Fixed 3 problems in 2 files/);
    assert.equal(textOf('rules.rects'), rules.replaceAll('#', '//'));
  });

  onUnix('writes through no link that leads out of the given paths', async () => {
    const { check, textOf, cwd } = project({ ...DATA_SET, 'other/a.txt': CAT + CAT });
    symlinkSync('../../other/a.txt', path.join(cwd, 'train/labels/link.txt'));
    for (const argument of ['train', 'train/labels/*.txt']) {
      assert.match((await check(argument, '--fix')).stderr, /did not fix train.labels.link.txt/);
      assert.equal(textOf('other/a.txt'), CAT + CAT);
    }
    await check('train/labels/link.txt', '--fix');
    assert.equal(textOf('other/a.txt'), CAT);
  });

  it('keeps a file that changes after it is read, and still fixes the others', async () => {
    const { cwd, textOf } = project({ 'a.rects': '# first\n', 'b.rects': '# second\n' });
    const fs = require('node:fs'); // eslint-disable-line @typescript-eslint/no-require-imports
    const { fsyncSync } = fs;
    fs.fsyncSync = (descriptor) => {
      fs.fsyncSync = fsyncSync;
      writeFileSync(path.join(cwd, 'a.rects'), '# FIRST\n');
      fsyncSync(descriptor);
    };
    const run = await runRects(['check', '.', '--fix'], { cwd }).finally(
      () => (fs.fsyncSync = fsyncSync),
    );
    assert.deepEqual(
      [run.status, textOf('a.rects'), textOf('b.rects')],
      [2, '# FIRST\n', '// second\n'],
    );
    assert.equal(run.stderr, 'rects: cannot write a.rects: it has changed since it was read.\n');
  });

  it('does not bring back a file that was deleted after it was read', async () => {
    const file = path.join(folderWith({}), 'gone.txt');
    await assert.rejects(
      nodeFileSystem.writeBytes(file, Buffer.of(1), Buffer.of(2)),
      /has changed/,
    );
    assert.ok(!existsSync(file));
  });

  it('refuses flags that cannot work together', async () => {
    const cases = [
      [['.', '--unsafe-fixes'], /needs --fix or --diff/],
      [['-', '--fix'], /cannot be used with a pipe/],
      [['.', '--fix', '--field', '0'], /cannot be used with/],
      [['.', '--diff', '--format', 'json'], /cannot be used with/],
      [['.', '--update-baseline', '--no-baseline'], /cannot be used with/],
    ];
    for (const [args, cause] of cases) {
      const { status, stderr } = await project(DATA_SET).check(...args);
      assert.equal(status, 2);
      assert.match(stderr, cause);
    }
  });
});
