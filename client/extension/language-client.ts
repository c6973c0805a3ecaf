import * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import { LENS_COMMANDS } from '../../core/ide';
import { SUGGEST_COMMAND, type ClientOptions } from '../../protocol';
import { serveFiles } from './workspace/serve-files';

/** Makes the client for a server in a process, or for one in a web worker. */
export type ClientFactory = (
  id: string,
  name: string,
  options: LanguageClientOptions,
) => BaseLanguageClient;

/**
 * A client of the bundled server, which starts with the first `.rects` document or request: the
 * extension is also activated for tests and for Markdown. It restarts a server that dies.
 */
export function createLanguageClient(
  { subscriptions }: vscode.ExtensionContext,
  create: ClientFactory,
): BaseLanguageClient {
  // No scheme is named, so that untitled, remote and diff documents are checked too.
  const documentSelector = [{ language: 'rects' }];
  const initializationOptions: ClientOptions = {
    commands: [LENS_COMMANDS.play, LENS_COMMANDS.showSolution, SUGGEST_COMMAND],
    readsFiles: true,
  };
  const client = create('rects', 'Rects', { documentSelector, initializationOptions });

  const startFor = ({ languageId }: vscode.TextDocument): void => {
    // The client itself says why it could not start.
    if (languageId === 'rects') client.start().catch(() => undefined);
  };
  vscode.workspace.textDocuments.forEach(startFor);
  subscriptions.push(client, serveFiles(client), vscode.workspace.onDidOpenTextDocument(startFor));
  return client;
}
