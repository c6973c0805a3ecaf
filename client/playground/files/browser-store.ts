// The static page's files: the samples, and the user's own in `localStorage`.
import { childOf, FileError, MemoryFileSystem, nameOf } from '../../../core/project';
import type { FileStat, FolderEntry } from '../../../core/project';
import type { WriteRequest } from '../../../protocol';
import { describeSample, SAMPLE_GROUPS } from '../../samples';
import type { FileGroup, FileStore, StoreWatcher } from './store';

/** The build defines it: each sample's text, by its file name. */
declare const SAMPLES: Readonly<Record<string, string>>;

/** Each file has a key of its own, so that tabs which edit different files never collide. */
const KEY_PREFIX = 'rects.playground.file:';

export class BrowserStore implements FileStore {
  readonly root = '/playground';
  readonly savesEachEdit = true;
  /** The user's text files by name. One with a sample's name is an edited sample. */
  private readonly own = new Map<string, string>();
  private readonly memory = new MemoryFileSystem();
  private readonly samples = Object.entries(SAMPLES).map(([name, text]) => ({
    name,
    ...describeSample(name, text),
  }));

  constructor() {
    for (const name of Object.keys(SAMPLES)) this.remember(name, undefined);
    for (const [key, text] of storedEntries()) {
      if (key.startsWith(KEY_PREFIX)) this.remember(key.slice(KEY_PREFIX.length), text);
    }
  }

  stat = (path: string): Promise<FileStat | undefined> => this.memory.stat(path);
  readBytes = (path: string): Promise<Uint8Array> => this.memory.readBytes(path);
  list = (folder: string): Promise<FolderEntry[]> => this.memory.list(folder);
  realPath = (path: string): Promise<string> => this.memory.realPath(path);

  groups(): Promise<FileGroup[]> {
    const names = [...this.own.keys()].filter((name) => !Object.hasOwn(SAMPLES, name)).sort();
    const own = names.map((name) => ({ path: this.pathOf(name), label: name }));
    const samples = SAMPLE_GROUPS.map(({ kind, label }) => ({
      label,
      files: this.samples
        .filter((sample) => sample.kind === kind)
        .map(({ name, title }) => ({
          path: this.pathOf(name),
          label: this.own.has(name) ? `${title} (edited)` : title,
        })),
    }));
    return Promise.resolve([
      ...(own.length > 0 ? [{ label: 'Your files', files: own }] : []),
      ...samples,
    ]);
  }

  /** Rejects if the browser cannot store the text. */
  write(path: string, { text, expected }: WriteRequest): Promise<boolean> {
    const name = nameOf(path);
    if (this.textOf(name) !== expected) return Promise.resolve(false);
    return this.store(name, text === SAMPLES[name] ? undefined : text).then(() => true);
  }

  /** Deletes one of the user's files, or restores a sample. */
  discard(path: string): Promise<void> {
    return this.store(nameOf(path), undefined);
  }

  /** What `discard` would do to a file, if anything. */
  discarding(path: string): 'delete' | 'restore' | undefined {
    if (!this.own.has(nameOf(path))) return undefined;
    return Object.hasOwn(SAMPLES, nameOf(path)) ? 'restore' : 'delete';
  }

  /** An image is too large for `localStorage`, so it lasts until a reload. */
  addImage(name: string, bytes: Uint8Array): string {
    this.memory.write(this.pathOf(name), bytes);
    return this.pathOf(name);
  }

  watch(watcher: StoreWatcher): void {
    addEventListener('storage', ({ key, newValue }) => {
      if (!key?.startsWith(KEY_PREFIX)) return;
      const name = key.slice(KEY_PREFIX.length);
      this.remember(name, newValue ?? undefined);
      watcher.changed(this.pathOf(name));
    });
  }

  private textOf(name: string): string | undefined {
    return this.own.get(name) ?? (Object.hasOwn(SAMPLES, name) ? SAMPLES[name] : undefined);
  }

  private store(name: string, text: string | undefined): Promise<void> {
    try {
      if (text === undefined) localStorage.removeItem(KEY_PREFIX + name);
      else localStorage.setItem(KEY_PREFIX + name, text);
    } catch {
      return Promise.reject(new FileError("the browser's storage is full or turned off"));
    }
    this.remember(name, text);
    return Promise.resolve();
  }

  private remember(name: string, ownText: string | undefined): void {
    if (ownText === undefined) this.own.delete(name);
    else this.own.set(name, ownText);
    const text = this.textOf(name);
    if (text === undefined) this.memory.delete(this.pathOf(name));
    else this.memory.write(this.pathOf(name), text);
  }

  private pathOf(name: string): string {
    return childOf(this.root, name);
  }
}

function storedEntries(): [string, string][] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    // Even reading it throws where the user has turned it off.
    return [];
  }
}
