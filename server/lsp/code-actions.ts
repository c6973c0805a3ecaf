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
  TextEdit,
  WorkspaceEdit,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Diagnostic } from '../../core/diagnostics';
import type { Document } from '../../core/document';
import { allowRules } from '../../core/fixes';
import * as ide from '../../core/ide';
import type { ResolvedRules } from '../../core/project';
import { allowEdit } from '../../core/rules';
import { SAVE_COMMAND, uriOfPath, type ClientOptions } from '../../protocol';
import type { OpenDocument } from '../workspace/open-document';
import type { Workspace } from '../workspace/workspace';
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

  initialize({ capabilities, initializationOptions }: InitializeParams): void {
    this.client = capabilities;
    this.canSave = [(initializationOptions as ClientOptions | null | undefined)?.commands]
      .flat()
      .includes(SAVE_COMMAND);
  }

  private async actionsFor({
    textDocument: { uri },
    range,
    context,
  }: CodeActionParams): Promise<CodeAction[]> {
    const { codeActionLiteralSupport, resolveSupport } = this.client.textDocument?.codeAction ?? {};
    if (!codeActionLiteralSupport) return [];
    // Every number can be extracted, so a light bulb for that would follow the cursor everywhere.
    const isPassing = context.triggerKind === CodeActionTriggerKind.Automatic && ide.isEmpty(range);
    const only = context.only ?? [
      CodeActionKind.QuickFix,
      ...(isPassing ? [] : [CodeActionKind.Refactor]),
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
    const offer = (await this.offersFor(uri, range, [kind])).find((it) => it.title === title);
    if (offer) return offer.edit();
    throw new ResponseError(
      LSPErrorCodes.ContentModified,
      'The text has changed, and this action no longer applies.',
    );
  }

  private async offersFor(uri: string, range: Range, only: readonly string[]): Promise<Offer[]> {
    const open = this.workspace.get(uri);
    if (!open) return [];
    const { version } = open;
    const file = open.isRects ? undefined : await this.workspace.load(open);
    const document = open.isRects ? open.document : file?.document;
    if (!document || version !== open.version) return [];

    const isWanted = (kind: string): boolean =>
      only.some((it) => it === '' || `${kind}.`.startsWith(`${it}.`));
    const own = ({ edits, ...action }: ide.Action): Offer => ({
      ...action,
      edit: () => workspaceEdit(this.client, { uri, version }, edits),
    });
    const offers: Offer[] = [];
    if (isWanted(CodeActionKind.QuickFix)) {
      offers.push(
        ...ide
          .quickFixesIn(document, range, (field) => this.solving.verdictOf(open, field))
          .map(own),
      );
      for (const diagnostic of [...document.diagnostics({ range })].slice(0, MAX_DIAGNOSTICS)) {
        if (file?.resolved) offers.push(...this.allowOffers(document, diagnostic, file.resolved));
      }
    }
    if (
      open.isRects &&
      [CodeActionKind.RefactorExtract, CodeActionKind.RefactorRewrite].some(isWanted)
    ) {
      offers.push(...ide.refactoringsIn(open.document, range).map(own));
    }
    return offers.filter(({ kind }) => isWanted(kind));
  }

  private allowOffers(
    document: Document,
    diagnostic: Diagnostic,
    { rulesFile, relativePath }: ResolvedRules,
  ): Offer[] {
    if (rulesFile.error) return [];
    const target = this.targetAt(rulesFile.path);
    return allowRules(document, diagnostic).map(({ title, pairs }) => ({
      ...quickFixFor(diagnostic),
      title,
      otherFile: target.uri,
      edit: () =>
        workspaceEdit(this.client, target, [
          allowLines(rulesFile.document.text, relativePath, pairs),
        ]),
    }));
  }

  private targetAt(path: string): Pick<OpenDocument, 'uri'> & { version: number | null } {
    const open = this.workspace.atPath(path);
    return { uri: open?.uri ?? uriOfPath(path), version: open?.version ?? null };
  }
}

function quickFixFor(diagnostic: Diagnostic): Pick<Offer, 'kind' | 'range' | 'diagnostic'> {
  return {
    kind: CodeActionKind.QuickFix,
    range: ide.rangeOf({ ...diagnostic, end: diagnostic.start }),
    diagnostic,
  };
}

/** Each line goes below the one before, so together they are one insertion. */
function allowLines(
  text: string,
  path: string,
  pairs: readonly (readonly [string, string])[],
): TextEdit {
  const rules = TextDocument.create('', 'rects', 0, text);
  const { range } = allowEdit(text, path, ...pairs[0]);
  const offset = rules.offsetAt(range.start);
  for (const pair of pairs)
    TextDocument.update(rules, [allowEdit(rules.getText(), path, ...pair)], 0);
  return {
    range,
    newText: rules.getText().slice(offset, offset + rules.getText().length - text.length),
  };
}
