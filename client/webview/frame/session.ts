import { CancellationTokenSource, type MessageConnection } from 'vscode-jsonrpc';
import type { TextEdit } from 'vscode-languageserver-types';
import { type Document, RectsDocument, renumbering } from '../../../core/document';
import type { DependencyHost } from '../../../core/formats';
import type { Verdict } from '../../../core/solver';
import { fromBase64 } from '../../../protocol';
import { FromWebview, ToWebview, type FileChange, type FileMove } from '../../messages';
import type {
  ImportSettings,
  LineSpan,
  OpenedFile,
  PreviewSettings,
  SolveQuestion,
} from '../../messages';
import type { Arrival, Direction, Order, PreviewHost } from '../host';
import { ImportedFile } from './imported-file';
import { Review } from './review';
import { SavedState, type StateApi } from './saved-state';

/** The file that the preview shows. */
export interface Shown {
  readonly uri: string;
  /** Another tool's file has none until it has been read. */
  readonly document?: Document;
  /** Why such a file cannot be read now. Its `document` is then of an earlier version. */
  readonly error?: string;
  readonly settings: PreviewSettings;
  /** The number of the field that was picked. An edit may have left fewer fields. */
  readonly field: number;
  /** It changes when that number comes to mean another field, whose view must start afresh. */
  readonly generation: number;
  /** The editor's cursors: a new array whenever they move, until another field is picked. */
  readonly cursors?: readonly LineSpan[];
  readonly order?: Order;
  readonly arrival?: Arrival;
}

/** The page's end of its connection to the host. */
export class Session {
  shown: Shown | 'loading' | 'closed' = 'loading';
  onChange: (() => void) | undefined;
  readonly review: Review;
  private readonly saved: SavedState;
  private version = 0;
  private imported: ImportedFile | undefined;
  private lastGeneration = 0;
  private readonly imageListeners = new Set<() => void>();
  private isAwaitingText = false;
  private isJustOpened = false;
  /** Set while F8 is leading to another file. */
  private arrival: Arrival | undefined;

  constructor(
    private readonly extension: MessageConnection,
    state: StateApi,
    private readonly announce: (text: string) => void,
  ) {
    this.saved = new SavedState(state);
    this.review = new Review(extension);
    extension.onNotification(ToWebview.open, (file) => this.open(file));
    extension.onNotification(ToWebview.change, (change) => this.change(change));
    extension.onNotification(ToWebview.close, () => {
      this.imported = undefined;
      this.show('closed');
    });
    extension.onNotification(ToWebview.images, () => this.imageListeners.forEach((it) => it()));
    extension.onNotification(ToWebview.accepted, ({ accepted }) => {
      if (this.review.setAccepted(accepted))
        this.update(() => ({ generation: ++this.lastGeneration }));
    });
    extension.onNotification(ToWebview.moved, (move) => this.move(move));
    extension.onNotification(ToWebview.settings, (settings) => this.update(() => ({ settings })));
    extension.onNotification(ToWebview.order, ({ action, field }) =>
      this.update(() => ({ field, order: { action } })),
    );
    extension.onNotification(ToWebview.cursors, ({ lines }) => this.moveCursors(lines));
  }

  pickField(field: number): void {
    this.update(() => ({ field, cursors: undefined, order: undefined, arrival: undefined }));
  }

  openImageFile(name: string): void {
    if (typeof this.shown !== 'object') return;
    void this.extension.sendNotification(FromWebview.openImageFile, { uri: this.shown.uri, name });
  }

  saveFile(): void {
    void this.extension.sendNotification(FromWebview.save);
  }

  hostFor({ uri, generation, document }: Shown, field: number): PreviewHost {
    return {
      load: (key) => this.saved.load({ uri, field, key }),
      save: (key, value) => {
        const isCurrent = typeof this.shown === 'object' && this.shown.generation === generation;
        if (isCurrent) this.saved.save({ uri, field, key }, value);
      },
      edit: (document, edits) => this.edit(document, edits),
      // Input that was queued for this file must not reach the next one.
      history: async (step) =>
        typeof this.shown === 'object' &&
        this.shown.uri === uri &&
        this.extension.sendRequest(FromWebview.history, { step }),
      reveal: (line, character) => {
        this.saved.save({ uri, key: 'cursor' }, line);
        void this.extension.sendNotification(FromWebview.reveal, { line, character });
      },
      findImage: (paths) => this.extension.sendRequest(FromWebview.image, { paths }),
      onImagesChanged: (listener) => {
        this.imageListeners.add(listener);
        return () => void this.imageListeners.delete(listener);
      },
      solve: (question, signal) => this.solve(question, signal),
      isAccepted: this.review.isAccepted,
      leaveField: document?.rects
        ? undefined
        : (direction) => this.leaveField(uri, field, direction),
      announce: this.announce,
    };
  }

  private async leaveField(uri: string, field: number, direction: Direction): Promise<boolean> {
    const { shown, review } = this;
    // The key was queued in a view that has been left since.
    if (typeof shown !== 'object' || shown.uri !== uri) return true;
    const { document } = shown;
    if (document && document.fields.length > 1) {
      if (field !== Math.min(shown.field, document.fields.length - 1)) return true;
      const next = review.nextField(document, field, direction);
      if (next !== undefined)
        this.update(() => ({ field: next, cursors: undefined, arrival: { direction } }));
      return next !== undefined;
    }
    if (!review.isInFolderOfImages(uri, document)) return false;
    this.arrival = { direction };
    const request = this.extension.sendRequest(FromWebview.nextImageFile, { uri, direction });
    const hasLeft = await request.catch(() => false);
    if (!hasLeft) this.arrival = undefined;
    return hasLeft;
  }

  private open(file: OpenedFile): void {
    const { uri, version, text, settings, imported, isRulesFile } = file;
    this.isAwaitingText = false;
    this.version = version;
    this.saved.open(uri);
    const before =
      typeof this.shown === 'object' && this.shown.uri === uri ? this.shown : undefined;
    this.isJustOpened = !before;
    const isSame = before && !this.imported === !imported;
    // The entries of a .rects file come later, and are likely to be the same.
    const hasNewBaseline =
      (imported !== undefined || !before) && this.review.setAccepted(imported?.accepted);
    const generation = isSame && !hasNewBaseline ? this.lastGeneration : ++this.lastGeneration;
    const arrival = before ? (before.document ? undefined : before.arrival) : this.arrival;
    if (!before) this.arrival = undefined;
    this.imported = imported && this.import(uri, text, imported);
    // With new rules, the picture stays until the file has been read again.
    const document = imported
      ? isSame
        ? before.document
        : undefined
      : RectsDocument.parse(text, { isRulesFile });
    this.show({ uri, document, settings, field: this.savedField(uri), generation, arrival });
  }

  /** Returning to a file whose cursor has not moved keeps the field, view and selection it was left with. */
  private moveCursors(cursors: readonly LineSpan[]): void {
    if (typeof this.shown !== 'object') return;
    const { uri, document, field: before, order } = this.shown;
    const line =
      cursors.length === 1 && cursors[0].first === cursors[0].last ? cursors[0].first : null;
    const isReturning =
      this.isJustOpened && line !== null && line === this.saved.load({ uri, key: 'cursor' });
    this.isJustOpened = false;
    if (isReturning) return;
    this.saved.save({ uri, key: 'cursor' }, line);
    const field = fieldAt(document, cursors[0]) ?? before;
    this.update(() => ({
      field,
      cursors,
      order: field === before ? order : undefined,
      arrival: undefined,
    }));
  }

  private import(uri: string, text: string, settings: ImportSettings): ImportedFile {
    const read = async (path: string, isBinary: boolean): Promise<string | undefined> => {
      const answer = await this.extension.sendRequest(FromWebview.dependency, { path, isBinary });
      if (answer.refusal !== undefined) throw new Error(answer.refusal);
      return answer.content;
    };
    const host: DependencyHost = {
      readDependency: (path) => read(path, false),
      readBytes: (path) => read(path, true).then((it) => (it === undefined ? it : fromBase64(it))),
    };
    let isFirstReading = true;
    const file = new ImportedFile(text, settings, host, ({ document, error }) => {
      if (file !== this.imported) return;
      if (isFirstReading)
        void this.review
          .listFiles(uri, document)
          .then((isListed) => isListed && this.update(() => ({})));
      isFirstReading = false;
      this.update(({ document: before, cursors, field }) => {
        // The cursors may have come before the first reading.
        const atCursor = !before && cursors ? fieldAt(document, cursors[0]) : undefined;
        return { document: document ?? before, error, field: atCursor ?? field };
      });
    });
    return file;
  }

  private move({ from, to }: FileMove): void {
    this.saved.moveFile(from, to);
    // VS Code may open the new file before it says where that came from.
    if (typeof this.shown !== 'object' || this.shown.uri !== to) return;
    this.show({ ...this.shown, field: this.savedField(to), generation: ++this.lastGeneration });
  }

  private savedField(uri: string): number {
    return (this.saved.load({ uri, key: 'field' }) as number | undefined) ?? 0;
  }

  private update(changed: (shown: Shown) => Partial<Shown>): void {
    if (typeof this.shown === 'object') this.show({ ...this.shown, ...changed(this.shown) });
  }

  private change({ version, changes }: FileChange): void {
    const { shown } = this;
    if (typeof shown !== 'object' || this.isAwaitingText) return;
    this.isAwaitingText = version !== this.version + 1;
    if (this.isAwaitingText) return void this.extension.sendNotification(FromWebview.resend);
    this.version = version;
    const { document } = shown;
    if (document?.rects) this.show(this.edited(shown, document.rects, changes));
    else this.imported?.change(changes);
  }

  /** A game or a view stays with its field when others come or go above it. */
  private edited(shown: Shown, before: RectsDocument, changes: FileChange['changes']): Shown {
    const document = before.edit(changes);
    if (document.fields.length === before.fields.length) return { ...shown, document };
    const numberAfter = renumbering(before, document);
    this.saved.renumberFields(shown.uri, numberAfter);
    const field = numberAfter(shown.field);
    if (field === shown.field) return { ...shown, document };
    const generation = ++this.lastGeneration;
    return {
      ...shown,
      document,
      field: field ?? shown.field,
      generation,
      cursors: undefined,
      order: undefined,
    };
  }

  private show(shown: Session['shown']): void {
    const before = typeof this.shown === 'object' ? this.shown : undefined;
    this.shown = shown;
    if (typeof shown === 'object' && (shown.uri !== before?.uri || shown.field !== before.field)) {
      const { uri, field } = shown;
      this.saved.save({ uri, key: 'field' }, field);
      void this.extension.sendNotification(FromWebview.showing, { uri, field });
    }
    this.onChange?.();
  }

  private async edit(document: Document, textEdits: readonly TextEdit[]): Promise<boolean> {
    const { shown, version } = this;
    if (typeof shown !== 'object' || shown.document !== document) return false;
    if (this.imported && !this.imported.holds(document)) return false;
    const { uri } = shown;
    const edits = textEdits.map(({ range, newText }) => ({ range, text: newText }));
    return this.extension.sendRequest(FromWebview.edit, { uri, version, edits });
  }

  private async solve(question: SolveQuestion, signal: AbortSignal): Promise<Verdict | null> {
    if (typeof this.shown !== 'object' || signal.aborted) return null;
    const search = new CancellationTokenSource();
    signal.addEventListener('abort', () => search.cancel());
    const params = { uri: this.shown.uri, version: this.version, question };
    const verdict = await this.extension.sendRequest(FromWebview.solve, params, search.token);
    return search.token.isCancellationRequested ? null : verdict;
  }
}

function fieldAt(document: Document | undefined, cursor: LineSpan): number | undefined {
  const { first: line, character = 0 } = cursor;
  return document?.fieldAt(line, character)?.number;
}
