// The text features over the protocol. What they say is decided in `core/ide`.
import {
  LSPErrorCodes,
  MarkupKind,
  MessageType,
  ResponseError,
  ShowMessageNotification,
} from 'vscode-languageserver';
import type {
  CancellationToken,
  ClientCapabilities,
  Connection,
  Hover,
  InitializeParams,
  Position,
  Range,
  ServerCapabilities,
  TextDocumentIdentifier,
} from 'vscode-languageserver';
import { rangeOf } from '../../core/diagnostics';
import type { Document } from '../../core/document';
import { FORMAT_NAMES } from '../../core/formats';
import * as ide from '../../core/ide';
import type { Refusal } from '../../core/scene';
import type { OpenDocument } from '../workspace/open-document';
import type { Workspace } from '../workspace/workspace';
import { clientOptionsOf, SUGGEST_COMMAND } from '../../protocol';
import { ignoreFailure, workspaceEdit } from './requests';
import type { Settings } from './settings';

const EVERYTHING: Range = {
  start: { line: 0, character: 0 },
  end: { line: Infinity, character: 0 },
};

export class LanguageFeatures {
  private client: ClientCapabilities = {};
  private canSuggest = false;
  private hints: ide.InlayHintSettings = {
    rectangleNumbers: true,
    probeAnswers: true,
    computedValues: true,
  };

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
  ) {
    this.serveTyping();
    this.serveNames();
    this.serveOverviews();
    this.serveFormatting();
  }

  initialize(params: InitializeParams): ServerCapabilities {
    const { capabilities } = params;
    this.client = capabilities;
    this.canSuggest = clientOptionsOf(params).commands.includes(SUGGEST_COMMAND);
    const { rename, semanticTokens } = capabilities.textDocument ?? {};
    return {
      completionProvider: { triggerCharacters: ['=', '(', '.'] },
      signatureHelpProvider: { triggerCharacters: [' ', ',', '('] },
      definitionProvider: true,
      referencesProvider: true,
      documentHighlightProvider: true,
      renameProvider: rename?.prepareSupport ? { prepareProvider: true } : true,
      documentSymbolProvider: true,
      foldingRangeProvider: true,
      colorProvider: true,
      documentFormattingProvider: true,
      documentRangeFormattingProvider: true,
      inlayHintProvider: true,
      // A client that is offered both asks for the whole file after every keystroke.
      semanticTokensProvider: {
        legend: ide.TOKEN_LEGEND,
        range: true,
        full: !semanticTokens?.requests.range,
      },
    };
  }

  applySettings({ inlayHints }: Settings): void {
    this.hints = {
      rectangleNumbers: inlayHints?.rectangleNumbers !== false,
      probeAnswers: inlayHints?.probeAnswers !== false,
      computedValues: inlayHints?.computedValues !== false,
    };
    if (!this.client.workspace?.inlayHint?.refreshSupport) return;
    ignoreFailure(this.connection.languages.inlayHint.refresh());
  }

  private serveTyping(): void {
    const { connection } = this;
    connection.onHover(async ({ textDocument: { uri }, position }) => {
      const open = this.workspace.get(uri);
      const markup = markupOf(this.client.textDocument?.hover?.contentFormat);
      if (!open || open.isRects) return open && ide.hoverAt(open.document, position, markup);
      const document = (await this.workspace.load(open))?.document;
      return document && objectHoverAt(document, position, markup);
    });
    connection.onCompletion(
      this.handler(({ document }, { position }) => {
        const item = this.client.textDocument?.completion?.completionItem;
        return ide.completionsAt(document, position, {
          markup: markupOf(item?.documentationFormat),
          hasSnippets: item?.snippetSupport ?? false,
          formats: FORMAT_NAMES,
          suggestCommand: this.canSuggest ? SUGGEST_COMMAND : undefined,
        });
      }),
    );
    connection.onSignatureHelp(
      this.handler(({ document }, { position }) => {
        const signatures = this.client.textDocument?.signatureHelp?.signatureInformation;
        const labelOffsets = signatures?.parameterInformation?.labelOffsetSupport ?? false;
        return ide.signatureHelpAt(document, position, labelOffsets);
      }),
    );
  }

  private serveNames(): void {
    const { connection } = this;
    connection.onDefinition(
      this.handler(({ document, uri }, { position }) =>
        ide.definitionsAt(document, position).map((range) => ({ uri, range })),
      ),
    );
    connection.onReferences(
      this.handler(({ document, uri }, { position, context }) =>
        ide
          .referencesAt(document, position, context.includeDeclaration)
          .map((range) => ({ uri, range })),
      ),
    );
    connection.onDocumentHighlight(
      this.handler(({ document }, { position }) => ide.highlightsAt(document, position)),
    );
    connection.onPrepareRename(
      this.handler(({ document }, { position }) =>
        unlessRefused(ide.prepareRename(document, position)),
      ),
    );
    connection.onRenameRequest(
      this.handler((open, { position, newName }) => {
        const { edits, notice: message } = unlessRefused(
          ide.rename(open.document, position, newName),
        );
        if (message)
          void connection.sendNotification(ShowMessageNotification.type, {
            type: MessageType.Warning,
            message,
          });
        return workspaceEdit(this.client, open, edits);
      }),
    );
  }

  private serveOverviews(): void {
    const { connection } = this;
    const { inlayHint, semanticTokens } = connection.languages;
    connection.onDocumentSymbol(
      this.handler(({ document, uri }) => {
        const outline = ide.outlineOf(document);
        const hasTree = this.client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
        return hasTree ? outline : ide.flattened(uri, outline);
      }),
    );
    connection.onFoldingRanges(
      this.handler(({ document }) =>
        ide.foldingRangesOf(document, this.client.textDocument?.foldingRange?.rangeLimit),
      ),
    );
    const colors = this.handler(({ document }) => ide.colorsOf(document));
    connection.onDocumentColor((params, token) => colors(params, token) ?? []);
    connection.onColorPresentation(({ color, range }) => ide.presentationsOf(color, range));
    inlayHint.on(
      this.handler(({ document }, { range }) => ide.inlayHintsIn(document, range, this.hints)),
    );
    semanticTokens.on(this.handler(({ document }) => ide.semanticTokensIn(document, EVERYTHING)));
    semanticTokens.onRange(
      this.handler(({ document }, { range }) => ide.semanticTokensIn(document, range)),
    );
  }

  private serveFormatting(): void {
    const { connection } = this;
    connection.onDocumentFormatting(this.handler(({ document }) => ide.formattingEdits(document)));
    connection.onDocumentRangeFormatting(
      this.handler(({ document }, { range }) => ide.formattingEdits(document, range)),
    );
  }

  /** Answers from the newest text, unless the document is closed or the client has moved on. */
  private handler<Params extends { textDocument: TextDocumentIdentifier }, Result>(
    answer: (open: OpenDocument, params: Params) => Result | undefined,
  ): (params: Params, token: CancellationToken) => Result | null {
    return (params, token) => {
      if (token.isCancellationRequested) {
        throw new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.');
      }
      const open = this.workspace.getRects(params.textDocument.uri);
      return (open && answer(open, params)) ?? null;
    };
  }
}

/** Only where an object's diagnostics would be, since the file's own language has hovers too. */
function objectHoverAt(document: Document, position: Position, markup: ide.Markup): Hover | null {
  const near = document.rectNear(position);
  const place = near?.field.origins.place(near.n);
  const { line, character } = position;
  if (!near || line !== place?.line || character < place.start || character > place.end)
    return null;
  const contents = markup.content(ide.describeRect(near.field, near.n, markup));
  return { range: rangeOf(place), contents };
}

/** `formats` are in the client's order of preference. */
function markupOf(formats: readonly MarkupKind[] | undefined): ide.Markup {
  return formats?.at(0) === MarkupKind.Markdown ? ide.MARKDOWN : ide.PLAIN_TEXT;
}

function unlessRefused<Result extends object>(result: Result | Refusal): Result {
  if ('refusal' in result) throw new ResponseError(LSPErrorCodes.RequestFailed, result.refusal);
  return result;
}
