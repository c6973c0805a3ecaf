// The language server as a web worker.
import { BrowserMessageReader, BrowserMessageWriter } from 'vscode-languageserver/browser';
import { createConnection } from 'vscode-languageserver/browser';
import { lifecycleGuard } from '../lsp/lifecycle';
import type { WorkerGreeting } from '../../protocol';
import { startServer } from '../lsp/server';
import { browserRuntime } from './runtime';

declare const self: DedicatedWorkerGlobalScope;

self.onmessage = ({ data }: MessageEvent<WorkerGreeting>) => {
  // The reader takes over `onmessage`.
  const [reader, writer] = [new BrowserMessageReader(self), new BrowserMessageWriter(self)];
  const connection = createConnection(reader, writer, lifecycleGuard(writer));
  startServer(connection, browserRuntime(data.solverScript));
};
