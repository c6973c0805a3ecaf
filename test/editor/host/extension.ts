// These tests run inside the extension host, where `vscode` can be imported.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';

const extension = vscode.extensions.all.find(({ packageJSON }) => packageJSON.name === 'rects')!;

/** Resolves when the document next has exactly `count` diagnostics. */
function diagnosticsOf({ uri }: vscode.TextDocument, count: number) {
  return new Promise<vscode.Diagnostic[]>((resolve) => {
    const listener = vscode.languages.onDidChangeDiagnostics(look);
    look();
    function look() {
      const diagnostics = vscode.languages.getDiagnostics(uri);
      if (diagnostics.length !== count) return;
      listener.dispose();
      resolve(diagnostics);
    }
  });
}

async function open(content: string) {
  const document = await vscode.workspace.openTextDocument({ language: 'rects', content });
  await vscode.window.showTextDocument(document);
  return document;
}

const overlapping = 'rect wall 0 0 10 10\nrect door 8 2 4 6\n';

afterEach(() => vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor'));

it('is not activated before a document needs it', async () => {
  assert.equal(extension.isActive, false);
});

it('links each overlap to its partner, and follows an edit', async () => {
  const document = await open(overlapping);
  const warnings = await diagnosticsOf(document, 2);
  const links = warnings.map(({ range, relatedInformation }) =>
    [range, relatedInformation![0].location.range].map((it) => document.getText(it)).join(' > '),
  );
  assert.deepEqual(links.sort(), ['door > wall', 'wall > door']);

  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(1, 10, 1, 11), '10');
  assert.ok(await vscode.workspace.applyEdit(edit));
  await diagnosticsOf(document, 0);
});

it('clears the warnings of a document that is no longer Rects', async () => {
  const document = await open(overlapping);
  await diagnosticsOf(document, 2);
  await vscode.languages.setTextDocumentLanguage(document, 'plaintext');
  await diagnosticsOf(document, 0);
});

it('registers every command of its manifest', async () => {
  await extension.activate();
  const registered = await vscode.commands.getCommands();
  const declared = extension.packageJSON.contributes.commands.map(({ command }) => command);
  assert.deepEqual(
    declared.filter((command) => !registered.includes(command)),
    [],
  );
});

it('takes a name of any script, with its hyphens and dots, as one word', async () => {
  const document = await open('rect дверь-2.б 0 0 1 1');
  await extension.activate();
  const word = document.getWordRangeAtPosition(new vscode.Position(0, 7));
  assert.equal(document.getText(word), 'дверь-2.б');
});
