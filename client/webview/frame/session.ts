import type { TextEdit } from 'vscode-languageserver-types';
import { RectsDocument } from '../../../core/document/document';
import { renumbering } from '../../../core/document/renumbering';
import type { Verdict } from '../../../core/solver/verdict';
import type { FromWebview, LineSpan, PreviewSettings } from '../../messages';
import type { SolveQuestion, ToWebview } from '../../messages';
import type { Order, PreviewHost } from '../host';
import { SavedState, type StateApi } from './saved-state';

export interface WebviewApi extends StateApi {
  postMessage(message: FromWebview): void;
}

/** The file that the preview shows. */
export interface Shown {
  readonly uri: string;
  readonly version: number;
  readonly document: RectsDocument;
  readonly settings: PreviewSettings;
  /** The number of the field that was picked. An edit may have left fewer fields. */
  readonly field: number;
  /** It changes when that number comes to mean another field, whose view must start afresh. */
  readonly era: number;
  /** The editor's cursors: a new array whenever they move, until another field is picked. */
  readonly cursors?: readonly LineSpan[];
  readonly order?: Order;
}

/** The webview's end of its talk with the extension. */
export class Session {
  shown: Shown | 'loading' | 'closed' = 'loading';
  onChange: (() => void) | undefined;
  private readonly saved: SavedState;
  private readonly edits = new Map<number, (isApplied: boolean) => void>();
  private readonly solves = new Map<number, (verdict: Verdict | null) => void>();
  private nextId = 0;
  private lastEra = 0;
  private isAwaitingText = false;

  constructor(
    private readonly api: WebviewApi,
    private readonly announce: (text: string) => void,
  ) {
    this.saved = new SavedState(api);
  }

  /** Asks for the whole text. */
  start(): void {
    if (!this.isAwaitingText) this.api.postMessage({ type: 'ready' });
    this.isAwaitingText = true;
  }

  receive(message: ToWebview): void {
    if (message.type === 'open') this.open(message);
    else if (message.type === 'close') this.show('closed');
    else if (message.type === 'moved') this.move(message.from, message.to);
    else if (message.type === 'edited') settle(this.edits, message.id, message.isApplied);
    else if (message.type === 'solved') settle(this.solves, message.id, message.verdict);
    else if (typeof this.shown === 'object') this.update(this.shown, message);
  }

  pickField(field: number): void {
    if (typeof this.shown !== 'object') return;
    this.show({ ...this.shown, field, cursors: undefined, order: undefined });
  }

  saveFile(): void {
    this.api.postMessage({ type: 'save' });
  }

  hostFor({ uri, era }: Shown, field: number): PreviewHost {
    return {
      load: (key) => this.saved.load({ uri, field, key }),
      save: (key, value) => {
        const isCurrent = typeof this.shown === 'object' && this.shown.era === era;
        if (isCurrent) this.saved.save({ uri, field, key }, value);
      },
      edit: (document, edits) => this.edit(document, edits),
      history: (step) => this.api.postMessage({ type: 'history', step }),
      reveal: (line) => this.api.postMessage({ type: 'reveal', line }),
      solve: (question, signal) => this.solve(question, signal),
      announce: this.announce,
    };
  }

  private open({ uri, version, text, settings }: Extract<ToWebview, { type: 'open' }>): void {
    this.isAwaitingText = false;
    this.saved.open(uri);
    const isSameFile = typeof this.shown === 'object' && this.shown.uri === uri;
    const era = isSameFile ? this.lastEra : ++this.lastEra;
    const document = RectsDocument.parse(text);
    this.show({ uri, version, document, settings, field: this.savedField(uri), era });
  }

  private move(from: string, to: string | undefined): void {
    this.saved.moveFile(from, to);
    // VS Code may open the new file before it says where that came from.
    if (typeof this.shown !== 'object' || this.shown.uri !== to) return;
    this.show({ ...this.shown, field: this.savedField(to), era: ++this.lastEra });
  }

  private savedField(uri: string): number {
    return (this.saved.load({ uri, key: 'field' }) as number | undefined) ?? 0;
  }

  private update(shown: Shown, message: ToWebview): void {
    if (message.type === 'settings') {
      this.show({ ...shown, settings: message.settings });
    } else if (message.type === 'order') {
      this.show({ ...shown, field: message.field, order: { action: message.action } });
    } else if (message.type === 'cursors') {
      const field = shown.document.fieldAt(message.lines[0].first)?.number ?? 0;
      const order = field === shown.field ? shown.order : undefined;
      this.show({ ...shown, field, cursors: message.lines, order });
    } else if (message.type === 'change') {
      const { version, changes } = message;
      if (version !== shown.version + 1) this.start();
      else this.show({ ...this.withDocument(shown, shown.document.edit(changes)), version });
    }
  }

  /** A game or a view stays with its field when others come or go above it. */
  private withDocument(shown: Shown, document: RectsDocument): Shown {
    if (document.fields.length === shown.document.fields.length) return { ...shown, document };
    const numberAfter = renumbering(shown.document, document);
    this.saved.renumberFields(shown.uri, numberAfter);
    const field = numberAfter(shown.field);
    if (field === shown.field) return { ...shown, document };
    const era = ++this.lastEra;
    return {
      ...shown,
      document,
      field: field ?? shown.field,
      era,
      cursors: undefined,
      order: undefined,
    };
  }

  private show(shown: Session['shown']): void {
    this.shown = shown;
    if (typeof shown === 'object' && this.savedField(shown.uri) !== shown.field) {
      this.saved.save({ uri: shown.uri, key: 'field' }, shown.field);
    }
    this.onChange?.();
  }

  private edit(document: RectsDocument, textEdits: readonly TextEdit[]): Promise<boolean> {
    const { shown } = this;
    if (typeof shown !== 'object' || shown.document !== document) return Promise.resolve(false);
    const id = this.nextId++;
    const edits = textEdits.map(({ range, newText }) => ({ range, text: newText }));
    return new Promise((resolve) => {
      this.edits.set(id, resolve);
      this.api.postMessage({ type: 'edit', id, uri: shown.uri, version: shown.version, edits });
    });
  }

  private solve(question: SolveQuestion, signal: AbortSignal): Promise<Verdict | null> {
    const { shown } = this;
    if (typeof shown !== 'object' || signal.aborted) return Promise.resolve(null);
    const id = this.nextId++;
    signal.addEventListener('abort', () => {
      if (this.solves.has(id)) this.api.postMessage({ type: 'cancel', id });
      settle(this.solves, id, null);
    });
    return new Promise((resolve) => {
      this.solves.set(id, resolve);
      this.api.postMessage({ type: 'solve', id, uri: shown.uri, version: shown.version, question });
    });
  }
}

function settle<T>(waiting: Map<number, (answer: T) => void>, id: number, answer: T): void {
  waiting.get(id)?.(answer);
  waiting.delete(id);
}
