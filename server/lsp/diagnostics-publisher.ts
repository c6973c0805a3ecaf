import type { Connection } from 'vscode-languageserver';
import type { Diagnostic } from '../../core/diagnostics';
import { toLspDiagnostic } from '../../core/ide';
import type { NextTurn } from '../../core/tasks';
import type { OpenDocument } from '../workspace/open-document';
import { ignoreFailure } from './requests';

/** Resolves to undefined for a file that is not being checked. */
type Check = (open: OpenDocument) => Promise<readonly Diagnostic[] | undefined>;

/** Publishes each open file's diagnostics for its newest version, and skips the ones between. */
export class DiagnosticsPublisher {
  /** For each open file, the last publication that was requested. */
  private readonly newest = new Map<string, { isWaiting: boolean }>();
  /** The files for which the client is showing diagnostics. */
  private readonly shown = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly nextTurn: NextTurn,
    private readonly check: Check,
  ) {}

  publishSoon(open: OpenDocument): void {
    if (this.newest.get(open.uri)?.isWaiting) return;
    this.publishWhenSettled(open).catch((error: unknown) => {
      this.connection.console.error(`Could not check ${open.uri}: ${String(error)}`);
    });
  }

  /** Publishes the diagnostics of a file that is not open. */
  publishClosed(uri: string, diagnostics: readonly Diagnostic[]): void {
    if (diagnostics.length > 0 || this.shown.has(uri)) this.send(uri, diagnostics);
  }

  close({ uri, isRects }: OpenDocument): void {
    this.newest.delete(uri);
    if (isRects || this.shown.has(uri)) this.send(uri, []);
  }

  private async publishWhenSettled(open: OpenDocument): Promise<void> {
    const publication = { isWaiting: true };
    const isNewest = (): boolean => this.newest.get(open.uri) === publication;
    this.newest.set(open.uri, publication);
    // No timer: the connection delivers one queued message a turn, so two quiet turns mean that
    // every edit that has arrived is applied.
    let version: number;
    do {
      version = open.version;
      await this.nextTurn();
      await this.nextTurn();
    } while (version !== open.version);
    publication.isWaiting = false;
    const diagnostics = isNewest() ? await this.check(open) : undefined;
    if (isNewest() && (diagnostics || this.shown.has(open.uri)))
      this.send(open.uri, diagnostics ?? [], version);
  }

  private send(uri: string, found: readonly Diagnostic[], version?: number): void {
    if (found.length > 0) this.shown.add(uri);
    else this.shown.delete(uri);
    const diagnostics = found.map((it) => toLspDiagnostic(uri, it));
    ignoreFailure(this.connection.sendDiagnostics({ uri, version, diagnostics }));
  }
}
