import { URI, Utils } from 'vscode-uri';

export function folderOf(uri: string): string {
  return Utils.dirname(URI.parse(uri)).toString();
}

/** Gives a test of whether a file is one of these, or lies somewhere in one of them. */
export function atOrIn(places: readonly string[]): (uri: string) => boolean {
  const known = new Set(places.map((place) => place.replace(/\/$/, '')));
  return (uri) => {
    for (let end = uri.length; end > 0; end = uri.lastIndexOf('/', end - 1)) {
      if (known.has(uri.slice(0, end))) return true;
    }
    return false;
  };
}

/** The file that another names by a path, such as a map's tileset. The path may be of Windows. */
export function neighbourOf(file: string, path: string): string {
  const uri = URI.parse(file);
  const slashed = path.replaceAll('\\', '/').replace(/^[a-z]:\//i, '/$&');
  return Utils.resolvePath(Utils.dirname(uri), slashed).toString();
}
