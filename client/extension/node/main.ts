// The extension's entry on the desktop, and on a remote machine.
import type * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { nodeFileSystem } from '../../../node/file-system';
import { activateWith, type ExtensionApi } from '../extension';
import { writeAndRename } from '../files';

export function activate(context: vscode.ExtensionContext): ExtensionApi {
  const run = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.stdio };
  const debug = { ...run, options: { execArgv: ['--inspect=6009'] } };
  return activateWith(
    context,
    (id, name, options) => new LanguageClient(id, name, { run, debug }, options),
    (file, content) =>
      file.scheme === 'file'
        ? nodeFileSystem.writeBytes(file.fsPath, content)
        : writeAndRename(file, content),
  );
}
