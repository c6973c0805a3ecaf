import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { FromWebview, HistoryStep, LineSpan, PreviewSettings } from '../../messages';
import type { PuzzleAction, ToWebview } from '../../messages';
import { fileNameOf } from '../documents';
import { pageFor } from './page';
import { SolverRelay } from './solver-relay';
import { applyEdits, editorOf, revealLine, stepHistory } from './text-actions';

/** The extension's end of a preview: it keeps the webview told of one document at a time. */
export class PreviewPanel {
  private document: vscode.TextDocument | undefined;
  private readonly solver: SolverRelay;
  /** False until the webview asks for the text, and again once hiding has destroyed it. */
  private isListening = false;
  /** What a webview that is not listening must still be told. */
  private waiting: { cursors?: ToWebview; order?: ToWebview } = {};
  private readonly moves: ToWebview[] = [];
  /** Cursors that the preview itself has set, which will be no news to it when they are reported. */
  private revealed: vscode.Selection[] = [];
  private history = Promise.resolve();
  private historySteps = 0;
  private isFocusOwed = false;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    client: LanguageClient,
  ) {
    this.solver = new SolverRelay(client);
    const { webview } = panel;
    const bundle = vscode.Uri.joinPath(extensionUri, 'dist');
    webview.options = { enableScripts: true, localResourceRoots: [bundle] };
    webview.html = pageFor(webview, bundle);
    panel.iconPath = {
      light: vscode.Uri.joinPath(extensionUri, 'media/file-light.svg'),
      dark: vscode.Uri.joinPath(extensionUri, 'media/file-dark.svg'),
    };

    const listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message: FromWebview) => this.receive(message)),
      panel.onDidChangeViewState(() => this.onViewState()),
      vscode.window.onDidChangeActiveTextEditor((editor) => this.follow(editor)),
      vscode.window.onDidChangeTextEditorSelection((event) => this.onSelection(event)),
      vscode.workspace.onDidChangeTextDocument((event) => this.onChange(event)),
      vscode.workspace.onDidCloseTextDocument((closed) => this.onClose(closed)),
      // A file that is given the language is opened again.
      vscode.workspace.onDidOpenTextDocument(() => this.follow(vscode.window.activeTextEditor)),
      vscode.workspace.onDidSaveTextDocument((saved) => this.onSave(saved)),
      vscode.workspace.onDidRenameFiles((event) => this.onRename(event)),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration('rects.preview')) return;
        this.post({ type: 'settings', settings: readSettings() });
      }),
    );
    panel.onDidDispose(() => {
      this.stopTalking();
      listeners.dispose();
    });
  }

  /** Turns to a document, at the field that it last showed of it. */
  show(document: vscode.TextDocument | undefined): void {
    if (document === this.document) return;
    this.document = document;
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

  order(action: PuzzleAction, field: number): void {
    this.waiting = { order: { type: 'order', action, field } };
    this.sendWaiting();
  }

  /** Brings the panel forward, and out from behind the text. */
  reveal({ preserveFocus }: { readonly preserveFocus: boolean }): void {
    const textColumn = vscode.window.activeTextEditor?.viewColumn;
    const isBehindText = textColumn !== undefined && textColumn === this.panel.viewColumn;
    this.panel.reveal(isBehindText ? vscode.ViewColumn.Beside : undefined, preserveFocus);
  }

  private async receive(message: FromWebview): Promise<void> {
    const { document } = this;
    if (message.type === 'ready') {
      this.isListening = true;
      for (const move of this.moves.splice(0)) this.post(move);
      this.sendText();
      this.sendWaiting();
    } else if (message.type === 'cancel') {
      this.solver.cancel(message.id);
    } else if (message.type === 'edit') {
      const { id, uri, version, edits } = message;
      const isApplied =
        document?.uri.toString() === uri && (await applyEdits(document, version, edits));
      this.post({ type: 'edited', id, isApplied });
    } else if (message.type === 'solve') {
      const { id, uri, version, question } = message;
      const verdict = await this.solver.solve(id, { ...question, textDocument: { uri, version } });
      if (verdict !== undefined) this.post({ type: 'solved', id, verdict });
    } else if (document) {
      if (message.type === 'reveal') this.revealed.push(...revealLine(document, message.line));
      else if (message.type === 'save') await vscode.workspace.save(document.uri);
      else this.queueHistory(document, message.step);
    }
  }

  /** One at a time: the focus must not come back while another step needs it in the text. */
  private queueHistory(document: vscode.TextDocument, step: HistoryStep): void {
    this.historySteps++;
    this.isFocusOwed = false;
    const finish = (): void => {
      if (--this.historySteps > 0) return;
      this.isFocusOwed = true;
      this.panel.reveal();
    };
    this.history = this.history.then(() => stepHistory(document, step)).then(finish, finish);
  }

  /**
   * VS Code polls a webview's focus. If it hears late that the focus left for an undo, `reveal`
   * stops at the frame around the page, where no key reaches it. So the page is told to expect it.
   */
  private onViewState(): void {
    if (!this.panel.visible) this.stopTalking();
    if (!this.panel.active || !this.isFocusOwed) return;
    this.isFocusOwed = false;
    this.post({ type: 'focus' });
  }

  private follow(editor: vscode.TextEditor | undefined): void {
    if (editor?.document.languageId !== 'rects' || editor.document === this.document) return;
    if (!editor.document.isClosed) this.showAtCursor(editor.document);
  }

  private onChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document !== this.document || contentChanges.length === 0) return;
    const changes = contentChanges.map(({ range: { start, end }, text }) => ({
      range: {
        start: { line: start.line, character: start.character },
        end: { line: end.line, character: end.character },
      },
      text,
    }));
    this.post({ type: 'change', version: document.version, changes });
  }

  private onSelection(event: vscode.TextEditorSelectionChangeEvent): void {
    const { textEditor, selections, kind } = event;
    if (textEditor.document !== this.document) return;
    const echo = this.revealed.findIndex((it) => it.isEqual(selections[0]));
    this.revealed = echo < 0 ? [] : this.revealed.slice(echo + 1);
    // The preview's own edits and undos move the cursor too, and must not change its selection.
    const isOwn = echo >= 0 || this.historySteps > 0 || (kind === undefined && this.panel.active);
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
    this.show(document.languageId === 'rects' ? document : undefined);
  }

  private sendText(): void {
    const { document } = this;
    this.solver.cancelAll();
    if (!this.isListening) return;
    this.post(
      document
        ? {
            type: 'open',
            uri: document.uri.toString(),
            version: document.version,
            text: document.getText(),
            settings: readSettings(),
          }
        : { type: 'close' },
    );
  }

  private sendMove(from: vscode.Uri, to: vscode.Uri | undefined): void {
    const move = { type: 'moved', from: from.toString(), to: to?.toString() } as const;
    if (this.isListening) this.post(move);
    else this.moves.push(move);
  }

  private sendCursors(selections: readonly vscode.Selection[]): void {
    this.waiting.cursors = { type: 'cursors', lines: selections.map(linesOf) };
    this.sendWaiting();
  }

  private sendWaiting(): void {
    if (!this.isListening) return;
    const { cursors, order } = this.waiting;
    this.waiting = {};
    if (cursors) this.post(cursors);
    if (order) this.post(order);
  }

  private post(message: ToWebview): void {
    if (this.isListening) void this.panel.webview.postMessage(message);
  }

  private stopTalking(): void {
    this.isListening = false;
    this.solver.cancelAll();
  }
}

/** A selection that ends at the start of a line does not take that line. */
function linesOf({ start, end }: vscode.Selection): LineSpan {
  const last = end.character === 0 && end.line > start.line ? end.line - 1 : end.line;
  return { first: start.line, last };
}

function readSettings(): PreviewSettings {
  const settings = vscode.workspace.getConfiguration('rects.preview');
  return {
    snapToGrid: settings.get('snapToGrid', true),
    snapToEdges: settings.get('snapToEdges', true),
  };
}
