import * as vscode from 'vscode';
import type { CancellationToken, Message, MessageConnection } from 'vscode-jsonrpc';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { isRulesFile } from '../../../core/rules';
import { SOLVE_REQUEST, type SolveParams, type SolveResult } from '../../../server/lsp/protocol';
import { connect } from '../../connection';
import { FromWebview, GREETING, ToWebview } from '../../messages';
import type {
  FileMove,
  ImportSettings,
  LineSpan,
  PreviewSettings,
  PuzzleOrder,
} from '../../messages';
import { fileNameOf } from '../documents';
import type { WorkspaceRules } from '../workspace/rules';
import {
  areAlike,
  firstInWorkspace,
  importSettingsOf,
  isRects,
  NeighbourFiles,
} from './other-files';
import { pageFor } from './page';
import { editorOf, revealLine, type TextWriter } from './text-actions';

/** The file and the number of the field that a preview shows. */
export interface Previewed {
  readonly document: vscode.TextDocument;
  readonly field: number;
  /** Whether the preview is the active tab. */
  readonly isActive: boolean;
}

/** The extension's end of a preview: it keeps the webview told of one document at a time. */
export class PreviewPanel {
  private document: vscode.TextDocument | undefined;
  private field = 0;
  /** None until the webview's page greets, and again once hiding has destroyed it. */
  private page: MessageConnection | undefined;
  /** What the next page must still be told. */
  private waiting: { cursors?: readonly LineSpan[]; order?: PuzzleOrder } = {};
  private readonly moves: FileMove[] = [];
  /** Set while the text that the page is to get waits for its rules. */
  private opening: Promise<unknown> | undefined;
  /** What the page was last told, if the file is another tool's. */
  private imported: ImportSettings | undefined;
  private readonly neighbours = new NeighbourFiles(() => this.sendText());
  /** Cursors that the preview itself has set, which will be no news to it when they are reported. */
  private revealed: vscode.Selection[] = [];

  constructor(
    private readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    private readonly client: BaseLanguageClient,
    private readonly writer: TextWriter,
    private readonly rules: WorkspaceRules,
  ) {
    const { webview } = panel;
    const bundle = vscode.Uri.joinPath(extensionUri, 'dist');
    // The workspace holds the images of atlases and label sets.
    const folders = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
    webview.options = { enableScripts: true, localResourceRoots: [bundle, ...folders] };
    webview.html = pageFor(webview, bundle);
    panel.iconPath = {
      light: vscode.Uri.joinPath(extensionUri, 'media/file-light.svg'),
      dark: vscode.Uri.joinPath(extensionUri, 'media/file-dark.svg'),
    };

    const listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message) => message === GREETING && this.startTalking()),
      panel.onDidChangeViewState(() => panel.visible || this.stopTalking()),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeTextEditorSelection((event) => this.onSelection(event)),
      vscode.workspace.onDidChangeTextDocument((event) => this.onChange(event)),
      vscode.workspace.onDidCloseTextDocument((closed) => this.onClose(closed)),
      // A file that is given the language is opened again.
      vscode.workspace.onDidOpenTextDocument(() => this.follow(vscode.window.activeTextEditor)),
      vscode.workspace.onDidSaveTextDocument((saved) => this.onSave(saved)),
      rules.onDidChange(() => this.onRules()),
      this.neighbours,
      vscode.workspace.onDidRenameFiles((event) => this.onRename(event)),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration('rects.preview')) return;
        void this.page?.sendNotification(ToWebview.settings, readSettings());
      }),
    );
    panel.onDidDispose(() => {
      this.stopTalking();
      listeners.dispose();
    });
  }

  get previewed(): Previewed | undefined {
    const { document, field, panel } = this;
    return document && panel.visible ? { document, field, isActive: panel.active } : undefined;
  }

  /** Turns to a document, at the field that it last showed of it. */
  show(document: vscode.TextDocument | undefined): void {
    if (document === this.document) return;
    this.document = document;
    this.field = 0;
    this.neighbours.dispose();
    if (document) this.writer.watch(document);
    this.waiting = {};
    this.panel.title = document ? `Preview ${fileNameOf(document.uri)}` : 'Preview';
    this.sendText();
  }

  /** Turns to an editor's document, at its cursor. */
  showAtCursor(document: vscode.TextDocument): void {
    this.show(document);
    const editor = editorOf(document);
    if (editor) this.sendCursors(editor.selections);
  }

  order(order: PuzzleOrder): void {
    this.waiting = { order };
    this.sendWaiting();
  }

  /** Brings the panel forward, and out from behind the text. */
  reveal({ preserveFocus }: { readonly preserveFocus: boolean }): void {
    const textColumn = vscode.window.activeTextEditor?.viewColumn;
    const isBehindText = textColumn !== undefined && textColumn === this.panel.viewColumn;
    this.panel.reveal(isBehindText ? vscode.ViewColumn.Beside : undefined, preserveFocus);
  }

  private startTalking(): void {
    this.stopTalking();
    const { webview } = this.panel;
    const page = connect({
      post: (message) => void webview.postMessage(message),
      listen: (receive) =>
        webview.onDidReceiveMessage((message: Message | typeof GREETING) => {
          if (message !== GREETING) receive(message);
        }),
      onError: (message) => this.client.error(message, undefined, false),
    });
    this.page = page;
    this.answer(page);
    for (const move of this.moves.splice(0)) void page.sendNotification(ToWebview.moved, move);
    this.sendText();
  }

  private stopTalking(): void {
    this.page?.dispose();
    this.page = undefined;
  }

  private answer(page: MessageConnection): void {
    const documentAt = (uri: string): vscode.TextDocument | undefined =>
      this.document?.uri.toString() === uri ? this.document : undefined;
    page.onNotification(FromWebview.resend, () => this.sendText());
    page.onNotification(FromWebview.showing, ({ uri, field }) => {
      if (documentAt(uri)) this.field = field;
    });
    page.onNotification(FromWebview.reveal, ({ line, character }) => {
      if (this.document) this.revealed.push(...revealLine(this.document, line, character));
    });
    page.onNotification(FromWebview.save, () => {
      if (this.document) void vscode.workspace.save(this.document.uri);
    });
    page.onRequest(FromWebview.edit, ({ uri, version, edits }) => {
      const document = documentAt(uri);
      return document ? this.writer.edit(document, version, edits) : false;
    });
    page.onRequest(FromWebview.history, ({ step }) =>
      this.document ? this.writer.step(this.document, step) : false,
    );
    page.onRequest(FromWebview.neighbour, ({ path }) =>
      this.neighbours.read(this.document?.uri, path),
    );
    page.onRequest(FromWebview.image, async ({ paths }) => {
      const image = this.document && (await firstInWorkspace(this.document.uri, paths));
      return image ? this.panel.webview.asWebviewUri(image).toString() : null;
    });
    page.onRequest(FromWebview.solve, ({ question, ...textDocument }, token) =>
      this.solve(page, { ...question, textDocument }, token),
    );
  }

  /** The search ends with the page that asked for it. A server that dies gives no verdict. */
  private solve(
    page: MessageConnection,
    params: SolveParams,
    token: CancellationToken,
  ): Promise<SolveResult> {
    const search = new vscode.CancellationTokenSource();
    const stop = (): void => search.cancel();
    const listeners = vscode.Disposable.from(
      token.onCancellationRequested(stop),
      page.onDispose(stop),
    );
    return this.client
      .sendRequest<SolveResult>(SOLVE_REQUEST, params, search.token)
      .catch(() => null)
      .finally(() => void listeners.dispose());
  }

  /** To any `.rects` file, and to another tool's that a rule names or that is like the shown one. */
  private async follow(editor: vscode.TextEditor | undefined): Promise<void> {
    const document = editor?.document;
    // Rules are edited for the sake of the file that is shown.
    if (!document || document === this.document || isRulesFile(document.uri.path)) return;
    const isWanted =
      isRects(document) ||
      (this.document !== undefined && areAlike(this.document.uri, document.uri)) ||
      ((await this.rules.rulingOf(document.uri)) && vscode.window.activeTextEditor === editor);
    if (isWanted && !document.isClosed) this.showAtCursor(document);
  }

  private async onRules(): Promise<void> {
    const { document, imported } = this;
    if (!document || isRects(document)) return;
    const ruling = await this.rules.rulingOf(document.uri);
    if (JSON.stringify(ruling?.rules) !== JSON.stringify(imported?.rules)) this.sendText();
  }

  private onChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document !== this.document || contentChanges.length === 0 || this.opening) return;
    const changes = contentChanges.map(({ range: { start, end }, text }) => ({
      range: {
        start: { line: start.line, character: start.character },
        end: { line: end.line, character: end.character },
      },
      text,
    }));
    void this.page?.sendNotification(ToWebview.change, { version: document.version, changes });
  }

  private onSelection(event: vscode.TextEditorSelectionChangeEvent): void {
    const { textEditor, selections, kind } = event;
    if (textEditor.document !== this.document) return;
    const echo = this.revealed.findIndex((it) => it.isEqual(selections[0]));
    this.revealed = echo < 0 ? [] : this.revealed.slice(echo + 1);
    // The preview's own edits and undos move the cursor too, and must not change its selection.
    const isOwn = echo >= 0 || (kind === undefined && this.panel.active);
    if (isOwn && kind !== vscode.TextEditorSelectionChangeKind.Mouse) return;
    this.sendCursors(selections);
  }

  private onClose(closed: vscode.TextDocument): void {
    if (closed === this.document) this.show(undefined);
    // The next new file gets its name.
    if (closed.isUntitled) this.sendMove(closed.uri, undefined);
  }

  /** VS Code does not say that a new file was saved under a name, but their texts are equal. */
  private onSave(saved: vscode.TextDocument): void {
    const { document } = this;
    // It may have been saved as UTF-8 now.
    if (saved === document && this.imported?.refusal !== undefined) this.sendText();
    if (!document?.isUntitled || saved.languageId !== 'rects') return;
    if (saved.getText() !== document.getText()) return;
    this.sendMove(document.uri, saved.uri);
    this.show(saved);
  }

  private async onRename({ files }: vscode.FileRenameEvent): Promise<void> {
    for (const { oldUri, newUri } of files) this.sendMove(oldUri, newUri);
    const renamed = files.find(({ oldUri }) => oldUri.toString() === this.document?.uri.toString());
    if (!renamed) return;
    const document = await vscode.workspace.openTextDocument(renamed.newUri);
    this.show(document);
  }

  private sendText(): void {
    const { document, page } = this;
    this.opening = undefined;
    if (!page) return;
    if (!document) return void page.sendNotification(ToWebview.close);
    const open = (imported?: ImportSettings): void => {
      const { uri, version } = document;
      const file = { uri: uri.toString(), version, text: document.getText(), imported };
      [this.opening, this.imported] = [undefined, imported];
      void this.page?.sendNotification(ToWebview.open, {
        ...file,
        settings: readSettings(),
        isRulesFile: isRulesFile(uri.path),
      });
      this.sendWaiting();
    };
    if (isRects(document)) return open();
    const opening = importSettingsOf(document, this.rules).then((imported) => {
      if (this.opening === opening) open(imported);
    });
    this.opening = opening;
  }

  private sendMove(from: vscode.Uri, to: vscode.Uri | undefined): void {
    const move = { from: from.toString(), to: to?.toString() };
    if (this.page) void this.page.sendNotification(ToWebview.moved, move);
    else this.moves.push(move);
  }

  private sendCursors(selections: readonly vscode.Selection[]): void {
    this.waiting.cursors = selections.map(linesOf);
    this.sendWaiting();
  }

  private sendWaiting(): void {
    if (!this.page || this.opening) return;
    const { cursors, order } = this.waiting;
    this.waiting = {};
    if (cursors) void this.page.sendNotification(ToWebview.cursors, { lines: cursors });
    if (order) void this.page.sendNotification(ToWebview.order, order);
  }
}

/** A selection that ends at the start of a line does not take that line. */
function linesOf({ start, end }: vscode.Selection): LineSpan {
  const last = end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
  return { first: start.line, last, character: start.character };
}

function readSettings(): PreviewSettings {
  const settings = vscode.workspace.getConfiguration('rects.preview');
  return {
    snapToGrid: settings.get('snapToGrid', true),
    snapToEdges: settings.get('snapToEdges', true),
  };
}
