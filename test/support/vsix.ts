import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';

export const root = path.resolve(__dirname, '../..');

/** Packs the extension into `folder` as `npm run package` does. */
export function packVsix(folder: string) {
  const file = path.join(folder, 'rects.vsix');
  const args = ['scripts/package.mjs', '--out', file];
  const run = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  assert.equal(run.status, 0, run.stderr);
  return { file, log: run.stdout + run.stderr };
}
