import * as vscode from 'vscode';
import { RectsDocument } from '../../core/document/document';
import type { FieldKind } from '../../core/syntax/grammar';
import { openUntitledWithPreview } from './documents';

interface Sample extends vscode.QuickPickItem {
  readonly text: string;
}

/**
 * Registers "New File from Sample", which opens an untitled copy beside its preview. The
 * walkthrough names a sample's file; otherwise the user picks one.
 */
export function registerSamples(context: vscode.ExtensionContext): vscode.Disposable {
  const folder = vscode.Uri.joinPath(context.extensionUri, 'samples');
  return vscode.commands.registerCommand('rects.newFileFromSample', async (name?: unknown) => {
    const sample = await (typeof name === 'string' ? readSample(folder, name) : pickSample(folder));
    if (sample) await openUntitledWithPreview(sample.text);
  });
}

async function pickSample(folder: vscode.Uri): Promise<Sample | undefined> {
  const entries = await vscode.workspace.fs.readDirectory(folder);
  const names = entries.map(([name]) => name).filter((name) => name.endsWith('.rects'));
  const samples = await Promise.all(names.sort().map((name) => readSample(folder, name)));
  const kinds = samples.map(({ text }) => RectsDocument.parse(text).fields[0].kind);
  const group = (kind: FieldKind, label: string): Sample[] => [
    { label, kind: vscode.QuickPickItemKind.Separator, text: '' },
    ...samples.filter((_, at) => kinds[at] === kind),
  ];
  return vscode.window.showQuickPick(
    [...group('layout', 'Layouts'), ...group('puzzle', 'Puzzles')],
    {
      placeHolder: 'Pick a sample to start from',
      matchOnDescription: true,
    },
  );
}

/** A sample's first line is `// Title: what it shows`. */
async function readSample(folder: vscode.Uri, name: string): Promise<Sample> {
  const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, name));
  const text = new TextDecoder().decode(bytes);
  const [, label = name, description] = /^\/\/ *([^:\n]+):? *(.*)/.exec(text) ?? [];
  return { label, description, text };
}
