import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cliPath, folderWith } from '../support/cli';

describe('a file that fills the heap', () => {
  const lines = (lineOf) => Array.from({ length: 400_000 }, (_, n) => lineOf(n)).join('');
  const FILES = {
    'values.rects': () => `let v0 = 1\n${lines((n) => `let v${n + 1} = v${n} + 1\n`)}`,
    'images.csv': () => `image,x,y,w,h\n${lines((n) => `${n}.jpg,0,0,5,5\n`)}`,
  };
  for (const [name, textOf] of Object.entries(FILES)) {
    it(`is refused by name, with no trace from V8: ${name}`, () => {
      const args = ['--max-old-space-size=32', cliPath, 'check', name];
      const cwd = folderWith({ [name]: textOf() });
      const { status, stdout, stderr } = spawnSync(process.execPath, args, {
        cwd,
        encoding: 'utf8',
      });
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(
        stderr,
        new RegExp(`^rects: out of memory on ${name}: .*max-old-space-size.*\n$`),
      );
    });
  }
});
