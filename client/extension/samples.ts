import * as vscode from 'vscode';

interface Sample extends vscode.QuickPickItem {
  readonly text: string;
}

/** Registers "New File from Sample", which opens an untitled copy beside its preview. */
export function registerSamples(context: vscode.ExtensionContext): vscode.Disposable {
  const folder = vscode.Uri.joinPath(context.extensionUri, 'samples');
  return vscode.commands.registerCommand('rects.newFileFromSample', async () => {
    const sample = await vscode.window.showQuickPick(readSamples(folder), {
      placeHolder: 'Pick a sample to start from',
      matchOnDescription: true,
    });
    if (!sample) return;
    const copy = await vscode.workspace.openTextDocument({
      language: 'rects',
      content: sample.text,
    });
    await vscode.window.showTextDocument(copy, vscode.ViewColumn.One);
    await vscode.commands.executeCommand('rects.showPreviewToSide');
  });
}

async function readSamples(folder: vscode.Uri): Promise<Sample[]> {
  const entries = await vscode.workspace.fs.readDirectory(folder);
  const names = entries.map(([name]) => name).filter((name) => name.endsWith('.rects'));
  return Promise.all(names.sort().map((name) => readSample(folder, name)));
}

async function readSample(folder: vscode.Uri, name: string): Promise<Sample> {
  const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, name));
  const text = new TextDecoder().decode(bytes);
  const title = /^\/\/\s*(.*)/.exec(text)?.[1];
  return { label: title ?? name, description: name, text };
}
