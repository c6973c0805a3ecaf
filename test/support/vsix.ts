import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const root = path.resolve(__dirname, '../..');

let packed: { file: string; log: string } | undefined;

/** The extension as `npm run package` packs it. The first call of a run does the packing. */
export function packedVsix() {
  if (packed) return packed;
  // An earlier run's package saves time while only the tests change.
  if (process.env.RECTS_TEST_VSIX)
    return { file: path.resolve(process.env.RECTS_TEST_VSIX), log: '' };
  const file = path.join(root, '.cache/test.vsix');
  const args = ['scripts/package.mjs', '--out', file];
  const run = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  assert.equal(run.status, 0, run.stderr);
  return (packed = { file, log: run.stdout + run.stderr });
}
