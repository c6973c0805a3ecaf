import { DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import type { Connection, InitializeParams } from 'vscode-languageserver';
import { FileError, MemoryFileSystem, pathWithin } from '../../core/project';
import type { FileStat, FileSystem, FolderEntry } from '../../core/project';
import { clientFileSystem, clientOptionsOf, pathOfUri } from '../../protocol';
import type { Runtime } from '../runtime';

/** Reads from the disk are synchronous, so a long check pauses this often for other messages. */
const MS_PER_TURN = 15;

const NO_FILES = new MemoryFileSystem();

/** The files that the server can reach: those on its own disk, and those that the client serves. */
export class ServerFileSystem implements FileSystem {
  /** The workspace's folders. */
  folders: string[] = [];
  private client: FileSystem | undefined;
  private canClientWatch = false;
  private readonly polled = new Set<string>();
  private pausedAt = 0;

  /** `onChange` is called for a file that the client's own watcher may not report. */
  constructor(
    private readonly connection: Connection,
    private readonly runtime: Runtime,
    private readonly onChange: (path: string) => void,
  ) {}

  initialize(params: InitializeParams): void {
    const { capabilities, workspaceFolders } = params;
    if (clientOptionsOf(params).readsFiles) this.client = clientFileSystem(this.connection);
    this.canClientWatch =
      capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration ?? false;
    this.folders = (workspaceFolders ?? []).map(({ uri }) => pathOfUri(uri));
  }

  async startWatching(): Promise<void> {
    if (!this.canClientWatch) return;
    const watchers = [{ globPattern: '**' }];
    await this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers });
  }

  /** Every file is looked up before it is read, so this is where it starts to be watched. */
  async stat(path: string): Promise<FileStat | undefined> {
    const source = await this.sourceOf(path);
    // Some clients offer to watch files, and then report only their own saves.
    const isReported = this.client !== undefined && this.isInWorkspace(path);
    if (source === this.runtime.disk && !isReported && !this.polled.has(path)) {
      this.polled.add(path);
      this.runtime.disk.watch(path, () => this.onChange(path));
    }
    return source.stat(path);
  }

  async readBytes(path: string): Promise<Uint8Array> {
    return (await this.sourceOf(path)).readBytes(path);
  }

  async list(folder: string): Promise<FolderEntry[]> {
    return (await this.sourceOf(folder)).list(folder);
  }

  async realPath(path: string): Promise<string> {
    return (await this.sourceOf(path)).realPath(path);
  }

  private isInWorkspace(path: string): boolean {
    return this.folders.some((folder) => pathWithin(folder, path) !== undefined);
  }

  private async sourceOf(path: string): Promise<FileSystem> {
    if (performance.now() - this.pausedAt > MS_PER_TURN) {
      await this.runtime.nextTurn();
      this.pausedAt = performance.now();
    }
    if (!path.includes('/')) return NO_FILES;
    // Windows would send the user's credentials to any host that a map names.
    const host = /^\/\/[^/]+\//.exec(path)?.[0];
    if (host && !this.folders.some((folder) => folder.startsWith(host))) {
      throw new FileError('it is on a network host that is not part of the workspace');
    }
    const isOnDisk = !/^[a-z][\w+.-]+:\/\//i.test(path);
    return (isOnDisk ? this.runtime.disk : undefined) ?? this.client ?? NO_FILES;
  }
}
