import { foldName } from '../rules';
import { encodeText, FileError } from './file-system';
import type { FileStat, FolderEntry, WritableFileSystem } from './file-system';
import { childOf, nameOf, parentOf, resolveFrom } from './paths';

type Folder = Map<string, Node>;
type Node = Uint8Array | Folder | { readonly target: string };

const MAX_LINKS = 40;

/** Files in memory, below the root `/`. Writing a file creates its folders. */
export class MemoryFileSystem implements WritableFileSystem {
  private readonly root: Folder = new Map();

  /** `ignoresCase` makes it behave like the default disks of macOS and Windows. */
  constructor(
    files: Readonly<Record<string, string | Uint8Array>> = {},
    private readonly options: { readonly ignoresCase?: boolean } = {},
  ) {
    for (const [path, content] of Object.entries(files)) this.write(path, content);
  }

  write(path: string, content: string | Uint8Array): void {
    const bytes = typeof content === 'string' ? encodeText(content) : content;
    this.put(this.find(path)?.path ?? path, bytes);
  }

  link(path: string, target: string): void {
    this.put(path, { target });
  }

  /** Deletes a file, a link, or a folder with all that is in it. */
  delete(path: string): void {
    this.folderAt(parentOf(path))?.delete(nameOf(path));
  }

  rename(from: string, to: string): void {
    const node = this.folderAt(parentOf(from))?.get(nameOf(from));
    if (!node) throw FileError.missing();
    this.delete(from);
    this.put(to, node);
  }

  stat(path: string): Promise<FileStat | undefined> {
    return promised(() => {
      const node = this.find(path)?.node;
      if (node instanceof Uint8Array) return { kind: 'file', size: node.length };
      if (node) return { kind: 'folder', size: 0 };
      if (this.folderAt(parentOf(path))?.has(nameOf(path))) throw FileError.danglingLink();
      return undefined;
    });
  }

  readBytes(path: string): Promise<Uint8Array> {
    return promised(() => {
      const node = this.find(path)?.node;
      if (node instanceof Uint8Array) return node;
      throw node ? new FileError('it is a folder') : FileError.missing();
    });
  }

  list(folder: string): Promise<FolderEntry[]> {
    return promised(() => {
      const entries = this.folderAt(folder);
      if (!entries) throw FileError.missing();
      return [...entries].map(([name, node]) => ({
        name,
        kind: node instanceof Map ? 'folder' : node instanceof Uint8Array ? 'file' : 'link',
      }));
    });
  }

  realPath(path: string): Promise<string> {
    return promised(() => {
      const found = this.find(path);
      if (!found) throw FileError.missing();
      return found.path;
    });
  }

  writeBytes(path: string, bytes: Uint8Array, expected?: Uint8Array): Promise<void> {
    return promised(() => {
      const old = this.find(path)?.node;
      const isSame = old instanceof Uint8Array && old.join() === expected?.join();
      if (expected && !isSame) throw FileError.changed();
      this.write(path, bytes);
    });
  }

  private put(path: string, node: Node): void {
    const parent = parentOf(path);
    if (parent === undefined) throw new FileError('it is not in a folder');
    if (!this.find(parent)) this.put(parent, new Map());
    const folder = this.folderAt(parent);
    if (!folder) throw new FileError('not a directory');
    folder.set(nameOf(path), node);
  }

  private folderAt(path: string | undefined): Folder | undefined {
    const node = path === undefined ? undefined : this.find(path)?.node;
    return node instanceof Map ? node : undefined;
  }

  /** Follows links, and returns the node with its real path. */
  private find(path: string, links = 0): { path: string; node: Uint8Array | Folder } | undefined {
    const parent = parentOf(path);
    if (parent === undefined) return path === '/' ? { path, node: this.root } : undefined;
    const above = this.find(parent, links);
    if (!(above?.node instanceof Map) || links > MAX_LINKS) return undefined;
    const name = this.nameIn(above.node, nameOf(path));
    const [real, node] = [childOf(above.path, name), above.node.get(name)];
    if (!node || !('target' in node)) return node && { path: real, node };
    return this.find(resolveFrom(real, node.target), links + 1);
  }

  private nameIn(folder: Folder, name: string): string {
    if (!this.options.ignoresCase) return name;
    return [...folder.keys()].find((it) => foldName(it) === foldName(name)) ?? name;
  }
}

function promised<Result>(compute: () => Result): Promise<Result> {
  return new Promise((resolve) => resolve(compute()));
}
