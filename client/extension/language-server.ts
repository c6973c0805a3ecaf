import * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions, RequestType } from 'vscode-languageclient';
import { hasImportExtension } from '../../core/formats';
import { LENS_COMMANDS } from '../../core/ide';
import {
  CHECKED_FILES,
  LONG_PROGRESS,
  PICK_FILE_COMMAND,
  SAVE_COMMAND,
  serveFileSystem,
  SUGGEST_COMMAND,
} from '../../protocol';
import type { ClientOptions, LongParams } from '../../protocol';
import { isRects, openDocumentOf } from './documents';
import { editorFileSystem } from './files';

/** Makes the client for a server in a process, or for one in a web worker. */
export type ClientFactory = (
  id: string,
  name: string,
  options: LanguageClientOptions,
) => BaseLanguageClient;

/** The bundled language server. Its client starts it for any request, and restarts it if it dies. */
export class Server implements vscode.Disposable {
  readonly client: BaseLanguageClient;
  private checkedFiles = new Set<string>();
  private readonly checks = new vscode.EventEmitter<void>();
  /** Fires when another tool's file starts or stops being checked. */
  readonly onDidChangeChecked = this.checks.event;
  /** Resolves once there is a `.rects` file. Markdown activates the extension too, and needs no more. */
  readonly isNeeded: Promise<void>;
  private readonly subscriptions: vscode.ExtensionContext['subscriptions'];

  constructor(create: ClientFactory) {
    const initializationOptions: ClientOptions = {
      commands: [
        LENS_COMMANDS.play,
        LENS_COMMANDS.showSolution,
        SUGGEST_COMMAND,
        PICK_FILE_COMMAND,
        SAVE_COMMAND,
      ],
      readsFiles: true,
    };
    this.client = create('rects', 'Rects', {
      // No scheme is named, so that untitled, remote and diff documents are checked too.
      documentSelector: [{ language: 'rects' }],
      initializationOptions,
      middleware: {
        async provideCodeActions(document, range, context, token, next) {
          const actions = await next(document, range, context, token);
          return actions?.map(withoutSavingUserEdits);
        },
      },
    });
    this.subscriptions = [
      this.checks,
      serveFileSystem(this.client, editorFileSystem),
      this.client.onNotification(CHECKED_FILES, ({ uris }) => this.setChecked(uris)),
      vscode.commands.registerCommand(SAVE_COMMAND, (uri: string) =>
        openDocumentOf(vscode.Uri.parse(uri))?.save(),
      ),
    ];
    this.isNeeded = new Promise((resolve) => this.whenThereIsARectsFile(resolve));
    // The client itself reports why it could not start.
    this.isNeeded.then(() => this.client.start()).catch(() => undefined);
  }

  dispose(): void {
    for (const it of this.subscriptions) it.dispose();
    void this.client.dispose();
  }

  isChecked({ uri }: vscode.TextDocument): boolean {
    return this.checkedFiles.has(uri.toString());
  }

  /** Whether a document may hold rectangles, judging by its name and the rules. */
  canRead(document: vscode.TextDocument): boolean {
    return isRects(document) || hasImportExtension(document.uri.path) || this.isChecked(document);
  }

  /** Sends a long request, and shows its progress with a button that cancels it. */
  async requestWithProgress<Params extends LongParams, Result>(
    title: string,
    request: RequestType<Params, Result, void>,
    params: Omit<Params, keyof LongParams>,
  ): Promise<Result> {
    const { client } = this;
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    await client.start();
    return vscode.window.withProgress(options, async (bar, token) => {
      const progressToken = crypto.randomUUID();
      let shown = 0;
      const reports = client.onProgress(LONG_PROGRESS, progressToken, ({ share, message }) => {
        bar.report({ message, increment: 100 * Math.max(share - shown, 0) });
        shown = Math.max(share, shown);
      });
      try {
        return await client.sendRequest<Result>(
          request.method,
          { ...params, progressToken },
          token,
        );
      } finally {
        reports.dispose();
      }
    });
  }

  private whenThereIsARectsFile(found: () => void): void {
    const { workspace } = vscode;
    const watcher = workspace.createFileSystemWatcher('**/*.rects', false, true, true);
    this.subscriptions.push(
      watcher,
      watcher.onDidCreate(() => found()),
      workspace.onDidOpenTextDocument((document) => isRects(document) && found()),
    );
    if (workspace.textDocuments.some(isRects)) found();
    // Nothing may wait for this, since it never answers on a file system that has no search.
    else
      void workspace
        .findFiles('**/*.rects', '**/node_modules/**', 1)
        .then((files) => files.length > 0 && found());
  }

  private setChecked(uris: readonly string[]): void {
    this.checkedFiles = new Set(uris);
    // For the `when` clauses of the manifest.
    const files = uris.map((it) => vscode.Uri.parse(it));
    void vscode.commands.executeCommand('setContext', 'rects.checkedFiles', files);
    this.checks.fire();
  }
}

/** A fix saves the other file that it edits, but the user's own unsaved edits are theirs to save. */
function withoutSavingUserEdits(
  action: vscode.CodeAction | vscode.Command,
): vscode.CodeAction | vscode.Command {
  if (!(action instanceof vscode.CodeAction) || action.command?.command !== SAVE_COMMAND)
    return action;
  const [uri] = action.command.arguments as [string];
  if (openDocumentOf(vscode.Uri.parse(uri))?.isDirty) action.command = undefined;
  return action;
}
