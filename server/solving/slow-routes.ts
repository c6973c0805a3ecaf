import { diagnostic, FILE_START, type Diagnostic } from '../../core/diagnostics';
import { hasSlowRoutes, type Document, type RouteReport } from '../../core/document';
import type { Project } from '../../core/project';
import { TaskPool, type InputOf, type StartThread } from '../../core/tasks';

/** A search is cancelled by ending its thread, so none is started while the user is still typing. */
const MS_AFTER_EDIT = 150;

interface Search {
  readonly document: Document;
  readonly controller: AbortController;
  diagnostics: readonly Diagnostic[];
}

/** Searches the routes that would delay a keystroke's warnings, on other threads. */
export class SlowRoutes {
  private readonly byUri = new Map<string, Search>();

  /** `onFound` is called with the URI of a file whose routes have been searched. */
  constructor(
    private readonly project: Project,
    private readonly startThread: StartThread,
    private readonly onFound: (uri: string) => void,
  ) {}

  /** Returns the errors that are known for an open file, and starts the search if it is new. */
  diagnosticsOf(uri: string, path: string, document: Document): readonly Diagnostic[] {
    const known = this.byUri.get(uri);
    if (known?.document === document) return known.diagnostics;
    this.close(uri);
    if (!hasSlowRoutes(document)) return [];
    const search: Search = { document, controller: new AbortController(), diagnostics: [] };
    const { signal } = search.controller;
    this.byUri.set(uri, search);
    const run = async (): Promise<void> => {
      search.diagnostics = await this.finalDiagnosticsOf(path, document, signal);
      if (!signal.aborted) this.onFound(uri);
    };
    setTimeout(() => signal.aborted || void run(), MS_AFTER_EDIT);
    return [];
  }

  /** Resolves to the errors of the routes that the document leaves out of a quick query. */
  async finalDiagnosticsOf(
    path: string,
    document: Document,
    signal: AbortSignal,
  ): Promise<Diagnostic[]> {
    const slow = document.fields.filter((field) => hasSlowRoutes({ fields: [field] }));
    if (slow.length === 0) return [];
    const imported = document.imported
      ? {
          fileName: path,
          rules: await this.project.rulesToRead(path),
          dependencies: document.imported.dependencies,
        }
      : undefined;
    try {
      const reports = await this.search(
        { text: document.text, imported, fields: slow.map((it) => it.number) },
        signal,
      );
      return reports?.flatMap(({ diagnostics }) => diagnostics) ?? [];
    } catch (error) {
      const place = document.startOf(slow[0]) ?? FILE_START;
      return [diagnostic('unchecked', place, `The routes could not be searched. ${String(error)}`)];
    }
  }

  /** Resolves to undefined if it is cancelled. */
  async search(
    request: InputOf<'routes'>,
    signal: AbortSignal,
  ): Promise<RouteReport[] | undefined> {
    const pool = new TaskPool(this.startThread, 1);
    try {
      return await pool.run('routes', request, { signals: [signal] });
    } finally {
      pool.stop();
    }
  }

  close(uri: string): void {
    this.byUri.get(uri)?.controller.abort();
    this.byUri.delete(uri);
  }
}
