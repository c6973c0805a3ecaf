import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { LIST_FILES, READ_FILE, type SavedFile } from '../../../protocol';
import { filesAt, NoSuchFile, OUTSIDE_WORKSPACE, readSaved } from './files';

/** Reads the workspace for the server, which may have no file system, or another one. */
export function serveFiles(client: BaseLanguageClient): vscode.Disposable {
  return vscode.Disposable.from(
    client.onRequest(READ_FILE, ({ uri }) => read(vscode.Uri.parse(uri))),
    client.onRequest(LIST_FILES, ({ folder }) => list(folder)),
  );
}

async function list(folder: string | undefined): Promise<string[]> {
  const { workspaceFolders = [] } = vscode.workspace;
  const tops = folder ? [vscode.Uri.parse(folder)] : workspaceFolders.map(({ uri }) => uri);
  const files = await Promise.all(tops.map(filesAt));
  // One folder of a workspace may lie in another.
  return [...new Set(files.flat().map(String))];
}

async function read(file: vscode.Uri): Promise<SavedFile> {
  if (!vscode.workspace.getWorkspaceFolder(file)) {
    return { refusal: OUTSIDE_WORKSPACE, isMissing: true };
  }
  try {
    return { text: await readSaved(file) };
  } catch (error) {
    return { refusal: (error as Error).message, isMissing: error instanceof NoSuchFile };
  }
}
