// Reads and writes through `workspace.fs`, which works on every file system that VS Code has.
import * as vscode from 'vscode';
import { FileError, Project, type FileStat, type FileSystem } from '../../core/project';
import { EDITOR_SIZE_LIMIT, pathOfUri, uriOfPath } from '../../protocol';

/** Leaves either the whole new content or the whole old one. */
export type WriteFile = (file: vscode.Uri, content: Uint8Array) => Promise<void>;

export const pathOf = (uri: vscode.Uri): string => pathOfUri(uri.toString());
export const uriOf = (path: string): vscode.Uri => vscode.Uri.parse(uriOfPath(path));

export const editorFileSystem: FileSystem = {
  async stat(path) {
    const uri = uriOf(path);
    try {
      const { type, size } = await vscode.workspace.fs.stat(uri);
      return { kind: kindOf(type), size };
    } catch (error) {
      // A virtual file system may fail in any way above its root, where rules are looked for.
      const isOutside = uri.scheme !== 'file' && !vscode.workspace.getWorkspaceFolder(uri);
      return isOutside || isNotFound(error) ? undefined : fail(error);
    }
  },
  readBytes: async (path) => vscode.workspace.fs.readFile(uriOf(path)).then(undefined, fail),
  async list(folder) {
    const { Directory, SymbolicLink } = vscode.FileType;
    const entries = await vscode.workspace.fs.readDirectory(uriOf(folder)).then(undefined, fail);
    // This API cannot resolve links, so nothing could tell that a linked folder leads in a circle.
    const isLinkedFolder = (type: number): boolean => type === (Directory | SymbolicLink);
    return entries.map(([name, type]) => ({
      name,
      kind: isLinkedFolder(type) ? 'other' : kindOf(type),
    }));
  },
  realPath: (path) => Promise.resolve(path),
};

/** Returns the files as they are now, with their unsaved edits, for the use of one command. */
export function currentProject(): Project {
  const project = new Project(editorFileSystem, { sizeLimit: EDITOR_SIZE_LIMIT });
  for (const open of vscode.workspace.textDocuments) {
    if (open.isDirty || open.isUntitled) project.setBuffer(pathOf(open.uri), () => open.getText());
  }
  return project;
}

/** `workspace.fs.writeFile` empties the file first, so a failed write would leave only part of it. */
export const writeAndRename: WriteFile = async (file, content) => {
  const { fs } = vscode.workspace;
  const temporary = vscode.Uri.joinPath(file, '..', `.rects-${crypto.randomUUID()}.tmp`);
  try {
    await fs.writeFile(temporary, content);
    await fs.rename(temporary, file, { overwrite: true });
  } catch (error) {
    await fs.delete(temporary).then(undefined, () => undefined);
    throw error;
  }
};

function kindOf(type: vscode.FileType): FileStat['kind'] {
  return type & vscode.FileType.File
    ? 'file'
    : type & vscode.FileType.Directory
      ? 'folder'
      : 'other';
}

function isNotFound(error: unknown): boolean {
  return (
    error instanceof vscode.FileSystemError &&
    ['FileNotFound', 'FileNotADirectory'].includes(error.code)
  );
}

function fail(error: unknown): never {
  throw isNotFound(error) ? FileError.missing() : new FileError((error as Error).message);
}
