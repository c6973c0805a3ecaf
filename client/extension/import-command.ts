import * as vscode from 'vscode';
import { hasImportExtension, IMPORT_EXTENSIONS } from '../../core/formats';
import { fileNameOf, openUntitledWithPreview } from './documents';
import { currentProject, pathOf } from './files';
import { showError, showInformation } from './notifications';

/** Registers "Import…", which opens another tool's file as an untitled one, with its preview. */
export function registerImport(): vscode.Disposable {
  return vscode.commands.registerCommand('rects.import', async (clicked?: vscode.Uri) => {
    const file = clicked ?? (await pickFile());
    if (!file) return;
    const options = { location: vscode.ProgressLocation.Window, title: 'Importing' };
    await vscode.window.withProgress(options, () => importAndOpen(file));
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

async function importAndOpen(file: vscode.Uri): Promise<void> {
  const fileName = fileNameOf(file);
  const { document, failure } = await currentProject().load(pathOf(file));
  const imported = document?.imported?.toRects() ?? failure;
  if (!imported) {
    showError(`${fileName} is already in the .rects format.`);
  } else if ('text' in imported) {
    await openUntitledWithPreview(imported.text);
    if (imported.notes.length > 0) showInformation(`${fileName}: ${imported.notes.join(' ')}`);
  } else {
    showError(`${fileName} cannot be imported. ${imported.message}`, file, imported.place);
  }
}
