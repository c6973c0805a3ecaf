import * as vscode from 'vscode';
import { RectsDocument } from '../../core/document';
import type { FieldKind } from '../../core/syntax';
import { openUntitledWithPreview } from './documents';

/** The build lists them, since a folder that is served over the web cannot be listed. */
declare const SAMPLE_FILES: readonly string[];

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
  const samples = await Promise.all(SAMPLE_FILES.map((name) => readSample(folder, name)));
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
