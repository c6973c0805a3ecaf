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
  Command,
  Connection,
  InitializeParams,
  Range,
  ServerCapabilities,
  TextDocuments,
  WorkspaceEdit,
} from 'vscode-languageserver';
import * as ide from '../../core/ide';
import type { Verdict } from '../../core/solver';
import type { CommandHandler } from './command-handler';
import type { OpenDocument } from './open-document';
import { workspaceEdit } from './workspace-edit';

/** What a client that takes only commands runs. The server then asks it to apply the edit. */
const APPLY_COMMAND = 'rects.applyCodeAction';

/** Enough to find an action again, since an editor does not check its edit against the version. */
interface ActionKey {
  readonly uri: string;
  readonly range: Range;
  readonly title: string;
}

export class CodeActions {
  readonly commands = new Map<string, CommandHandler>([
    [APPLY_COMMAND, ([key]) => this.apply(key)],
  ]);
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
    return capabilities.workspace?.applyEdit ? { codeActionProvider: true } : {};
  }

  private get takesLiterals(): boolean {
    return this.client.textDocument?.codeAction?.codeActionLiteralSupport !== undefined;
  }

  private offer({
    textDocument: { uri },
    range,
    context,
  }: CodeActionParams): (CodeAction | Command)[] {
    const open = this.documents.get(uri);
    if (!open || !(this.takesLiterals || this.client.workspace?.applyEdit)) return [];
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

  private forClient(open: OpenDocument, action: ide.Action): CodeAction | Command {
    const { title, kind, range, diagnostic, isPreferred, edits } = action;
    const key: ActionKey = { uri: open.uri, range, title };
    if (!this.takesLiterals) return { title, command: APPLY_COMMAND, arguments: [key] };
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

  private async apply(key: unknown): Promise<null> {
    if (typeof key !== 'object' || key === null) {
      throw new ResponseError(
        LSPErrorCodes.RequestFailed,
        `The server cannot run ${APPLY_COMMAND} like this.`,
      );
    }
    const action = key as ActionKey;
    await this.connection.workspace.applyEdit({ label: action.title, edit: this.editOf(action) });
    return null;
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
