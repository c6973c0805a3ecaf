import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type BrowserContext, type Worker } from 'playwright-core';
import type * as VSCode from 'vscode';
import { findCodeServer } from '../../../scripts/programs.mjs';
import { findChromium } from '../../support/chromium';
import { eventually } from '../../support/eventually';
import { packedVsix } from '../../support/vsix';
import { CodeServer } from './code-server';
import { QUIET_SETTINGS, Workbench } from './workbench';

/** VS Code for the Web, with no server behind it, on the packed extension. */
export class WebEditor extends Workbench {
  private folder!: string;
  private server?: ChildProcess;
  private browser?: BrowserContext;
  private extensionHost!: Worker;

  /** `files` are the workspace's, by path. */
  async start(files: Record<string, string>) {
    this.folder = mkdtempSync(path.join(tmpdir(), 'rects-web-'));
    for (const [name, text] of Object.entries(files)) this.write(`project/${name}`, text);
    const address = await this.serve();

    // Webviews come from other origins, and need storage.
    const cookies = { cookie_controls_mode: 0, block_third_party_cookies: false };
    this.write('profile/Default/Preferences', JSON.stringify({ profile: cookies }));
    this.browser = await chromium.launchPersistentContext(path.join(this.folder, 'profile'), {
      executablePath: findChromium(),
      args: ['--disable-gpu'],
      viewport: { width: 1400, height: 800 },
    });
    await this.browser.addInitScript(completeConfiguration, QUIET_SETTINGS);
    [this.page] = this.browser.pages();
    this.page.setDefaultTimeout(45_000);
    await this.page.goto(address);
    this.extensionHost = await eventually(() => this.findExtensionHost());
    await this.execute('workbench.action.closeSidebar');
  }

  async stop() {
    await this.browser?.close();
    this.server?.kill();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }

  evaluate<T, A extends unknown[]>(action: (vscode: typeof VSCode, ...args: A) => T, ...args: A) {
    const call = `(${action})(globalThis.vscode, ...${JSON.stringify(args)})`;
    return this.extensionHost.evaluate(call) as Promise<Awaited<T>>;
  }

  /** Shows a file of the workspace in the first column. */
  async show(name: string) {
    await this.evaluate(async ({ Uri, window, workspace }, name) => {
      const file = Uri.joinPath(workspace.workspaceFolders![0].uri, name);
      await window.showTextDocument(file, { viewColumn: 1 });
    }, name);
  }

  /** The saved text of a file of the workspace. */
  read(name: string) {
    return this.evaluate(async ({ Uri, workspace }, name) => {
      const file = Uri.joinPath(workspace.workspaceFolders![0].uri, name);
      return new TextDecoder().decode(await workspace.fs.readFile(file));
    }, name);
  }

  private write(name: string, text: string) {
    const file = path.join(this.folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** In a process of its own, since it logs each of the build's missing files. */
  private async serve() {
    const commit = '0'.repeat(40);
    this.copyBuildOfCodeServer(`vscode-web-stable-${commit}`);
    const port = await freePort();
    const flags = Object.entries({
      browser: 'none',
      quality: 'stable',
      commit,
      esm: true,
      port,
      testRunnerDataDir: this.folder,
      extensionDevelopmentPath: this.unpackExtension(),
      extensionPath: this.writeBridge(),
    }).map(([flag, value]) => `--${flag}=${value}`);
    const args = [require.resolve('@vscode/test-web'), ...flags, path.join(this.folder, 'project')];
    this.server = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'inherit'] });
    process.once('exit', () => this.server?.kill());
    const address = `http://localhost:${port}`;
    await eventually(() => fetch(address));
    return address;
  }

  /** The launcher takes a build that is already there, and so needs no download. */
  private copyBuildOfCodeServer(name: string) {
    const program = realpathSync(findCodeServer());
    const from = path.join(path.dirname(program), '../share/code-server/lib/vscode');
    const to = path.join(this.folder, name);
    this.write(`${name}/version`, name);
    cpSync(path.join(from, 'out'), path.join(to, 'out'), { recursive: true });
    for (const it of ['extensions', 'node_modules'])
      symlinkSync(path.join(from, it), path.join(to, it));

    // code-server keeps the user's data on its server, and here there is none.
    const main = `${name}/out/vs/workbench/workbench.web.main.internal.js`;
    const source = readFileSync(path.join(this.folder, main), 'utf8');
    const remote = /(\(this\.userDataPath\)\.with\(\{scheme:[\w$]+\.)vscodeRemote/;
    assert.ok(remote.test(source), 'This code-server keeps its user data in another way.');
    this.write(main, source.replace(remote, '$1vscodeUserData'));
  }

  private unpackExtension() {
    const installer = new CodeServer(path.join(this.folder, 'installed'), {});
    installer.install(packedVsix().file);
    const { extensionsFolder } = installer;
    return path.join(
      extensionsFolder,
      readdirSync(extensionsFolder).find((it) => it.includes('rects'))!,
    );
  }

  /** An extension that leaves the `vscode` API where `evaluate` finds it. */
  private writeBridge() {
    const manifest = {
      publisher: 'test',
      name: 'bridge',
      version: '1.0.0',
      engines: { vscode: '^1.91.0' },
      browser: 'main.js',
      activationEvents: ['*'],
    };
    this.write('bridge/package.json', JSON.stringify(manifest));
    this.write('bridge/main.js', "globalThis.vscode = require('vscode');");
    return path.join(this.folder, 'bridge');
  }

  private async findExtensionHost() {
    for (const worker of this.page.workers()) {
      if (await worker.evaluate("'vscode' in globalThis")) return worker;
    }
    throw new Error('The extension host has not started.');
  }
}

/** Runs in the page before the workbench: code-server's build needs some settings of its own. */
function completeConfiguration(configurationDefaults: object) {
  const complete = () => {
    const element = document.getElementById('vscode-workbench-web-configuration');
    if (!element) return;
    element.dataset.settings = JSON.stringify({
      ...JSON.parse(element.dataset.settings!),
      configurationDefaults,
      userDataPath: '/user',
      isEnabledFileDownloads: true,
      isEnabledFileUploads: true,
      isEnabledCoderGettingStarted: false,
    });
  };
  document.addEventListener('readystatechange', complete, { once: true });
}

/** The launcher does not say which port it was given for 0. */
async function freePort() {
  const probe = createServer().listen(0, 'localhost');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
