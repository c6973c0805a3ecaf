// Helpers for answering requests.
import type {
  CancellationToken,
  ClientCapabilities,
  Connection,
  TextEdit,
  WorkspaceEdit,
} from 'vscode-languageserver';
import { LONG_PROGRESS, type LongProgress } from '../../protocol';
import type { OpenDocument } from '../workspace/open-document';

const MS_BETWEEN_REPORTS = 100;

/** Returns a signal that aborts when any of the tokens is cancelled. */
export function signalOf(...tokens: CancellationToken[]): AbortSignal {
  const controller = new AbortController();
  for (const token of tokens) {
    if (token.isCancellationRequested) controller.abort();
    token.onCancellationRequested(() => controller.abort());
  }
  return controller.signal;
}

/** Returns a function that reports a request's progress. It may be called at any rate. */
export function progressReporter(
  connection: Connection,
  token: string,
): (progress: LongProgress) => void {
  let reportedAt = -Infinity;
  return (progress) => {
    if (performance.now() - reportedAt < MS_BETWEEN_REPORTS) return;
    reportedAt = performance.now();
    ignoreFailure(connection.sendProgress(LONG_PROGRESS, token, progress));
  };
}

/** Ignores the failure of a message that needs no answer, since the client may be shutting down. */
export function ignoreFailure(sent: Promise<unknown>): void {
  sent.catch(() => undefined);
}

/** Includes the version where the client accepts one, so that the edit cannot hit a later text. */
export function workspaceEdit(
  client: ClientCapabilities,
  { uri, version }: Pick<OpenDocument, 'uri'> & { readonly version: number | null },
  edits: readonly TextEdit[],
): WorkspaceEdit {
  return client.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits: [...edits] }] }
    : { changes: { [uri]: [...edits] } };
}
