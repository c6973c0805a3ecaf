import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { runProgram } from '../../scripts/programs.mjs';
import { startClient, URI } from '../support/lsp-client';
import { startPreview } from '../support/playground';
import { root } from '../support/vsix';

const board = `
field room
  rect wall 0 0 10 10
  rect door 8 2 4 6
field corridor par=2
  | A . .
  goal A at 2 0
`;

describe('the package, installed in an empty folder', function () {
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

  async function assertThatTheCommandWorks() {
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

    const preview = await startPreview(
      folder,
      [],
      path.join(folder, 'node_modules/rects/dist/cli.js'),
    );
    try {
      for (const file of ['', ...readdirSync(path.join(root, 'dist/playground')), 'api/listing']) {
        assert.equal((await fetch(preview.address + file)).status, 200, file);
      }
    } finally {
      await preview.stop();
    }
  }

  function assertThatTheLibraryWorks() {
    const node = (...args) => runProgram(process.execPath, args, { cwd: folder, stdio: 'pipe' });
    const programs = ['program.mts', 'program.cts'];
    for (const name of programs) {
      copyFileSync(path.join(__dirname, 'fixtures/program.ts'), path.join(folder, name));
    }
    const tsc = path.join(root, 'node_modules/typescript/bin/tsc');
    const compiled = node(tsc, '--strict', '--module', 'nodenext', ...programs);
    assert.equal(compiled.status, 0, compiled.stdout);

    for (const program of ['program.mjs', 'program.cjs']) {
      // As on the first versions of Node 20, where `require` loads no ES module.
      const { stdout, stderr } = node('--no-experimental-require-module', program);
      assert.equal(stderr, '');
      assert.deepEqual(JSON.parse(stdout), {
        pairs: [[], [[0, 1]], [0, 1]],
        hits: { overlaps: [0], touches: [1] },
        codes: ['overlap', 'overlap'],
        rects: [[0, 1]],
        game: [true, 1, true, 2],
        pictures: ['<svg', '<svg'],
      });
    }

    const forBrowser = (contents: string) =>
      esbuild.buildSync({
        stdin: { contents, resolveDir: folder },
        bundle: true,
        minify: true,
        format: 'esm',
        write: false,
      }).outputFiles[0].contents;
    const alone = forBrowser("export { overlaps } from 'rects'").length;
    assert.ok(alone < 20_000, `overlaps takes ${alone} bytes.`);
    writeFileSync(path.join(folder, 'bundled.mjs'), forBrowser("import './program.mjs'"));
    assert.equal(node('bundled.mjs').stdout, node('program.mjs').stdout);
  }

  it('works from the packed tarball, which needs no other package', async () => {
    npm(root, 'pack', '--pack-destination', folder);
    npm(folder, 'install', `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`);
    await assertThatTheCommandWorks();
    assertThatTheLibraryWorks();
    const installed = readdirSync(path.join(folder, 'node_modules'));
    assert.deepEqual(
      installed.filter((name) => !name.startsWith('.')),
      ['rects'],
    );
  });

  it('works from a git URL, which gives the last commit', async () => {
    npm(folder, 'install', `git+${pathToFileURL(root)}`);
    await assertThatTheCommandWorks();
    assertThatTheLibraryWorks();
  });
});
