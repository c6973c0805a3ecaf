// The language server's process. Its arguments name the transport: --stdio or --node-ipc.
import { createConnection } from 'vscode-languageserver/node';
import { startServer } from './server';

startServer(createConnection());
