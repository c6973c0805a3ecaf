import type * as vscode from 'vscode';
import { createLanguageClient } from './language-client';
import { registerSamples } from './samples';

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const client = createLanguageClient(context);
  context.subscriptions.push(client);
  context.subscriptions.push(registerSamples(context));
  await client.start();
}
