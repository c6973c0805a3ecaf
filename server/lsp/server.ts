import { TextDocuments, TextDocumentSyncKind, type Connection } from 'vscode-languageserver';
import { version } from '../../package.json';
import { DiagnosticsPublisher } from './diagnostics-publisher';
import { openDocuments } from './open-document';

/** Wires the server's parts to a connection, and starts to listen. */
export function startServer(connection: Connection): void {
  const documents = new TextDocuments(openDocuments);
  const publisher = new DiagnosticsPublisher(connection, () => []);

  connection.onInitialize(() => ({
    serverInfo: { name: 'rects', version },
    capabilities: {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    },
  }));
  documents.onDidChangeContent(({ document }) => publisher.publishSoon(document));
  documents.onDidClose(({ document }) => publisher.clear(document));

  documents.listen(connection);
  connection.listen();
}
