import type { Connection } from 'vscode-languageserver';
import type { Diagnostic } from '../../core/diagnostics';
import { toLspDiagnostic } from '../../core/ide';
import type { NextTurn } from '../../core/tasks';

/** A file that is open in the editor. */
export interface Versioned {
  readonly uri: string;
  readonly version: number;
}

type DiagnosticsNow = () => readonly Diagnostic[] | Promise<readonly Diagnostic[]>;

/** Publishes each open file's diagnostics for its newest version, and skips the ones between. */
export class DiagnosticsPublisher {
  /** For each open file, the last publication that was asked for. */
  private readonly newest = new Map<string, { isWaiting: boolean }>();
  /** The files that are not open, and have diagnostics in view. */
  private readonly shownClosed = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly nextTurn: NextTurn,
  ) {}

  publishSoon(open: Versioned, diagnostics: DiagnosticsNow): void {
    if (this.newest.get(open.uri)?.isWaiting) return;
    this.publishWhenSettled(open, diagnostics).catch((error: unknown) => {
      this.connection.console.error(`Could not check ${open.uri}: ${String(error)}`);
    });
  }

  /** For a file that is not open. */
  publishClosed(uri: string, diagnostics: readonly Diagnostic[]): void {
    const wasShown = this.shownClosed.delete(uri);
    if (diagnostics.length > 0) this.shownClosed.add(uri);
    if (diagnostics.length > 0 || wasShown) this.send(uri, diagnostics);
  }

  /** For a file that has just been closed. */
  clear(uri: string): void {
    this.newest.delete(uri);
    this.shownClosed.delete(uri);
    this.send(uri, []);
  }

  private async publishWhenSettled(open: Versioned, diagnosticsNow: DiagnosticsNow): Promise<void> {
    const publication = { isWaiting: true };
    const isNewest = (): boolean => this.newest.get(open.uri) === publication;
    this.newest.set(open.uri, publication);
    // No timer: the connection hands over one queued message a turn, so two quiet turns mean that
    // every edit that has arrived is applied.
    let version: number;
    do {
      version = open.version;
      await this.nextTurn();
      await this.nextTurn();
    } while (version !== open.version);
    publication.isWaiting = false;
    const diagnostics = isNewest() ? await diagnosticsNow() : [];
    if (isNewest()) this.send(open.uri, diagnostics, version);
  }

  private send(uri: string, found: readonly Diagnostic[], version?: number): void {
    const diagnostics = found.map((it) => toLspDiagnostic(uri, it));
    // A client that is shutting down may be gone.
    this.connection.sendDiagnostics({ uri, version, diagnostics }).catch(() => undefined);
  }
}
