import { TextDocuments, TextDocumentSyncKind, type Connection } from 'vscode-languageserver';
import { version } from '../../package.json';
import type { Runtime } from '../runtime';
import { Solver } from '../solving/solver';
import { DiagnosticsPublisher } from './diagnostics-publisher';
import { LanguageFeatures } from './language-features';
import { Mending } from './mending';
import { openDocuments } from './open-document';
import { watchSettings } from './settings';
import { SolverFeatures } from './solver-features';

/** Wires the server's parts to a connection, and starts to listen. */
export function startServer(connection: Connection, runtime: Runtime): void {
  const documents = new TextDocuments(openDocuments);
  const solver = new Solver(runtime);
  const solving: SolverFeatures = new SolverFeatures(connection, documents, solver, (open) =>
    publisher.publishSoon(open),
  );
  const publisher = new DiagnosticsPublisher(connection, runtime.nextTurn, (open) =>
    solving.findingsOf(open),
  );
  const features = new LanguageFeatures(connection, documents);
  const mending = new Mending(connection, documents, (open, field) =>
    solving.verdictOf(open, field),
  );

  connection.onInitialize((params) => {
    watchSettings(connection, params.capabilities, (settings) => {
      solving.setLiveLimit(settings.solver?.liveLimit);
      features.applySettings(settings);
    });
    return {
      serverInfo: { name: 'rects', version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        ...features.initialize(params),
        ...mending.initialize(params),
        ...solving.initialize(params),
      },
    };
  });
  documents.onDidChangeContent(({ document }) => publisher.publishSoon(document));
  documents.onDidClose(({ document }) => publisher.clear(document));

  documents.listen(connection);
  connection.listen();
}
