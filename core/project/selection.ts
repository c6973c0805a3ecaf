// Decides which files a check covers.
import { hasExtensionOf, isCertainByName } from '../formats';
import { isRectsFile, isRulesFile } from '../rules';
import { BASELINE_FILE_NAME } from './baseline/baseline';
import type { FileError } from './file-system';
import { nameOf, parentOf, pathWithin } from './paths';
import type { Project, RulesFile } from './project';
import { isHidden, walk, type FoundEntry } from './walk';

/** Whether a check of the file's folder covers it. */
export async function isCovered(project: Project, path: string): Promise<boolean> {
  if (isRectsFile(path)) return true;
  if (nameOf(path) === BASELINE_FILE_NAME) return false;
  const resolved = await project.rulesFor(path);
  if (resolved) return resolved.rules !== undefined;
  const format = project.options.overrides?.format;
  return format ? hasExtensionOf(format, path) : hasCertainFormat(project, path);
}

async function hasCertainFormat(project: Project, path: string): Promise<boolean> {
  return isCertainByName(path) || project.isYoloLabelFile(path);
}

export class Selection {
  /** In the order of the roots, and by path within each. */
  readonly files = new Set<string>();
  /** Folders that cannot be listed, and dangling links that may have led to files to check. */
  readonly unreadable = new Map<string, FileError>();
  /** The folders among the roots. A `rules.rects` stands for its folder. */
  readonly folders = new Set<string>();
  /** The folders among the roots that hold nothing to check, each with the rules that apply. */
  readonly emptyFolders = new Map<string, RulesFile | undefined>();
  /** Each `rules.rects` that applies, with the folders below it that are wholly covered. */
  readonly rulesFiles = new Map<string, { rulesFile: RulesFile; folders: string[] }>();
  /** By real path. */
  private readonly unmatched = new Map<string, string>();
  /** For each real path, the rules under which it is selected. Links add no second copy. */
  private readonly selected = new Map<string, unknown[]>();

  private constructor(private readonly project: Project) {}

  /** A root is a file, which is always checked, a folder, or a `rules.rects` with what it matches. */
  static async of(project: Project, roots: readonly string[]): Promise<Selection> {
    const selection = new Selection(project);
    // A shell's `*.json` takes in the baseline too.
    const wanted = roots.filter((root) => nameOf(root) !== BASELINE_FILE_NAME);
    for (const root of wanted.length > 0 ? wanted : roots)
      await selection.addRoot(await project.files.spelledAsOnDisk(root));
    return selection;
  }

  /** The files of a certain format below a `rules.rects` that none of its sections matches. */
  get unmatchedFiles(): string[] {
    return [...this.unmatched].filter(([real]) => !this.selected.has(real)).map(([, path]) => path);
  }

  private async addRoot(path: string): Promise<void> {
    const { fileSystem, buffers } = this.project.files;
    if (buffers.has(path) && !isRulesFile(path)) return this.addFile(path, path);
    // Loading the file will report why this fails.
    const stat = await fileSystem.stat(path).catch(() => undefined);
    if (stat?.kind === 'folder') return this.addFolder(path);
    await this.addFile(path, stat ? await fileSystem.realPath(path).catch(() => path) : path);

    const folder = parentOf(path);
    if (!stat || !isRulesFile(path) || folder === undefined) return;
    this.folders.add(folder);
    const rulesFile = await this.cover(folder);
    if (!rulesFile?.rules.sections.length) return;
    for (const entry of await this.entriesIn(folder)) {
      const isOwn = (await this.project.rulesFor(entry.path))?.rulesFile.path === rulesFile.path;
      if (isOwn) await this.addEntry(entry);
    }
  }

  private async addFolder(folder: string): Promise<void> {
    this.folders.add(folder);
    const above = await this.cover(folder);
    let isEmpty = true;
    for (const entry of await this.entriesIn(folder)) {
      const isOurs = isRectsFile(entry.path);
      // A glob has led into this hidden folder, and no glob matches a .rects file.
      if (isOurs && pathWithin(folder, entry.path)?.split('/').some(isHidden)) continue;
      if (await this.addEntry(entry)) isEmpty = false;
      if (isOurs && isRulesFile(entry.path)) await this.cover(parentOf(entry.path));
    }
    // Broken rules may be why nothing matches, and are the better thing to report.
    if (isEmpty && !above?.error && !above?.rules.errors.length)
      this.emptyFolders.set(folder, above);
  }

  /** Returns whether there is anything to check or to report. */
  private async addEntry({ path, realPath = path, kind, error }: FoundEntry): Promise<boolean> {
    if (await this.isLevelOfSelectedWorld(path)) return false;
    if (kind !== 'folder' && (await isCovered(this.project, path))) {
      await this.addFile(path, realPath);
      return true;
    }
    // A dangling link with no extension may have led to a folder.
    if (error && (kind === 'folder' || !/.\.[a-z]\w*$/i.test(nameOf(path)))) {
      this.unreadable.set(path, error);
      return true;
    }
    if (kind !== 'folder' && (await hasCertainFormat(this.project, path)))
      this.unmatched.set(realPath, path);
    return false;
  }

  /** LDtk can save the levels of `world.ldtk` in `world/`. They are then checked with the world. */
  private async isLevelOfSelectedWorld(path: string): Promise<boolean> {
    if (!path.endsWith('.ldtkl') || !this.files.has(`${parentOf(path) ?? ''}.ldtk`)) return false;
    return !(await this.project.rulesFor(path))?.rules;
  }

  private async addFile(path: string, realPath: string): Promise<void> {
    const resolved = await this.project.rulesFor(path);
    if (resolved) this.coveredFolders(resolved.rulesFile);
    const earlier = this.selected.get(realPath) ?? [];
    const rules = isRulesFile(path) ? path : resolved?.rules;
    if (earlier.includes(rules)) return;
    this.selected.set(realPath, [...earlier, rules]);
    this.files.add(path);
  }

  private entriesIn(folder: string): Promise<FoundEntry[]> {
    return walk(this.project.files, folder, {
      isNamed: async (path) => {
        const rulesFile = await this.project.rulesFileAt(parentOf(path));
        return rulesFile?.rules.spellsOut(nameOf(path)) ?? false;
      },
    });
  }

  private async cover(folder: string | undefined): Promise<RulesFile | undefined> {
    const rulesFile = await this.project.rulesFileAt(folder);
    if (rulesFile && folder) this.coveredFolders(rulesFile).push(folder);
    return rulesFile;
  }

  private coveredFolders(rulesFile: RulesFile): string[] {
    const entry = this.rulesFiles.get(rulesFile.path) ?? { rulesFile, folders: [] };
    this.rulesFiles.set(rulesFile.path, entry);
    return entry.folders;
  }
}
