// Reads files through `workspace.fs`, which works on every file system. Each refusal is a sentence.
import * as vscode from 'vscode';
import { neighbourOf } from '../../../server/workspace/uris';

/** VS Code sends an extension no larger document. Larger files are for the command. */
const MAX_MEGABYTES = 50;

export const OUTSIDE_WORKSPACE = 'It is outside the workspace.';

export class NoSuchFile extends Error {}

/** The saved text of a file, read as the command reads it. */
export async function readSaved(file: vscode.Uri): Promise<string> {
  const { type, size } = await vscode.workspace.fs.stat(file).then(undefined, (error: unknown) => {
    throw isNotFound(error) ? new NoSuchFile('There is no such file.') : error;
  });
  if (!(type & vscode.FileType.File)) throw new Error('It is not a file.');
  if (size > MAX_MEGABYTES * 1_000_000) {
    throw new Error(`It is past the editor's limit of ${MAX_MEGABYTES} MB. Use the rects command.`);
  }
  const bytes = await vscode.workspace.fs.readFile(file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. Save it as UTF-8.');
  }
}

/** A file's text with its unsaved edits. A tab does not excuse bytes that the command refuses. */
export async function readAsEdited(file: vscode.Uri): Promise<string> {
  const open = openDocumentOf(file);
  if (open?.isUntitled) return open.getText();
  const saved = await readSaved(file);
  return open?.isDirty ? open.getText() : saved;
}

export function openDocumentOf(file: vscode.Uri): vscode.TextDocument | undefined {
  const id = file.toString();
  return vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === id);
}

/** The files at or below a place in the workspace. As the command does, it passes over packages and what is hidden. */
export async function filesAt(place: vscode.Uri): Promise<vscode.Uri[]> {
  const top = vscode.workspace.getWorkspaceFolder(place);
  if (!top || place.path.slice(top.uri.path.length).split('/').some(isPassedOver)) return [];
  const type = await vscode.workspace.fs.stat(place).then(
    (it) => it.type,
    () => vscode.FileType.Unknown,
  );
  return type & vscode.FileType.File ? [place] : filesBelow(place);
}

function isPassedOver(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** It walks, since `findFiles` never answers on a file system that has no search. */
async function filesBelow(folder: vscode.Uri): Promise<vscode.Uri[]> {
  const { File, Directory } = vscode.FileType;
  const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
  const found = entries.map(async ([name, type]) => {
    if (isPassedOver(name)) return [];
    const uri = vscode.Uri.joinPath(folder, name);
    // Not into a linked folder, as nothing here could tell that it leads back.
    return type === Directory ? filesBelow(uri) : type & File ? [uri] : [];
  });
  return (await Promise.all(found)).flat();
}

/** The file that another names by a path, such as a map's tileset. */
export function neighbourUri(file: vscode.Uri, path: string): vscode.Uri {
  return vscode.Uri.parse(neighbourOf(file.toString(), path));
}

/** Undefined outside the workspace, where a file must not lead us. */
export function neighbourInWorkspace(file: vscode.Uri, path: string): vscode.Uri | undefined {
  const neighbour = neighbourUri(file, path);
  return vscode.workspace.getWorkspaceFolder(neighbour) && neighbour;
}

export async function readNeighbour(file: vscode.Uri, path: string): Promise<string> {
  const neighbour = neighbourInWorkspace(file, path);
  if (!neighbour) throw new Error(OUTSIDE_WORKSPACE);
  return readSaved(neighbour);
}

function isNotFound(error: unknown): boolean {
  return error instanceof vscode.FileSystemError && error.code === 'FileNotFound';
}
