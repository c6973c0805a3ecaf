import * as vscode from 'vscode';
import { nameOf } from '../../core/project';

export function fileNameOf({ path }: vscode.Uri): string {
  return nameOf(path);
}

export function isRects({ languageId }: vscode.TextDocument): boolean {
  return languageId === 'rects';
}

export function openDocumentOf(file: vscode.Uri): vscode.TextDocument | undefined {
  const id = file.toString();
  return vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === id);
}

export async function openUntitledWithPreview(content: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument({ language: 'rects', content });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  await vscode.commands.executeCommand('rects.showPreviewToSide');
}
