// A solver's thread in Node.
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { createMessageConnection, PortMessageReader, PortMessageWriter } from 'vscode-jsonrpc/node';
import { serveSearches } from '../solving/serve-searches';

if (parentPort) {
  const [reader, writer] = [new PortMessageReader(parentPort), new PortMessageWriter(parentPort)];
  serveSearches(createMessageConnection(reader, writer), () => setImmediate());
}
