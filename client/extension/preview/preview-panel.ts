import * as vscode from 'vscode';
import { isRulesFile } from '../../../core/rules';
import { FromWebview, GREETING, ToWebview } from '../../messages';
import type { FileMove, LineSpan, PuzzleOrder } from '../../messages';
import { fileNameOf } from '../documents';
import { areAlike, isRects } from './other-files';
import { pageFor } from './page';
import { PageConnection, type Services } from './page-connection';
import { editorOf, revealLine } from './text-actions';

/** The file and the number of the field that a preview shows. */
export interface Previewed {
  readonly document: vscode.TextDocument;
  readonly field: number;
  /** Whether the preview is the active tab. */
  readonly isActive: boolean;
}

/** A window's preview. It follows the user from file to file, and outlives the pages of its webview. */
export class PreviewPanel {
  private document: vscode.TextDocument | undefined;
  private field = 0;
  /** None until the webview's page greets, and again once hiding has destroyed it. */
  private page: PageConnection | undefined;
  /** What the next page must still be told. */
  private waiting: { cursors?: readonly LineSpan[]; order?: PuzzleOrder } = {};
  private readonly moves: FileMove[] = [];
  /** Cursors that the preview itself has set, which will be no news to it when they are reported. */
  private revealed: vscode.Selection[] = [];

  constructor(
    private readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    private readonly services: Services,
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
      vscode.workspace.onDidCloseTextDocument((closed) => this.onClose(closed)),
      // A file that is given the language is opened again.
      vscode.workspace.onDidOpenTextDocument(() => this.follow(vscode.window.activeTextEditor)),
      vscode.workspace.onDidSaveTextDocument((saved) => this.onSave(saved)),
      vscode.workspace.onDidRenameFiles((event) => this.onRename(event)),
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
    if (document) this.services.writer.watch(document);
    this.waiting = {};
    this.panel.title = document ? `Preview ${fileNameOf(document.uri)}` : 'Preview';
    this.page?.show(document);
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
    const page = new PageConnection(this.panel.webview, this.services, () => this.sendWaiting());
    this.page = page;
    page.rpc.onNotification(FromWebview.showing, ({ uri, field }) => {
      if (this.document?.uri.toString() === uri) this.field = field;
    });
    page.rpc.onNotification(FromWebview.reveal, ({ line, character }) => {
      if (this.document) this.revealed.push(...revealLine(this.document, line, character));
    });
    for (const move of this.moves.splice(0)) void page.rpc.sendNotification(ToWebview.moved, move);
    page.show(this.document);
  }

  private stopTalking(): void {
    this.page?.dispose();
    this.page = undefined;
  }

  /** To any `.rects` file, and to another tool's that a rule names or that is like the shown one. */
  private async follow(editor: vscode.TextEditor | undefined): Promise<void> {
    const document = editor?.document;
    // Rules are edited for the sake of the file that is shown.
    if (!document || document === this.document || isRulesFile(document.uri.path)) return;
    const isWanted =
      isRects(document) ||
      (this.document !== undefined && areAlike(this.document.uri, document.uri)) ||
      ((await this.services.rules.rulingOf(document.uri)) &&
        vscode.window.activeTextEditor === editor);
    if (isWanted && !document.isClosed) this.showAtCursor(document);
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
    if (!document?.isUntitled || !isRects(saved)) return;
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

  private sendMove(from: vscode.Uri, to: vscode.Uri | undefined): void {
    const move = { from: from.toString(), to: to?.toString() };
    if (this.page) void this.page.rpc.sendNotification(ToWebview.moved, move);
    else this.moves.push(move);
  }

  private sendCursors(selections: readonly vscode.Selection[]): void {
    this.waiting.cursors = selections.map(linesOf);
    this.sendWaiting();
  }

  private sendWaiting(): void {
    if (!this.page?.hasText) return;
    const { cursors, order } = this.waiting;
    this.waiting = {};
    if (cursors) void this.page.rpc.sendNotification(ToWebview.cursors, { lines: cursors });
    if (order) void this.page.rpc.sendNotification(ToWebview.order, order);
  }
}

/** A selection that ends at the start of a line does not take that line. */
function linesOf({ start, end }: vscode.Selection): LineSpan {
  const last = end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
  return { first: start.line, last, character: start.character };
}
