// What the preview does to the text and to its editor. None of it moves the focus.
import * as vscode from 'vscode';
import { Queue } from '../../../core/tasks';
import type { HistoryStep, RangeEdit } from '../../messages';
import { UndoHistory, type Author } from './undo-history';

/** Edits the documents that the preview has shown, and undoes their changes. */
export class TextWriter {
  private readonly histories = new WeakMap<vscode.TextDocument, UndoHistory>();
  /** The author of the change that is on its way. */
  private writing: Author | undefined;
  private readonly queue = new Queue();

  /** From now on, its changes can be undone. */
  watch(document: vscode.TextDocument): void {
    if (this.histories.has(document)) return;
    this.histories.set(document, new UndoHistory(document.getText()));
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

  /** One undo step. False unless the document is still at that version. */
  edit(
    document: vscode.TextDocument,
    version: number,
    edits: readonly RangeEdit[],
  ): Promise<boolean> {
    return this.write(document, 'preview', () => {
      if (document.version !== version) return undefined;
      return edits.map(({ range: { start, end }, text }) => {
        const range = new vscode.Range(start.line, start.character, end.line, end.character);
        return vscode.TextEdit.replace(range, text);
      });
    });
  }

  /** False if there is no such step. */
  step(document: vscode.TextDocument, direction: HistoryStep): Promise<boolean> {
    return this.write(document, direction, () => {
      const step = this.histories.get(document)?.next(direction);
      return step?.map(({ offset, length, text }) => {
        const [start, end] = [offset, offset + length].map((it) => document.positionAt(it));
        return vscode.TextEdit.replace(new vscode.Range(start, end), text);
      });
    });
  }

  /** One at a time. VS Code itself refuses an edit if a keystroke is still on its way here. */
  private write(
    { uri }: vscode.TextDocument,
    author: Author,
    plan: () => vscode.TextEdit[] | undefined,
  ): Promise<boolean> {
    return this.queue.run(async () => {
      const edits = plan();
      if (!edits) return false;
      const edit = new vscode.WorkspaceEdit();
      edit.set(uri, edits);
      this.writing = author;
      try {
        return await vscode.workspace.applyEdit(edit);
      } finally {
        this.writing = undefined;
      }
    });
  }
}

const AUTHORS = {
  [vscode.TextDocumentChangeReason.Undo]: 'undo',
  [vscode.TextDocumentChangeReason.Redo]: 'redo',
} as const;

/** Gives the new selections: none, unless the document is in a visible editor. */
export function revealLine(
  document: vscode.TextDocument,
  line: number,
  character?: number,
): readonly vscode.Selection[] {
  const editor = editorOf(document);
  if (!editor || line >= document.lineCount) return [];
  const start = new vscode.Position(
    line,
    character ?? document.lineAt(line).firstNonWhitespaceCharacterIndex,
  );
  editor.selection = new vscode.Selection(start, start);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  return editor.selections;
}

export function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  return vscode.window.visibleTextEditors.find((editor) => editor.document === document);
}
