import * as vscode from 'vscode';

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export async function openUntitledWithPreview(content: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument({ language: 'rects', content });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  await vscode.commands.executeCommand('rects.showPreviewToSide');
}
