// The extension's entry in VS Code for the Web.
import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import type { WorkerGreeting } from '../../../server/lsp/protocol';
import { activateWith, type ExtensionApi } from '../extension';

export function activate(context: vscode.ExtensionContext): ExtensionApi {
  const addressOf = (bundle: string): string =>
    vscode.Uri.joinPath(context.extensionUri, 'dist/web', bundle).toString(true);

  let server: Worker | undefined;
  function startServer(): Promise<Worker> {
    server?.terminate();
    server = new Worker(addressOf('server.js'));
    server.postMessage({ solverScript: addressOf('solver-worker.js') } satisfies WorkerGreeting);
    return Promise.resolve(server);
  }

  return activateWith(
    context,
    (id, name, options) => new LanguageClient(id, name, startServer, options),
  );
}
