import * as vscode from 'vscode';
import { hasImportExtension, IMPORT_EXTENSIONS } from '../../core/formats';
import { fileNameOf, openUntitledWithPreview } from './documents';
import { showError, showInformation } from './notifications';
import { neighbourUri, readAsEdited } from './workspace/files';
import { readImported } from './workspace/imported';
import type { WorkspaceRules } from './workspace/rules';

/** Registers "Import…", which opens another tool's file as an untitled one, with its preview. */
export function registerImport(rules: WorkspaceRules): vscode.Disposable {
  return vscode.commands.registerCommand('rects.import', async (clicked?: vscode.Uri) => {
    const file = clicked ?? (await pickFile());
    if (!file) return;
    const options = { location: vscode.ProgressLocation.Window, title: 'Importing' };
    await vscode.window.withProgress(options, () => importAndOpen(file, rules));
  });
}

async function pickFile(): Promise<vscode.Uri | undefined> {
  const active = vscode.window.activeTextEditor?.document.uri;
  const picked = await vscode.window.showOpenDialog({
    title: 'Import a map, a sprite atlas, labels, or Sokoban or Rush Hour levels',
    openLabel: 'Import',
    defaultUri: active && hasImportExtension(active.path) ? active : undefined,
    filters: { 'Maps, atlases, labels and levels': [...IMPORT_EXTENSIONS] },
  });
  return picked?.[0];
}

async function importAndOpen(file: vscode.Uri, rules: WorkspaceRules): Promise<void> {
  const fileName = fileNameOf(file);
  // The user has picked this file, so its tilesets may be anywhere.
  const read = await readImported(file, rules, (path) => readAsEdited(neighbourUri(file, path)));
  const imported = read.outcome === 'read' ? read.document.toRects() : read;
  if (imported.outcome === 'refused') {
    showError(`${fileName} cannot be imported. ${imported.message}`, file, imported.place);
    return;
  }
  await openUntitledWithPreview(imported.text);
  const { notes } = imported;
  if (notes.length > 0) showInformation(`${fileName}: ${notes.join(' ')}`);
}
