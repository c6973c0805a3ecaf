// Operations on the paths that `FileSystem` takes. A name with no `/`, such as `-` for standard
// input, has no parent, so no rules apply to it.

/** `/`, `C:/`, `//host/share/` or `scheme://authority/`. */
const ROOT = /^(?:[a-z][\w+.-]+:\/\/[^/]*(?:\/|$)|\/\/[^/]+\/[^/]+(?:\/|$)|(?:[a-z]:)?\/)/i;

function rootOf(path: string): string {
  return ROOT.exec(path)?.[0] ?? '';
}

/** Returns undefined for a root. */
export function parentOf(path: string): string | undefined {
  const root = rootOf(path);
  const cut = path.lastIndexOf('/');
  return cut < 0 || path === root ? undefined : path.slice(0, Math.max(cut, root.length));
}

/** Returns the folders above a path, the nearest first. */
export function ancestorsOf(path: string): string[] {
  const folders: string[] = [];
  for (let at = parentOf(path); at !== undefined; at = parentOf(at)) folders.push(at);
  return folders;
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function childOf(folder: string, name: string): string {
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}

/** Returns the path from a folder down to `path`: empty for the folder, undefined outside it. */
export function pathWithin(folder: string, path: string): string | undefined {
  if (path === folder) return '';
  const prefix = childOf(folder, '');
  return path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}

/** Resolves a path that is written in a file, such as a map's tileset. It may be a Windows path. */
export function resolveFrom(file: string, written: string): string {
  const target = written.replaceAll('\\', '/');
  const scheme = /^[a-z][\w+.-]+:\/\/[^/]*/i.exec(file)?.[0];
  const folder = parentOf(file);
  if (!/^([a-z]:)?\//i.test(target)) return normalize(folder ? childOf(folder, target) : target);
  return normalize(scheme ? childOf(scheme, target.replace(/^\//, '')) : target);
}

function normalize(path: string): string {
  const root = rootOf(path);
  const names: string[] = [];
  for (const name of path.slice(root.length).split('/')) {
    if (name === '..' && (root || (names.at(-1) ?? '..') !== '..')) names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return root + names.join('/');
}
