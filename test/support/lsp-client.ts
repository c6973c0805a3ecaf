import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { cliPath } from './cli';

export const URI = 'file:///test.rects';

export const at = (line: number, character: number) => ({ line, character });

/** A content change that replaces a range, or inserts where no end is given. */
export const change = (text: string, start, end = start) => ({ range: { start, end }, text });

/**
 * Starts the built server, and talks to it over standard input and output as an editor does.
 * `handlers` answers the server's own requests, by method.
 */
export function spawnClient({ nodeArgs = [], args = [], handlers = {}, command = cliPath } = {}) {
  const server = spawn(process.execPath, [...nodeArgs, command, 'lsp', ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const events = new EventEmitter();
  const published = new Map();
  const versions = new Map();
  const loggedErrors: string[] = [];
  connection.onNotification('textDocument/publishDiagnostics', (it) => {
    published.set(it.uri, it);
    events.emit('published', it);
  });
  connection.onNotification('window/logMessage', ({ type, message }) => {
    if (type === 1) loggedErrors.push(message);
  });
  connection.onRequest((method, it) => handlers[method]?.(it) ?? null);
  // So that a request to a server that has died fails, and does not wait.
  connection.onClose(() => connection.dispose());
  connection.listen();

  const nextVersion = (uri) => versions.set(uri, (versions.get(uri) ?? 0) + 1).get(uri);

  /** The newest or next publication for a document that satisfies `holds`. */
  async function publication(holds, uri = URI) {
    while (!published.has(uri) || !holds(published.get(uri))) await once(events, 'published');
    return published.get(uri);
  }

  return {
    server,
    exited,
    connection,
    events,
    loggedErrors,
    publication,
    version: (uri = URI) => versions.get(uri),
    open: (text, uri = URI) =>
      connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri, languageId: 'rects', version: nextVersion(uri), text },
      }),
    edit: (contentChanges, uri = URI) =>
      connection.sendNotification('textDocument/didChange', {
        textDocument: { uri, version: nextVersion(uri) },
        contentChanges,
      }),
    close: (uri = URI) =>
      connection.sendNotification('textDocument/didClose', { textDocument: { uri } }),
    /** The diagnostics of the newest version, once they satisfy `holds`. */
    async diagnostics(uri = URI, holds = (diagnostics) => Boolean(diagnostics)) {
      const isWanted = (it) => it.version === versions.get(uri) && holds(it.diagnostics);
      return (await publication(isWanted, uri)).diagnostics;
    },
    /** Sends `textDocument/METHOD`. */
    ask: (method, more = {}, uri = URI) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...more }),
    async stop() {
      await connection.sendRequest('shutdown');
      await connection.sendNotification('exit');
      const [code] = await exited;
      connection.dispose();
      return code;
    },
  };
}

/** As `spawnClient`, and initializes the server with `params`. */
export async function startClient({ params = {}, ...options } = {}) {
  const client = spawnClient(options);
  const initialize = { processId: process.pid, rootUri: null, capabilities: {}, ...params };
  const { capabilities } = await client.connection.sendRequest('initialize', initialize);
  await client.connection.sendNotification('initialized', {});
  return { ...client, capabilities };
}
