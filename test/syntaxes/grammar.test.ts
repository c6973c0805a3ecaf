import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { root } from '../support/vsix';

describe('the TextMate grammar', () => {
  for (const name of readdirSync(`${__dirname}/fixtures`)) {
    it(`gives the scopes that ${name} marks`, () => {
      const runner = require.resolve('vscode-tmgrammar-test/dist/unit.js');
      const args = [runner, `test/syntaxes/fixtures/${name}`];
      const run = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
      assert.equal(run.status, 0, run.stdout + run.stderr);
    });
  }
});
