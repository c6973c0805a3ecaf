import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { RULED } from '../../../protocol';
import { openDocumentOf } from './files';
import type { WorkspaceRules } from './rules';

/** Only quick fixes run it. */
const SAVE_COMMAND = '_rects.save';

/**
 * Shows the server the open maps, atlases and tables that a rule names, and no others. The client's
 * own selector cannot tell them apart, and would offer every feature of `.rects` files in them.
 */
export class RuledDocuments implements vscode.Disposable {
  /** Each with the registration of its features. */
  private readonly ruled = new Map<vscode.TextDocument, vscode.Disposable>();
  private readonly subscriptions: vscode.Disposable;
  private lastInLine = Promise.resolve();

  constructor(
    private readonly client: BaseLanguageClient,
    private readonly rules: WorkspaceRules,
  ) {
    const { workspace } = vscode;
    this.subscriptions = vscode.Disposable.from(
      rules.onDidChange(() => this.review(workspace.textDocuments)),
      workspace.onDidOpenTextDocument((document) => this.review([document])),
      workspace.onDidChangeTextDocument((event) => this.onChange(event)),
      workspace.onDidCloseTextDocument((document) => this.close(document)),
      // A server that was restarted knows nothing.
      client.onDidChangeState(() => this.onServerState()),
      vscode.commands.registerCommand(SAVE_COMMAND, (uri: vscode.Uri) =>
        openDocumentOf(uri)?.save(),
      ),
    );
    this.review(workspace.textDocuments);
  }

  dispose(): void {
    this.subscriptions.dispose();
    for (const features of this.ruled.values()) features.dispose();
  }

  private review(documents: readonly vscode.TextDocument[]): void {
    const reviewAll = async (): Promise<void> => {
      for (const document of documents.filter(({ languageId }) => languageId !== 'rects')) {
        const ruling = await this.rules.rulingOf(document.uri);
        if (ruling) await this.client.start();
        if (ruling && !document.isClosed) this.open(document);
        else this.close(document);
      }
    };
    // The client itself says why it could not start.
    this.lastInLine = this.lastInLine.then(reviewAll).catch(() => undefined);
  }

  private onServerState(): void {
    if (this.client.isRunning()) this.review(vscode.workspace.textDocuments);
    else for (const document of [...this.ruled.keys()]) this.close(document);
  }

  private open(document: vscode.TextDocument): void {
    if (this.ruled.has(document)) return;
    this.ruled.set(document, this.offerFeatures(document));
    const params = this.client.code2ProtocolConverter.asOpenTextDocumentParams(document);
    this.notify(RULED.open.method, params);
    this.updateContext();
  }

  private onChange(event: vscode.TextDocumentChangeEvent): void {
    const { document, contentChanges } = event;
    if (!this.ruled.has(document) || contentChanges.length === 0) return;
    const converter = this.client.code2ProtocolConverter;
    const params = converter.asChangeTextDocumentParams(event, document.uri, document.version);
    this.notify(RULED.change.method, params);
  }

  private close(document: vscode.TextDocument): void {
    this.ruled.get(document)?.dispose();
    if (!this.ruled.delete(document)) return;
    const params = this.client.code2ProtocolConverter.asCloseTextDocumentParams(document);
    this.notify(RULED.close.method, params);
    this.updateContext();
  }

  private notify(method: string, params: object): void {
    // The client logs a failure, and a new server is told everything again.
    if (this.client.isRunning())
      this.client.sendNotification(method, params).catch(() => undefined);
  }

  /** For the `when` clauses of the manifest. */
  private updateContext(): void {
    const files = [...this.ruled.keys()].map(({ uri }) => uri);
    void vscode.commands.executeCommand('setContext', 'rects.ruledFiles', files);
  }

  private offerFeatures(ruled: vscode.TextDocument): vscode.Disposable {
    const { client } = this;
    const [toServer, fromServer] = [client.code2ProtocolConverter, client.protocol2CodeConverter];
    // A path may hold what a glob reads as a wildcard, so the providers check the document.
    const selector = { scheme: ruled.uri.scheme, language: ruled.languageId };
    const hovers: vscode.HoverProvider = {
      async provideHover(document, position, token) {
        if (document !== ruled) return undefined;
        const params = toServer.asTextDocumentPositionParams(document, position);
        return fromServer.asHover(await client.sendRequest(RULED.hover, params, token));
      },
    };
    const fixes: vscode.CodeActionProvider = {
      async provideCodeActions(document, range, _context, token) {
        if (document !== ruled) return undefined;
        const textDocument = toServer.asTextDocumentIdentifier(document);
        const params = { textDocument, range: toServer.asRange(range) };
        const found = await client.sendRequest(RULED.fixes, params, token);
        const actions = await fromServer.asCodeActionResult(found, token);
        return actions.map((action) => savingOtherFile(action, document));
      },
    };
    return vscode.Disposable.from(
      vscode.languages.registerHoverProvider(selector, hovers),
      vscode.languages.registerCodeActionsProvider(selector, fixes, {
        providedCodeActionKinds: [vscode.CodeActionKind.QuickFix],
      }),
    );
  }
}

/** The command reads only saved rules. The user's own unsaved edits are theirs to save. */
function savingOtherFile(
  action: vscode.CodeAction | vscode.Command,
  document: vscode.TextDocument,
): vscode.CodeAction | vscode.Command {
  if (!(action instanceof vscode.CodeAction)) return action;
  const [edited] = action.edit?.entries().at(0) ?? [];
  if (!edited || edited.toString() === document.uri.toString()) return action;
  if (openDocumentOf(edited)?.isDirty) return action;
  action.command = { title: 'Save', command: SAVE_COMMAND, arguments: [edited] };
  return action;
}
