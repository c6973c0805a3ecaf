import * as vscode from 'vscode';
import { hasImportExtension } from '../../../core/formats';
import { isRulesFile } from '../../../core/rules';
import type { Port } from '../../connection';
import type { LineSpan, PreviewSettings, PuzzleOrder } from '../../messages';
import { PreviewBridge, type EditorDocument } from '../../preview-bridge';
import { fileNameOf, isRects } from '../documents';
import type { Server } from '../language-server';
import { pageFor } from './page';
import type { TextWriter } from './text-writer';

/** The file and the number of the field that a preview shows. */
export interface Previewed {
  readonly document: vscode.TextDocument;
  readonly field: number;
  /** Whether the preview is the active tab. */
  readonly isActive: boolean;
}

/** A window's preview. It follows the user from file to file. */
export class PreviewPanel {
  private readonly bridge: PreviewBridge;
  private document: vscode.TextDocument | undefined;
  /** Cursors that the preview itself has set, which need not be reported back to it. */
  private revealed: vscode.Selection[] = [];
  /** A file that the preview is going to. Its editor's cursor must not replace the selection. */
  private opening: vscode.TextDocument | undefined;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    extensionUri: vscode.Uri,
    private readonly server: Server,
    private readonly writer: TextWriter,
  ) {
    const { webview } = panel;
    const { window, workspace } = vscode;
    const { client } = server;
    const bundle = vscode.Uri.joinPath(extensionUri, 'dist');
    // The workspace holds the images of maps, atlases and label sets.
    const folders = workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
    webview.options = { enableScripts: true, localResourceRoots: [bundle, ...folders] };
    webview.html = pageFor(webview, bundle);
    panel.iconPath = {
      light: vscode.Uri.joinPath(extensionUri, 'media/file-light.svg'),
      dark: vscode.Uri.joinPath(extensionUri, 'media/file-dark.svg'),
    };

    const port: Port = {
      post: (message) => void webview.postMessage(message),
      listen: (receive) => webview.onDidReceiveMessage(receive),
      onError: (message) => client.error(message, undefined, false),
    };
    this.bridge = new PreviewBridge(port, client, {
      settings: readSettings,
      open: (uri) => this.open(vscode.Uri.parse(uri)),
      imageAddress: (uri, revision) =>
        `${webview.asWebviewUri(vscode.Uri.parse(uri)).toString()}?${revision}`,
    });

    const followActive = (): void => this.follow(window.activeTextEditor?.document);
    const listeners = vscode.Disposable.from(
      this.bridge,
      panel.onDidChangeViewState(() => panel.visible || this.bridge.disconnect()),
      server.onDidChangeChecked(followActive),
      client.onDidChangeState(() => {
        if (client.isRunning() && this.document && !isRects(this.document)) this.bridge.reload();
      }),
      window.onDidChangeActiveTextEditor(followActive),
      window.onDidChangeTextEditorSelection((event) => this.onSelection(event)),
      // A file whose language is changed is opened again.
      workspace.onDidOpenTextDocument(followActive),
      workspace.onDidChangeTextDocument((event) => this.onChange(event)),
      workspace.onDidCloseTextDocument((closed) => this.onClose(closed)),
      workspace.onDidSaveTextDocument((saved) => this.onSave(saved)),
      workspace.onDidRenameFiles((event) => this.onRename(event)),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration('rects.preview')) this.bridge.didChangeSettings();
      }),
    );
    panel.onDidDispose(() => void listeners.dispose());
  }

  get previewed(): Previewed | undefined {
    const { document, bridge, panel } = this;
    return document && panel.visible
      ? { document, field: bridge.field, isActive: panel.active }
      : undefined;
  }

  /** Shows a document, at the field where it was left. */
  show(document: vscode.TextDocument | undefined): void {
    if (document === this.document) return;
    this.document = document;
    if (document) this.writer.watch(document);
    this.panel.title = document ? `Preview ${fileNameOf(document.uri)}` : 'Preview';
    this.bridge.show(document && this.forBridge(document));
  }

  /** Shows a document, at the cursor of its editor. */
  showAtCursor(document: vscode.TextDocument): void {
    this.show(document);
    const editor = editorOf(document);
    if (editor) this.bridge.moveCursors(editor.selections.map(linesOf));
  }

  order(order: PuzzleOrder): void {
    this.bridge.order(order);
  }

  /** Brings the panel forward, and out from behind the text. */
  reveal({ preserveFocus }: { readonly preserveFocus: boolean }): void {
    const textColumn = vscode.window.activeTextEditor?.viewColumn;
    const isBehindText = textColumn !== undefined && textColumn === this.panel.viewColumn;
    this.panel.reveal(isBehindText ? vscode.ViewColumn.Beside : undefined, preserveFocus);
  }

  /** The text takes the place of the shown file's, if that is visible. */
  private async open(uri: vscode.Uri): Promise<void> {
    const viewColumn = this.document && editorOf(this.document)?.viewColumn;
    const document = await vscode.workspace.openTextDocument(uri);
    this.opening = document;
    try {
      if (viewColumn)
        await vscode.window.showTextDocument(document, { viewColumn, preserveFocus: true });
    } finally {
      this.opening = undefined;
    }
    this.show(document);
  }

  private forBridge(document: vscode.TextDocument): EditorDocument {
    return {
      uri: document.uri.toString(),
      isRects: isRects(document),
      get version() {
        return document.version;
      },
      getText: () => document.getText(),
      edit: (edits) => this.writer.edit(document, edits),
      history: (step) => this.writer.step(document, step),
      save: () => void vscode.workspace.save(document.uri),
      reveal: (line, character) => this.revealLine(document, line, character),
    };
  }

  private revealLine(document: vscode.TextDocument, line: number, character?: number): void {
    const editor = editorOf(document);
    if (!editor || line >= document.lineCount) return;
    const start = new vscode.Position(
      line,
      character ?? document.lineAt(line).firstNonWhitespaceCharacterIndex,
    );
    editor.selection = new vscode.Selection(start, start);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
    this.revealed.push(editor.selection);
  }

  /** Follows to any `.rects` file, and to another tool's file that is checked or like the shown one. */
  private follow(document: vscode.TextDocument | undefined): void {
    if (!document || document === this.document || document === this.opening) return;
    // Rules are edited for the sake of the file that is shown.
    if (isRulesFile(document.uri.path)) return;
    const isWanted =
      isRects(document) ||
      this.server.isChecked(document) ||
      (this.document !== undefined && areAlike(this.document.uri, document.uri));
    if (isWanted && !document.isClosed) this.showAtCursor(document);
  }

  private onChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (document !== this.document) return;
    const converter = this.server.client.code2ProtocolConverter;
    this.bridge.didChange(
      contentChanges.map(({ range, text }) => ({ range: converter.asRange(range), text })),
    );
  }

  private onSelection({
    textEditor,
    selections,
    kind,
  }: vscode.TextEditorSelectionChangeEvent): void {
    if (textEditor.document !== this.document) return;
    const echo = this.revealed.findIndex((it) => it.isEqual(selections[0]));
    this.revealed = echo < 0 ? [] : this.revealed.slice(echo + 1);
    // The preview's own edits and undos move the cursor too, and must not change its selection.
    const isOwn = echo >= 0 || (kind === undefined && this.panel.active);
    if (isOwn && kind !== vscode.TextEditorSelectionChangeKind.Mouse) return;
    this.bridge.moveCursors(selections.map(linesOf));
  }

  private onClose(closed: vscode.TextDocument): void {
    if (closed === this.document) this.show(undefined);
    // The next new file gets the same name.
    if (closed.isUntitled) this.bridge.didMove({ from: closed.uri.toString() });
  }

  /** VS Code does not report that a new file was saved under a name, but their texts are equal. */
  private onSave(saved: vscode.TextDocument): void {
    const { document } = this;
    if (!document?.isUntitled || !isRects(saved) || saved.getText() !== document.getText()) return;
    this.bridge.didMove({ from: document.uri.toString(), to: saved.uri.toString() });
    this.writer.handOver(document, saved);
    this.show(saved);
  }

  private async onRename({ files }: vscode.FileRenameEvent): Promise<void> {
    const { document } = this;
    for (const { oldUri, newUri } of files)
      this.bridge.didMove({ from: oldUri.toString(), to: newUri.toString() });
    const move = files.find(({ oldUri }) => oldUri.toString() === document?.uri.toString());
    if (!document || !move) return;
    const renamed = await vscode.workspace.openTextDocument(move.newUri);
    this.writer.handOver(document, renamed);
    this.show(renamed);
  }
}

function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  return vscode.window.visibleTextEditors.find((editor) => editor.document === document);
}

/** Whether two files have the same folder and extension, as a data set's label files do. */
function areAlike(a: vscode.Uri, b: vscode.Uri): boolean {
  const kindOf = (file: vscode.Uri): string =>
    `${vscode.Uri.joinPath(file, '..').toString()} ${fileNameOf(file).split('.').at(-1) ?? ''}`;
  return hasImportExtension(a.path) && kindOf(a) === kindOf(b);
}

/** A selection that ends at the start of a line does not include that line. */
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
