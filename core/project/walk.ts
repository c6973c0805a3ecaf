// Lists the files below a folder.
import type { Glob } from '../rules';
import { asFileError, FileError, type FolderEntry } from './file-system';
import type { Files } from './files';
import { childOf, nameOf, pathWithin } from './paths';

export interface FoundEntry {
  readonly path: string;
  /** Undefined for a dangling link, or a folder that cannot be read. */
  readonly realPath?: string;
  readonly kind: 'file' | 'folder' | 'link';
  readonly error?: FileError;
}

export interface WalkOptions {
  /**
   * Whether the user has named this entry. Only then is a hidden entry or `node_modules` taken, or
   * a link followed to a folder that was listed under another name.
   */
  readonly isNamed?: (path: string) => boolean | Promise<boolean>;
  /** Returns false for a folder that is listed itself, but not entered. */
  readonly enters?: (folder: string, realPath: string) => boolean;
}

export function isHidden(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/**
 * Returns the files and folders below `top`, sorted by path. A linked folder is entered last, so
 * that its files are found under their real names first, and links that form a loop cost nothing.
 */
export async function walk(
  files: Files,
  top: string,
  options: WalkOptions = {},
): Promise<FoundEntry[]> {
  const { isNamed = () => false, enters = () => true } = options;
  const found: FoundEntry[] = [];
  const entered = new Set<string>();
  /** By the link's own real path, so that each is followed once at most. */
  const folderLinks = new Map<string, { path: string; realPath: string }>();

  async function enter(folder: string, realFolder: string, again: boolean): Promise<void> {
    if (!enters(folder, realFolder)) return;
    entered.add(realFolder);
    const entries = await files.list(folder).catch(asFileError);
    if (entries instanceof FileError) {
      found.push({ path: folder, kind: 'folder', error: entries });
      return;
    }
    for (const { name, kind } of entries) {
      const [path, realPath] = [childOf(folder, name), childOf(realFolder, name)];
      if (isHidden(name) && !(await isNamed(path))) continue;
      if (kind === 'link') await addLink(path, realPath);
      else if (kind !== 'other') found.push({ path, realPath, kind });
      if (kind === 'folder' && (again || !entered.has(realPath)))
        await enter(path, realPath, again);
    }
  }

  async function addLink(path: string, location: string): Promise<void> {
    const target = await targetOf(files, path).catch(asFileError);
    if (target instanceof FileError) found.push({ path, kind: 'link', error: target });
    else if (target.kind === 'file') found.push({ path, realPath: target.realPath, kind: 'file' });
    else if (target.kind === 'folder' && !folderLinks.has(location)) {
      folderLinks.set(location, { path, realPath: target.realPath });
    }
  }

  const realTop = await files.fileSystem.realPath(top).catch(asFileError);
  if (realTop instanceof FileError) return [{ path: top, kind: 'folder', error: realTop }];
  await enter(top, realTop, false);
  for (const { path, realPath } of folderLinks.values()) {
    const again = await isNamed(path);
    if (entered.has(realPath) && !again) continue;
    found.push({ path, realPath, kind: 'folder' });
    await enter(path, realPath, again);
  }
  return found.sort((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
}

/** Returns what a glob matches below a folder, and the folders on the way that cannot be read. */
export async function expandGlob(files: Files, top: string, glob: Glob): Promise<FoundEntry[]> {
  const relative = (path: string): string => pathWithin(top, path) ?? '';
  const found = await walk(files, top, {
    isNamed: (path) => glob.spellsOut(nameOf(path)),
    enters: (folder) => folder === top || glob.mayMatchIn(relative(folder)),
  });
  return found.filter(({ path, kind, error }) =>
    error && kind === 'folder' ? error.kind !== 'missing' : glob.matches(relative(path)),
  );
}

async function targetOf(
  files: Files,
  link: string,
): Promise<{ kind: FolderEntry['kind']; realPath: string }> {
  const stat = await files.fileSystem.stat(link);
  if (!stat) throw FileError.danglingLink();
  return { kind: stat.kind, realPath: await files.fileSystem.realPath(link) };
}
