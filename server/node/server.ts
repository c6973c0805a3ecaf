// The language server as a process, on standard input and output.
import path from 'node:path';
import { createConnection, StreamMessageWriter } from 'vscode-languageserver/node';
import { lifecycleGuard } from '../lsp/lifecycle';
import { startServer } from '../lsp/server';
import { diagnosticsEncoder } from './diagnostics-encoder';
import { nodeRuntime } from './runtime';

const writer = new StreamMessageWriter(process.stdout, {
  contentTypeEncoder: diagnosticsEncoder,
});
// Given the stream itself, the library ends the process when that closes.
const connection = createConnection(process.stdin as never, writer, lifecycleGuard(writer));
startServer(connection, nodeRuntime(path.join(__dirname, 'solver-worker.js')));
