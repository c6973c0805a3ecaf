import assert from 'node:assert/strict';
import {
  mkdirSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import type * as VSCode from 'vscode';
import { launchChromium, openPage } from '../../support/chromium';
import { eventually } from '../../support/eventually';
import { packedVsix } from '../../support/vsix';
import { Bridge } from './bridge';
import { CodeServer } from './code-server';
import { QUIET_SETTINGS, Workbench } from './workbench';

/** VS Code on a server, with the packed extension installed. */
export class Editor extends Workbench {
  /** An empty folder for this test's files. It is the window's folder, or lies in it. */
  workspace!: string;

  private folder!: string;
  private address!: URL;
  private bridge!: Bridge;
  private server?: CodeServer;
  private browser?: Browser;
  /** The folder of a window that the next test can take over. */
  private sharedFolder?: string;
  private testCount = 0;

  async start(pageOptions?: BrowserContextOptions) {
    this.folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'rects-editor-')));
    const socketFile = path.join(this.folder, 'bridge');
    this.server = new CodeServer(this.folder, {
      RECTS_TEST_BRIDGE: socketFile,
      RECTS_TEST_REPORT: this.reportFile,
    });
    this.bridge = new Bridge(socketFile);
    this.bridge.install(this.server.extensionsFolder);
    this.server.install(packedVsix().file);
    this.address = await this.server.start();
    this.browser = await launchChromium();
    const viewport = { width: 1400, height: 800 };
    this.page = await openPage(this.browser, { viewport, ...pageOptions });
    this.page.setDefaultTimeout(45_000);
    this.page.on('dialog', (leaveUnsaved) => void leaveUnsaved.accept());
  }

  async stop() {
    await this.browser?.close();
    await this.server?.stop();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }

  /** Gives a test no editors, no settings and an empty folder. A new window would take seconds. */
  async reset() {
    if (this.sharedFolder) await this.tidyWindow(this.sharedFolder);
    else await this.openWindow();
    // A new name for each test, since VS Code holds on to the text of a closed file for a while.
    this.workspace = path.join(this.sharedFolder!, `test-${++this.testCount}`);
    mkdirSync(this.workspace);
  }

  private async tidyWindow(folder: string) {
    for (const key of this.configured) await this.configure(key, QUIET_SETTINGS[key]);
    this.configured.clear();
    await this.evaluate(async ({ commands, window }) => {
      await commands.executeCommand('workbench.action.closeQuickOpen');
      await commands.executeCommand('hideCodeActionWidget');
      while (window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
        await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
        await commands.executeCommand('workbench.action.focusFirstEditorGroup');
      }
      for (const command of [
        'workbench.action.closeAllGroups',
        'workbench.action.closePanel',
        'workbench.action.closeSidebar',
        'notifications.clearAll',
      ]) {
        await commands.executeCommand(command);
      }
    });
    // The folders stay, since a dialog may open in one of them.
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      rmSync(path.join(folder, entry.name), { recursive: true });
      if (entry.isDirectory()) mkdirSync(path.join(folder, entry.name));
    }
  }

  /** Opens a window on an empty folder, with a new extension host and only these settings. */
  async openWindow(settings = {}) {
    await this.closeWindow();
    this.server!.writeSettings(settings);
    this.workspace = path.join(mkdtempSync(path.join(this.folder, 'window-')), 'project');
    mkdirSync(this.workspace);
    const url = new URL(`?folder=${this.workspace}`, this.address);
    await Promise.all([this.bridge.connect(), this.page.goto(url.href)]);
    await this.execute('workbench.action.closeSidebar');
    if (Object.keys(settings).length === 0) this.sharedFolder = this.workspace;
  }

  async closeWindow() {
    this.abandonWindow();
    this.configured.clear();
    await this.page.goto('about:blank');
  }

  /** Has the next test open a new window, because this one is in an unknown state. */
  abandonWindow() {
    this.sharedFolder = undefined;
  }

  /** Runs a suite inside a new window's extension host, and gives the text of its report. */
  async runInHost(extension: string, suite: string) {
    await this.closeWindow();
    this.server!.writeSettings({});
    const remote = `vscode-remote://${this.address.host}`;
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', remote + extension],
      ['extensionTestsPath', remote + suite],
    ]);
    const url = new URL(`?ew=true&payload=${encodeURIComponent(payload)}`, this.address);
    await this.page.goto(url.href);
    await eventually(() => assert.ok(existsSync(this.reportFile), 'The suite has not ended.'), 240);
    return readFileSync(this.reportFile, 'utf8');
  }

  private get reportFile() {
    return path.join(this.folder, 'report.json');
  }

  async reload() {
    await Promise.all([this.bridge.connect(), this.run('Developer: Reload Window')]);
  }

  evaluate<T, A extends unknown[]>(action: (vscode: typeof VSCode, ...args: A) => T, ...args: A) {
    return this.bridge.evaluate(action.toString(), args) as Promise<Awaited<T>>;
  }

  /** Writes a file into the workspace, and gives its path. */
  write(name: string, content: string | Uint8Array) {
    const file = path.join(this.workspace, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  }

  /** Writes a file, and opens it in the first column with the focus. */
  async open(name: string, text: string | Uint8Array) {
    const show = async (vscode, file) => {
      await vscode.window.showTextDocument(vscode.Uri.file(file), {
        viewColumn: 1,
        preview: false,
      });
    };
    await this.evaluate(show, this.write(name, text));
  }
}
