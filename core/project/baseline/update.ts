// Adds warnings to baselines. It returns their new texts, and leaves the writing to the host.
import { withCommas, type Code, type Diagnostic } from '../../diagnostics';
import type { Document } from '../../document';
import { diagnosticsOf, type CheckedFile } from '../check';
import { FileError } from '../file-system';
import { ancestorsOf, childOf, parentOf, pathWithin } from '../paths';
import type { Project } from '../project';
import type { Selection } from '../selection';
import type { BaselineFile } from './accepted';
import { BASELINE_FILE_NAME, baselineKeyOf, printBaseline } from './baseline';
import type { Entry } from './entry';
import { problemsOf } from './problems';

/** A pile of boxes has a pair for every two of them. */
const MAX_ENTRIES = 1_000_000;

export interface BaselineEdit {
  readonly path: string;
  /** Undefined if the file is new. */
  readonly oldText: string | undefined;
  readonly text: string;
}

/**
 * Returns the baseline's text with one more warning accepted. If there is no baseline and no
 * `rules.rects`, a new one goes in `defaultFolder`. Rejects if the baseline cannot be read.
 */
export async function acceptWarning(
  project: Project,
  { path, document }: { readonly path: string; readonly document: Document },
  diagnostic: Diagnostic,
  defaultFolder = parentOf(path) ?? '',
): Promise<BaselineEdit> {
  const target = await baselineToWrite(project, parentOf(path), defaultFolder);
  if (target.error) throw target.error;
  const file = baselineKeyOf(pathWithin(target.folder, path) ?? path);
  const added = entriesOf(document, [diagnostic], MAX_ENTRIES);
  const baseline = new Map(target.baseline).set(file, [
    ...(target.baseline.get(file) ?? []),
    ...added,
  ]);
  return { path: target.path, oldText: target.text, text: printBaseline(baseline) };
}

/** Replaces the entries of each file that is checked by the warnings that it has now. */
export class BaselineUpdate {
  private readonly targets = new Map<
    string,
    { before: BaselineFile; after: Map<string, readonly Entry[]> }
  >();
  private entryCount = 0;

  private constructor(private readonly ignored: readonly Code[]) {}

  /** `folders` are those that are checked, or hold the files that are. `ignored` codes keep their entries. */
  static async start(
    project: Project,
    folders: readonly string[],
    ignored: readonly Code[] = [],
  ): Promise<BaselineUpdate> {
    const update = new BaselineUpdate(ignored);
    for (const folder of folders) update.addTarget(await baselineToWrite(project, folder, folder));
    return update;
  }

  /** Returns false if no baseline can hold the file's warnings. Throws if there are too many. */
  add(checked: CheckedFile): boolean {
    const { path, document, accepted } = checked;
    if (accepted) this.addTarget(accepted.baselineFile);
    const folder = ancestorsOf(path).find((it) => this.targets.has(it));
    const target = folder === undefined ? undefined : this.targets.get(folder);
    if (!target || target.before.error || !document) return false;

    const diagnostics = [...diagnosticsOf(checked, { includeAccepted: true })];
    const recorded = diagnostics.filter(
      (it) => it.severity === 'warning' && !this.ignored.includes(it.code),
    );
    const entries = entriesOf(document, recorded, MAX_ENTRIES - this.entryCount);
    this.entryCount += entries.length;
    // An error may hide problems that are still there.
    const isPartial =
      checked.isOutside === true || diagnostics.some((it) => it.severity === 'error');
    const file = baselineKeyOf(pathWithin(target.before.folder, path) ?? path);
    const kept = (target.after.get(file) ?? []).filter(
      ({ code }) => isPartial || this.ignored.some((it) => it === code),
    );
    target.after.set(file, [...kept, ...entries]);
    return true;
  }

  /** Drops the entries of deleted files, and returns the baselines that changed or are new. */
  async finish(project: Project, selection: Selection): Promise<BaselineEdit[]> {
    const edits: BaselineEdit[] = [];
    for (const { before, after } of this.targets.values()) {
      if (before.error) continue;
      for (const file of await deletedFiles(project, before, selection)) after.delete(file);
      const text = printBaseline(after);
      if (before.text === undefined || text !== printBaseline(before.baseline)) {
        edits.push({ path: before.path, oldText: before.text, text });
      }
    }
    return edits;
  }

  private addTarget(before: BaselineFile): void {
    if (this.targets.has(before.folder)) return;
    this.targets.set(before.folder, { before, after: new Map(before.baseline) });
  }
}

/** Returns the files with entries that were in a checked folder, and no longer exist. */
export async function deletedFiles(
  project: Project,
  { folder, baseline }: BaselineFile,
  selection: Selection,
): Promise<string[]> {
  const checked = new Set([...selection.files].map(baselineKeyOf));
  const deleted: string[] = [];
  for (const file of baseline.keys()) {
    const path = childOf(folder, file);
    if (
      checked.has(baselineKeyOf(path)) ||
      !ancestorsOf(path).some((it) => selection.folders.has(it))
    )
      continue;
    if ((await project.files.fileSystem.stat(path).catch(() => 'unreadable')) === undefined)
      deleted.push(file);
  }
  return deleted;
}

/** Returns the nearest baseline, or else an empty one beside the nearest rules. */
export async function baselineToWrite(
  project: Project,
  near: string | undefined,
  defaultFolder: string,
): Promise<BaselineFile> {
  const existing = await project.baselineFileAt(near);
  if (existing) return existing;
  const folder = (await project.rulesFileAt(near))?.folder ?? defaultFolder;
  return { path: childOf(folder, BASELINE_FILE_NAME), folder, baseline: new Map() };
}

/** Both objects of a pair may have a warning, and the pair gets one entry. */
function entriesOf(document: Document, warnings: readonly Diagnostic[], room: number): Entry[] {
  const entries = new Map<string, Entry>();
  for (const warning of warnings) {
    for (const { key, entry } of problemsOf(document, warning)) {
      if (entries.set(key, entry).size <= room) continue;
      throw new FileError(
        `it would have more than ${withCommas(MAX_ENTRIES)} entries. Fix or allow the largest groups first`,
      );
    }
  }
  return [...entries.values()];
}
