import * as vscode from 'vscode';
import type { Refused } from '../../core/formats/import/import-file';
import { formatByExtension, IMPORT_EXTENSIONS } from '../../core/formats/importable';
import { fileNameOf, openUntitledWithPreview } from './documents';
import { showError, showInformation } from './notifications';
import { neighbourOf, readAsEdited } from './workspace/files';

/** Registers "Import…", which opens a map, atlas or table as an untitled file with its preview. */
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
    title: 'Import a Tiled map, a sprite atlas, a table of boxes or Rush Hour rows',
    openLabel: 'Import',
    defaultUri: active && formatByExtension(active.path) ? active : undefined,
    filters: { 'Maps, atlases, tables and rows': [...IMPORT_EXTENSIONS] },
  });
  return picked?.[0];
}

async function importAndOpen(file: vscode.Uri): Promise<void> {
  const { importFile } = await import('../../core/formats/import/import-file');
  const fileName = fileNameOf(file);
  const readNeighbour = (path: string): Promise<string> => readAsEdited(neighbourOf(file, path));
  const result = await readAsEdited(file).then(
    (text) => importFile({ fileName, text, readNeighbour }),
    (error: unknown): Refused => ({ outcome: 'refused', message: (error as Error).message }),
  );
  if (result.outcome === 'refused') {
    showError(`${fileName} cannot be imported. ${result.message}`, file, result.place);
    return;
  }

  await openUntitledWithPreview(result.text);
  if (result.notes.length > 0) showInformation(`${fileName}: ${result.notes.join(' ')}`);
}
