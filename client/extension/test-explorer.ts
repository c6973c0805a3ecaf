import * as vscode from 'vscode';
import type { RouteReport } from '../../core/document';
import { showName } from '../../core/scene';
import { EDITOR_SIZE_LIMIT, RECTS_FILES, SEARCH_ROUTES } from '../../protocol';
import { fileNameOf } from './documents';
import { currentProject, pathOf } from './files';
import type { Server } from './language-server';
import { testedFieldsIn, type Test, type TestResult } from './tests-in-file';

/** The tree follows typing after this pause. A run always reads the newest text. */
const MS_AFTER_EDIT = 300;

interface FoundTest {
  readonly item: vscode.TestItem;
  readonly test: Test;
}

export function registerTests(server: Server): vscode.Disposable {
  const explorer = server.isNeeded.then(() => new TestExplorer(server));
  return new vscode.Disposable(() => explorer.then((it) => it.dispose()));
}

/** Shows puzzles' tests and routes in the Test Explorer, by file and field, and runs them. */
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
  private async load(uri: vscode.Uri): Promise<{ text: string; tests: FoundTest[] }> {
    // A file that is gone has none, even while its tab is open.
    const read = currentProject().files.readText(pathOf(uri), EDITOR_SIZE_LIMIT);
    const text = (await read.catch(() => undefined)) ?? '';
    const fields = testedFieldsIn(text);
    const { items } = this.controller;
    if (fields.length === 0) {
      items.delete(uri.toString());
      return { text, tests: [] };
    }
    const name = asText(fileNameOf(uri));
    const file =
      items.get(uri.toString()) ?? this.controller.createTestItem(uri.toString(), name, uri);
    file.description = folderOf(uri);
    items.add(file);

    const tests = this.setChildren(file, fields).flatMap((fieldItem, at) =>
      this.setChildren(fieldItem, fields[at].tests).map((item, index) => ({
        item,
        test: fields[at].tests[index],
      })),
    );
    return { text, tests };
  }

  /** An item that keeps its label keeps its identity, and so its last result. */
  private setChildren(
    parent: vscode.TestItem,
    parts: readonly Pick<Test, 'label' | 'range'>[],
  ): vscode.TestItem[] {
    const seen = new Map<string, number>();
    const children = parts.map(({ label, range }) => {
      const repeats = seen.get(label) ?? 0;
      seen.set(label, repeats + 1);
      const id = JSON.stringify([label, repeats]);
      const item =
        parent.children.get(id) ?? this.controller.createTestItem(id, asText(label), parent.uri);
      item.range = range;
      return item;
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
        const { text, tests } = await this.load(uri);
        let reports: Promise<RouteReport[]> | undefined;
        const routes = (): Promise<RouteReport[]> =>
          (reports ??= this.server.client.sendRequest(SEARCH_ROUTES, { text }, token));
        for (const found of tests) {
          if (!isUnder(found.item, included) || isUnder(found.item, excluded)) continue;
          run.started(found.item);
          report(run, found, await found.test.run(routes));
        }
      }
    } finally {
      run.end();
    }
  }
}

/** Distinguishes files that have the same name. */
function folderOf(file: vscode.Uri): string {
  return vscode.workspace.asRelativePath(file).replace(/[/\\]?[^/\\]*$/, '');
}

function report(run: vscode.TestRun, { item, test }: FoundTest, result: TestResult): void {
  const { outcome, summary, messages = [], range } = result;
  if (run.token.isCancellationRequested) {
    run.skipped(item);
    return;
  }
  run.appendOutput(`${outcome} ${showName(test.label)}${summary ? `: ${summary}` : ''}\r\n`);
  for (const message of messages)
    message.location = item.uri && range && new vscode.Location(item.uri, range);
  if (outcome === 'passed') run.passed(item);
  else run[outcome](item, messages);
}

function isUnder(item: vscode.TestItem | undefined, roots: ReadonlySet<vscode.TestItem>): boolean {
  return item !== undefined && (roots.has(item) || isUnder(item.parent, roots));
}

/** In a label, `$(name)` would show as an icon. */
function asText(label: string): string {
  return label.replaceAll('$(', '\\$(');
}
