import * as vscode from 'vscode';
import { RectsDocument, type DocumentPuzzle } from '../../core/document';
import { inFile, type Place } from '../../core/diagnostics';
import { picturesOfTest, type PuzzleTest } from '../../core/puzzle';
import { showName } from '../../core/scene';
import { EDITOR_SIZE_LIMIT, RECTS_FILES } from '../../protocol';
import { fileNameOf } from './documents';
import { currentProject, pathOf } from './files';
import type { Server } from './server';

/** The tree follows typing after this pause. A run always reads the newest text. */
const MS_AFTER_EDIT = 300;

interface FoundTest {
  readonly item: vscode.TestItem;
  readonly placed: DocumentPuzzle;
  readonly test: PuzzleTest;
}

export function registerTests(server: Server): vscode.Disposable {
  const explorer = server.isNeeded.then(() => new TestExplorer(server));
  return { dispose: () => void explorer.then((it) => it.dispose()) };
}

/** Shows the tests of puzzles in the Test Explorer, by file and field, and runs them. */
class TestExplorer implements vscode.Disposable {
  private readonly controller = vscode.tests.createTestController('rects', 'Rects');
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  private readonly subscriptions: vscode.ExtensionContext['subscriptions'];

  constructor(private readonly server: Server) {
    const { controller } = this;
    const { workspace } = vscode;
    controller.resolveHandler = controller.refreshHandler = () => this.discover();
    controller.createRunProfile('Run', vscode.TestRunProfileKind.Run, (request, token) =>
      this.run(request, token),
    );
    const watcher = workspace.createFileSystemWatcher('**/*.rects', false, false, true);
    // A folder that goes is one event, under its own name.
    const deletions = workspace.createFileSystemWatcher('**', true, true);
    const onDocument = ({ languageId, uri }: vscode.TextDocument): void => {
      // Other schemes hold copies, such as the left side of a diff.
      const isOwn = uri.scheme === 'untitled' || workspace.fs.isWritableFileSystem(uri.scheme);
      if (languageId === 'rects' && isOwn) this.loadSoon(uri);
    };
    this.subscriptions = [
      controller,
      watcher,
      watcher.onDidCreate((uri) => this.loadSoon(uri)),
      watcher.onDidChange((uri) => this.loadSoon(uri)),
      deletions,
      deletions.onDidDelete((uri) => this.forget(uri)),
      workspace.onDidChangeWorkspaceFolders(({ removed }) => {
        for (const { uri } of removed) this.remove(uri);
        return this.discover();
      }),
      workspace.onDidOpenTextDocument(onDocument),
      workspace.onDidChangeTextDocument(({ document }) => onDocument(document)),
      workspace.onDidCloseTextDocument(onDocument),
    ];
    workspace.textDocuments.forEach(onDocument);
  }

  dispose(): void {
    this.timers.forEach(clearTimeout);
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async discover(): Promise<void> {
    for (const uri of await this.server.client.sendRequest(RECTS_FILES, {})) {
      await this.load(vscode.Uri.parse(uri));
    }
  }

  /** It may have been renamed, and the files in a renamed folder have no events of their own. */
  private async forget(deleted: vscode.Uri): Promise<void> {
    if (this.remove(deleted)) await this.discover();
  }

  /** Takes a file, or the files in a folder, out of the tree. False if there were none. */
  private remove(uri: vscode.Uri): boolean {
    const { items } = this.controller;
    const ids = Array.from(items, ([id]) => id).filter((id) =>
      `${id}/`.startsWith(`${uri.toString()}/`),
    );
    for (const id of ids) items.delete(id);
    return ids.length > 0;
  }

  private loadSoon(uri: vscode.Uri): void {
    const id = uri.toString();
    clearTimeout(this.timers.get(id));
    const load = async (): Promise<void> => {
      this.timers.delete(id);
      await this.load(uri);
      const file = this.controller.items.get(id);
      if (file) this.controller.invalidateTestResults(file);
    };
    this.timers.set(
      id,
      setTimeout(() => void load(), MS_AFTER_EDIT),
    );
  }

  /** Brings a file's part of the tree up to date. A file with no tests is left out. */
  private async load(uri: vscode.Uri): Promise<FoundTest[]> {
    // A file that is gone has none, even while its tab is open.
    const puzzles = testedPuzzlesIn(
      (await currentProject()
        .files.readText(pathOf(uri), EDITOR_SIZE_LIMIT)
        .catch(() => '')) ?? '',
    );
    const { items } = this.controller;
    if (puzzles.length === 0) {
      items.delete(uri.toString());
      return [];
    }
    const name = asText(fileNameOf(uri));
    const file =
      items.get(uri.toString()) ?? this.controller.createTestItem(uri.toString(), name, uri);
    file.description = folderOf(uri);
    items.add(file);

    const labels = puzzles.map(({ field, number }) => field.name ?? `field ${number}`);
    return this.setChildren(file, labels).flatMap((fieldItem, at) => {
      const placed = puzzles[at];
      const { tests } = placed.check;
      fieldItem.range = rangeOf(placed, placed.field.place);
      const names = tests.map((test) => test.name ?? 'test');
      return this.setChildren(fieldItem, names).map((item, index) => {
        const test = tests[index];
        const end = placed.field.text.line(test.lastLine).length;
        const last = rangeOf(placed, { line: test.lastLine, start: end, end });
        item.range = rangeOf(placed, test.place).union(last);
        return { item, placed, test };
      });
    });
  }

  /** An item that keeps its label keeps its identity, and so its last result. */
  private setChildren(parent: vscode.TestItem, labels: readonly string[]): vscode.TestItem[] {
    const seen = new Map<string, number>();
    const children = labels.map((label) => {
      const repeats = seen.get(label) ?? 0;
      seen.set(label, repeats + 1);
      const id = JSON.stringify([label, repeats]);
      return (
        parent.children.get(id) ?? this.controller.createTestItem(id, asText(label), parent.uri)
      );
    });
    parent.children.replace(children);
    return children;
  }

  private async run(
    request: vscode.TestRunRequest,
    token: vscode.CancellationToken,
  ): Promise<void> {
    const run = this.controller.createTestRun(request);
    try {
      if (!request.include) await this.discover();
      const roots = request.include ?? Array.from(this.controller.items, ([, item]) => item);
      const [included, excluded] = [new Set(roots), new Set(request.exclude)];
      for (const uri of new Map(roots.map((it) => [it.uri?.toString(), it.uri])).values()) {
        if (!uri || token.isCancellationRequested) continue;
        for (const found of await this.load(uri)) {
          if (isUnder(found.item, included) && !isUnder(found.item, excluded)) report(run, found);
        }
      }
    } finally {
      run.end();
    }
  }
}

/** It tells files of one name apart. */
function folderOf(file: vscode.Uri): string {
  return vscode.workspace.asRelativePath(file).replace(/[/\\]?[^/\\]*$/, '');
}

function testedPuzzlesIn(text: string): DocumentPuzzle[] {
  // Most large files are layouts, which need not be parsed here at all.
  if (!/^[^\S\r\n]*test\b/im.test(text)) return [];
  return RectsDocument.parse(text).fields.filter(
    (placed): placed is DocumentPuzzle => placed.kind === 'puzzle' && placed.check.tests.length > 0,
  );
}

function report(run: vscode.TestRun, { item, placed, test }: FoundTest): void {
  const { result } = test;
  const why = result.outcome === 'passed' ? '' : `: ${result.diagnostic.message}`;
  run.appendOutput(`${result.outcome} ${showName(test.name ?? '')}${why}\r\n`);
  if (result.outcome === 'passed') {
    run.passed(item);
    return;
  }
  const location = item.uri && new vscode.Location(item.uri, rangeOf(placed, result.diagnostic));
  const saying = (...lines: string[]): vscode.TestMessage =>
    Object.assign(new vscode.TestMessage(lines.join('\n')), { location });
  const { puzzle } = placed.check;
  if (result.outcome === 'error' || !puzzle) {
    run.errored(item, saying(result.diagnostic.message));
    return;
  }
  const { expected, actual } = picturesOfTest(puzzle, test);
  const messages = [saying(result.diagnostic.message, '', ...actual)];
  // The first message stands in the text, where a diff would be both pictures on one line.
  if (expected) {
    const diff = vscode.TestMessage.diff(
      'Compare the pictures',
      expected.join('\n'),
      actual.join('\n'),
    );
    messages.push(Object.assign(diff, { location }));
  }
  run.failed(item, messages);
}

function isUnder(item: vscode.TestItem | undefined, roots: ReadonlySet<vscode.TestItem>): boolean {
  return item !== undefined && (roots.has(item) || isUnder(item.parent, roots));
}

function rangeOf(placed: DocumentPuzzle, place: Place): vscode.Range {
  const { line, start, end } = inFile(placed, place);
  return new vscode.Range(line, start, line, end);
}

/** In a label, `$(name)` would show as an icon. */
function asText(label: string): string {
  return label.replaceAll('$(', '\\$(');
}
