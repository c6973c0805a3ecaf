import type { ClientCapabilities, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import type { OpenDocument } from './open-document';

/** With its version where the client takes one, so that it is not applied to a later text. */
export function workspaceEdit(
  client: ClientCapabilities,
  { uri, version }: OpenDocument,
  edits: readonly TextEdit[],
): WorkspaceEdit {
  return client.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits: [...edits] }] }
    : { changes: { [uri]: [...edits] } };
}
