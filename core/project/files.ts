import { foldName } from '../rules';
import { Cache, type Change, type Dependencies } from './dependencies';
import { asFileError, decodeText, FileError } from './file-system';
import type { FileSystem, FolderEntry } from './file-system';
import { childOf, nameOf, parentOf } from './paths';

export interface SizeLimit {
  readonly bytes: number;
  /** Completes "cannot read FILE: ". */
  readonly reason: string;
}

/** When the shared files that are kept have this many characters, they are all dropped. */
const MAX_CACHED_CHARACTERS = 32_000_000;

/** Reads through the editor's buffers, caches what is read again, and records dependencies. */
export class Files {
  readonly buffers = new Map<string, string | (() => string)>();
  private readonly listings = new Cache<readonly FolderEntry[]>();
  private readonly sharedTexts = new Cache<string | undefined>();
  private cachedCharacters = 0;

  constructor(
    readonly fileSystem: FileSystem,
    private readonly hostLimit?: SizeLimit,
  ) {}

  /** Resolves to undefined if there is no such file. The text keeps its byte order mark. */
  async readText(
    path: string,
    limit: SizeLimit,
    dependencies?: Dependencies,
  ): Promise<string | undefined> {
    const buffer = this.buffers.get(path);
    const edited = typeof buffer === 'function' ? buffer() : buffer;
    dependencies?.add(path);
    // An editor shows U+FFFD for bytes that are not UTF-8, and those must be refused as on disk.
    if (edited !== undefined && !edited.includes('\ufffd')) return edited;
    const bytes = await this.readBytes(path, limit, dependencies).catch((error: unknown) => {
      if (edited === undefined) throw error;
      return undefined;
    });
    const saved = bytes && decodeText(bytes);
    return edited ?? saved;
  }

  /** As `readText`, for a file that many others need, such as a tileset. */
  readSharedText(
    path: string,
    limit: SizeLimit,
    dependencies?: Dependencies,
  ): Promise<string | undefined> {
    if (this.cachedCharacters > MAX_CACHED_CHARACTERS) {
      this.sharedTexts.clear();
      this.cachedCharacters = 0;
    }
    return this.sharedTexts.get(path, dependencies, async (own) => {
      const text = await this.readText(path, limit, own);
      this.cachedCharacters += path.length + (text?.length ?? 0);
      return text;
    });
  }

  /** Reads the saved file. Refuses a pipe or a device, which could make the caller wait forever. */
  async readBytes(
    path: string,
    limit?: SizeLimit,
    dependencies?: Dependencies,
  ): Promise<Uint8Array | undefined> {
    dependencies?.add(path);
    const stat = await this.fileSystem.stat(path);
    if (!stat) return undefined;
    dependencies?.add(await this.fileSystem.realPath(path));
    if (stat.kind === 'folder') throw new FileError('it is a folder');
    if (stat.kind === 'other') throw new FileError('it is not a file');
    const exceeded = [this.hostLimit, limit].find((it) => it && stat.size > it.bytes);
    if (exceeded) throw new FileError(exceeded.reason, 'too-large');
    return this.fileSystem.readBytes(path);
  }

  /** Returns a folder's saved entries, sorted by name. */
  list(folder: string, dependencies?: Dependencies): Promise<readonly FolderEntry[]> {
    return this.listings.get(folder, dependencies, async (own) => {
      own.add(folder).add(await this.fileSystem.realPath(folder));
      const entries = await this.fileSystem.list(folder);
      return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    });
  }

  /** Corrects the letter case of a path that a user typed. Unlike `realPath`, it keeps links. */
  async spelledAsOnDisk(path: string): Promise<string> {
    const parent = parentOf(path);
    const real = await this.fileSystem.realPath(path).catch(asFileError);
    if (parent === undefined || real instanceof FileError || real === path) return path;
    if (foldName(real) === foldName(path)) return real;
    const [folder, typed] = [await this.spelledAsOnDisk(parent), nameOf(path)];
    if (nameOf(real) === typed) return childOf(folder, typed);
    const names = (await this.list(folder).catch(() => [])).map(({ name }) => name);
    const name = names.includes(typed)
      ? typed
      : names.find((it) => foldName(it) === foldName(typed));
    return childOf(folder, name ?? typed);
  }

  invalidate(change: Change): void {
    this.listings.invalidate(change);
    this.sharedTexts.invalidate(change);
  }

  clear(): void {
    this.listings.clear();
    this.sharedTexts.clear();
  }
}
