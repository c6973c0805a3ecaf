// Turns the command's FILE arguments into a project's paths, and those back into names to print.
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { counted } from '../core/diagnostics';
import { ancestorsOf, decodeText, expandGlob, FileError, Project } from '../core/project';
import { parentOf, pathWithin, RECTS_LIMIT, IMPORT_LIMIT } from '../core/project';
import type { ProjectOptions, Selection, SizeLimit } from '../core/project';
import { Glob, isRulesFile } from '../core/rules';
import { nodeFileSystem, toFileError, toProjectPath } from '../node/file-system';
import { cannot, CannotRun } from './exit';
import { continueAfter, noteLargeFile, stdin } from './output';
import { splitGlob, STANDARD_INPUT } from './paths';

const LARGE_FILE_BYTES = 1_000_000;

export class Arguments {
  readonly project: Project;
  /** How the user wrote each path. */
  private readonly names = new Map<string, string>();
  /** The real paths of what the user named. Nothing outside them is written. */
  private readonly named = new Set<string>();

  constructor(options: ProjectOptions = {}) {
    const readBytes = async (file: string): Promise<Uint8Array> => {
      const bytes = await nodeFileSystem.readBytes(file);
      if (bytes.length > LARGE_FILE_BYTES) noteLargeFile(this.nameOf(file));
      return bytes;
    };
    this.project = new Project({ ...nodeFileSystem, readBytes }, options);
  }

  /** Reports an argument that matches nothing, and goes on with the others. */
  async resolveAll(args: readonly string[]): Promise<string[]> {
    const paths: string[][] = [];
    for (const argument of args)
      paths.push((await this.resolve(argument).catch(continueAfter)) ?? []);
    return paths.flat();
  }

  /** Resolves the argument of a command that takes one file. */
  async resolveOne(argument: string): Promise<string> {
    const paths = await this.resolve(argument);
    if (paths.length === 1) return paths[0];
    throw new CannotRun(`${argument} matches ${counted(paths.length, 'file')}, but one is needed.`);
  }

  /** Windows shells pass a `*` on as it is, so the command expands globs itself. */
  async resolve(argument: string): Promise<string[]> {
    if (argument === STANDARD_INPUT) return [await this.readStream(argument, stdin)];
    const stat = await nodeFileSystem.stat(argument).catch(() => undefined);
    if (!stat && argument.includes('*')) return this.expand(argument);
    const file = await this.add(argument);
    if (stat?.kind === 'other') await this.readStream(file, () => createReadStream(argument));
    return [file];
  }

  /** Returns a path as the user would write it: from the argument that led to it. */
  nameOf(file: string): string {
    const written = this.names.get(file);
    if (written !== undefined) return written;
    const folder = ancestorsOf(file).find((it) => this.names.has(it));
    if (folder) return path.join(this.names.get(folder) ?? '', pathWithin(folder, file) ?? '');
    if (file === STANDARD_INPUT) return file;
    const isAbsolute = path.isAbsolute(this.names.values().next().value ?? '');
    return isAbsolute ? path.normalize(file) : path.relative('.', file);
  }

  /** Returns how a message refers to the selected files. */
  describe({ files }: Selection): string {
    return files.size === 1 ? this.nameOf([...files][0]) : 'these files';
  }

  /** Returns the folders that were named, and the folder of each file that was. */
  async folders(): Promise<string[]> {
    const folders: string[] = [];
    for (const file of this.names.keys()) {
      const kind = (await nodeFileSystem.stat(file).catch(() => undefined))?.kind;
      if (kind === 'folder') folders.push(file);
      else if (kind === 'file') folders.push(parentOf(file) ?? file);
    }
    return folders;
  }

  /** A link that the user names is followed. One that a search finds must not lead out of it. */
  async isWritable(file: string): Promise<boolean> {
    const real = await nodeFileSystem.realPath(file).catch(() => undefined);
    return real === undefined || [real, ...ancestorsOf(real)].some((it) => this.named.has(it));
  }

  private async add(name: string): Promise<string> {
    const file = await this.project.files.spelledAsOnDisk(toProjectPath(name));
    if (!this.names.has(file)) this.names.set(file, name);
    // A rules file stands for the files that it matches.
    for (const named of [file, (isRulesFile(file) && parentOf(file)) || file]) {
      this.named.add(await nodeFileSystem.realPath(named).catch(() => named));
    }
    return file;
  }

  private async expand(argument: string): Promise<string[]> {
    const { folder, pattern } = splitGlob(argument);
    const found = await expandGlob(this.project.files, await this.add(folder), new Glob(pattern));
    if (found.length === 0) throw new CannotRun(`no file matches ${argument}.`);
    return found.flatMap(({ path: file, kind, error }) => {
      if (!error || kind !== 'folder') return [file];
      continueAfter(cannot('read', this.nameOf(file), error));
      return [];
    });
  }

  /** A pipe can be read only once, so its text becomes a buffer of the project. */
  private async readStream(file: string, open: () => AsyncIterable<Buffer>): Promise<string> {
    if (this.project.files.buffers.has(file)) return file;
    const limit = this.project.options.overrides?.format ? IMPORT_LIMIT : RECTS_LIMIT;
    const text = await readAll(open(), limit).then(decodeText).catch(toFileError);
    this.project.setBuffer(file, () => {
      if (text instanceof FileError) throw text;
      return text;
    });
    return file;
  }
}

async function readAll(stream: AsyncIterable<Buffer>, limit: SizeLimit): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > limit.bytes) throw new FileError(limit.reason, 'too-large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
