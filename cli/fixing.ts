// `rects check --fix` and `--diff`.
import type { Code } from '../core/diagnostics';
import { encodeText, fixFile, Selection, type FixedFile, type LoadedFile } from '../core/project';
import { nodeFileSystem } from '../node/file-system';
import type { Arguments } from './arguments';
import { unifiedDiff } from './diff';
import { cannot, EXIT, raiseExitCode } from './exit';
import { refuseErrors } from './fields';
import type { InputFlags } from './flags';
import { forEachInput } from './input';
import { complain, continueAfter } from './output';
import { withSlashes } from './paths';
import { deliver } from './results';

export interface FixFlags extends InputFlags {
  readonly fix?: boolean;
  readonly unsafeFixes?: boolean;
  readonly diff?: boolean;
  readonly ignore?: readonly Code[];
}

export class Fixer {
  constructor(
    private readonly args: Arguments,
    private readonly flags: FixFlags,
    private readonly fixed = { problems: 0, files: 0 },
  ) {}

  /** Writes the fixed file and returns it. If it cannot, it says why and returns the old one. */
  async fix(file: LoadedFile): Promise<LoadedFile> {
    const result = await this.fixesOf(file);
    if (!result || !file.document) return file;
    const { document, text, count } = result;
    try {
      await nodeFileSystem.writeBytes(file.path, encodeText(text), encodeText(file.text));
    } catch (error) {
      continueAfter(cannot('write', this.args.nameOf(file.path), error));
      return file;
    }
    this.fixed.problems += count;
    this.fixed.files++;
    return { ...file, document, text };
  }

  async printDiff(roots: readonly string[]): Promise<void> {
    const { args, flags } = this;
    await forEachInput(
      args,
      await Selection.of(args.project, roots),
      flags,
      async (input, file) => {
        const result = await this.fixesOf(file);
        if (result && file.document) {
          raiseExitCode(EXIT.foundSomething);
          deliver(unifiedDiff(withSlashes(input.path), file.text, result.text));
        }
        // What has an error was not read, so it may need a fix that the diff lacks.
        const { document } = result ?? input;
        refuseErrors({ ...input, document }, document.fields);
      },
    );
  }

  private async fixesOf(file: LoadedFile): Promise<FixedFile | undefined> {
    const { args, flags } = this;
    const result = fixFile(file, {
      unsafe: flags.unsafeFixes,
      skips: ({ code }) => flags.ignore?.includes(code) ?? false,
    });
    if (!result || (await args.isWritable(file.path))) return result;
    complain(`did not fix ${args.nameOf(file.path)}: a link leads from it out of the given paths.`);
    return undefined;
  }
}
