// A solver's thread in a browser.
import { BrowserMessageReader, BrowserMessageWriter } from 'vscode-jsonrpc/browser';
import { createMessageConnection } from 'vscode-jsonrpc/browser';
import { serveSearches } from '../solving/serve-searches';
import { nextTurn } from './next-turn';

declare const self: DedicatedWorkerGlobalScope;

const [reader, writer] = [new BrowserMessageReader(self), new BrowserMessageWriter(self)];
serveSearches(createMessageConnection(reader, writer), nextTurn);
