import type * as vscode from 'vscode';
import { registerChecks } from './check-commands';
import { registerExport } from './export-command';
import type { WriteFile } from './files';
import { registerGenerate } from './generate-command';
import { registerImport } from './import-command';
import { extendMarkdownIt } from './markdown';
import { registerPreview } from './preview/commands';
import { registerSamples } from './samples';
import { Server, type ClientFactory } from './language-server';
import { registerTests } from './test-explorer';

/** What VS Code's Markdown preview looks for. */
export interface ExtensionApi {
  readonly extendMarkdownIt: typeof extendMarkdownIt;
}

/** The last two parameters are all that differs between Node and the web. */
export function activateWith(
  context: vscode.ExtensionContext,
  createClient: ClientFactory,
  writeFile: WriteFile,
): ExtensionApi {
  const server = new Server(createClient);
  const preview = registerPreview(context, server);
  context.subscriptions.push(
    server,
    preview,
    registerTests(server),
    registerSamples(context),
    registerChecks(server),
    registerGenerate(server, preview),
    registerImport(),
    registerExport(context, preview, writeFile),
  );
  return { extendMarkdownIt };
}
