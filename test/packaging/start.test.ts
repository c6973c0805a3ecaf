import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { root } from '../support/vsix';

describe('npm start', () => {
  it('shows the overlaps of the samples, and how to install, where there is no editor', () => {
    const options = { cwd: root, env: { ...process.env, PATH: '' }, encoding: 'utf8' } as const;
    const run = spawnSync(process.execPath, ['scripts/start.mjs'], options);
    assert.equal(run.status, 0, run.stderr);
    assert.match(run.stdout, /floor-plan\.rects:\d+:\d+: warning overlap: /);
    assert.match(run.stdout, /Install from VSIX/);
  });
});
