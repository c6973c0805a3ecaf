import * as vscode from 'vscode';
import type { CancellationToken, Message, MessageConnection } from 'vscode-jsonrpc';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { isRulesFile } from '../../../core/rules';
import { SOLVE_REQUEST, type SolveParams, type SolveResult } from '../../../protocol';
import { connect } from '../../connection';
import { FromWebview, GREETING, ToWebview } from '../../messages';
import type { ImportSettings, PreviewSettings } from '../../messages';
import type { WorkspaceRules } from '../workspace/rules';
import { firstInWorkspace, importSettingsOf, isRects, NeighbourFiles } from './other-files';
import type { TextWriter } from './text-actions';

export interface Services {
  readonly client: BaseLanguageClient;
  readonly writer: TextWriter;
  readonly rules: WorkspaceRules;
}

/** The talk with one page of a webview: it keeps the page told of a document, and serves it. */
export class PageConnection implements vscode.Disposable {
  readonly rpc: MessageConnection;
  private document: vscode.TextDocument | undefined;
  /** What the page has of it. Undefined while another tool's file waits for its rules. */
  private sent: { version: number; readonly imported?: ImportSettings } | undefined;
  private openings = 0;
  private readonly neighbours = new NeighbourFiles(() => void this.sendText());
  private readonly subscriptions: vscode.Disposable;

  /** `onOpened` is told each time that the page has been sent a whole text. */
  constructor(
    private readonly webview: vscode.Webview,
    private readonly services: Services,
    private readonly onOpened: () => void,
  ) {
    this.rpc = connect({
      post: (message) => void webview.postMessage(message),
      listen: (receive) =>
        webview.onDidReceiveMessage((message: Message | typeof GREETING) => {
          if (message !== GREETING) receive(message);
        }),
      onError: (message) => services.client.error(message, undefined, false),
    });
    this.answer();
    this.subscriptions = vscode.Disposable.from(
      this.rpc,
      this.neighbours,
      services.rules.onDidChange(() => this.onRules()),
      vscode.workspace.onDidChangeTextDocument((event) => this.onChange(event)),
      vscode.workspace.onDidSaveTextDocument((saved) => {
        // It may have been saved as UTF-8 now.
        if (saved === this.document && this.sent?.imported?.refusal) void this.sendText();
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration('rects.preview')) return;
        void this.rpc.sendNotification(ToWebview.settings, readSettings());
      }),
    );
  }

  get hasText(): boolean {
    return this.sent !== undefined;
  }

  show(document: vscode.TextDocument | undefined): void {
    [this.document, this.sent] = [document, undefined];
    this.neighbours.dispose();
    if (document) void this.sendText();
    else void this.rpc.sendNotification(ToWebview.close);
  }

  dispose(): void {
    this.document = undefined;
    this.subscriptions.dispose();
  }

  private answer(): void {
    const { rpc, services, webview } = this;
    const { writer } = services;
    rpc.onNotification(FromWebview.resend, () => this.sendText());
    rpc.onNotification(FromWebview.save, () => {
      if (this.document) void vscode.workspace.save(this.document.uri);
    });
    rpc.onRequest(FromWebview.edit, ({ uri, version, edits }) =>
      this.document?.uri.toString() === uri ? writer.edit(this.document, version, edits) : false,
    );
    rpc.onRequest(FromWebview.history, ({ step }) =>
      this.document ? writer.step(this.document, step) : false,
    );
    rpc.onRequest(FromWebview.neighbour, ({ path }) =>
      this.neighbours.read(this.document?.uri, path),
    );
    rpc.onRequest(FromWebview.image, async ({ paths }) => {
      const image = this.document && (await firstInWorkspace(this.document.uri, paths));
      return image ? webview.asWebviewUri(image).toString() : null;
    });
    rpc.onRequest(FromWebview.solve, ({ question, ...textDocument }, token) =>
      this.solve({ ...question, textDocument }, token),
    );
  }

  /** The search ends with the page that asked for it. A server that dies gives no verdict. */
  private solve(params: SolveParams, token: CancellationToken): Promise<SolveResult> {
    const search = new vscode.CancellationTokenSource();
    const stop = (): void => search.cancel();
    const listeners = vscode.Disposable.from(
      token.onCancellationRequested(stop),
      this.rpc.onDispose(stop),
    );
    return this.services.client
      .sendRequest<SolveResult>(SOLVE_REQUEST, params, search.token)
      .catch(() => null)
      .finally(() => void listeners.dispose());
  }

  private async sendText(): Promise<void> {
    const { document } = this;
    if (!document) return;
    const opening = ++this.openings;
    this.sent = undefined;
    const imported = isRects(document)
      ? undefined
      : await importSettingsOf(document, this.services.rules);
    if (opening !== this.openings || document !== this.document) return;
    const { uri, version } = document;
    this.sent = { version, imported };
    void this.rpc.sendNotification(ToWebview.open, {
      uri: uri.toString(),
      version,
      text: document.getText(),
      settings: readSettings(),
      isRulesFile: isRulesFile(uri.path),
      imported,
    });
    this.onOpened();
  }

  /** A change of line ends is a new version too, with no changes. */
  private onChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const { version } = document;
    if (document !== this.document || !this.sent || version === this.sent.version) return;
    this.sent.version = version;
    const changes = contentChanges.map(({ range: { start, end }, text }) => ({
      range: {
        start: { line: start.line, character: start.character },
        end: { line: end.line, character: end.character },
      },
      text,
    }));
    void this.rpc.sendNotification(ToWebview.change, { version, changes });
  }

  private async onRules(): Promise<void> {
    const { document } = this;
    if (!document || isRects(document)) return;
    const rules = (await this.services.rules.rulingOf(document.uri))?.rules;
    const isSame = this.sent && JSON.stringify(rules) === JSON.stringify(this.sent.imported?.rules);
    if (!isSame) await this.sendText();
  }
}

function readSettings(): PreviewSettings {
  const settings = vscode.workspace.getConfiguration('rects.preview');
  return {
    snapToGrid: settings.get('snapToGrid', true),
    snapToEdges: settings.get('snapToEdges', true),
  };
}
