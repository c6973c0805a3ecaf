import type { Connection, Diagnostic } from 'vscode-languageserver';
import type { Finding } from '../../core/findings/finding';
import { findingsToShow, toDiagnostic } from '../../core/ide/diagnostics';
import type { NextTurn } from '../runtime';
import type { OpenDocument } from './open-document';

/** Publishes each document's diagnostics for its newest version, and skips the ones between. */
export class DiagnosticsPublisher {
  private readonly waiting = new Set<OpenDocument>();

  /** `verdictsOf` gives the findings of the verdicts that are known by now. */
  constructor(
    private readonly connection: Connection,
    private readonly nextTurn: NextTurn,
    private readonly verdictsOf: (open: OpenDocument) => readonly Finding[],
  ) {}

  publishSoon(open: OpenDocument): void {
    if (this.waiting.has(open)) return;
    this.waiting.add(open);
    this.publishWhenSettled(open).catch((error: unknown) => {
      this.connection.console.error(`Could not check ${open.uri}: ${String(error)}`);
    });
  }

  async clear(open: OpenDocument): Promise<void> {
    this.waiting.delete(open);
    await this.connection.sendDiagnostics({ uri: open.uri, diagnostics: [] });
  }

  private async publishWhenSettled(open: OpenDocument): Promise<void> {
    // No timer: the connection hands over one queued message a turn, so two quiet turns mean that
    // every edit that has arrived is applied.
    let version: number;
    do {
      version = open.version;
      await this.nextTurn();
      await this.nextTurn();
    } while (version !== open.version);
    if (!this.waiting.delete(open)) return;
    await this.connection.sendDiagnostics({ uri: open.uri, version, diagnostics: this.of(open) });
  }

  private of(open: OpenDocument): Diagnostic[] {
    const findings = findingsToShow(open.document, open.lastEditedLine, this.verdictsOf(open));
    return findings.map((found) => toDiagnostic(open.uri, found));
  }
}
