// Starts the language server in a worker, and connects CodeMirror's language client to it.
import { LSPClient, type LSPClientExtension, type Transport } from '@codemirror/lsp-client';
import type { Extension } from '@codemirror/state';
import DOMPurify from 'dompurify';
import { BrowserMessageReader, BrowserMessageWriter } from 'vscode-jsonrpc/browser';
import { createMessageConnection, type MessageConnection } from 'vscode-jsonrpc/browser';
import type { TextEdit, WorkspaceEdit } from 'vscode-languageserver-types';
import { LENS_COMMANDS } from '../../core/ide';
import { nameOf } from '../../core/project';
import {
  serveFileSystem,
  uriOfPath,
  type ClientOptions,
  type WorkerGreeting,
} from '../../protocol';
import type { FileStore } from './files/store';

/** The longest that a timer can wait. A request takes as long as its file is large. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** What the page adds to the abilities of CodeMirror's client. */
const CAPABILITIES = {
  textDocument: {
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } },
    publishDiagnostics: { versionSupport: true },
    semanticTokens: {
      requests: { range: true },
      tokenTypes: [],
      tokenModifiers: [],
      formats: ['relative'],
    },
  },
  workspace: {
    codeLens: { refreshSupport: true },
    inlayHint: { refreshSupport: true },
    workspaceEdit: { documentChanges: true, resourceOperations: ['create'] },
  },
};

export interface LanguageServer {
  /** For the features that CodeMirror's client lacks, and for the preview. */
  readonly connection: MessageConnection;
  readonly client: LSPClient;
}

export async function startLanguageServer(
  store: FileStore,
  extensions: readonly (Extension | LSPClientExtension)[],
): Promise<LanguageServer> {
  // The solver's script is loaded now, so that the page goes on working with no network.
  const solverScript = URL.createObjectURL(await (await fetch('solver-worker.js')).blob());
  const worker = new Worker('server.js');
  worker.postMessage({ solverScript } satisfies WorkerGreeting);
  const connection = createMessageConnection(
    new BrowserMessageReader(worker),
    new BrowserMessageWriter(worker),
  );
  serveFileSystem(connection, store);
  connection.onRequest('window/workDoneProgress/create', () => null);
  connection.listen();

  const options: ClientOptions = {
    readsFiles: true,
    commands: [LENS_COMMANDS.play, LENS_COMMANDS.showSolution],
  };
  const client = new LSPClient({
    initializationOptions: options,
    timeout: NO_TIMEOUT,
    sanitizeHTML: (html) =>
      DOMPurify.sanitize(html, { FORBID_TAGS: ['a', 'img', 'form', 'style'] }),
    extensions: [{ clientCapabilities: CAPABILITIES }, ...extensions],
  });
  await client.connect(transportOver(connection, store.root)).initializing;
  return { connection, client };
}

/** Lets CodeMirror's client share a connection. It keeps its own request ids, so it cannot cancel. */
function transportOver(connection: MessageConnection, root: string): Transport {
  const handlers = new Set<(message: string) => void>();
  const deliver = (message: object): void => handlers.forEach((it) => it(JSON.stringify(message)));
  connection.onNotification((method, params) => deliver({ method, params }));
  return {
    subscribe: (handler) => void handlers.add(handler),
    unsubscribe: (handler) => void handlers.delete(handler),
    send(message) {
      const { id, method, params } = JSON.parse(message) as {
        id?: number;
        method: string;
        params: object;
      };
      if (id === undefined) {
        if (method !== '$/cancelRequest') void connection.sendNotification(method, params);
        return;
      }
      const workspaceFolders = [{ uri: uriOfPath(root), name: nameOf(root) }];
      connection
        .sendRequest(method, method === 'initialize' ? { ...params, workspaceFolders } : params)
        .then(
          (result) =>
            deliver({
              id,
              result:
                method === 'textDocument/rename'
                  ? asChanges(result as WorkspaceEdit | null)
                  : result,
            }),
          (error: unknown) => {
            const { code, message } = error as { code?: number; message: string };
            deliver({ id, error: { code, message } });
          },
        );
    },
  };
}

/** CodeMirror's rename reads only `changes`. */
function asChanges(edit: WorkspaceEdit | null): WorkspaceEdit | null {
  return edit && { changes: Object.fromEntries(editsByFile(edit)) };
}

/** A file that the edit creates is one that has edits and does not exist yet. */
export function editsByFile({
  changes = {},
  documentChanges = [],
}: WorkspaceEdit): [uri: string, TextEdit[]][] {
  const versioned = documentChanges.flatMap((change): [string, TextEdit[]][] =>
    'textDocument' in change
      ? [[change.textDocument.uri, change.edits.filter((it) => 'newText' in it)]]
      : [],
  );
  return [...Object.entries(changes), ...versioned];
}
