import { isProblem, type Diagnostic } from '../../core/diagnostics';
import type { Document } from '../../core/document';
import {
  diagnosticsOf,
  failureDiagnostic,
  ProjectCheck,
  type CheckedFile,
} from '../../core/project';
import { isRulesFile } from '../../core/rules';
import { Queue } from '../../core/tasks';
import type { CheckSummary } from '../../protocol';
import { shownDiagnostics } from './shown-diagnostics';
import type { Workspace } from './workspace';

/** Changes come in bursts, as when the user types in the rules or switches branches. */
const MS_AFTER_CHANGE = 200;

export interface CheckHost {
  solve(document: Document, signal: AbortSignal): Promise<Diagnostic[]>;
  searchRoutes(path: string, document: Document, signal: AbortSignal): Promise<Diagnostic[]>;
  show(path: string, diagnostics: readonly Diagnostic[]): void;
  failed(error: unknown): void;
}

/** "Check Workspace": checks what `rects check` would, and keeps the results up to date. */
export class WorkspaceCheck {
  private readonly queue = new Queue();
  private check: ProjectCheck | undefined;
  private running = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The files and folders that have a result. */
  private readonly shown = new Set<string>();
  private unreadable: string[] = [];
  private readonly unusedRules = new Map<string, { text: string; diagnostics: Diagnostic[] }>();

  constructor(
    private readonly workspace: Workspace,
    private readonly host: CheckHost,
  ) {
    workspace.project.onDidChange(() => this.updateSoon());
  }

  /** Starts afresh, and cancels a check that is under way. */
  run(cancel: AbortSignal, onProgress?: (summary: CheckSummary) => void): Promise<CheckSummary> {
    this.running.abort();
    const running = (this.running = new AbortController());
    if (cancel.aborted) running.abort();
    cancel.addEventListener('abort', () => running.abort());
    return this.queue.run(async () => {
      const { project, files } = this.workspace;
      // The editor's watcher may have missed a change.
      project.clearCaches();
      const earlier = [...this.shown];
      this.shown.clear();
      const summary = await this.update(this.follow(files.folders), running.signal, onProgress);
      for (const path of earlier) if (!this.shown.has(path)) this.remove(path);
      if (running.signal.aborted && running === this.running) {
        // The user has stopped it, so only the files that it reached are kept up to date.
        this.running = new AbortController();
        this.follow([...this.shown].filter((path) => !isRulesFile(path)));
      }
      return summary;
    });
  }

  /** Call it when the workspace's folders have changed. */
  restart(): void {
    if (this.check)
      this.run(new AbortController().signal).catch((it: unknown) => this.host.failed(it));
  }

  /** Returns the `unused-rule` warnings of a `rules.rects`, if it was checked with this text. */
  unusedRulesOf(path: string, text: string): Diagnostic[] {
    const known = this.unusedRules.get(path);
    return known?.text === text ? known.diagnostics : [];
  }

  private follow(roots: readonly string[]): ProjectCheck {
    this.check?.dispose();
    return (this.check = new ProjectCheck(this.workspace.project, roots, {
      solve: async ({ document }) =>
        document ? this.host.solve(document, this.running.signal) : [],
    }));
  }

  private updateSoon(): void {
    if (!this.check) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.queue
        .run(() => this.check && this.update(this.check, this.running.signal))
        .catch((error: unknown) => this.host.failed(error));
    }, MS_AFTER_CHANGE);
  }

  private async update(
    check: ProjectCheck,
    signal: AbortSignal,
    onProgress?: (summary: CheckSummary) => void,
  ): Promise<CheckSummary> {
    const { selection, removed, results } = await check.run();
    const { files, unreadable, unmatchedFiles } = selection;
    for (const path of [...removed, ...this.unreadable]) this.remove(path);
    this.unreadable = [...unreadable.keys()];
    for (const [path, { message }] of unreadable) this.show(path, [failureDiagnostic({ message })]);

    const summary = {
      files: files.size + unreadable.size,
      checked: unreadable.size,
      withProblems: unreadable.size,
      unmatched: unmatchedFiles.length,
    };
    for await (const file of results) {
      const diagnostics = await this.diagnosticsOf(file, signal);
      if (signal.aborted) break;
      this.show(file.path, diagnostics);
      const hasProblems = diagnostics.some(isProblem);
      // Rules from outside count as a file only if they have problems.
      if (file.isOutside && hasProblems) summary.files++;
      if (!file.isOutside || hasProblems) summary.checked++;
      if (hasProblems) summary.withProblems++;
      onProgress?.(summary);
    }
    return summary;
  }

  private async diagnosticsOf(
    file: CheckedFile,
    signal: AbortSignal,
  ): Promise<readonly Diagnostic[]> {
    const { path, document, failure, extraDiagnostics, isOutside } = file;
    if (failure) return failure.error?.kind === 'missing' ? [] : [failureDiagnostic(failure)];
    if (isRulesFile(path)) {
      const diagnostics = extraDiagnostics.filter(({ code }) => code === 'unused-rule');
      this.unusedRules.set(path, { text: document.text, diagnostics });
    }
    if (isOutside) return [...diagnosticsOf(file)];
    const routes = await this.host.searchRoutes(path, document, signal);
    return shownDiagnostics(file, 0, [...extraDiagnostics, ...routes]);
  }

  private show(path: string, diagnostics: readonly Diagnostic[]): void {
    this.shown.add(path);
    this.host.show(path, diagnostics);
  }

  private remove(path: string): void {
    this.shown.delete(path);
    this.unusedRules.delete(path);
    this.host.show(path, []);
  }
}
