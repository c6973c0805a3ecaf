import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import type * as VSCode from 'vscode';
import { eventually } from '../../support/eventually';

export const QUIET_SETTINGS = {
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'git.enabled': false,
  'security.workspace.trust.enabled': false,
  'security.workspace.trust.startupPrompt': 'never',
  'window.commandCenter': false,
  'workbench.colorTheme': 'Light Modern',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
};

const themes = {
  light: { name: 'Light Modern', className: 'vs' },
  dark: { name: 'Dark Modern', className: 'vs-dark' },
  'high-contrast': { name: 'Default High Contrast', className: 'hc-black' },
  'high-contrast-light': { name: 'Default High Contrast Light', className: 'hc-light' },
};

/** A window of a real VS Code, driven as a user would drive it. */
export abstract class Workbench {
  /** For whatever the methods below don't cover. */
  page!: Page;
  protected readonly configured = new Set<string>();

  /** Runs a function in the extension host. It sees only its arguments, and they are JSON. */
  abstract evaluate<T, A extends unknown[]>(
    action: (vscode: typeof VSCode, ...args: A) => T,
    ...args: A
  ): Promise<Awaited<T>>;

  /** The messages of the diagnostics of a file, by the end of its path. */
  messagesIn(name: string) {
    return this.evaluate((vscode, name) => {
      const files = vscode.languages.getDiagnostics().filter(([uri]) => uri.path.endsWith(name));
      return files.flatMap(([, all]) =>
        all.map((it) => `${it.range.start.line + 1}: ${it.message}`),
      );
    }, name);
  }

  notification(text: string | RegExp) {
    return this.page.locator('.notification-list-item', { hasText: text });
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

  /** Toggles these items of the list of an exported puzzle's options, and accepts it. */
  async pickPlayerOptions(...toggled: string[]) {
    const box = this.page.locator('.quick-input-widget');
    await box.getByText('Adjacency overlay').waitFor();
    for (const text of toggled) await this.pick(text);
    await box.getByRole('button', { name: 'OK' }).click();
    await box.getByText('Adjacency overlay').waitFor({ state: 'hidden' });
  }

  /** Types an answer into each of some input boxes in turn. */
  async answer(...answers: string[]) {
    const box = this.page.locator('.quick-input-widget');
    for (const [at, answer] of answers.entries()) {
      await box.getByText(`(${at + 1}/${answers.length})`).waitFor();
      await box.locator('input[type=text]').fill(answer);
      await this.press('Enter');
    }
  }

  /** Takes the first quick fix at the cursor whose title holds `text`. */
  async takeFix(text: string) {
    const menu = this.page.locator('.action-widget').first();
    // The editor drops this request if it asks for its light bulb meanwhile.
    await eventually(async () => {
      if (!(await menu.isVisible())) await this.press('ControlOrMeta+.');
      await menu.locator('.monaco-list-row', { hasText: text }).first().waitFor({ timeout: 4000 });
    });
    while ((await menu.locator('.focused', { hasText: text }).count()) === 0)
      await this.press('ArrowDown');
    await this.press('Enter');
  }

  lens(text: string | RegExp) {
    return this.page.locator('.codelens-decoration').getByText(text);
  }

  /** The editor drops a click on a lens that it is replacing, so this presses until it shows `outcome`. */
  pressLens(text: string | RegExp, outcome: string) {
    return eventually(async () => {
      if (await this.lens(text).isVisible()) await this.lens(text).click({ timeout: 2000 });
      await this.lens(outcome).waitFor({ timeout: 2000 });
    });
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

  /** Keeps a picture of the window in `.cache/pictures`, for a person to look at. */
  keepPicture(name: string) {
    return this.screenshot(`.cache/pictures/${name}.png`);
  }

  async screenshot(file: string) {
    await this.page.screenshot({ path: file });
  }
}
