import { TextDocuments, TextDocumentSyncKind, type Connection } from 'vscode-languageserver';
import { version } from '../../package.json';
import { DiagnosticsPublisher } from './diagnostics-publisher';
import { LanguageFeatures } from './language-features';
import { Mending } from './mending';
import { openDocuments } from './open-document';
import { watchSettings } from './settings';
import { Solving } from './solving';

/** Wires the server's parts to a connection, and starts to listen. */
export function startServer(connection: Connection): void {
  const documents = new TextDocuments(openDocuments);
  const solving: Solving = new Solving(connection, documents, (open) =>
    publisher.publishSoon(open),
  );
  const publisher = new DiagnosticsPublisher(connection, (open) => solving.findingsOf(open));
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
