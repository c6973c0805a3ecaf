import type * as vscode from 'vscode';
import { registerChecks } from './check-commands';
import { registerExport } from './export-command';
import { registerGenerate } from './generate-command';
import { registerImport } from './import-command';
import { createLanguageClient, type ClientFactory } from './language-client';
import { extendMarkdownIt } from './markdown';
import { registerPreview } from './preview/commands';
import { registerSamples } from './samples';
import { registerTests } from './test-explorer';
import { RuledDocuments } from './workspace/ruled-documents';
import { WorkspaceRules } from './workspace/rules';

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
  const rules = new WorkspaceRules();
  const preview = registerPreview(context, client, rules);
  context.subscriptions.push(
    rules,
    preview,
    new RuledDocuments(client, rules),
    registerTests(),
    registerSamples(context),
    registerChecks(client, rules),
    registerGenerate(client, preview),
    registerImport(rules),
    registerExport(context, preview, rules),
  );
  return { extendMarkdownIt };
}
