import * as vscode from 'vscode';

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
    if (!sample) return;
    const copy = await vscode.workspace.openTextDocument({
      language: 'rects',
      content: sample.text,
    });
    await vscode.window.showTextDocument(copy, vscode.ViewColumn.One);
    await vscode.commands.executeCommand('rects.showPreviewToSide');
  });
}

async function pickSample(folder: vscode.Uri): Promise<Sample | undefined> {
  const entries = await vscode.workspace.fs.readDirectory(folder);
  const names = entries.map(([name]) => name).filter((name) => name.endsWith('.rects'));
  const samples = Promise.all(names.sort().map((name) => readSample(folder, name)));
  return vscode.window.showQuickPick(samples, {
    placeHolder: 'Pick a sample to start from',
    matchOnDescription: true,
  });
}

/** A sample's first line is `// Title: what it shows`. */
async function readSample(folder: vscode.Uri, name: string): Promise<Sample> {
  const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, name));
  const text = new TextDecoder().decode(bytes);
  const [, label = name, description] = /^\/\/ *([^:\n]+):? *(.*)/.exec(text) ?? [];
  return { label, description, text };
}
