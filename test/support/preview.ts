// The preview's real bundle in plain Chromium, with a stand-in for the extension's end.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { MessageConnection } from 'vscode-jsonrpc';
import 'vscode-jsonrpc/node';
import { connect } from '../../client/connection';
import { FromWebview, GREETING, ToWebview } from '../../client/messages';
import type { ImportSettings, RangeEdit, SavedPreview, SolveQuestion } from '../../client/messages';
import { RectsDocument } from '../../core/document';
import type { Verdict } from '../../core/solver/verdict';
import { Source, type TextChange } from '../../core/syntax/source';
import { THEMES, type ThemeKind } from './themes';

/** A message's method, with its parameters. */
type Said = { type: string } & Record<string, unknown>;

export interface PreviewOptions {
  theme?: ThemeKind;
  /** Makes it another tool's file. */
  imported?: ImportSettings;
  /** The workspace's other files, by path: texts, and for images their addresses. */
  files?: Record<string, string>;
  /** Answers the webview's questions to the solver. Without it they stay open. */
  solve?: (
    question: SolveQuestion,
    document: RectsDocument,
  ) => Verdict | null | Promise<Verdict | null>;
}

export class PreviewPage {
  /** All that the webview has said, and the errors that it has thrown. */
  readonly received: Said[] = [];
  readonly errors: Error[] = [];
  version = 1;
  private source: Source;
  private readonly past: Source[] = [];
  private readonly future: Source[] = [];
  private webview?: MessageConnection;
  private deliver?: (message) => void;
  private sending: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly page: Page,
    text: string,
    private readonly options: PreviewOptions,
  ) {
    this.source = Source.of(text);
  }

  /** Needs `dist/webview.js`. Resolves when the text has been drawn. */
  static async open(page: Page, text: string, options: PreviewOptions = {}) {
    const preview = new PreviewPage(page, text, options);
    page.on('pageerror', (error) => preview.errors.push(error));
    await page.exposeFunction('toExtension', (message) => preview.receive(message));
    await preview.load(undefined);
    return preview;
  }

  get text() {
    return this.source.text();
  }

  get canvas() {
    return this.page.locator('canvas');
  }

  /** What a screen reader was told last. */
  async announcement() {
    await this.settled();
    return this.page.locator('body > [aria-live]').textContent();
  }

  /** Destroys the webview and makes it anew from its saved state, as hiding and showing it does. */
  async reload(replacedState: Record<string, unknown> = {}) {
    await this.settled();
    const { uri, entries } = await this.page.evaluate<SavedPreview>('window.savedState');
    const replaced = Object.entries(replacedState).map(([key, value]) => ({
      uri,
      field: 0,
      key,
      value,
    }));
    await this.load({ uri, entries: [...entries, ...replaced] });
  }

  /** As if typed in the editor. */
  async type(...changes: TextChange[]) {
    this.past.push(this.source);
    this.change(changes);
    await this.settled();
  }

  async moveCursor(first: number, last = first) {
    await this.send({ type: 'cursors', lines: [{ first, last }] });
  }

  async send({ type, ...params }: Said & { type: keyof typeof ToWebview }) {
    await this.webview!.sendNotification(
      type,
      ...(type === 'close' || type === 'images' ? [] : [params]),
    );
    await this.settled();
  }

  /** Waits until both ends have nothing more to say, and the picture is drawn. */
  async settled() {
    let count;
    do {
      count = this.received.length;
      await this.sending;
      await this.page.evaluate(
        'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
      );
    } while (count !== this.received.length);
    if (this.errors.length > 0) throw this.errors[0];
  }

  private async load(state: SavedPreview | undefined) {
    const { page } = this;
    const kind = this.options.theme ?? 'vscode-dark';
    const variables = Object.entries(THEMES[kind]).map(([name, it]) => `--vscode-${name}:${it}`);
    await page.goto('about:blank');
    await page.setContent(
      `<!doctype html><html lang="en" style="${variables.join(';')}"><title>Preview</title>
      <style>${built('webview.css')}</style><body data-vscode-theme-kind="${kind}">`,
    );
    await page.evaluate(`
      window.savedState = ${JSON.stringify(state)};
      window.acquireVsCodeApi = () => ({
        postMessage: (message) => toExtension(JSON.parse(JSON.stringify(message))),
        getState: () => savedState,
        setState: (state) => (savedState = JSON.parse(JSON.stringify(state))),
      }); undefined`);
    await page.addScriptTag({ content: built('webview.js') });
    await this.settled();
  }

  private receive(message) {
    if (message === GREETING) return this.startTalking();
    const type = message.method === '$/cancelRequest' ? 'cancel' : message.method;
    this.received.push({ type, ...message.params });
    this.deliver!(message);
  }

  private startTalking() {
    this.received.push({ type: GREETING });
    this.webview?.dispose();
    const webview = (this.webview = connect({
      post: (message) => this.post(message),
      listen: (deliver) => ((this.deliver = deliver), { dispose() {} }),
      onError: (message) => this.errors.push(new Error(message)),
    }));
    const sendText = () => {
      const settings = { snapToGrid: true, snapToEdges: true };
      const { version, text } = this;
      const file = {
        uri: 'untitled:test',
        version,
        text,
        settings,
        imported: this.options.imported,
      };
      return webview.sendNotification(ToWebview.open, file);
    };
    webview.onNotification(FromWebview.resend, sendText);
    const { files = {} } = this.options;
    webview.onRequest(FromWebview.dependency, ({ path, isBinary }) =>
      isBinary ? {} : { content: files[path] },
    );
    webview.onRequest(
      FromWebview.image,
      ({ paths }) => paths.map((it) => files[it]).find(Boolean) ?? null,
    );
    webview.onRequest(FromWebview.edit, ({ version, edits }) => {
      if (version !== this.version) return false;
      this.past.push(this.source);
      this.change(lastFirst(edits));
      return true;
    });
    webview.onRequest(FromWebview.history, ({ step }) => {
      const { past, future } = this;
      const [from, to] = step === 'undo' ? [past, future] : [future, past];
      const source = from.pop();
      if (!source) return false;
      to.push(this.source);
      this.change([{ text: source.text() }]);
      return true;
    });
    webview.onRequest(
      FromWebview.solve,
      ({ question }, token) =>
        new Promise((answer) => {
          token.onCancellationRequested(() => answer(null));
          const { solve } = this.options;
          if (solve)
            void Promise.resolve(solve(question, RectsDocument.of(this.source))).then(answer);
        }),
    );
    void sendText();
  }

  private change(changes: TextChange[]) {
    this.source = changes.reduce((source, change) => source.edit(change), this.source);
    void this.webview!.sendNotification(ToWebview.change, { version: ++this.version, changes });
  }

  private post(message: object) {
    const deliver = (data: string) => {
      dispatchEvent(new MessageEvent('message', { data: JSON.parse(data) }));
    };
    this.sending = this.sending
      .then(() => this.page.evaluate(deliver, JSON.stringify(message)))
      .catch((error: Error) => this.page.isClosed() || this.errors.push(error));
  }
}

/** What axe-core finds wrong with a page. */
export async function accessibilityViolations(page: Page): Promise<string[]> {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  return page.evaluate(`axe.run().then(({ violations }) =>
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ': ' + html)))`);
}

/** In this order, edits to one text can be applied one after another. */
function lastFirst(edits: readonly RangeEdit[]) {
  return [...edits]
    .reverse()
    .sort(
      ({ range: { start: a } }, { range: { start: b } }) =>
        b.line - a.line || b.character - a.character,
    );
}

function built(file: string) {
  return readFileSync(`dist/${file}`, 'utf8');
}
