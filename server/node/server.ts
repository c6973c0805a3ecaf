// The language server as a process, on standard input and output.
import { createConnection, StreamMessageWriter } from 'vscode-languageserver/node';
import { lifecycleGuard } from '../lsp/lifecycle';
import { startServer } from '../lsp/server';
import { nodeRuntime } from './runtime';

const writer = new StreamMessageWriter(process.stdout);
// Given the stream itself, the library ends the process when that closes.
const connection = createConnection(process.stdin as never, writer, lifecycleGuard(writer));
startServer(connection, nodeRuntime(__dirname));
