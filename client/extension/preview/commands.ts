import * as vscode from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { LENS_COMMANDS } from '../../../core/ide/code-lens';
import type { PuzzleAction, SavedPreview } from '../../messages';
import { PreviewPanel } from './preview-panel';

const VIEW_TYPE = 'rects.preview';

/** Registers the commands that open the window's one preview, and its return after a reload. */
export function registerPreview(
  { extensionUri }: vscode.ExtensionContext,
  client: LanguageClient,
): vscode.Disposable {
  let current: PreviewPanel | undefined;

  function adopt(panel: vscode.WebviewPanel): PreviewPanel {
    panel.onDidDispose(() => (current = undefined));
    return (current = new PreviewPanel(panel, extensionUri, client));
  }

  function reveal(options: { preserveFocus: boolean }): PreviewPanel {
    current?.reveal(options);
    const beside = { viewColumn: vscode.ViewColumn.Beside, ...options };
    return current ?? adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Preview', beside));
  }

  async function showPreview(uri?: vscode.Uri): Promise<void> {
    const document =
      uri instanceof vscode.Uri
        ? await vscode.workspace.openTextDocument(uri)
        : vscode.window.activeTextEditor?.document;
    if (document?.languageId === 'rects') reveal({ preserveFocus: true }).showAtCursor(document);
    else if (current) current.reveal({ preserveFocus: true });
    else void vscode.window.showInformationMessage('Open a .rects file to preview it.');
  }

  async function order(action: PuzzleAction, uri: string, field: number): Promise<void> {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    const preview = reveal({ preserveFocus: false });
    preview.show(document);
    preview.order(action, field);
  }

  async function restore(panel: vscode.WebviewPanel, saved?: SavedPreview): Promise<void> {
    // The file may be gone by now.
    const document = await Promise.resolve(
      saved && vscode.workspace.openTextDocument(vscode.Uri.parse(saved.uri)),
    ).catch(() => undefined);
    if (current) panel.dispose();
    else adopt(panel).show(document);
  }

  return vscode.Disposable.from(
    vscode.commands.registerCommand('rects.showPreviewToSide', showPreview),
    ...(['play', 'showSolution'] as const).map((action) =>
      vscode.commands.registerCommand(LENS_COMMANDS[action], (uri: string, field: number) =>
        order(action, uri, field),
      ),
    ),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: restore }),
  );
}
