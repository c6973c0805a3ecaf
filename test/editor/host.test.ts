// Launches the suite in host/ inside VS Code, and reports each of its tests as a test here.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { Test } from 'mocha';
import { engines } from '../../package.json';
import { skipForLackOf } from '../support/missing';
import { root } from '../support/vsix';
import { desktopOnly, hasCodeServer, startedEditor } from './harness';

const suite = path.join(root, '.cache/host-suite.js');

async function runInDesktop(context) {
  // The oldest VS Code that we promise. On macOS this launcher cannot start the newest ones.
  const version = engines.vscode.replace('^', '');
  const vscodeExecutablePath = await downloadAndUnzipVSCode(version).catch((error) =>
    skipForLackOf(`code-server and Chromium, or desktop VS Code (${error.message})`, context),
  );
  const folder = mkdtempSync(path.join(tmpdir(), 'rects-host-'));
  const report = path.join(folder, 'report.json');
  try {
    await runTests({
      vscodeExecutablePath,
      extensionDevelopmentPath: root,
      extensionTestsPath: suite,
      extensionTestsEnv: { RECTS_TEST_REPORT: report },
      launchArgs: ['--disable-extensions', `--user-data-dir=${folder}`],
    });
    return readFileSync(report, 'utf8');
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

describe('in the extension host', function () {
  this.timeout(600_000);
  let outcomes: { title: string; failure?: string }[];

  before(async function () {
    buildSync({
      entryPoints: [path.join(__dirname, 'host/run.ts')],
      outfile: suite,
      bundle: true,
      platform: 'node',
      packages: 'external',
    });
    // code-server comes first, because it needs no download.
    const editor = !desktopOnly && hasCodeServer() && (await startedEditor());
    outcomes = JSON.parse(await (editor ? editor.runInHost(root, suite) : runInDesktop(this)));
    for (const { title, failure } of outcomes) {
      this.test!.parent!.addTest(new Test(title, () => assert.ok(!failure, failure)));
    }
  });

  it('runs the suite', () => assert.notEqual(outcomes.length, 0));
});
