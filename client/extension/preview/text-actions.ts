// What the preview does to the text and to its editor.
import * as vscode from 'vscode';
import type { HistoryStep, RangeEdit } from '../../messages';

/** One undo step. VS Code itself refuses it if a keystroke is still on its way here. */
export async function applyEdits(
  document: vscode.TextDocument,
  version: number,
  edits: readonly RangeEdit[],
): Promise<boolean> {
  if (document.version !== version) return false;
  const edit = new vscode.WorkspaceEdit();
  for (const { range, text } of edits) {
    const { start, end } = range;
    const target = new vscode.Range(start.line, start.character, end.line, end.character);
    edit.replace(document.uri, target, text);
  }
  return vscode.workspace.applyEdit(edit);
}

/** These commands act on the editor with the focus, so it has to leave the preview for a moment. */
export async function stepHistory(document: vscode.TextDocument, step: HistoryStep): Promise<void> {
  const viewColumn = editorOf(document)?.viewColumn ?? vscode.ViewColumn.One;
  await vscode.window.showTextDocument(document, { viewColumn });
  await vscode.commands.executeCommand(step);
}

/** Gives the new selections: none, unless the document is in a visible editor. */
export function revealLine(
  document: vscode.TextDocument,
  line: number,
): readonly vscode.Selection[] {
  const editor = editorOf(document);
  if (!editor || line >= document.lineCount) return [];
  const start = new vscode.Position(line, document.lineAt(line).firstNonWhitespaceCharacterIndex);
  editor.selection = new vscode.Selection(start, start);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  return editor.selections;
}

export function editorOf(document: vscode.TextDocument): vscode.TextEditor | undefined {
  return vscode.window.visibleTextEditors.find((editor) => editor.document === document);
}
