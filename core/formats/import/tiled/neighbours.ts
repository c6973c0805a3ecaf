import type { Span } from '../../../findings/finding';
import { MAX_IMPORT_BYTES, MAX_IMPORT_MEGABYTES } from '../../importable';
import { Original } from '../original';
import { cited, ImportError } from '../import-error';
import type { Element } from '../xml';
import { describeRoot, parseTiled } from './elements';

/**
 * Reads a file that a map names. The path has forward slashes, and is absolute or relative to the
 * map's folder. It rejects with an error whose message is the cause.
 */
export type ReadNeighbour = (path: string) => Promise<string>;

/** The tilesets and templates in files beside a map, each read once and only when needed. */
export class Neighbours<Read> {
  private readonly known = new Map<string, Read>();
  private characters = 0;

  constructor(
    private readonly kind: 'tileset' | 'template',
    private readonly readText: ReadNeighbour,
    private readonly interpret: (root: Element, path: string) => Read,
  ) {}

  /** `neededAt` is the object in the map that takes the blame if this fails. */
  async get(path: string, neededAt: Span): Promise<Read> {
    const read = this.known.get(path) ?? (await this.load(path, neededAt));
    this.known.set(path, read);
    return read;
  }

  private async load(path: string, neededAt: Span): Promise<Read> {
    const refusal = (cause: string): ImportError =>
      new ImportError(`This object needs the ${this.kind} ${cited(path)}. ${cause}`, neededAt);

    const text = await this.readText(path).catch((error: unknown) => {
      throw refusal(error instanceof Error ? error.message : String(error));
    });
    this.characters += text.length;
    if (this.characters > MAX_IMPORT_BYTES) {
      throw refusal(`The map's ${this.kind}s are past the limit of ${MAX_IMPORT_MEGABYTES} MB.`);
    }

    try {
      const root = parseTiled(text.replace(/^\ufeff/, ''));
      if (root.name === this.kind) return this.interpret(root, path);
      throw new ImportError(`That file is ${describeRoot(root)}.`);
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      if (!error.span) throw refusal(error.message);
      const { line } = new Original(text).placeOf(error.span);
      throw refusal(`On its line ${line + 1}: ${error.message}`);
    }
  }
}

/** Where `path` leads when the file `from` names it. The map itself is the file `''`. */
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
