// Readers are synchronous, so that an edit can be tried out on a copy. One that needs a file which
// is not here yet passes over that object, and is run again once the file has been fetched.
import type { Span } from '../../diagnostics';
import { cited, ImportError } from './import-error';
import { MAX_NEIGHBOUR_BYTES, MEGABYTE } from './limits';
import { Original } from './original';

/**
 * Reads a file that another names. The path has forward slashes, and is absolute or relative to
 * the folder of the file that is being read. It rejects with an error whose message is the cause.
 */
export type ReadNeighbour = (path: string) => Promise<string>;

/** For texts that are at hand already, by path. */
export function readFrom(texts: Readonly<Record<string, string>>): ReadNeighbour {
  return (path) =>
    Object.hasOwn(texts, path)
      ? Promise.resolve(texts[path])
      : Promise.reject(new Error('There is no such file.'));
}

export class NotReadYet extends Error {}

/** The files that one file needs: its tilesets and templates, or its levels. */
export class Neighbours {
  private readonly wanted = new Set<string>();
  private characters = 0;

  constructor(
    /** A string says why the file could not be read. */
    private readonly known = new Map<string, Original | string>(),
    private readonly canFetch = true,
  ) {}

  /** The same files, for a reading that cannot wait for more. */
  fixed(): Neighbours {
    return new Neighbours(this.known, false);
  }

  /** All that were asked for, whether they could be read or not. */
  get paths(): string[] {
    return [...this.known.keys()];
  }

  get texts(): Record<string, string> {
    const read = [...this.known].flatMap(([path, file]): [string, string][] =>
      typeof file === 'string' ? [] : [[path, file.text]],
    );
    return Object.fromEntries(read);
  }

  get areWanted(): boolean {
    return this.wanted.size > 0;
  }

  async fetchWanted(read: ReadNeighbour): Promise<void> {
    for (const path of this.wanted) {
      const file = await this.fetch(path, read).catch((error: unknown) =>
        error instanceof Error ? error.message : String(error),
      );
      this.known.set(path, file);
    }
    this.wanted.clear();
  }

  /** Any fault in the neighbour refuses the whole file, and `blamed` is the place for that. */
  read<Read>(path: string, blamed: Need, interpret: (file: Original) => Read): Read {
    const refusal = (cause: string): ImportError =>
      new ImportError(`${blamed.need} ${cited(path)}. ${cause}`, blamed.span);
    const file = this.known.get(path);
    if (typeof file === 'string') throw refusal(file);
    if (!file) {
      if (!this.canFetch) throw refusal('It has not been read.');
      this.wanted.add(path);
      throw new NotReadYet();
    }
    try {
      return interpret(file);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      if (!error.span) throw refusal(error.message);
      throw refusal(`On its line ${file.placeOf(error.span).line + 1}: ${error.message}`);
    }
  }

  private async fetch(path: string, read: ReadNeighbour): Promise<Original | string> {
    const text = this.characters > MAX_NEIGHBOUR_BYTES ? '' : await read(path);
    this.characters += text.length;
    return this.characters > MAX_NEIGHBOUR_BYTES
      ? `The files that it needs are past the limit of ${MAX_NEIGHBOUR_BYTES / MEGABYTE} MB in all.`
      : new Original(text);
  }
}

interface Need {
  /** Such as `This object needs the tileset`. */
  readonly need: string;
  readonly span: Span;
}

/** Where `path` leads when the file `from` names it. The file that is being read is `''`. */
export function pathFrom(from: string, path: string): string {
  const written = path.replaceAll('\\', '/');
  if (/^([a-z]:)?\//i.test(written)) return written;
  const steps: string[] = [];
  for (const step of [...from.split('/').slice(0, -1), ...written.split('/')]) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}
