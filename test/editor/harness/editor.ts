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
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type * as VSCode from 'vscode';
import { launchChromium, openPage } from '../../support/chromium';
import { eventually } from '../../support/eventually';
import { packedVsix } from '../../support/vsix';
import { Bridge } from './bridge';
import { CodeServer, QUIET_SETTINGS } from './code-server';

const themes = {
  light: { name: 'Light Modern', className: 'vs' },
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': { name: 'Default High Contrast', className: 'hc-black' },
  'high-contrast-light': { name: 'Default High Contrast Light', className: 'hc-light' },
};

/** A real VS Code with the packed extension installed, driven as a user would drive it. */
export class Editor {
  /** The workbench, for whatever the methods below don't cover. */
  page!: Page;
  /** An empty folder for this test's files. It is the window's folder, or lies in it. */
  workspace!: string;

  private folder!: string;
  private address!: URL;
  private bridge!: Bridge;
  private server?: CodeServer;
  private browser?: Browser;
  /** The folder of a window that the next test can take over. */
  private sharedFolder?: string;
  private readonly configured = new Set<string>();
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

  /** Runs a function in the extension host. It sees only its arguments, and they are JSON. */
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
  async open(name: string, text: string) {
    const show = async (vscode, file) => {
      await vscode.window.showTextDocument(vscode.Uri.file(file), {
        viewColumn: 1,
        preview: false,
      });
    };
    await this.evaluate(show, this.write(name, text));
  }

  /** Selects the first `text` in the visible text editor, and gives that editor the focus. */
  async select(text: string) {
    await this.evaluate(async (vscode, text) => {
      const { document, viewColumn } = vscode.window.visibleTextEditors[0];
      const at = document.getText().indexOf(text);
      if (at < 0) throw new Error(`The file has no "${text}".`);
      const [start, end] = [at, at + text.length].map((offset) => document.positionAt(offset));
      const selection = new vscode.Range(start, end);
      await vscode.window.showTextDocument(document, { viewColumn, selection });
    }, text);
  }

  /** Types key by key, wherever the focus is. */
  type(text: string) {
    return this.page.keyboard.type(text);
  }

  /** Presses a key, such as `Enter` or `ControlOrMeta+Z`. */
  press(key: string) {
    return this.page.keyboard.press(key);
  }

  /** Runs a command from the palette, such as "Rects: Open Preview to the Side". */
  async run(title: string) {
    await this.execute('workbench.action.quickOpen', `>${title}`);
    await this.pick(title);
  }

  /** Clicks the first entry of the open quick pick that holds `text`. */
  async pick(text: string) {
    await this.page
      .locator('.quick-input-list .monaco-list-row', { hasText: text })
      .first()
      .click();
  }

  /** Runs a command by its id, and waits for its end. */
  async execute(command: string, ...args: unknown[]) {
    const execute = async (vscode, ...call) => void (await vscode.commands.executeCommand(...call));
    await this.evaluate(execute, command, ...args);
  }

  /** Changes a user setting, until the end of the test. */
  async configure(key: string, value: unknown) {
    const update = (vscode, key, value) =>
      vscode.workspace.getConfiguration().update(key, value ?? undefined, true);
    this.configured.add(key);
    await this.evaluate(update, key, value);
  }

  async setTheme(kind: keyof typeof themes) {
    await this.configure('workbench.colorTheme', themes[kind].name);
    await this.page.locator(`.monaco-workbench.${themes[kind].className}`).waitFor();
  }

  /** The text in the visible text editor, saved or not. */
  text() {
    return this.evaluate((vscode) => vscode.window.visibleTextEditors[0].document.getText());
  }

  waitForText(expected: string | RegExp) {
    return eventually(async () => {
      if (typeof expected === 'string') assert.equal(await this.text(), expected);
      else assert.match(await this.text(), expected);
    });
  }

  /** Waits until exactly `count` squiggles of that kind are drawn. */
  waitForSquiggles(kind: 'error' | 'warning' | 'info', count: number) {
    const squiggles = this.page.locator(`.squiggly-${kind}`);
    return eventually(async () => assert.equal(await squiggles.count(), count, `${kind}s`));
  }

  /** The page inside the visible webview. */
  get preview() {
    return this.page.frameLocator('iframe.webview:visible').frameLocator('#active-frame');
  }

  /** Opens the preview of the active file, and waits for its canvas. */
  async openPreview() {
    await this.execute('rects.showPreviewToSide');
    await this.preview.locator('canvas').first().waitFor();
    return this.preview;
  }

  async screenshot(file: string) {
    await this.page.screenshot({ path: file });
  }
}
