// Quick fixes and formatting over the protocol.
import { CodeActionKind, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type {
  ClientCapabilities,
  CodeAction,
  CodeActionParams,
  Connection,
  DocumentFormattingParams,
  InitializeParams,
  Range,
  ServerCapabilities,
  TextDocuments,
  TextEdit,
} from 'vscode-languageserver';
import * as ide from '../../core/ide';
import type { Verdict } from '../../core/solver/verdict';
import type { OpenDocument } from './open-document';
import { workspaceEdit } from './workspace-edit';

/** What an unresolved action remembers. Its title says which of the line's fixes it is. */
interface FixPlace {
  readonly uri: string;
  readonly line: number;
}

export class Mending {
  private client: ClientCapabilities = {};

  constructor(
    connection: Connection,
    private readonly documents: TextDocuments<OpenDocument>,
    private readonly verdictOf: (open: OpenDocument, field: number) => Verdict | undefined,
  ) {
    connection.onCodeAction((params) => this.actionsFor(params));
    connection.onCodeActionResolve((action) => this.resolve(action));
    connection.onDocumentFormatting((params) => this.format(params));
    connection.onDocumentRangeFormatting((params) => this.format(params, params.range));
  }

  initialize({ capabilities }: InitializeParams): ServerCapabilities {
    this.client = capabilities;
    return {
      codeActionProvider: capabilities.textDocument?.codeAction?.codeActionLiteralSupport
        ? { codeActionKinds: [CodeActionKind.QuickFix], resolveProvider: true }
        : true,
      documentFormattingProvider: true,
      documentRangeFormattingProvider: true,
    };
  }

  private actionsFor({ textDocument: { uri }, range, context }: CodeActionParams): CodeAction[] {
    const open = this.documents.get(uri);
    const isWanted = context.only?.some((kind) => CodeActionKind.QuickFix.startsWith(kind)) ?? true;
    if (!open || !isWanted) return [];
    // An editor does not check an action's edit against the version, so it is made as late as may be.
    const resolves =
      this.client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
    return this.fixesIn(open, range).map(({ title, line, finding, isPreferred, edits }) => ({
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: finding && [ide.toDiagnostic(uri, finding)],
      isPreferred,
      ...(resolves
        ? { data: { uri, line } satisfies FixPlace }
        : { edit: workspaceEdit(this.client, open, edits) }),
    }));
  }

  private resolve(action: CodeAction): CodeAction {
    const place = action.data as FixPlace | undefined;
    if (!place) return action;
    const open = this.documents.get(place.uri);
    const start = { line: place.line, character: 0 };
    const fix =
      open && this.fixesIn(open, { start, end: start }).find(({ title }) => title === action.title);
    if (!fix)
      throw new ResponseError(
        LSPErrorCodes.ContentModified,
        'The text has changed, and this fix no longer applies.',
      );
    return { ...action, edit: workspaceEdit(this.client, open, fix.edits) };
  }

  private fixesIn(open: OpenDocument, range: Range): ide.QuickFix[] {
    return ide.quickFixesIn(open.document, range, (field) => this.verdictOf(open, field));
  }

  private format({ textDocument }: DocumentFormattingParams, range?: Range): TextEdit[] {
    const open = this.documents.get(textDocument.uri);
    return open ? ide.formattingEdits(open.document, range) : [];
  }
}
