import * as vscode from 'vscode';
import type { DocumentField, Document } from '../../core/document';
import { isRects } from './documents';
import type { Preview } from './preview/commands';

/** A file, and which of its fields the user is looking at. */
export interface InView {
  readonly file: vscode.TextDocument;
  readonly fieldOf: (document: Document) => DocumentField | undefined;
}

/** Returns what a command acts on: the active tab, or else the preview, or else any visible `.rects` file. */
export function fileInView(preview: Preview): InView | undefined {
  const { activeTextEditor: active, visibleTextEditors } = vscode.window;
  const shown = preview.previewed();
  if (active && !shown?.isActive && preview.canShow(active.document)) return inEditor(active);
  if (shown) return { file: shown.document, fieldOf: ({ fields }) => fields.at(shown.field) };
  const visible = visibleTextEditors.find(({ document }) => isRects(document));
  return visible && inEditor(visible);
}

function inEditor({ document: file, selection }: vscode.TextEditor): InView {
  const { line, character } = selection.active;
  return { file, fieldOf: (document) => document.fieldAt(line, character) };
}
