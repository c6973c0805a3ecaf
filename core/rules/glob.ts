import picomatch from 'picomatch/posix';

/** Paths have forward slashes, and are relative to the folder of `rules.rects`. */
export function matcherOf(glob: string): (path: string) => boolean {
  const isMatch = picomatch(glob, { nonegate: true });
  return (path) => !/\.rects$/i.test(path) && isMatch(path);
}

/** Why a glob can never match, if it cannot. */
export function faultOfGlob(glob: string): string | undefined {
  if (glob === '') return 'The glob is empty.';
  if (/^([a-z]:)?[/\\]|(^|\/)\.\.(\/|$)/i.test(glob)) {
    return 'A glob is relative to the folder of rules.rects, and cannot leave it.';
  }
  return /\\[\w*]/.test(glob) && !glob.includes('/')
    ? 'A glob has / between its folders, on Windows too.'
    : undefined;
}

/** The glob that matches just this path. */
export function literalGlob(path: string): string {
  return path.replace(/[*?[\]{}()|"\\]/g, (special) => `\\${special}`);
}
