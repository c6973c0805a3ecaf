// The baselines in a run of `rects check`: it reports on them, and with a flag updates them.
import type { Code } from '../core/diagnostics';
import {
  BASELINE_FILE_NAME,
  BaselineUpdate,
  deletedFiles,
  encodeText,
  FileError,
} from '../core/project';
import type { BaselineFile, CheckedFile, Selection } from '../core/project';
import { errorsOf } from '../core/document';
import { nodeFileSystem } from '../node/file-system';
import type { Arguments } from './arguments';
import { cannot, type CannotRun } from './exit';
import type { FieldFlag } from './flags';
import { complain, continueAfter } from './output';

interface BaselineFlags extends FieldFlag {
  readonly updateBaseline?: boolean;
  readonly ignore?: readonly Code[];
}

export class Baselines {
  private readonly seen = new Map<string, BaselineFile>();
  /** Why nothing is recorded any more. */
  private refusal: CannotRun | undefined;

  private constructor(
    private readonly args: Arguments,
    private readonly flags: BaselineFlags,
    private readonly counts: { stale: number },
    private readonly update: BaselineUpdate | undefined,
  ) {}

  static async start(
    args: Arguments,
    flags: BaselineFlags,
    counts: { stale: number },
  ): Promise<Baselines> {
    const update = flags.updateBaseline
      ? await BaselineUpdate.start(args.project, await args.folders(), flags.ignore)
      : undefined;
    return new Baselines(args, flags, counts, update);
  }

  /** Returns whether the file's warnings go into a baseline. Reports a broken baseline once. */
  record(file: CheckedFile): boolean {
    const found = file.accepted?.baselineFile;
    if (found && !this.seen.has(found.path)) {
      this.seen.set(found.path, found);
      if (found.error) continueAfter(cannot('read', this.args.nameOf(found.path), found.error));
    }
    try {
      return !this.refusal && (this.update?.add(file) ?? false);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.refusal = cannot('write', BASELINE_FILE_NAME, error);
      return false;
    }
  }

  /** Call it after all of a file's diagnostics have been compared with its baseline. */
  countStale({ accepted, document, isOutside }: CheckedFile): void {
    const { field, ignore = [] } = this.flags;
    if (this.update || field !== undefined || isOutside || !accepted || !document) return;
    const stale = accepted.unusedEntries().filter(({ code }) => !ignore.some((it) => it === code));
    if (stale.length > 0 && errorsOf(document).length === 0) this.counts.stale += stale.length;
  }

  async finish(selection: Selection): Promise<void> {
    const { args, update } = this;
    if (this.refusal) throw this.refusal;
    for (const found of update ? [] : this.seen.values()) {
      for (const file of await deletedFiles(args.project, found, selection)) {
        this.counts.stale += found.baseline.get(file)?.length ?? 0;
      }
    }
    for (const { path, oldText, text } of (await update?.finish(args.project, selection)) ?? []) {
      const name = args.nameOf(path);
      const expected = oldText === undefined ? undefined : encodeText(oldText);
      await nodeFileSystem.writeBytes(path, encodeText(text), expected).then(
        () => complain(`${oldText === undefined ? 'created' : 'updated'} ${name}.`),
        (error: unknown) => continueAfter(cannot('write', name, error)),
      );
    }
  }
}
