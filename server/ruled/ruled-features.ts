// The open maps, atlases and label sets that a rule names: their diagnostics, hovers and quick fixes.
import type { Connection } from 'vscode-languageserver';
import type { Diagnostic } from '../../core/diagnostics';
import { diagnosticsToShow } from '../../core/ide';
import type { DiagnosticsPublisher } from '../lsp/diagnostics-publisher';
import { RULED } from '../../protocol';
import type { SolverFeatures } from '../lsp/solver-features';
import type { Workspace } from '../workspace/workspace';
import { fixesAt } from './fixes';
import { hoverAt } from './hover';
import { RuledDocument } from './ruled-document';

export class RuledFeatures {
  private readonly documents = new Map<string, RuledDocument>();

  constructor(
    connection: Connection,
    workspace: Workspace,
    private readonly publisher: DiagnosticsPublisher,
    private readonly solving: SolverFeatures,
    onDidClose: (uri: string) => void,
  ) {
    connection.onNotification(RULED.open, ({ textDocument }) => {
      this.documents.set(textDocument.uri, new RuledDocument(workspace, textDocument));
      this.publishSoon(textDocument.uri);
    });
    connection.onNotification(
      RULED.change,
      ({ textDocument: { uri, version }, contentChanges }) => {
        this.documents.get(uri)?.update(contentChanges, version);
        this.publishSoon(uri);
      },
    );
    connection.onNotification(RULED.close, ({ textDocument: { uri } }) => {
      if (this.documents.delete(uri)) onDidClose(uri);
    });
    connection.onRequest(RULED.hover, async ({ textDocument: { uri }, position }) => {
      const reading = await this.documents.get(uri)?.read();
      return (reading?.document && hoverAt(reading.document, position)) ?? null;
    });
    connection.onRequest(RULED.fixes, async ({ textDocument: { uri }, range }, token) => {
      const reading = await this.documents.get(uri)?.read();
      if (!reading?.document || token.isCancellationRequested) return [];
      return fixesAt(uri, reading.document, reading.ruling, range.start);
    });
    workspace.onDidChange((change) => {
      for (const [uri, open] of this.documents) if (open.follow(change)) this.publishSoon(uri);
    });
  }

  get(uri: string): RuledDocument | undefined {
    return this.documents.get(uri);
  }

  /** For when a `rules.rects` is edited. */
  readAllAgain(): void {
    for (const [uri, open] of this.documents) {
      open.forget();
      this.publishSoon(uri);
    }
  }

  publishSoon(uri: string): void {
    const open = this.documents.get(uri);
    if (open) this.publisher.publishSoon(open, () => this.diagnosticsOf(open));
  }

  private async diagnosticsOf(open: RuledDocument): Promise<Diagnostic[]> {
    const reading = await open.read();
    if (!reading || this.documents.get(open.uri) !== open) return [];
    const { document, refusal } = reading;
    if (!document) return [refusal];
    return diagnosticsToShow(
      document,
      open.lastEditedLine,
      this.solving.diagnosticsOf(open.uri, document),
    );
  }
}
