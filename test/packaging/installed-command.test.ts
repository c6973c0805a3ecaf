import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { runProgram } from '../../scripts/programs.mjs';
import { startClient, URI } from '../support/lsp-client';
import { root } from '../support/vsix';

const board = `
field room
  rect wall 0 0 10 10
  rect door 8 2 4 6
field corridor par=2
  | A . .
  goal A at 2 0
`;

describe('the command, installed in an empty folder', function () {
  this.timeout(900_000);
  let folder: string;

  beforeEach(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'rects installed '));
    writeFileSync(path.join(folder, 'package.json'), '{}');
    writeFileSync(path.join(folder, 'board.rects'), board);
    writeFileSync(path.join(folder, 'boxes.csv'), 'x,y,width,height\n0,0,9,9\n1,1,9,9\n');
  });
  afterEach(() => rmSync(folder, { recursive: true, maxRetries: 5 }));

  function npm(cwd: string, ...args: string[]) {
    // Keeps vsce's optional native module from fetching a binary of its own.
    const env = { ...process.env, npm_config_build_from_source: 'true' };
    const flags = ['--prefer-offline', '--no-audit', '--no-fund'];
    const { status, stderr } = runProgram('npm', [...args, ...flags], { cwd, env, stdio: 'pipe' });
    assert.equal(status, 0, stderr);
  }

  async function assertThatRectsWorks() {
    const bin = process.platform === 'win32' ? 'rects.cmd' : 'rects';
    const rects = path.join(folder, 'node_modules/.bin', bin);
    const args = ['check', 'board.rects', 'boxes.csv'];
    const run = runProgram(rects, args, { cwd: folder, stdio: 'pipe' });
    assert.match(run.stdout, /^boxes\.csv:3:\d+: warning overlap: /m, run.stderr);
    assert.equal(run.status, 1, run.stderr);
    assert.match(run.stdout, /^board\.rects:3:8: warning overlap: /m);
    assert.match(run.stdout, /^board\.rects:5:\d+: warning par: /m);

    // The server, its solver and the player are bundles of their own.
    const page = runProgram(rects, ['export', 'board.rects', '--to', 'html', '--field', '1'], {
      cwd: folder,
      stdio: 'pipe',
    });
    assert.equal(page.status, 0, page.stderr);
    const client = await startClient({
      command: path.join(folder, 'node_modules/rects/dist/cli.js'),
    });
    await client.open(board);
    await client.diagnostics(URI, (all) => all.some(({ code }) => code === 'par'));
    await client.stop();
  }

  it('works from the packed tarball, which needs no other package', async () => {
    npm(root, 'pack', '--pack-destination', folder);
    npm(folder, 'install', `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`);
    await assertThatRectsWorks();
    const installed = readdirSync(path.join(folder, 'node_modules'));
    assert.deepEqual(
      installed.filter((name) => !name.startsWith('.')),
      ['rects'],
    );
  });

  it('works from a git URL, which gives the last commit', async () => {
    npm(folder, 'install', `git+${pathToFileURL(root)}`);
    await assertThatRectsWorks();
  });
});
