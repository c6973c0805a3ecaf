// Paths as text. Each function takes the platform's `path`, so that Windows is tested everywhere.
import nativePath, { type PlatformPath } from 'node:path';

export const STANDARD_INPUT = '-';

/** With `/` between its parts, as globs, URLs and GitHub want it. */
export function withSlashes(file: string, path: PlatformPath = nativePath): string {
  return file.replaceAll(path.sep, '/');
}

/** Returns the path from a folder down to a file, with slashes, or undefined if it is outside. */
export function pathWithin(
  folder: string,
  file: string,
  path: PlatformPath = nativePath,
): string | undefined {
  const relative = path.relative(folder, file);
  const isOutside = path.isAbsolute(relative) || relative.split(path.sep, 1)[0] === '..';
  return isOutside ? undefined : withSlashes(relative, path);
}

/** The folders before the first `*` are taken as they are, so that they may hold `[` or `{`. */
export function splitGlob(
  glob: string,
  path: PlatformPath = nativePath,
): { folder: string; pattern: string } {
  const slashed = withSlashes(glob, path);
  const cut = slashed.lastIndexOf('/', slashed.indexOf('*')) + 1;
  return { folder: glob.slice(0, cut) || '.', pattern: slashed.slice(cut) };
}

/** A URI reference: relative for a relative path, and else a `file:` URL. */
export function uriOf(file: string, path: PlatformPath = nativePath): string {
  const slashed = withSlashes(path.normalize(file), path);
  const encoded = slashed.split('/').map(encodeURIComponent).join('/');
  if (!path.isAbsolute(file)) return encoded;
  if (encoded.startsWith('//')) return `file:${encoded}`;
  return `file://${encoded.replace(/^([a-z])%3A/i, '/$1:')}`;
}
