import * as vscode from 'vscode';
import type { Refused } from '../../core/formats/import/import-file';
import {
  formatByExtension,
  IMPORT_EXTENSIONS,
  MAX_IMPORT_BYTES,
  TOO_LARGE_TO_IMPORT,
} from '../../core/formats/importable';
import { fileNameOf, openTextOf, openUntitledWithPreview } from './documents';
import { showError, showInformation } from './notifications';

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
  const readNeighbour = (path: string): Promise<string> => readText(neighbourOf(file, path));
  const result = await readText(file).then(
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

function neighbourOf(file: vscode.Uri, path: string): vscode.Uri {
  if (path.startsWith('/')) return file.with({ path });
  return /^[a-z]:\//i.test(path)
    ? file.with({ path: `/${path}` })
    : vscode.Uri.joinPath(file, '..', path);
}

/** What the user sees in the editor, saved or not, or else the file's text. */
async function readText(file: vscode.Uri): Promise<string> {
  const open = openTextOf(file);
  if (open !== undefined) return open;

  const { type, size } = await vscode.workspace.fs.stat(file).then(undefined, (error: unknown) => {
    const isMissing = error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
    throw isMissing ? new Error('There is no such file.') : error;
  });
  if (!(type & vscode.FileType.File)) throw new Error('It is not a file.');
  if (size > MAX_IMPORT_BYTES) throw new Error(TOO_LARGE_TO_IMPORT);
  const bytes = await vscode.workspace.fs.readFile(file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. Save it as UTF-8.');
  }
}
