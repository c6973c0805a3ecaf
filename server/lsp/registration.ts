// A client shows the server only `.rects` files unless it is asked for more. Any file may be matched
// by a rule, or be another's tileset, so the server asks for all of them, with a few features.
import {
  CodeActionKind,
  CodeActionRequest,
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
  HoverRequest,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import type { Connection, InitializeParams, ServerCapabilities } from 'vscode-languageserver';
import { URI } from 'vscode-uri';

const syncKind: TextDocumentSyncKind = TextDocumentSyncKind.Incremental;

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.rects`;

const CODE_ACTIONS = {
  codeActionKinds: [
    CodeActionKind.QuickFix,
    CodeActionKind.RefactorExtract,
    CodeActionKind.RefactorRewrite,
    FIX_ALL,
  ],
  resolveProvider: true,
};

export interface Registration {
  /** What is not registered dynamically. It applies to every file that the client sends. */
  readonly capabilities: ServerCapabilities;
  /** Call it once the client is initialized. */
  register(): Promise<unknown>;
}

export function registrationFor(connection: Connection, params: InitializeParams): Registration {
  const { synchronization, hover, codeAction } = params.capabilities.textDocument ?? {};
  const hasActions = codeAction?.codeActionLiteralSupport !== undefined;
  // Synchronization is static as well, so that no request can come before its document.
  const textDocumentSync = { openClose: true, change: syncKind };
  if (![synchronization, hover, codeAction].every((it) => it?.dynamicRegistration)) {
    const codeActionProvider = hasActions ? CODE_ACTIONS : undefined;
    return {
      capabilities: { textDocumentSync, hoverProvider: true, codeActionProvider },
      register: () => Promise.resolve(),
    };
  }

  const schemes = new Set([
    'file',
    ...(params.workspaceFolders ?? []).map(({ uri }) => URI.parse(uri).scheme),
  ]);
  const documentSelector = [{ language: 'rects' }, ...[...schemes].map((scheme) => ({ scheme }))];
  const { client } = connection;
  return {
    capabilities: { textDocumentSync },
    register: () =>
      Promise.all([
        // Changes come first, so that none is lost between a document's opening and this.
        client.register(DidChangeTextDocumentNotification.type, { documentSelector, syncKind }),
        client.register(DidCloseTextDocumentNotification.type, { documentSelector }),
        client.register(DidOpenTextDocumentNotification.type, { documentSelector }),
        client.register(HoverRequest.type, { documentSelector }),
        hasActions &&
          client.register(CodeActionRequest.type, { documentSelector, ...CODE_ACTIONS }),
      ]),
  };
}
