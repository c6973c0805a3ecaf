import * as vscode from 'vscode';

export function fileNameOf({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** What the editor holds of a file, saved or not, if it is open. */
export function openTextOf(file: vscode.Uri): string | undefined {
  const { textDocuments } = vscode.workspace;
  return textDocuments.find(({ uri }) => uri.toString() === file.toString())?.getText();
}

export async function openUntitledWithPreview(content: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument({ language: 'rects', content });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  await vscode.commands.executeCommand('rects.showPreviewToSide');
}
