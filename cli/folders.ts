import { readdirSync, realpathSync, type Dirent } from 'node:fs';
import path from 'node:path';
import { cannot } from './exit';
import { statOf } from './files';
import { goingOn } from './output';

export interface Walk {
  /** Whether to take a hidden file or folder, or `node_modules`. By default, none is. */
  readonly takesHidden?: (file: string) => boolean;
  /** By default, each link is followed. */
  readonly follows?: (link: string) => boolean;
}

/** All files below a folder, in order. A folder that cannot be read does not hold up the others. */
export function filesBelow(top: string, walk: Walk = {}): string[] {
  const files: string[] = [];

  // `above` holds the real paths of the folders on the way here: a link to one would never end.
  const enter = (folder: string, above: readonly string[]): void => {
    const { real, entries } = read(folder);
    if (above.includes(real)) return;
    const prefix = path.join(folder, '_').slice(0, -1);
    for (const entry of entries) {
      const file = prefix + entry.name;
      if (isHidden(entry.name) && !walk.takesHidden?.(file)) continue;
      const isLink = entry.isSymbolicLink();
      const found = isLink ? statOf(file) : entry;
      if (!found || (isLink && walk.follows?.(file) === false)) continue;
      if (found.isFile()) files.push(file);
      else if (found.isDirectory()) goingOn(() => enter(file, [...above, real]));
    }
  };

  enter(top, []);
  return files.sort();
}

export function isInHiddenFolder(way: string): boolean {
  return way.split(path.sep).some(isHidden);
}

function isHidden(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

function read(folder: string): { real: string; entries: Dirent[] } {
  try {
    return { real: realpathSync(folder), entries: readdirSync(folder, { withFileTypes: true }) };
  } catch (error) {
    throw cannot('read', folder, error);
  }
}
