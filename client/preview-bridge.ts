// The host's end of the preview, for any editor: it connects the page, the text and the server.
import { CancellationTokenSource } from 'vscode-jsonrpc';
import type { CancellationToken, Disposable, Message, MessageConnection } from 'vscode-jsonrpc';
import type { FileLine } from '../core/diagnostics';
import { childOf, nameOf, parentOf } from '../core/project';
import { isRulesFile } from '../core/rules';
import type { Verdict } from '../core/solver';
import type { TextChange } from '../core/syntax';
import { Queue } from '../core/tasks';
import {
  FIND_IMAGE,
  LIST_IMAGE_FILES,
  NEXT_IMAGE_FILE,
  uriOfPath,
  OPEN_PREVIEW,
  pathOfUri,
  PREVIEW_CHANGED,
  READ_DEPENDENCY,
  SOLVE,
} from '../protocol';
import type { ImportSettings, Peer, SolveParams } from '../protocol';
import { connect, type Port } from './connection';
import { FromWebview, GREETING, ToWebview } from './messages';
import type {
  FileMove,
  HistoryStep,
  LineSpan,
  PreviewSettings,
  PuzzleOrder,
  RangeEdit,
} from './messages';

/** A document that is open in the editor, and in the server. */
export interface EditorDocument {
  readonly uri: string;
  readonly isRects: boolean;
  /** Always the newest. It rises by one with each change. */
  readonly version: number;
  getText(): string;
  /** Applies edits as one undo step, and calls `didChange` before it resolves. */
  edit(edits: readonly RangeEdit[]): Promise<boolean>;
  /** Runs an undo or a redo. Resolves to false if there is no such step. */
  history(step: HistoryStep): Promise<boolean>;
  save(): void;
  /** Moves the cursor, and leaves the focus in the preview. */
  reveal(line: FileLine, character?: number): void;
}

export interface PreviewEditor {
  settings(): PreviewSettings;
  /** Opens another file of a label set, and calls `show` with it. The focus stays in the preview. */
  open(uri: string): Promise<void>;
  /** Returns an address that the page can load. It must differ when `revision` does. */
  imageAddress(uri: string, revision: number): string | null | Promise<string | null>;
}

/** It outlives the page, which may be destroyed and loaded again at any time. */
export class PreviewBridge implements Disposable {
  /** The number of the field that the page shows. */
  field = 0;
  private document: EditorDocument | undefined;
  private page: MessageConnection | undefined;
  /** The version that the page has. Undefined while it waits for the text. */
  private sentVersion: number | undefined;
  private openings = 0;
  /** Unique across sessions, since a browser's cache outlives them. */
  private imageRevision = Date.now();
  /** What the page must be told once it has the text. */
  private waiting: { cursors?: readonly LineSpan[]; order?: PuzzleOrder } = {};
  private readonly moves: FileMove[] = [];
  private readonly writes = new Queue();
  private readonly listeners: Disposable[];

  constructor(
    private readonly port: Port,
    private readonly server: Omit<Peer, 'onRequest'>,
    private readonly editor: PreviewEditor,
  ) {
    this.listeners = [
      port.listen((message) => isGreeting(message) && this.connect()),
      server.onNotification(PREVIEW_CHANGED, ({ uri, what }) => {
        if (uri !== this.document?.uri) return;
        if (what === 'reading') this.reload();
        else this.refreshImages();
      }),
    ];
  }

  dispose(): void {
    this.disconnect();
    for (const listener of this.listeners) listener.dispose();
  }

  /** Call it when the page has been destroyed. The next page connects by itself. */
  disconnect(): void {
    this.page?.dispose();
    this.page = this.sentVersion = undefined;
  }

  show(document: EditorDocument | undefined): void {
    [this.document, this.field, this.waiting] = [document, 0, {}];
    this.reload();
  }

  /** Sends the whole file again, as is needed when the server has restarted. */
  reload(): void {
    this.sendText().catch((error: unknown) => this.port.onError(String(error)));
  }

  /** Call it after each change of the shown document. A change of line ends has no `changes`. */
  didChange(changes: readonly TextChange[]): void {
    const version = this.document?.version;
    if (version === undefined || this.sentVersion === undefined || version === this.sentVersion)
      return;
    this.sentVersion = version;
    void this.page?.sendNotification(ToWebview.change, { version, changes });
  }

  didChangeSettings(): void {
    void this.page?.sendNotification(ToWebview.settings, this.editor.settings());
  }

  /** Call it when any file is renamed, or a new one is saved or discarded. */
  didMove(move: FileMove): void {
    if (this.page) void this.page.sendNotification(ToWebview.moved, move);
    else this.moves.push(move);
  }

  moveCursors(cursors: readonly LineSpan[]): void {
    this.waiting.cursors = cursors;
    this.sendWaiting();
  }

  order(order: PuzzleOrder): void {
    this.waiting = { order };
    this.sendWaiting();
  }

  private connect(): void {
    this.disconnect();
    const { port } = this;
    this.page = connect({
      post: (message) => port.post(message),
      listen: (receive) => port.listen((message) => isGreeting(message) || receive(message)),
      onError: (message) => port.onError(message),
    });
    this.serve(this.page);
    for (const move of this.moves.splice(0)) this.didMove(move);
    this.reload();
  }

  private serve(page: MessageConnection): void {
    const { server, editor, writes } = this;
    page.onNotification(FromWebview.resend, () => this.reload());
    page.onNotification(FromWebview.save, () => writes.run(() => this.document?.save()));
    page.onNotification(FromWebview.reveal, ({ line, character }) =>
      this.document?.reveal(line, character),
    );
    page.onNotification(FromWebview.showing, ({ uri, field }) => {
      if (uri === this.document?.uri) this.field = field;
    });
    page.onRequest(FromWebview.edit, ({ uri, version, edits }) =>
      writes.run(
        () =>
          this.document?.uri === uri &&
          this.document.version === version &&
          this.document.edit(edits),
      ),
    );
    page.onRequest(FromWebview.history, ({ step }) => {
      const { document } = this;
      return writes.run(() => document?.history(step) ?? false);
    });
    page.onRequest(FromWebview.dependency, (question) =>
      this.document
        ? server.sendRequest(READ_DEPENDENCY, { ...question, uri: this.document.uri })
        : {},
    );
    page.onRequest(FromWebview.image, async ({ paths }) => {
      const image =
        this.document && (await server.sendRequest(FIND_IMAGE, { uri: this.document.uri, paths }));
      return image ? editor.imageAddress(image, this.imageRevision) : null;
    });
    page.onRequest(FromWebview.imageFiles, (params, token) =>
      server.sendRequest(LIST_IMAGE_FILES, params, token),
    );
    page.onNotification(FromWebview.openImageFile, ({ uri, name }) =>
      writes.run(() => this.openBeside(uri, name)),
    );
    page.onRequest(FromWebview.nextImageFile, (params) =>
      writes.run(async () => {
        // The key was pressed again before the page had the next file.
        if (params.uri !== this.document?.uri) return true;
        const name = await server.sendRequest(NEXT_IMAGE_FILE, params);
        if (name !== null) await this.openBeside(params.uri, name);
        return name !== null;
      }),
    );
    page.onRequest(FromWebview.solve, ({ question, ...textDocument }, token) =>
      this.solve({ ...question, textDocument }, page, token),
    );
  }

  private async openBeside(uri: string, name: string): Promise<void> {
    const folder = parentOf(pathOfUri(uri));
    if (folder !== undefined) await this.editor.open(uriOfPath(childOf(folder, nameOf(name))));
  }

  /** The search ends with the page that asked for it. A server that dies gives no verdict. */
  private async solve(
    params: SolveParams,
    page: MessageConnection,
    token: CancellationToken,
  ): Promise<Verdict | null> {
    const search = new CancellationTokenSource();
    const stop = (): void => search.cancel();
    const listeners = [token.onCancellationRequested(stop), page.onDispose(stop)];
    const verdict = await this.server.sendRequest(SOLVE, params, search.token).catch(() => null);
    for (const listener of listeners) listener.dispose();
    return verdict;
  }

  private async sendText(): Promise<void> {
    const { document, page } = this;
    const opening = ++this.openings;
    this.sentVersion = undefined;
    if (!page) return;
    if (!document) return page.sendNotification(ToWebview.close);
    const { uri } = document;
    const imported = document.isRects ? undefined : await this.importSettingsOf(uri);
    if (opening !== this.openings || page !== this.page) return;
    this.sentVersion = document.version;
    void page.sendNotification(ToWebview.open, {
      uri,
      version: document.version,
      text: document.getText(),
      settings: this.editor.settings(),
      isRulesFile: isRulesFile(pathOfUri(uri)),
      imported,
    });
    // The server has begun a new record, which must learn of the images again.
    if (imported) this.refreshImages();
    this.sendWaiting();
    // A .rects file is drawn at once, even with no server.
    if (imported) return;
    const { accepted } = await this.importSettingsOf(uri);
    if (opening === this.openings && page === this.page)
      void page.sendNotification(ToWebview.accepted, { accepted });
  }

  private importSettingsOf(uri: string): Promise<ImportSettings> {
    const refusal = 'The language server is not running.';
    return this.server.sendRequest(OPEN_PREVIEW, { uri }).catch(() => ({ fileName: uri, refusal }));
  }

  private refreshImages(): void {
    this.imageRevision++;
    void this.page?.sendNotification(ToWebview.images);
  }

  private sendWaiting(): void {
    if (this.sentVersion === undefined) return;
    const { cursors, order } = this.waiting;
    this.waiting = {};
    if (cursors) void this.page?.sendNotification(ToWebview.cursors, { lines: cursors });
    if (order) void this.page?.sendNotification(ToWebview.order, order);
  }
}

function isGreeting(message: Message | typeof GREETING): boolean {
  return message === GREETING;
}
