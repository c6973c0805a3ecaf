import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { createConnection } from 'vscode-languageserver';
import {
  createMessageConnection,
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { lifecycleGuard } from '../../server/lsp/lifecycle';
import { startServer } from '../../server/lsp/server';
import { nodeRuntime } from '../../server/node/runtime';
import { cliPath } from './cli';

export const URI = 'file:///test.rects';

export const at = (line: number, character: number) => ({ line, character });

/** A content change that replaces a range, or inserts where no end is given. */
export const change = (text: string, start, end = start) => ({ range: { start, end }, text });

/** The built server, as `rects lsp`. */
function spawnServer({ nodeArgs = [], args = [], command = cliPath }) {
  const server = spawn(process.execPath, [...nodeArgs, command, 'lsp', ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  return { stdin: server.stdin, stdout: server.stdout, exited: once(server, 'exit') };
}

/** The same from its source, in this process, which is many times quicker. Only its threads are built. */
function serveHere(hasDisk: boolean) {
  const [stdin, stdout] = [new PassThrough(), new PassThrough()];
  const writer = new StreamMessageWriter(stdout);
  const runtime = nodeRuntime(path.dirname(cliPath), 10);
  const threads = [];
  const startThread = (receive) => (threads[threads.length] = runtime.startThread(receive));
  const life = new EventEmitter();
  const exit = (code) => {
    for (const thread of threads) thread.terminate();
    // A search that is cut off starts the next, which must get no thread.
    runtime.startThread = () => assert.fail('The server has ended.');
    life.emit('exit', code, null);
  };
  const connection = createConnection(
    (logger) =>
      createProtocolConnection(
        new StreamMessageReader(stdin),
        writer,
        logger,
        lifecycleGuard(writer),
      ),
    { initialize() {}, shutdownReceived: false, exit },
  );
  startServer(connection, { ...runtime, startThread, disk: hasDisk ? runtime.disk : undefined });
  return { stdin, stdout, exited: once(life, 'exit') };
}

/**
 * Starts a server, and talks to it as an editor does. `handlers` answers the server's own requests,
 * by method. With `command`, `args` or `nodeArgs`, the server is a process of its own.
 */
export function connectClient({ handlers = {}, hasDisk = false, ...forProcess } = {}) {
  const server = Object.keys(forProcess).length > 0 ? spawnServer(forProcess) : serveHere(hasDisk);
  const { exited } = server;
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
    open: (text, uri = URI, languageId = 'rects') =>
      connection.sendNotification('textDocument/didOpen', {
        textDocument: { uri, languageId, version: nextVersion(uri), text },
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

/** As `connectClient`, and initializes the server with `params`. */
export async function startClient({ params = {}, ...options } = {}) {
  const client = connectClient(options);
  const initialize = { processId: process.pid, rootUri: null, capabilities: {}, ...params };
  const { capabilities } = await client.connection.sendRequest('initialize', initialize);
  await client.connection.sendNotification('initialized', {});
  return { ...client, capabilities };
}
