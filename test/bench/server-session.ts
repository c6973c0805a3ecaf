import { EventEmitter, once } from 'node:events';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
  type Diagnostic,
  type DocumentDiagnosticReport,
  type TextDocumentContentChangeEvent as Change,
} from 'vscode-languageserver/node';
import { startMeasured } from './measured-process';
import { PATIENCE_MS, type Run } from './race';

export interface Server {
  readonly program: string;
  readonly languageId: string;
  /** Whether to ask for diagnostics rather than wait for them. */
  readonly pulls: boolean;
}

export type Session = Awaited<ReturnType<typeof startSession>>;

/** A language server on standard input and output, with one document. */
export async function startSession({ program, languageId, pulls }: Server) {
  const { child, peakBytes } = startMeasured([program, '--stdio']);
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout!),
    new StreamMessageWriter(child.stdin!),
  );
  const published = new EventEmitter();
  connection.onNotification('textDocument/publishDiagnostics', ({ version, diagnostics }) => {
    published.emit(`version ${version}`, diagnostics);
  });
  connection.onClose(() => connection.dispose());
  connection.listen();
  const capabilities = { textDocument: pulls ? { diagnostic: {} } : {} };
  await connection.sendRequest('initialize', { processId: process.pid, capabilities });
  await connection.sendNotification('initialized', {});

  const uri = `file:///layout.${languageId}`;
  let version = 0;

  async function diagnostics(): Promise<Diagnostic[]> {
    if (!pulls) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      return (await once(published, `version ${version}`, { signal }))[0];
    }
    const params = { textDocument: { uri } };
    const report: DocumentDiagnosticReport = await connection.sendRequest(
      'textDocument/diagnostic',
      params,
    );
    return report.kind === 'full' ? report.items : [];
  }

  /** Times a notification until its diagnostics arrive. The answer is the line of the first error. */
  async function send(method: string, params: object): Promise<Run> {
    const start = performance.now();
    const [, found] = await Promise.all([
      connection.sendNotification(method, params),
      diagnostics(),
    ]);
    const ms = performance.now() - start;
    return { ms, answer: found.find(({ severity }) => severity === 1)?.range.start.line ?? 'none' };
  }

  return {
    open: (text: string) =>
      send('textDocument/didOpen', { textDocument: { uri, languageId, version: ++version, text } }),
    edit: (change: Change) =>
      send('textDocument/didChange', {
        textDocument: { uri, version: ++version },
        contentChanges: [change],
      }),
    /** Ends the server, and gives its peak memory in bytes. */
    async stop(): Promise<number> {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      return peakBytes;
    },
  };
}
