import * as vscode from 'vscode';
import { LENS_COMMANDS } from '../../../core/ide';
import type { PuzzleAction, SavedPreview } from '../../messages';
import type { Server } from '../language-server';
import { PreviewPanel, type Previewed } from './preview-panel';
import { TextWriter } from './text-writer';

const VIEW_TYPE = 'rects.preview';

export interface Preview {
  /** Undefined unless the preview is visible and shows a file. */
  previewed(): Previewed | undefined;
  canShow(document: vscode.TextDocument): boolean;
  dispose(): void;
}

/** Registers the commands that open the window's one preview, and its return after a reload. */
export function registerPreview(
  { extensionUri }: vscode.ExtensionContext,
  server: Server,
): Preview {
  const writer = new TextWriter();
  let current: PreviewPanel | undefined;

  function adopt(panel: vscode.WebviewPanel): PreviewPanel {
    panel.onDidDispose(() => (current = undefined));
    return (current = new PreviewPanel(panel, extensionUri, server, writer));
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
    if (document && server.canRead(document))
      reveal({ preserveFocus: true }).showAtCursor(document);
    else if (current) current.reveal({ preserveFocus: true });
    else
      void vscode.window.showInformationMessage(
        'Open a .rects file, a map, an atlas or a table to preview it.',
      );
  }

  async function order(action: PuzzleAction, uri: string, field: number): Promise<void> {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
    const preview = reveal({ preserveFocus: false });
    preview.show(document);
    preview.order({ action, field });
  }

  async function restore(panel: vscode.WebviewPanel, saved?: SavedPreview): Promise<void> {
    // The file may be gone by now.
    const document = await Promise.resolve(
      saved && vscode.workspace.openTextDocument(vscode.Uri.parse(saved.uri)),
    ).catch(() => undefined);
    if (current) panel.dispose();
    else adopt(panel).show(document);
  }

  const registrations = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => writer.record(event)),
    vscode.commands.registerCommand('rects.showPreviewToSide', showPreview),
    ...(['play', 'showSolution'] as const).map((action) =>
      vscode.commands.registerCommand(LENS_COMMANDS[action], (uri: string, field: number) =>
        order(action, uri, field),
      ),
    ),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: restore }),
  );
  return {
    previewed: () => current?.previewed,
    canShow: (document) => server.canRead(document),
    dispose: () => void registrations.dispose(),
  };
}
