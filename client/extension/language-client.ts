import type * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { LENS_COMMANDS } from '../../core/ide/code-lens';
import { SUGGEST_COMMAND, type ClientOptions } from '../../server/lsp/protocol';

/** A client of the bundled server. It restarts a server that dies, unless it keeps dying. */
export function createLanguageClient(context: vscode.ExtensionContext): LanguageClient {
  const run = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
  const debug = { ...run, options: { execArgv: ['--inspect=6009'] } };
  // No scheme is named, so that untitled, remote and diff documents are checked too.
  const documentSelector = [{ language: 'rects' }];
  const initializationOptions: ClientOptions = {
    commands: [LENS_COMMANDS.play, LENS_COMMANDS.showSolution, SUGGEST_COMMAND],
  };
  return new LanguageClient(
    'rects',
    'Rects',
    { run, debug },
    { documentSelector, initializationOptions },
  );
}
