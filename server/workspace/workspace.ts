import { Emitter, FileChangeType } from 'vscode-languageserver';
import type {
  Connection,
  DidChangeTextDocumentParams,
  TextDocumentItem,
} from 'vscode-languageserver';
import { Change, isCovered, Project } from '../../core/project';
import type { Dependencies, LoadedFile } from '../../core/project';
import { isRulesFile } from '../../core/rules';
import { EDITOR_SIZE_LIMIT, pathOfUri } from '../../protocol';
import type { Runtime } from '../runtime';
import { ServerFileSystem } from './file-system';
import { OpenDocument } from './open-document';

interface Loading {
  /** Resolves to undefined if a check of its folder would not cover the file. */
  readonly file: Promise<LoadedFile | undefined>;
  /** Unknown until the file has been loaded. */
  dependencies?: Dependencies;
}

/** Keeps a project up to date with the editor's open documents and with changes on disk. */
export class Workspace {
  readonly files: ServerFileSystem;
  readonly project: Project;
  private readonly stale = new Emitter<OpenDocument>();
  /** Fires when an open document's text, or anything that it depends on, has changed. */
  readonly onDidChange = this.stale.event;
  private readonly closed = new Emitter<OpenDocument>();
  readonly onDidClose = this.closed.event;

  private readonly byUri = new Map<string, OpenDocument>();
  private readonly loadings = new Map<OpenDocument, Loading>();
  /** The documents whose newest text the project has read. Typing in any other affects nothing. */
  private readonly used = new WeakSet<OpenDocument>();

  constructor(connection: Connection, runtime: Runtime) {
    this.files = new ServerFileSystem(connection, runtime, (path) => this.onDisk([path], [path]));
    this.project = new Project(this.files, { sizeLimit: EDITOR_SIZE_LIMIT });
    this.project.onDidChange((change) => this.forgetLoaded(change));
    connection.onDidOpenTextDocument(({ textDocument }) => this.open(textDocument));
    connection.onDidChangeTextDocument((params) => this.edit(params));
    connection.onDidCloseTextDocument(({ textDocument }) => this.close(textDocument.uri));
    connection.onDidChangeWatchedFiles(({ changes }) => {
      const paths = changes.map(({ uri }) => pathOfUri(uri));
      this.onDisk(
        paths,
        paths.filter((_, at) => changes[at].type === FileChangeType.Deleted),
      );
    });
  }

  get documents(): OpenDocument[] {
    return [...this.byUri.values()];
  }

  get(uri: string): OpenDocument | undefined {
    return this.byUri.get(uri);
  }

  getRects(uri: string): OpenDocument | undefined {
    const open = this.byUri.get(uri);
    return open?.isRects ? open : undefined;
  }

  /** Clients escape URIs in different ways, so a URI that the server has built may not match. */
  atPath(path: string): OpenDocument | undefined {
    return this.documents.find((it) => it.path === path);
  }

  /** Reads an open file under its rules. Resolves to undefined if it is not being checked. */
  load(open: OpenDocument): Promise<LoadedFile | undefined> {
    const known = this.loadings.get(open);
    if (known) return known.file;
    const load = async (): Promise<LoadedFile | undefined> => {
      const dependencies: Dependencies = new Set();
      const file = await (open.isRects
        ? this.loadRects(open, dependencies)
        : this.loadImported(open, dependencies));
      loading.dependencies = file?.dependencies ?? dependencies;
      return file;
    };
    const loading: Loading = { file: load() };
    if (this.byUri.get(open.uri) === open) this.loadings.set(open, loading);
    return loading.file;
  }

  /** The result follows the text by itself, so a keystroke waits for no file. */
  private async loadRects(
    open: OpenDocument,
    dependencies: Dependencies,
  ): Promise<LoadedFile | undefined> {
    const { path, isDeleted } = open;
    if (isDeleted) return undefined;
    return {
      path,
      dependencies,
      resolved: undefined,
      accepted: await this.project.acceptedIn(path, dependencies),
      get document() {
        return open.document;
      },
      get text() {
        return open.getText();
      },
    };
  }

  private async loadImported(
    { path, isDeleted }: OpenDocument,
    dependencies: Dependencies,
  ): Promise<LoadedFile | undefined> {
    await this.project.rulesToRead(path, dependencies);
    if (isDeleted || !(await isCovered(this.project, path))) return undefined;
    // Looking the file up makes the server watch it.
    await this.files.stat(path).catch(() => undefined);
    return this.project.load(path);
  }

  private open(item: TextDocumentItem): void {
    const open = new OpenDocument(item);
    const before = this.byUri.get(open.uri);
    if (before) this.loadings.delete(before);
    this.byUri.set(open.uri, open);
    this.overlay(open);
  }

  private edit({
    textDocument: { uri, version },
    contentChanges,
  }: DidChangeTextDocumentParams): void {
    const open = this.byUri.get(uri);
    // VS Code sends a change once for each registration that matches the document.
    if (!open || version === open.version) return;
    open.update(contentChanges, version);
    this.setDeleted(open, false);
    // Nothing depends on a plain .rects file, and reading a large one again would delay typing.
    const isPlainRects = open.isRects && !isRulesFile(open.path);
    if (!isPlainRects && this.used.delete(open)) this.project.invalidate([open.path]);
    this.stale.fire(open);
  }

  private close(uri: string): void {
    const open = this.byUri.get(uri);
    if (!open) return;
    this.byUri.delete(uri);
    this.loadings.delete(open);
    this.closed.fire(open);
    this.project.setBuffer(open.path, undefined);
  }

  private overlay(open: OpenDocument): void {
    const read = (): string => {
      this.used.add(open);
      return open.getText();
    };
    this.loadings.delete(open);
    this.project.setBuffer(open.path, open.isDeleted ? undefined : read);
    this.stale.fire(open);
  }

  private setDeleted(open: OpenDocument, isDeleted: boolean): void {
    if (open.isDeleted === isDeleted || this.byUri.get(open.uri) !== open) return;
    open.isDeleted = isDeleted;
    this.overlay(open);
  }

  /** `maybeDeleted` keeps a new file that was never saved from counting as deleted. */
  private onDisk(paths: readonly string[], maybeDeleted: readonly string[]): void {
    const [change, deletion] = [this.project.invalidate(paths), new Change(maybeDeleted)];
    for (const open of this.documents) {
      if (!(open.isDeleted ? change : deletion).touches(open.path)) continue;
      this.files.stat(open.path).then(
        (stat) => this.setDeleted(open, !stat),
        () => undefined,
      );
    }
  }

  private forgetLoaded(change: Change): void {
    for (const [open, { dependencies }] of [...this.loadings]) {
      if (dependencies && !change.affects(dependencies)) continue;
      this.loadings.delete(open);
      this.stale.fire(open);
    }
  }
}
