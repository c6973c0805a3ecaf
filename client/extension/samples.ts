import * as vscode from 'vscode';
import { describeSample, SAMPLE_GROUPS } from '../samples';
import { openUntitledWithPreview } from './documents';

/** The build lists them, since a folder that is served over the web cannot be listed. */
declare const SAMPLE_FILES: readonly string[];

/**
 * Registers "New File from Sample", which opens an untitled copy beside its preview. The
 * walkthrough names a sample's file; otherwise the user picks one.
 */
export function registerSamples(context: vscode.ExtensionContext): vscode.Disposable {
  const folder = vscode.Uri.joinPath(context.extensionUri, 'samples');
  return vscode.commands.registerCommand('rects.newFileFromSample', async (name?: unknown) => {
    const text = await (typeof name === 'string' ? readSample(folder, name) : pickSample(folder));
    if (text !== undefined) await openUntitledWithPreview(text);
  });
}

async function pickSample(folder: vscode.Uri): Promise<string | undefined> {
  const texts = await Promise.all(SAMPLE_FILES.map((name) => readSample(folder, name)));
  const samples = texts.map((text, at) => ({ text, ...describeSample(SAMPLE_FILES[at], text) }));
  const items = SAMPLE_GROUPS.flatMap((group): (vscode.QuickPickItem & { text?: string })[] => [
    { label: group.label, kind: vscode.QuickPickItemKind.Separator },
    ...samples
      .filter(({ kind }) => kind === group.kind)
      .map(({ title, description, text }) => ({ label: title, description, text })),
  ]);
  const options = { placeHolder: 'Pick a sample to start from', matchOnDescription: true };
  return (await vscode.window.showQuickPick(items, options))?.text;
}

async function readSample(folder: vscode.Uri, name: string): Promise<string> {
  const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, name));
  return new TextDecoder().decode(bytes);
}
