import type { Connection } from 'vscode-languageserver';
import type { Finding } from '../../core/findings';
import { toDiagnostic } from '../../core/ide';
import type { NextTurn } from '../runtime';

/** A file that is open in the editor. */
export interface Versioned {
  readonly uri: string;
  readonly version: number;
}

type FindingsNow = () => readonly Finding[] | Promise<readonly Finding[]>;

/** Publishes each open file's diagnostics for its newest version, and skips the ones between. */
export class DiagnosticsPublisher {
  /** For each open file, the last publication that was asked for. */
  private readonly newest = new Map<string, { isWaiting: boolean }>();
  /** The files that are not open, and have findings in view. */
  private readonly shownClosed = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly nextTurn: NextTurn,
  ) {}

  publishSoon(open: Versioned, findings: FindingsNow): void {
    if (this.newest.get(open.uri)?.isWaiting) return;
    this.publishWhenSettled(open, findings).catch((error: unknown) => {
      this.connection.console.error(`Could not check ${open.uri}: ${String(error)}`);
    });
  }

  /** For a file that is not open. */
  publishClosed(uri: string, findings: readonly Finding[]): void {
    const wasShown = this.shownClosed.delete(uri);
    if (findings.length > 0) this.shownClosed.add(uri);
    if (findings.length > 0 || wasShown) this.send(uri, findings);
  }

  /** For a file that has just been closed. */
  clear(uri: string): void {
    this.newest.delete(uri);
    this.shownClosed.delete(uri);
    this.send(uri, []);
  }

  private async publishWhenSettled(open: Versioned, findingsNow: FindingsNow): Promise<void> {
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
    const findings = isNewest() ? await findingsNow() : [];
    if (isNewest()) this.send(open.uri, findings, version);
  }

  private send(uri: string, findings: readonly Finding[], version?: number): void {
    const diagnostics = findings.map((found) => toDiagnostic(uri, found));
    // A client that is shutting down may be gone.
    this.connection.sendDiagnostics({ uri, version, diagnostics }).catch(() => undefined);
  }
}
