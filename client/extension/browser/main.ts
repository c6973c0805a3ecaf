// The extension's entry in VS Code for the Web.
import * as vscode from 'vscode';
import { BrowserMessageReader, BrowserMessageWriter } from 'vscode-languageclient/browser';
import { LanguageClient, type MessageTransports } from 'vscode-languageclient/browser';
import type { WorkerGreeting } from '../../../protocol';
import { activateWith, type ExtensionApi } from '../extension';
import { writeAndRename } from '../files';

export function activate(context: vscode.ExtensionContext): ExtensionApi {
  const addressOf = (bundle: string): string =>
    vscode.Uri.joinPath(context.extensionUri, 'dist/web', bundle).toString(true);

  let server: Worker | undefined;
  function startServer(): Promise<MessageTransports> {
    server?.terminate();
    server = new Worker(addressOf('server.js'));
    server.postMessage({ solverScript: addressOf('solver-worker.js') } satisfies WorkerGreeting);
    // The client would not know the worker for one, since VS Code replaces the class.
    const [reader, writer] = [new BrowserMessageReader(server), new BrowserMessageWriter(server)];
    return Promise.resolve({ reader, writer });
  }

  return activateWith(
    context,
    (id, name, options) => new LanguageClient(id, name, startServer, options),
    writeAndRename,
  );
}
