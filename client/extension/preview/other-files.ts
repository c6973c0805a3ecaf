// What the preview of a map, an atlas or a label set needs from the workspace.
import * as vscode from 'vscode';
import { hasImportExtension } from '../../../core/formats';
import type { ImportSettings, NeighbourText } from '../../messages';
import { fileNameOf } from '../documents';
import { neighbourInWorkspace, readAsEdited, readNeighbour } from '../workspace/files';
import type { WorkspaceRules } from '../workspace/rules';

export function isRects({ languageId }: vscode.TextDocument): boolean {
  return languageId === 'rects';
}

/** Whether two files have one folder and one extension, as a data set's label files do. */
export function areAlike(a: vscode.Uri, b: vscode.Uri): boolean {
  if (!hasImportExtension(a.path)) return false;
  const kindOf = (file: vscode.Uri): string =>
    `${vscode.Uri.joinPath(file, '..').toString()} ${fileNameOf(file).split('.').at(-1) ?? ''}`;
  return kindOf(a) === kindOf(b);
}

export async function importSettingsOf(
  { uri }: vscode.TextDocument,
  rules: WorkspaceRules,
): Promise<ImportSettings> {
  const [ruling, refusal] = await Promise.all([
    rules.rulingOf(uri),
    readAsEdited(uri).then(() => undefined, messageOf),
  ]);
  return { fileName: uri.path, rules: ruling?.rules, refusal };
}

export async function firstInWorkspace(
  file: vscode.Uri,
  paths: readonly string[],
): Promise<vscode.Uri | undefined> {
  const candidates = paths.flatMap((path) => neighbourInWorkspace(file, path) ?? []);
  const looks = await Promise.allSettled(candidates.map((it) => vscode.workspace.fs.stat(it)));
  return candidates.find((_, at) => looks[at].status === 'fulfilled');
}

/** Reads the files that a file names, and watches them until it is disposed of. */
export class NeighbourFiles implements vscode.Disposable {
  private readonly watchers = new Map<string, vscode.Disposable>();

  constructor(private readonly onChange: () => void) {}

  async read(file: vscode.Uri | undefined, path: string): Promise<NeighbourText> {
    if (!file) return { refusal: 'The file that names it is closed.' };
    const neighbour = neighbourInWorkspace(file, path);
    if (neighbour && !this.watchers.has(path)) this.watchers.set(path, this.watch(neighbour));
    return readNeighbour(file, path).then(
      (text) => ({ text }),
      (error: unknown) => ({ refusal: messageOf(error) }),
    );
  }

  dispose(): void {
    for (const watcher of this.watchers.values()) watcher.dispose();
    this.watchers.clear();
  }

  /** By its folder, since a file's name may hold what a pattern would take for a wildcard. */
  private watch(file: vscode.Uri): vscode.Disposable {
    const pattern = new vscode.RelativePattern(vscode.Uri.joinPath(file, '..'), '*');
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    for (const event of [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete]) {
      event((changed) => changed.path === file.path && this.onChange());
    }
    return watcher;
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
