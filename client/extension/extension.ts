import type * as vscode from 'vscode';
import { registerExport } from './export-command';
import { registerImport } from './import-command';
import { createLanguageClient } from './language-client';
import { registerPreview } from './preview/commands';
import { registerSamples } from './samples';
import { TestExplorer } from './test-explorer';

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const client = createLanguageClient(context);
  context.subscriptions.push(client);
  context.subscriptions.push(registerPreview(context, client));
  context.subscriptions.push(registerSamples(context));
  context.subscriptions.push(new TestExplorer());
  context.subscriptions.push(registerImport(), registerExport());
  await client.start();
}
