import { DidChangeWatchedFilesNotification, Emitter, FileChangeType } from 'vscode-languageserver';
import type { Connection, FileEvent, InitializeParams } from 'vscode-languageserver';
import { isRulesFile } from '../../core/rules';
import { LIST_FILES, READ_FILE, type ClientOptions, type SavedFile } from '../../protocol';
import { RulesLookup } from './rules-lookup';
import { atOrIn } from './uris';

export interface SavedChange {
  /** Whether a file has changed, come or gone. */
  readonly touches: (uri: string) => boolean;
  /** The `rules.rects` files among those. */
  readonly rulesFiles: readonly string[];
  /** The files and folders that have come. */
  readonly created: readonly string[];
}

/** The saved files of the workspace. The client reads them, so they may be anywhere. */
export class Workspace {
  private readonly changes = new Emitter<SavedChange>();
  /** Fires when files or folders have changed on disk, from the first time that one is read. */
  readonly onDidChange = this.changes.event;
  readonly rules: RulesLookup;
  /** False for a client that reads no files. Its workspace is empty. */
  isReadable = false;

  private readonly neighbours = new Map<string, Promise<SavedFile>>();
  private readonly listings = new Map<string, Promise<readonly string[]>>();
  private watching: Promise<unknown> | undefined;

  /** `openTextOf` gives the text of a `.rects` file that is open, saved or not. */
  constructor(
    private readonly connection: Connection,
    private readonly openTextOf: (uri: string) => string | undefined,
  ) {
    this.rules = new RulesLookup((uri) => this.rulesText(uri));
    connection.onDidChangeWatchedFiles(({ changes }) => this.onChanges(changes));
  }

  initialize({ initializationOptions }: InitializeParams): void {
    this.isReadable =
      (initializationOptions as ClientOptions | null | undefined)?.readsFiles === true;
  }

  async read(uri: string): Promise<SavedFile> {
    if (!this.isReadable) return MISSING;
    await this.watch();
    return this.connection.sendRequest(READ_FILE, { uri });
  }

  /** As `read`, for a file that is needed again at each keystroke in another. */
  readNeighbour(uri: string): Promise<SavedFile> {
    const saved = this.neighbours.get(uri) ?? this.read(uri);
    this.neighbours.set(uri, saved);
    return saved;
  }

  /** The files at or below a place, or in the whole workspace. */
  list(folder?: string): Promise<readonly string[]> {
    const listing = this.listings.get(folder ?? '') ?? this.askForList(folder);
    this.listings.set(folder ?? '', listing);
    return listing;
  }

  /** Drops all that is remembered, in case the editor's watcher has missed a change. */
  forget(): void {
    this.neighbours.clear();
    this.listings.clear();
    this.rules.forget();
  }

  private async askForList(folder: string | undefined): Promise<readonly string[]> {
    if (!this.isReadable) return [];
    await this.watch();
    return this.connection.sendRequest(LIST_FILES, { folder });
  }

  private async rulesText(uri: string): Promise<string | undefined> {
    const open = this.openTextOf(uri);
    if (open !== undefined) return open;
    const saved = await this.read(uri);
    return 'text' in saved ? saved.text : saved.isMissing ? undefined : '';
  }

  /** Not before it is needed, so that a workspace without rules is never watched. */
  private watch(): Promise<unknown> {
    const options = { watchers: [{ globPattern: '**' }] };
    return (this.watching ??= this.connection.client
      .register(DidChangeWatchedFilesNotification.type, options)
      .catch(() => undefined));
  }

  private onChanges(events: readonly FileEvent[]): void {
    const touches = atOrIn(events.map(({ uri }) => uri));
    const rulesFiles = events.map(({ uri }) => uri).filter(isRulesFile);
    // A folder that comes or goes is one event, and may hold anything.
    const hasMoves = events.some(({ type }) => type !== FileChangeType.Changed);
    for (const uri of this.neighbours.keys()) if (touches(uri)) this.neighbours.delete(uri);
    if (hasMoves) this.listings.clear();
    if (hasMoves || rulesFiles.length > 0) this.rules.forget();
    const created = events
      .filter(({ type }) => type === FileChangeType.Created)
      .map(({ uri }) => uri);
    this.changes.fire({ touches, rulesFiles, created });
  }
}

const MISSING: SavedFile = { refusal: 'There is no such file.', isMissing: true };
