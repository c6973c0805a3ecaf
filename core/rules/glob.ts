// Globs. A match follows every way through the pattern at once, so unlike a regular expression it
// cannot backtrack: its time is at most the glob's length times the path's.

/** Names that differ only in letter case or Unicode form are one name on many disks. */
export function foldName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

type Part =
  | { readonly kind: 'text'; readonly text: string }
  /** `?` or `[a-z]`. */
  | { readonly kind: 'character'; readonly accepts: (character: string) => boolean }
  /** `*`, which stays inside one name. */
  | { readonly kind: 'star' }
  /** `**` with its slash, which is any number of whole folders. */
  | { readonly kind: 'folders' }
  | { readonly kind: 'either'; readonly choices: readonly (readonly Part[])[] };

/** Deeper braces are read as text, which bounds the stack. */
const MAX_NESTING = 32;

/** Matches relative paths with `/`, in any letter case. No wildcard matches a leading dot. */
export class Glob {
  private readonly parts: readonly Part[];
  private names: readonly string[] | undefined;

  constructor(readonly pattern: string) {
    this.parts = parse(foldName(pattern).replace(/^(\.\/)+/, ''), 0);
  }

  /** The folded text that every matching path starts with. */
  get prefix(): string {
    return textOf(this.parts.at(0));
  }

  /** The pieces of folded text that every matching path contains. */
  get texts(): string[] {
    return this.parts.map(textOf).filter(Boolean);
  }

  matches(path: string): boolean {
    const text = foldName(path);
    return advance(this.parts, text, [0]).includes(text.length);
  }

  /** Whether a part of the glob is this name, or for a hidden name, a dot and wildcards that match. */
  spellsOut(name: string): boolean {
    this.names ??= foldName(this.pattern).split(/[/{,}]/);
    const folded = foldName(name);
    return this.names.some(
      (it) =>
        it === literalGlob(folded) ||
        it === folded ||
        (name.startsWith('.') && it.startsWith('.') && new Glob(it).matches(name)),
    );
  }

  /** Returns false if nothing in the folder, at any depth, can match. */
  mayMatchIn(folder: string): boolean {
    const text = `${foldName(folder)}/`;
    let reachesEnd = false;
    advance(this.parts, text, [0], () => (reachesEnd = true));
    return reachesEnd;
  }
}

/** Finds the globs that match a path without trying each of thousands. */
export class GlobIndex {
  /** Each glob is filed under the rarest piece of text that its matches must contain. */
  private readonly byText = new Map<string, number[]>();
  private readonly lengths: readonly number[];

  constructor(private readonly globs: readonly Glob[]) {
    const counts = new Map<string, number>();
    for (const text of globs.flatMap(({ texts }) => texts))
      counts.set(text, (counts.get(text) ?? 0) + 1);
    globs.forEach(({ texts }, index) => {
      const [rarest = ''] = texts.sort((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0));
      const others = this.byText.get(rarest);
      if (others) others.push(index);
      else this.byText.set(rarest, [index]);
    });
    this.lengths = [...new Set([...this.byText.keys()].map((text) => text.length))];
  }

  /** Returns their indexes, in order. */
  matching(path: string): number[] {
    const text = foldName(path);
    const candidates = new Set<number[]>();
    for (const length of this.lengths) {
      for (let end = length; end <= text.length; end++) {
        const found = this.byText.get(text.slice(end - length, end));
        if (found) candidates.add(found);
      }
    }
    return [...candidates]
      .flat()
      .filter((index) => this.globs[index].matches(path))
      .sort((a, b) => a - b);
  }
}

/** Returns why a glob in `rules.rects` can never match, if it cannot. */
export function globError(glob: string): string | undefined {
  if (glob === '') return 'The glob is empty.';
  if (/^([a-z]:)?[/\\]|(^|\/)\.\.(\/|$)/i.test(glob)) {
    return 'A glob is relative to the folder of rules.rects, and cannot leave it.';
  }
  return /\\[\w*]/.test(glob) && !glob.includes('/')
    ? 'Separate the folders in a glob with /, on Windows too.'
    : undefined;
}

/** Returns the glob that matches just this path. */
export function literalGlob(path: string): string {
  return path.replace(/[*?[\]{}\\]/g, (special) => `\\${special}`);
}

function textOf(part: Part | undefined): string {
  return part?.kind === 'text' ? part.text : '';
}

function parse(glob: string, depth: number): Part[] {
  const parts: Part[] = [];
  const addText = (text: string): void => {
    const before = textOf(parts.at(-1));
    if (before) parts.pop();
    parts.push({ kind: 'text', text: before + text });
  };
  const tokens = glob.match(/\\.|\*+\/?|\[[!^]?\]?(?:\\.|[^\]/\\]){0,200}\]|./gsu) ?? [];
  const braces = depth < MAX_NESTING ? choicesIn(tokens) : undefined;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const cuts = braces?.get(at);
    if (cuts) {
      const texts = cuts.slice(1).map((end, n) => tokens.slice(cuts[n] + 1, end).join(''));
      parts.push({ kind: 'either', choices: texts.map((text) => parse(text, depth + 1)) });
      at = cuts[cuts.length - 1];
    } else if (token.startsWith('*')) {
      const startsName = at === 0 || tokens[at - 1].endsWith('/');
      const crossesFolders = startsName && token.startsWith('**');
      const hasSlash = token.endsWith('/');
      if (crossesFolders && (hasSlash || at === tokens.length - 1)) parts.push({ kind: 'folders' });
      if (crossesFolders && hasSlash) continue;
      parts.push({ kind: 'star' });
      if (hasSlash) addText('/');
    } else if (token === '?') {
      parts.push({ kind: 'character', accepts: () => true });
    } else if (token.startsWith('[') && token.length > 2) {
      // A file may really be called `level[1].tmx`.
      parts.push({ kind: 'either', choices: [[classOf(token)], [{ kind: 'text', text: token }]] });
    } else addText(token.replace(/^\\(?=.)/s, ''));
  }
  return parts;
}

/** For each `{` that has commas and a `}`, returns the indexes of all those tokens. */
function choicesIn(tokens: readonly string[]): Map<number, number[]> {
  const closed = new Map<number, number[]>();
  const open: number[][] = [];
  tokens.forEach((token, at) => {
    if (token === '{') open.push([at]);
    if (token === ',') open.at(-1)?.push(at);
    const cuts = token === '}' ? open.pop() : undefined;
    if (cuts && cuts.length > 1) closed.set(cuts[0], [...cuts, at]);
  });
  return closed;
}

function classOf(token: string): Part {
  const isNegated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/\\?(.)(?:-\\?(.))?/gsu)];
  const isListed = (character: string): boolean =>
    ranges.some((range) => range[1] <= character && character <= (range.at(2) ?? range[1]));
  return { kind: 'character', accepts: (character) => isListed(character) !== isNegated };
}

/**
 * Returns the offsets in `text` at which the parts can end, if they start at one of `starts`.
 * `onExhausted` is called if the text runs out while a part could take more.
 */
function advance(
  parts: readonly Part[],
  text: string,
  starts: readonly number[],
  onExhausted?: () => void,
): readonly number[] {
  const isHidden = (at: number): boolean => text[at] === '.' && (at === 0 || text[at - 1] === '/');
  let offsets = starts;
  for (const part of parts) {
    if (offsets.length === 0) break;
    if (part.kind === 'either') {
      const from = offsets;
      offsets = [...new Set(part.choices.flatMap((it) => advance(it, text, from, onExhausted)))];
      continue;
    }
    const ends = new Set<number>();
    for (const start of offsets) {
      if (part.kind === 'text') {
        if (text.startsWith(part.text, start)) ends.add(start + part.text.length);
        else if (onExhausted && part.text.startsWith(text.slice(start))) onExhausted();
      } else if (part.kind === 'folders') {
        for (let at = start; !ends.has(at);) {
          ends.add(at);
          if (!isHidden(at)) at = text.indexOf('/', at) + 1 || at;
        }
      } else if (start === text.length) {
        onExhausted?.();
        if (part.kind === 'star') ends.add(start);
      } else if (isHidden(start)) {
        continue;
      } else if (part.kind === 'star') {
        for (let at = start; !ends.has(at) && at <= text.length; at++) {
          ends.add(at);
          if (text[at] === '/') break;
        }
      } else {
        const character = String.fromCodePoint(text.codePointAt(start) ?? 0);
        if (character !== '/' && part.accepts(character)) ends.add(start + character.length);
      }
    }
    offsets = [...ends];
  }
  return offsets;
}
