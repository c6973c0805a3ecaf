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
  WorkspaceEdit,
} from 'vscode-languageserver';
import { rangeOf, type Diagnostic } from '../../core/diagnostics';
import * as ide from '../../core/ide';
import { clientOptionsOf, SAVE_COMMAND, uriOfPath } from '../../protocol';
import type { Workspace } from '../workspace/workspace';
import { acceptFixes, allowFixes, fixAllEdits, type OtherFileFix } from './project-fixes';
import { FIX_ALL } from './registration';
import { workspaceEdit } from './requests';
import type { SolverFeatures } from './solver-features';

/** A label file may have thousands of objects on one line. */
const MAX_DIAGNOSTICS = 12;

interface Offer extends Omit<ide.Action, 'edits'> {
  /** The file that it edits, if that is not the open one. */
  readonly otherFile?: string;
  /** It may be slow, so it is not called until the user picks the action, if the client allows. */
  readonly edit: () => WorkspaceEdit | Promise<WorkspaceEdit>;
}

/** Enough to find an action again, since an editor does not check its edit against the version. */
interface ActionKey extends Pick<Offer, 'range' | 'title' | 'kind'> {
  readonly uri: string;
}

export class CodeActions {
  private client: ClientCapabilities = {};
  private canSave = false;

  constructor(
    connection: Connection,
    private readonly workspace: Workspace,
    private readonly solving: SolverFeatures,
  ) {
    connection.onCodeAction((params) => this.actionsFor(params));
    connection.onCodeActionResolve(async (action) =>
      action.data ? { ...action, edit: await this.editOf(action.data as ActionKey) } : action,
    );
  }

  initialize(params: InitializeParams): void {
    this.client = params.capabilities;
    this.canSave = clientOptionsOf(params).commands.includes(SAVE_COMMAND);
  }

  private async actionsFor({
    textDocument: { uri },
    range,
    context,
  }: CodeActionParams): Promise<CodeAction[]> {
    const { codeActionLiteralSupport, resolveSupport } = this.client.textDocument?.codeAction ?? {};
    if (!codeActionLiteralSupport) return [];
    // Every number can be extracted, so a light bulb for that would follow the cursor everywhere.
    const { start, end } = range;
    const isCursorMove =
      context.triggerKind === CodeActionTriggerKind.Automatic &&
      start.line === end.line &&
      start.character === end.character;
    const only = context.only ?? [
      CodeActionKind.QuickFix,
      ...(isCursorMove ? [] : [CodeActionKind.Refactor]),
    ];
    const resolves = resolveSupport?.properties.includes('edit');
    const actions = (await this.offersFor(uri, range, only)).map(
      async (offer): Promise<CodeAction> => {
        const { title, kind, diagnostic, isPreferred, otherFile } = offer;
        const data: ActionKey = { uri, range: offer.range, title, kind };
        return {
          title,
          kind,
          diagnostics: diagnostic && [ide.toLspDiagnostic(uri, diagnostic)],
          isPreferred,
          // `rects check` reads only saved files.
          command:
            otherFile && this.canSave
              ? { title: 'Save', command: SAVE_COMMAND, arguments: [otherFile] }
              : undefined,
          ...(resolves ? { data } : { edit: await offer.edit() }),
        };
      },
    );
    return Promise.all(actions);
  }

  /** Computes the edit from the text as it is now. */
  private async editOf({ uri, range, title, kind }: ActionKey): Promise<WorkspaceEdit> {
    const offers = (await this.offersFor(uri, range, [kind])).filter((it) => it.title === title);
    const offer =
      offers.find((it) => it.range.start.character === range.start.character) ?? offers.at(0);
    if (offer) return offer.edit();
    throw new ResponseError(
      LSPErrorCodes.ContentModified,
      'The text has changed, and this action no longer applies.',
    );
  }

  private async offersFor(uri: string, range: Range, only: readonly string[]): Promise<Offer[]> {
    const open = this.workspace.get(uri);
    const version = open?.version;
    const file = open && (await this.workspace.load(open));
    if (!open || !file?.document || version !== open.version) return [];

    const isWanted = (kind: string): boolean =>
      only.some((it) => it === '' || `${kind}.`.startsWith(`${it}.`));
    const { document, accepted } = file;
    const isShown = (it: Diagnostic | undefined): boolean => !it || !accepted?.has(document, it);
    const actions: ide.Action[] = [];
    const elsewhere = new Map<string, Offer>();
    if (isWanted(CodeActionKind.QuickFix)) {
      actions.push(
        ...ide.quickFixesIn(document, range, (field) => this.solving.verdictOf(open, field)),
      );
      for (const diagnostic of [...document.diagnostics({ range })]
        .slice(0, MAX_DIAGNOSTICS)
        .filter(isShown)) {
        const fixes = [
          ...allowFixes(file, diagnostic),
          ...(await acceptFixes(this.workspace, file, diagnostic)),
        ];
        for (const fix of fixes.filter((it) => !elsewhere.has(it.title) && this.canApply(it))) {
          elsewhere.set(fix.title, this.offerOf(fix, diagnostic));
        }
      }
    }
    if (
      document.rects &&
      [CodeActionKind.RefactorExtract, CodeActionKind.RefactorRewrite].some(isWanted)
    ) {
      actions.push(...ide.refactoringsIn(document.rects, range));
    }
    const edits = isWanted(FIX_ALL) ? fixAllEdits(file) : [];
    if (edits.length > 0)
      actions.push({ title: 'Apply all safe fixes', kind: FIX_ALL, range, edits });

    const own = actions
      .filter(({ kind, diagnostic }) => isWanted(kind) && isShown(diagnostic))
      .map(({ edits, ...action }) => ({
        ...action,
        edit: () => workspaceEdit(this.client, { uri, version }, edits),
      }));
    return [...own, ...elsewhere.values()];
  }

  private canApply({ isNewFile }: OtherFileFix): boolean {
    const { documentChanges = false, resourceOperations = [] } =
      this.client.workspace?.workspaceEdit ?? {};
    return !isNewFile || (documentChanges && resourceOperations.includes('create'));
  }

  private offerOf({ title, path, isNewFile, edits }: OtherFileFix, diagnostic: Diagnostic): Offer {
    const open = this.workspace.atPath(path);
    const [uri, version] = [open?.uri ?? uriOfPath(path), open?.version ?? null];
    return {
      title,
      kind: CodeActionKind.QuickFix,
      range: rangeOf({ ...diagnostic, end: diagnostic.start }),
      diagnostic,
      otherFile: uri,
      edit: async () => {
        const edit = workspaceEdit(this.client, { uri, version }, await edits());
        if (isNewFile) edit.documentChanges?.unshift({ kind: 'create', uri });
        return edit;
      },
    };
  }
}
