import * as vscode from 'vscode';
import type { HistoryStep, RangeEdit } from '../../messages';
import { UndoHistory, type Author } from './undo-history';

const AUTHORS = {
  [vscode.TextDocumentChangeReason.Undo]: 'undo',
  [vscode.TextDocumentChangeReason.Redo]: 'redo',
} as const;

/** Edits the documents that the preview has shown, and undoes their changes. It never moves the focus. */
export class TextWriter {
  private readonly histories = new WeakMap<vscode.TextDocument, UndoHistory>();
  /** The author of the change that is being applied. */
  private writing: Author | undefined;

  /** From now on, the document's changes can be undone. */
  watch(document: vscode.TextDocument): void {
    if (!this.histories.has(document))
      this.histories.set(document, new UndoHistory(document.getText()));
  }

  /** Saving a new file, or renaming one, replaces its document with another of the same text. */
  handOver(from: vscode.TextDocument, to: vscode.TextDocument): void {
    const history = this.histories.get(from);
    if (history && from.getText() === to.getText()) this.histories.set(to, history);
    // VS Code empties a new file once it is saved, which must not count as a step.
    this.histories.delete(from);
  }

  record({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    const replacements = contentChanges.map(({ rangeOffset, rangeLength, text }) => ({
      offset: rangeOffset,
      length: rangeLength,
      text,
    }));
    const author = reason ? AUTHORS[reason] : (this.writing ?? 'typing');
    this.histories.get(document)?.record(replacements, document.getText(), author);
  }

  edit(document: vscode.TextDocument, edits: readonly RangeEdit[]): Promise<boolean> {
    const replacements = edits.map(({ range: { start, end }, text }) =>
      vscode.TextEdit.replace(
        new vscode.Range(start.line, start.character, end.line, end.character),
        text,
      ),
    );
    return this.write(document, 'preview', replacements);
  }

  /** Resolves to false if there is no such step. */
  async step(document: vscode.TextDocument, direction: HistoryStep): Promise<boolean> {
    const edits = this.histories
      .get(document)
      ?.next(direction)
      ?.map(({ offset, length, text }) => {
        const [start, end] = [offset, offset + length].map((it) => document.positionAt(it));
        return vscode.TextEdit.replace(new vscode.Range(start, end), text);
      });
    return edits !== undefined && this.write(document, direction, edits);
  }

  /** VS Code itself refuses the edit if a keystroke is still on its way here. */
  private async write(
    { uri }: vscode.TextDocument,
    author: Author,
    edits: vscode.TextEdit[],
  ): Promise<boolean> {
    const edit = new vscode.WorkspaceEdit();
    edit.set(uri, edits);
    this.writing = author;
    try {
      return await vscode.workspace.applyEdit(edit);
    } finally {
      this.writing = undefined;
    }
  }
}
