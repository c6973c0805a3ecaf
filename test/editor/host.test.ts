// Launches the suite in host/ inside VS Code, and reports each of its tests as a test here.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { buildSync } from 'esbuild';
import { Test } from 'mocha';
import { findCodeServer } from '../../scripts/programs.mjs';
import { findChromium, launchChromium } from '../support/chromium';
import { skipForLackOf } from '../support/missing';
import { root } from '../support/vsix';
import { desktopOnly, eventually } from './harness';
import { CodeServer } from './harness/code-server';

const suite = path.join(root, '.cache/host-suite.js');

async function runInCodeServer(folder: string, report: string) {
  const server = new CodeServer(folder, { RECTS_TEST_REPORT: report });
  const browser = await launchChromium();
  try {
    const url = await server.start();
    const payload = [
      ['extensionDevelopmentPath', `vscode-remote://${url.host}${root}`],
      ['extensionTestsPath', `vscode-remote://${url.host}${suite}`],
    ];
    url.search = `ew=true&payload=${encodeURIComponent(JSON.stringify(payload))}`;
    await (await browser.newPage()).goto(url.href);
    await eventually(() => assert.ok(existsSync(report), 'The suite has not ended.'), 240);
  } finally {
    await browser.close();
    await server.stop();
  }
}

async function runInDesktop(folder: string, report: string, context) {
  const vscodeExecutablePath = await downloadAndUnzipVSCode().catch((error) =>
    skipForLackOf(`code-server and Chromium, or desktop VS Code (${error.message})`, context),
  );
  await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: root,
    extensionTestsPath: suite,
    extensionTestsEnv: { RECTS_TEST_REPORT: report },
    launchArgs: ['--disable-extensions', `--user-data-dir=${folder}`],
  });
}

describe('in the extension host', function () {
  this.timeout(600_000);
  let folder: string;
  let outcomes: { title: string; failure?: string }[];

  before(async function () {
    folder = mkdtempSync(path.join(tmpdir(), 'rects-host-'));
    const report = path.join(folder, 'report.json');
    buildSync({
      entryPoints: [path.join(__dirname, 'host/run.ts')],
      outfile: suite,
      bundle: true,
      platform: 'node',
      packages: 'external',
    });
    // code-server comes first, because it needs no download.
    if (!desktopOnly && findCodeServer() && findChromium()) await runInCodeServer(folder, report);
    else await runInDesktop(folder, report, this);

    outcomes = JSON.parse(readFileSync(report, 'utf8'));
    for (const { title, failure } of outcomes) {
      this.test!.parent!.addTest(new Test(title, () => assert.ok(!failure, failure)));
    }
  });

  after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

  it('runs the suite', () => assert.notEqual(outcomes.length, 0));
});
