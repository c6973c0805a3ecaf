import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { findProgram, runProgram } from '../../scripts/programs.mjs';
import { folderWith, root } from '../support/cli';
import { skipForLackOf } from '../support/missing';

describe('the pre-commit hooks', function () {
  this.timeout(900_000);

  it('install from the last commit, and check and format a repository', function () {
    // The other systems' jobs install no programs.
    if (process.platform !== 'linux') this.skip();
    if (!findProgram('pre-commit')) skipForLackOf('pre-commit', this);
    const revision = runProgram('git', ['rev-parse', 'HEAD'], {
      cwd: root,
      stdio: 'pipe',
    }).stdout.trim();
    const hooks = [{ id: 'rects-check' }, { id: 'rects-fmt' }];
    const cwd = folderWith({
      '.pre-commit-config.yaml': JSON.stringify({ repos: [{ repo: root, rev: revision, hooks }] }),
      'room.rects': 'rect   wall 0 0 10 10\nrect door 8 2 4 6\n',
    });
    const env = {
      ...process.env,
      PRE_COMMIT_HOME: folderWith({}),
      npm_config_prefer_offline: 'true',
      npm_config_audit: 'false',
    };
    const run = (program, ...args) => runProgram(program, args, { cwd, env, stdio: 'pipe' });
    run('git', 'init');
    run('git', 'add', '.');
    const { status, stdout } = run('pre-commit', 'run', '--all-files');
    assert.match(stdout, /room\.rects:1:\d+: warning overlap: /);
    assert.equal(status, 1);
    assert.match(readFileSync(path.join(cwd, 'room.rects'), 'utf8'), /^rect wall 0 0 10 10\n/);
  });
});
