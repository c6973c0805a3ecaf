// The CodeMirror view. It shows one file at a time, and keeps each one's cursor and undo history.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  completionKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, redo, undo } from '@codemirror/commands';
import { lintGutter } from '@codemirror/lint';
import * as lsp from '@codemirror/lsp-client';
import { searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, Prec, type Extension, type Transaction } from '@codemirror/state';
import { drawSelection, EditorView, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import { isolateHistory } from '@codemirror/commands';
import type { Command } from 'vscode-languageserver-types';
import type { FileLine } from '../../../core/diagnostics';
import { isRectsFile } from '../../../core/rules';
import { uriOfPath } from '../../../protocol';
import type { HistoryStep, LineSpan, RangeEdit } from '../../messages';
import type { LanguageServer } from '../language-server';
import { annotations, Annotator } from './annotations';
import { cursorStaysInView } from './cursor-in-view';
import { highlightingFor } from './highlighting';
import { offsetOf, offsetsOf, positionOf, rangeOf } from './positions';
import { squiggles } from './problems';

/** What the language client adds to the editor. */
export const LANGUAGE_FEATURES = [
  squiggles,
  lsp.serverCompletion({ override: true, validFor: /^[\p{ID_Continue}-]*$/u }),
  lsp.hoverTooltips(),
  lsp.signatureHelp(),
  keymap.of([...lsp.formatKeymap, ...lsp.renameKeymap, ...lsp.jumpToDefinitionKeymap]),
];

const EDITING: Extension = [
  history(),
  drawSelection(),
  lineNumbers(),
  lintGutter(),
  closeBrackets(),
  annotations,
  cursorStaysInView,
  EditorState.allowMultipleSelections.of(true),
  EditorView.contentAttributes.of({ 'aria-label': 'The text of the file', tabindex: '0' }),
  // As in VS Code, Tab accepts a suggestion, and Enter always starts a new line.
  autocompletion({ defaultKeymap: false }),
  Prec.highest(
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      ...completionKeymap.filter(({ key }) => key !== 'Enter'),
    ]),
  ),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];

/** Leaves a few lines in view on both sides of a revealed one. In pixels. */
const REVEAL_MARGIN = 60;

/** Marks a change that brings the editor in line with the stored file. */
const reloading = Annotation.define<boolean>();

export interface EditorListener {
  /** The changes all refer to the text before them. The server has been sent them. */
  changed(changes: readonly RangeEdit[], isReload: boolean): void;
  /** The user has moved the cursors. */
  cursorsMoved(lines: readonly LineSpan[]): void;
  /** The text, the cursor or the problems have changed. */
  updated(): void;
  run(command: Command): void;
}

export class TextEditor {
  readonly view = new EditorView({ dispatchTransactions: (all) => this.dispatch(all) });
  private path = '';
  private readonly hidden = new Map<string, EditorState>();
  private readonly annotator: Annotator;

  constructor(
    private readonly server: LanguageServer,
    private readonly listener: EditorListener,
  ) {
    this.annotator = new Annotator(
      this.view,
      server.connection,
      () => this.uri,
      (it) => listener.run(it),
    );
  }

  get uri(): string {
    return uriOfPath(this.path);
  }

  /** The version that the server has. */
  get version(): number {
    return this.server.client.workspace.getFile(this.uri)?.version ?? 0;
  }

  show(path: string, text: string): void {
    this.hidden.set(this.path, this.view.state);
    const kept = this.hidden.get(path);
    this.path = path;
    this.view.setState(kept?.doc.toString() === text ? kept : this.newState(text));
    this.view.dispatch({ scrollIntoView: true });
    this.annotator.refresh();
  }

  /** Applies edits as one undo step. */
  edit(edits: readonly RangeEdit[]): void {
    const { doc } = this.view.state;
    const changes = edits.map(({ range, text }) => ({ ...offsetsOf(doc, range), insert: text }));
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  /** Changes only the part that differs, so that the cursor stays. It can be undone. */
  reload(text: string): void {
    const old = this.view.state.doc.toString();
    const shorter = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    this.view.dispatch({ changes, annotations: [reloading.of(true), isolateHistory.of('full')] });
  }

  step(step: HistoryStep): boolean {
    return { undo, redo }[step](this.view);
  }

  reveal(line: FileLine, character = 0): void {
    const anchor = offsetOf(this.view.state.doc, { line, character });
    const effects = EditorView.scrollIntoView(anchor, { yMargin: REVEAL_MARGIN });
    this.view.dispatch({ selection: { anchor }, effects });
  }

  focusAtEnd(): void {
    this.view.dispatch({ selection: { anchor: this.view.state.doc.length } });
    this.view.focus();
  }

  private newState(doc: string): EditorState {
    const { path } = this;
    const onUpdate = (update: ViewUpdate): void => {
      if (update.docChanged || update.viewportChanged) this.annotator.refresh();
    };
    const extensions = [
      EDITING,
      highlightingFor(path, doc),
      this.server.client.plugin(this.uri, isRectsFile(path) ? 'rects' : 'plaintext'),
      EditorView.updateListener.of(onUpdate),
    ];
    return EditorState.create({ doc, extensions });
  }

  /** Each change goes to the server at once, so that its versions are the preview's. */
  private dispatch(transactions: readonly Transaction[]): void {
    for (const transaction of transactions) {
      this.view.update([transaction]);
      if (transaction.docChanged) {
        this.server.client.sync();
        this.listener.changed(changesOf(transaction), transaction.annotation(reloading) ?? false);
      }
      const isByUser = ['select', 'input', 'delete'].some((it) => transaction.isUserEvent(it));
      if (isByUser) this.listener.cursorsMoved(cursorsOf(transaction.state));
    }
    this.listener.updated();
  }
}

function changesOf({ changes, startState }: Transaction): RangeEdit[] {
  const edits: RangeEdit[] = [];
  changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    edits.push({ range: rangeOf(startState.doc, from, to), text: inserted.toString() });
  });
  return edits;
}

function cursorsOf({ doc, selection }: EditorState): LineSpan[] {
  const ranges = new Set([selection.main, ...selection.ranges]);
  return Array.from(ranges, ({ from, to }) => {
    const { line, character } = positionOf(doc, from);
    // A selection of whole lines ends at the start of the next.
    return { first: line, last: positionOf(doc, Math.max(from, to - 1)).line, character };
  });
}
