import * as vscode from 'vscode';
import { isRulesFile, RULES_FILE_NAME } from '../../../core/rules';
import { RulesLookup, type RulesFile, type Ruling } from '../../../server/workspace/rules-lookup';
import { NoSuchFile, openDocumentOf, readSaved } from './files';

/** The workspace's `rules.rects` files, with their unsaved edits. */
export class WorkspaceRules implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private readonly lookup = new RulesLookup((uri) => rulesText(vscode.Uri.parse(uri)));
  private readonly subscriptions: vscode.Disposable;

  constructor() {
    const { workspace } = vscode;
    const watcher = workspace.createFileSystemWatcher(`**/${RULES_FILE_NAME}`);
    const changed = (): void => {
      this.lookup.forget();
      this.changes.fire();
    };
    const onDocument = ({ uri }: vscode.TextDocument): void => {
      if (isRulesFile(uri.path)) changed();
    };
    this.subscriptions = vscode.Disposable.from(
      this.changes,
      watcher,
      watcher.onDidCreate(changed),
      watcher.onDidChange(changed),
      watcher.onDidDelete(changed),
      workspace.onDidRenameFiles(changed),
      workspace.onDidChangeWorkspaceFolders(changed),
      workspace.onDidChangeTextDocument(({ document }) => onDocument(document)),
      workspace.onDidCloseTextDocument(onDocument),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** Undefined if no rule names the file. */
  async rulingOf(file: vscode.Uri): Promise<Ruling | undefined> {
    return vscode.workspace.getWorkspaceFolder(file) && this.lookup.rulingOf(file.toString());
  }

  /** The rules beside a file or above it, whether or not they name it. */
  nearestTo(file: vscode.Uri): Promise<RulesFile | undefined> {
    return this.lookup.nearestTo(file.toString());
  }
}

async function rulesText(file: vscode.Uri): Promise<string | undefined> {
  if (!vscode.workspace.getWorkspaceFolder(file)) return undefined;
  const open = openDocumentOf(file);
  if (open?.isDirty) return open.getText();
  return readSaved(file).catch((error: unknown) => (error instanceof NoSuchFile ? undefined : ''));
}
