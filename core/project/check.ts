import { byPlace, diagnostic, FILE_START, type Diagnostic } from '../diagnostics';
import type { DiagnosticQuery } from '../document';
import type { MatchedSelectors } from '../formats';
import { foldName, isRulesFile, RuleUsage } from '../rules';
import { Change, type Dependencies } from './dependencies';
import { childOf, pathWithin } from './paths';
import type { LoadedFile, LoadFailure, Project } from './project';
import { Selection } from './selection';

export interface CheckOptions {
  /** May fix a file before it is checked. It writes the file, and resolves to the new version. */
  readonly fix?: (file: LoadedFile) => Promise<LoadedFile>;
  /** Solves a file's puzzles, and returns the diagnostics of their verdicts. */
  readonly solve?: (file: LoadedFile) => Promise<readonly Diagnostic[]>;
}

export type CheckedFile = LoadedFile & {
  /** What the document cannot know by itself: verdicts, and a rules file's unused rules. */
  readonly extraDiagnostics: readonly Diagnostic[];
  /** A `rules.rects` above the roots. Only its errors and unused rules are reported. */
  readonly isOutside?: boolean;
};

/** What is kept of a checked file. Its document is not, since there may be thousands. */
interface FileRecord {
  readonly dependencies: Dependencies;
  readonly rulesPath?: string;
  readonly relativePath?: string;
  /** Undefined if the file could not be loaded. */
  readonly matchedSelectors?: MatchedSelectors;
  /** For a rules file, a key that shows whether its last review is still current. */
  readonly review?: string;
}

/** Files whose puzzles are solved at once, which keeps every core busy on a folder of levels. */
const MAX_SOLVING = 16;

/**
 * Checks files and folders. The command runs it once. An editor runs it again after each change,
 * and then gets only the files whose results may differ.
 */
export class ProjectCheck {
  /** Stops following the project's changes. */
  readonly dispose: () => void;
  private readonly records = new Map<string, FileRecord | 'stale'>();
  private readonly changedPaths = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly roots: readonly string[],
    private readonly options: CheckOptions = {},
  ) {
    this.dispose = project.onDidChange(({ paths }) => {
      for (const path of paths) this.changedPaths.add(path);
    });
  }

  /**
   * Lists the files. `removed` were reported by an earlier run and are no longer covered. Stop
   * iterating `results` to cancel, and start no run before the last has ended.
   */
  async run(): Promise<{
    selection: Selection;
    removed: string[];
    results: AsyncGenerator<CheckedFile>;
  }> {
    const change = new Change([...this.changedPaths]);
    this.changedPaths.clear();
    const selection = await this.select();
    const removed: string[] = [];
    for (const [path, record] of this.records) {
      if (!selection.files.has(path) && !selection.rulesFiles.has(path)) removed.push(path);
      else if (record !== 'stale' && change.affects(record.dependencies))
        this.records.set(path, 'stale');
    }
    for (const path of removed) this.records.delete(path);
    return { selection, removed, results: this.check(selection) };
  }

  /** Rules are fixed first, since that may change which files they match, and how. */
  private async select(): Promise<Selection> {
    const { project, options, roots } = this;
    const selection = await Selection.of(project, roots);
    const fixed: string[] = [];
    for (const path of options.fix ? [...selection.files].filter(isRulesFile) : []) {
      const file = await project.load(path);
      if ((await options.fix?.(file)) !== file) fixed.push(path);
    }
    if (fixed.length === 0) return selection;
    project.invalidate(fixed);
    return Selection.of(project, roots);
  }

  /** Rules files come last, since only then is it known which of their rules are unused. */
  private async *check(selection: Selection): AsyncGenerator<CheckedFile> {
    const solving: Promise<CheckedFile>[] = [];
    for (const path of selection.files) {
      if (isRulesFile(path) || this.recordOf(path)) continue;
      const loaded = await this.project.load(path);
      const file = (await this.options.fix?.(loaded)) ?? loaded;
      const checked = this.withVerdicts(file);
      // It is awaited below, but may reject before that.
      checked.catch(() => undefined);
      solving.push(checked);
      const room = hasPuzzles(file) ? MAX_SOLVING : 0;
      for (const next of solving.splice(0, Math.max(0, solving.length - room)))
        yield this.recorded(await next);
    }
    for (const next of solving) yield this.recorded(await next);

    const usages = this.usagesOf(selection);
    for (const path of new Set([
      ...[...selection.files].filter(isRulesFile),
      ...selection.rulesFiles.keys(),
    ])) {
      const isOutside = !selection.files.has(path);
      const found = reviewRules(selection, path, usages.get(path));
      const review = JSON.stringify([isOutside, found]);
      if (this.recordOf(path)?.review === review) continue;
      const file = await this.project.load(path);
      const verdicts = isOutside ? [] : (await this.withVerdicts(file)).extraDiagnostics;
      const extraDiagnostics = [...verdicts, ...found].sort(byPlace);
      yield this.recorded({ ...file, extraDiagnostics, isOutside }, review);
    }
  }

  private async withVerdicts(file: LoadedFile): Promise<CheckedFile> {
    const verdicts = hasPuzzles(file) ? await this.options.solve?.(file) : undefined;
    return { ...file, extraDiagnostics: verdicts ?? [] };
  }

  private recordOf(path: string): FileRecord | undefined {
    const record = this.records.get(path);
    return record === 'stale' ? undefined : record;
  }

  private recorded(file: CheckedFile, review?: string): CheckedFile {
    const { path, dependencies, resolved, document } = file;
    this.records.set(path, {
      dependencies,
      rulesPath: resolved?.rulesFile.path,
      relativePath: resolved?.relativePath,
      matchedSelectors: resolved?.rules ? document?.imported?.matchedSelectors : undefined,
      review,
    });
    return file;
  }

  private usagesOf({ rulesFiles }: Selection): Map<string, RuleUsage> {
    const usages = new Map<string, RuleUsage>();
    for (const [path, { rulesFile }] of rulesFiles)
      usages.set(path, new RuleUsage(rulesFile.rules));
    for (const record of this.records.values()) {
      if (record === 'stale' || !record.rulesPath || !record.relativePath) continue;
      usages.get(record.rulesPath)?.add(record.relativePath, record.matchedSelectors);
    }
    return usages;
  }
}

/** Returns a file's diagnostics in file order, without those that the baseline accepts. */
export function diagnosticsOf(
  file: CheckedFile,
  query: DiagnosticQuery & { readonly includeAccepted?: boolean } = {},
): Iterable<Diagnostic> {
  const { document, failure, extraDiagnostics, accepted } = file;
  if (failure) return [failureDiagnostic(failure)];
  const isHiding = !query.includeAccepted && accepted && accepted.entries.length > 0;
  const filter = isHiding ? (it: Diagnostic): boolean => !accepted.has(document, it) : undefined;
  if (file.isOutside) return filter ? extraDiagnostics.filter(filter) : extraDiagnostics;
  return document.diagnostics({ ...query, filter, verdicts: extraDiagnostics });
}

export function failureDiagnostic({ message, place, error }: LoadFailure): Diagnostic {
  const code = error?.kind === 'too-large' ? 'limit' : 'syntax';
  return diagnostic(code, place ?? FILE_START, message);
}

function hasPuzzles({ document }: LoadedFile): boolean {
  return document?.fields.some(({ kind }) => kind === 'puzzle') ?? false;
}

/** Returns the diagnostics of a rules file that its document does not report. */
function reviewRules(
  selection: Selection,
  path: string,
  usage: RuleUsage | undefined,
): Diagnostic[] {
  const entry = selection.rulesFiles.get(path);
  if (!entry || !usage) return [];
  const { folder, rules } = entry.rulesFile;
  const covered = entry.folders
    .map((it) => pathWithin(folder, it))
    .map((it) => (it ? foldName(childOf(it, '')) : ''));
  // A section can be called unused only if every file that it could match has been seen.
  const unused = usage.diagnostics(({ glob }) => covered.some((it) => glob.prefix.startsWith(it)));
  return [...(selection.files.has(path) ? rules.valueErrors : rules.errors), ...unused];
}
