import * as vscode from 'vscode';
import type { DocumentField, Document } from '../../core/document';
import type { Preview } from './preview/commands';

/** A file, and which of its fields the user is looking at. */
export interface InView {
  readonly file: vscode.TextDocument;
  readonly fieldOf: (document: Document) => DocumentField | undefined;
}

/** What a command acts on: whatever has the focus, or else the preview, or else any text in view. */
export function fileInView(preview: Preview): InView | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const shown = preview.previewed();
  const inPreview: InView | undefined = shown && {
    file: shown.document,
    fieldOf: ({ fields }) => fields.find(({ number }) => number === shown.field),
  };
  if (shown?.isActive) return inPreview;
  return inEditor(activeTextEditor) ?? inPreview ?? visibleTextEditors.map(inEditor).find(Boolean);
}

function inEditor(editor: vscode.TextEditor | undefined): InView | undefined {
  if (editor?.document.languageId !== 'rects') return undefined;
  const { line } = editor.selection.active;
  return {
    file: editor.document,
    fieldOf: (document) => document.fieldAt(line),
  };
}
