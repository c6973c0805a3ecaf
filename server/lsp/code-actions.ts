// Quick fixes and refactorings over the protocol.
import {
  CodeActionKind,
  CodeActionTriggerKind,
  LSPErrorCodes,
  ResponseError,
} from 'vscode-languageserver';
import type {
  ClientCapabilities,
  CodeAction,
  CodeActionParams,
  Connection,
  InitializeParams,
  Range,
  ServerCapabilities,
  TextDocuments,
  WorkspaceEdit,
} from 'vscode-languageserver';
import * as ide from '../../core/ide';
import type { Verdict } from '../../core/solver';
import type { OpenDocument } from './open-document';
import { workspaceEdit } from './workspace-edit';

/** Enough to find an action again, since an editor does not check its edit against the version. */
interface ActionKey {
  readonly uri: string;
  readonly range: Range;
  readonly title: string;
}

export class CodeActions {
  private client: ClientCapabilities = {};

  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<OpenDocument>,
    private readonly verdictOf: (open: OpenDocument, field: number) => Verdict | undefined,
  ) {
    connection.onCodeAction((params) => this.offer(params));
    connection.onCodeActionResolve((action) =>
      action.data ? { ...action, edit: this.editOf(action.data as ActionKey) } : action,
    );
  }

  initialize({ capabilities }: InitializeParams): ServerCapabilities {
    this.client = capabilities;
    if (this.takesLiterals) {
      const codeActionKinds = [
        CodeActionKind.QuickFix,
        CodeActionKind.RefactorExtract,
        CodeActionKind.RefactorRewrite,
      ];
      return { codeActionProvider: { codeActionKinds, resolveProvider: true } };
    }
    return {};
  }

  private get takesLiterals(): boolean {
    return this.client.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  }

  private offer({ textDocument: { uri }, range, context }: CodeActionParams): CodeAction[] {
    const open = this.documents.get(uri);
    if (!open || !this.takesLiterals) return [];
    const isWanted = (kind: string): boolean =>
      context.only?.some((only) => only === '' || `${kind}.`.startsWith(`${only}.`)) ?? true;
    // Every number can be extracted, so a light bulb for that would follow the cursor everywhere.
    const isPassing = context.triggerKind === CodeActionTriggerKind.Automatic && ide.isEmpty(range);
    const actions = [
      ...(isWanted(CodeActionKind.QuickFix) ? this.quickFixes(open, range) : []),
      ...(isPassing ? [] : ide.refactoringsIn(open.document, range)),
    ];
    return actions
      .filter(({ kind }) => isWanted(kind))
      .map((action) => this.forClient(open, action));
  }

  private forClient(open: OpenDocument, action: ide.Action): CodeAction {
    const { title, kind, range, diagnostic, isPreferred, edits } = action;
    const key: ActionKey = { uri: open.uri, range, title };
    const resolves =
      this.client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
    return {
      title,
      kind,
      diagnostics: diagnostic && [ide.toLspDiagnostic(open.uri, diagnostic)],
      isPreferred,
      ...(resolves ? { data: key } : { edit: workspaceEdit(this.client, open, edits) }),
    };
  }

  /** Made from the text as it is now. */
  private editOf({ uri, range, title }: ActionKey): WorkspaceEdit {
    const open = this.documents.get(uri);
    const hasTitle = (action: ide.Action): boolean => action.title === title;
    const action =
      open &&
      (this.quickFixes(open, range).find(hasTitle) ??
        ide.refactoringsIn(open.document, range).find(hasTitle));
    if (action) return workspaceEdit(this.client, open, action.edits);
    throw new ResponseError(
      LSPErrorCodes.ContentModified,
      'The text has changed, and this action no longer applies.',
    );
  }

  private quickFixes(open: OpenDocument, range: Range): ide.Action[] {
    return ide.quickFixesIn(open.document, range, (field) => this.verdictOf(open, field));
  }
}
