import type * as vscode from 'vscode';
import { registerExport } from './export-command';
import { registerImport } from './import-command';
import { createLanguageClient, type ClientFactory } from './language-client';
import { extendMarkdownIt } from './markdown';
import { registerPreview } from './preview/commands';
import { registerSamples } from './samples';
import { TestExplorer } from './test-explorer';

/** What VS Code's Markdown preview looks for. */
export interface ExtensionApi {
  readonly extendMarkdownIt: typeof extendMarkdownIt;
}

/** All of the extension but the start of its server, which differs on the web. */
export function activateWith(
  context: vscode.ExtensionContext,
  createClient: ClientFactory,
): ExtensionApi {
  const client = createLanguageClient(context, createClient);
  const preview = registerPreview(context, client);
  context.subscriptions.push(
    preview,
    new TestExplorer(),
    registerSamples(context),
    registerImport(),
    registerExport(context, preview),
  );
  return { extendMarkdownIt };
}
