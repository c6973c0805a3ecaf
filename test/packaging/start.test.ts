import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { onUnix } from '../support/cli';
import { addressPrintedBy } from '../support/playground';
import { root } from '../support/vsix';

describe('npm start', () => {
  const options = { cwd: root, env: { ...process.env, PATH: '' }, encoding: 'utf8' } as const;

  it('checks the samples, says how to open the page, and exits, where there is no terminal', () => {
    const run = spawnSync(process.execPath, ['scripts/start.mjs'], options);
    assert.equal(run.status, 0, run.stderr);
    assert.match(run.stdout, /floor-plan\.rects:\d+:\d+: warning overlap: /);
    assert.match(run.stdout, /cli\.js preview samples/);
  });

  onUnix('serves the page on the samples, in a terminal with no VS Code', async () => {
    const inTerminal = ['--import', 'data:text/javascript,process.stdout.isTTY=true'];
    const child = spawn(process.execPath, [...inTerminal, 'scripts/start.mjs'], {
      ...options,
      detached: true,
    });
    try {
      const listing = await fetch(`${await addressPrintedBy(child)}api/listing`);
      assert.match(await listing.text(), /samples\/klotski\.rects/);
    } finally {
      // The server is a child of the script, in its process group.
      process.kill(-child.pid);
    }
  });
});
