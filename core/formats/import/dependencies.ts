// Readers are synchronous, so that an edit can be tried on a copy of the text. A reader that needs a
// file which has not been fetched yet is stopped, and runs again once the file is there.
import type { Span } from '../../diagnostics';
import { FileText } from './file-text';
import { cited, ImportError } from './import-error';
import { MAX_DEPENDENCY_BYTES, MEGABYTE } from './limits';

/**
 * Reads a text file that another file refers to. The path has forward slashes, and is absolute or
 * relative to the folder of the file being read. Resolves to undefined if there is no such file,
 * and rejects with the cause if there is one that cannot be read.
 */
export type ReadDependency = (path: string, isOptional: boolean) => Promise<string | undefined>;

/** Reads a binary dependency. These are always optional. */
export type ReadBytes = (path: string) => Promise<Uint8Array | undefined>;

export interface DependencyHost {
  readonly readDependency?: ReadDependency;
  readonly readBytes?: ReadBytes;
}

/** Reads from texts that are already in memory, by path. */
export function readFrom(texts: Readonly<Record<string, string>>): ReadDependency {
  return (path) => Promise.resolve(Object.hasOwn(texts, path) ? texts[path] : undefined);
}

export class NotReadYet extends Error {}

/** Why a dependency is needed, and where an error in it is reported. */
interface Need {
  /** The start of the error message, such as `This object needs the tileset`. */
  readonly need: string;
  readonly span: Span;
}

type Request = 'required' | 'optional' | 'bytes';

/** A file's content, the error from reading it, or undefined if it is missing. */
type Fetched = FileText | Uint8Array | Error | undefined;

/** The other files that one file's result depends on: tilesets, levels, `data.yaml`, images. */
export class Dependencies {
  /** Each entry lists the places where one file may be, the preferred first. */
  private wanted: { readonly paths: readonly string[]; readonly request: Request }[] = [];
  private characters = 0;

  constructor(
    private readonly fetched = new Map<string, Fetched>(),
    private readonly canFetch = true,
  ) {}

  /** The same files, for a reader that cannot wait for more. */
  fixed(): Dependencies {
    return new Dependencies(this.fetched, false);
  }

  /** Every path that was asked for, including missing and unreadable files. */
  get paths(): string[] {
    return [...this.fetched.keys()];
  }

  get texts(): Record<string, string> {
    const texts = [...this.fetched].flatMap(([path, file]): [string, string][] =>
      file instanceof FileText ? [[path, file.text]] : [],
    );
    return Object.fromEntries(texts);
  }

  get areWanted(): boolean {
    return this.wanted.length > 0;
  }

  async fetchWanted(host: DependencyHost): Promise<void> {
    for (const { paths, request } of this.wanted) {
      for (const path of paths) {
        if (!this.fetched.has(path)) this.fetched.set(path, await this.fetch(path, request, host));
        if (this.fetched.get(path) !== undefined) break;
      }
    }
    this.wanted = [];
  }

  /** Reads a required file. If it is missing or has an error, the whole file is refused. */
  read<Result>(path: string, { need, span }: Need, parse: (file: FileText) => Result): Result {
    this.request([path], 'required');
    const refusal = (cause: string): ImportError =>
      new ImportError(`${need} ${cited(path)}. ${cause}`, span);
    const file = this.fetched.get(path);
    if (file instanceof Error) throw refusal(file.message);
    if (!(file instanceof FileText)) {
      throw refusal(this.fetched.has(path) ? 'There is no such file.' : 'It has not been read.');
    }
    try {
      return parse(file);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      if (!error.span) throw refusal(error.message);
      throw refusal(`On its line ${file.placeOf(error.span).line + 1}: ${error.message}`);
    }
  }

  /** Reads the first of these files that exists, as `read` does. Returns undefined if none does. */
  optional<Result>(
    paths: readonly string[],
    need: Need,
    parse: (file: FileText) => Result,
  ): Result | undefined {
    this.request(paths, 'optional');
    const path = paths.find((it) => this.fetched.get(it) !== undefined);
    return path === undefined ? undefined : this.read(path, need, parse);
  }

  /** Returns a binary file, or undefined if it is missing or cannot be read. */
  bytes(path: string): Uint8Array | undefined {
    this.request([path], 'bytes');
    const file = this.fetched.get(path);
    return file instanceof Uint8Array ? file : undefined;
  }

  /** Stops the reader unless it is known which of these files is the first that exists. */
  private request(paths: readonly string[], request: Request): void {
    const first = paths.find((it) => !this.fetched.has(it) || this.fetched.get(it) !== undefined);
    if (!this.canFetch || first === undefined || this.fetched.has(first)) return;
    this.wanted.push({ paths, request });
    throw NOT_READ_YET;
  }

  private async fetch(path: string, request: Request, host: DependencyHost): Promise<Fetched> {
    try {
      if (request === 'bytes') return await host.readBytes?.(path);
      if (this.characters > MAX_DEPENDENCY_BYTES) return new Error(TOO_LARGE);
      const text = await host.readDependency?.(path, request === 'optional');
      if (text === undefined) return undefined;
      this.characters += text.length;
      return this.characters > MAX_DEPENDENCY_BYTES ? new Error(TOO_LARGE) : new FileText(text);
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  }
}

/** One instance, because capturing a stack trace for each of 100,000 label files is slow. */
const NOT_READ_YET = new NotReadYet();

const TOO_LARGE = `The files that it needs exceed the limit of ${MAX_DEPENDENCY_BYTES / MEGABYTE} MB in total.`;

/** Resolves `path` as written in the file `from`. The file being read is `''`. */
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
