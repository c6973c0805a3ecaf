// The solver over the protocol: verdicts, code lenses, their commands, and the preview's request.
import {
  CodeLensRefreshRequest,
  ErrorCodes,
  ResponseError,
  type CancellationToken,
  type CodeLens,
  type Connection,
  type ExecuteCommandParams,
  type InitializeParams,
  type ServerCapabilities,
  type TextDocuments,
} from 'vscode-languageserver';
import { describeProgress } from '../../core/document';
import type { Finding } from '../../core/findings/finding';
import { codeLenses, LENS_COMMANDS, type SolverState } from '../../core/ide/code-lens';
import { isPosition, puzzleToSolve, type Puzzle } from '../../core/puzzle';
import type { Verdict } from '../../core/solver';
import { DocumentVerdicts } from '../solving/document-verdicts';
import type { PuzzleSearches } from '../solving/puzzle-searches';
import type { Solver } from '../solving/solver';
import { signalOf } from './cancellation';
import type { OpenDocument } from './open-document';
import { SOLVE_REQUEST, type ClientOptions, type SolveParams, type SolveResult } from './protocol';

const SERVER_COMMANDS = [LENS_COMMANDS.searchFurther, LENS_COMMANDS.cancelSearch];

/** Verdicts that come thick and fast, as in a file of many levels, are announced in batches. */
const MS_BETWEEN_ANNOUNCEMENTS = 100;

export class SolverFeatures {
  private readonly verdicts = new Map<string, DocumentVerdicts>();
  private readonly unannounced = new Set<string>();
  private pause: ReturnType<typeof setTimeout> | undefined;
  private commands: readonly string[] = SERVER_COMMANDS;
  private canRefreshLenses = false;

  /** `republish` is called when a document's verdicts have changed. */
  constructor(
    private readonly connection: Connection,
    private readonly documents: TextDocuments<OpenDocument>,
    private readonly solver: Solver,
    private readonly republish: (open: OpenDocument) => void,
  ) {
    connection.onCodeLens(({ textDocument }) => this.lensesOf(textDocument.uri));
    connection.onExecuteCommand((params, token) => this.execute(params, token));
    connection.onRequest<unknown, void>(
      SOLVE_REQUEST,
      (params: SolveParams, token: CancellationToken) => this.solve(params, token),
    );
    documents.onDidClose(({ document }) => this.close(document.uri));
  }

  initialize({ capabilities, initializationOptions }: InitializeParams): ServerCapabilities {
    const offered = (initializationOptions as ClientOptions | null | undefined)?.commands;
    this.commands = [SERVER_COMMANDS, offered ?? []].flat();
    this.canRefreshLenses = capabilities.workspace?.codeLens?.refreshSupport ?? false;
    return { codeLensProvider: {}, executeCommandProvider: { commands: SERVER_COMMANDS } };
  }

  /** The findings of the verdicts that are known. It sets the solver to work on the others. */
  findingsOf(open: OpenDocument): Finding[] {
    return this.verdictsOf(open).findings();
  }

  verdictOf(open: OpenDocument, field: number): Verdict | undefined {
    return this.find(open, field)?.searches.verdict;
  }

  /** A number of positions, where 0 turns live verdicts off. Anything else means the default. */
  setLiveLimit(setting: unknown): void {
    const limit = typeof setting === 'number' && setting >= 0 ? setting : 'quick';
    if (limit === this.solver.liveLimit) return;
    this.solver.liveLimit = limit;
    for (const verdicts of this.verdicts.values()) verdicts.liveLimitChanged();
  }

  private verdictsOf(open: OpenDocument): DocumentVerdicts {
    const verdicts =
      this.verdicts.get(open.uri) ??
      new DocumentVerdicts(this.solver, {
        changed: () => this.announceSoon(open.uri),
        failed: (error) => this.connection.console.error(`The solver stopped: ${String(error)}`),
      });
    this.verdicts.set(open.uri, verdicts);
    return verdicts.follow(open.document);
  }

  private close(uri: string): void {
    this.verdicts.get(uri)?.close();
    this.verdicts.delete(uri);
  }

  private announceSoon(uri: string): void {
    this.unannounced.add(uri);
    if (!this.pause) this.announce();
  }

  private announce(): void {
    this.pause = undefined;
    if (this.unannounced.size === 0) return;
    for (const open of this.documents.all())
      if (this.unannounced.has(open.uri)) this.republish(open);
    this.unannounced.clear();
    if (this.canRefreshLenses) {
      // A client that is shutting down may refuse.
      this.connection.sendRequest(CodeLensRefreshRequest.type).catch(() => undefined);
    }
    this.pause = setTimeout(() => this.announce(), MS_BETWEEN_ANNOUNCEMENTS);
  }

  private async lensesOf(uri: string): Promise<CodeLens[]> {
    const asked = this.documents.get(uri);
    // A client that cannot be told to ask again would show "Solving…" for good.
    if (asked && !this.canRefreshLenses) await this.verdictsOf(asked).settled();
    const open = this.documents.get(uri);
    if (!open) return [];
    const verdicts = this.verdictsOf(open);
    const stateOf = (puzzle: Puzzle): SolverState =>
      verdicts.searchesOf(puzzle)?.state ?? { stage: 'off' };
    return codeLenses(open.document, uri, stateOf, this.commands);
  }

  private async execute(params: ExecuteCommandParams, token: CancellationToken): Promise<void> {
    const [uri, field] = (params.arguments ?? []) as unknown[];
    const open = typeof uri === 'string' ? this.documents.get(uri) : undefined;
    const searches =
      open && typeof field === 'number' ? this.find(open, field)?.searches : undefined;
    if (!open || !searches) return;
    if (params.command === LENS_COMMANDS.cancelSearch) searches.cancelFurther();
    if (params.command !== LENS_COMMANDS.searchFurther) return;

    const bar = await this.connection.window.createWorkDoneProgress();
    bar.begin('Searching further', 0, undefined, true);
    await searches.searchFurther(signalOf(token, bar.token), (progress) => {
      bar.report(
        Math.floor((100 * progress.positions) / progress.limit),
        describeProgress(progress),
      );
    });
    bar.done();
    // If it was cancelled, the live verdict may still be wanted.
    this.verdicts.get(open.uri)?.resume();
  }

  private async solve(params: SolveParams, token: CancellationToken): Promise<SolveResult> {
    const { textDocument, field, position, thorough = false } = params;
    const open = this.documents.get(textDocument.uri);
    const found = open?.version === textDocument.version ? this.find(open, field) : undefined;
    if (!found) return null;
    const start = position ? Int32Array.from(position) : found.puzzle.start;
    if (!isPosition(found.puzzle, start)) {
      throw new ResponseError(ErrorCodes.InvalidParams, 'That is no position of this puzzle.');
    }
    return (await found.searches.solveFrom(start, thorough, signalOf(token))) ?? null;
  }

  private find(
    open: OpenDocument,
    field: number,
  ): { puzzle: Puzzle; searches: PuzzleSearches } | undefined {
    const placed = open.document.fields.find(({ number }) => number === field);
    const puzzle = placed?.kind === 'puzzle' ? puzzleToSolve(placed.check) : undefined;
    const searches = puzzle && this.verdictsOf(open).searchesOf(puzzle);
    return puzzle && searches && { puzzle, searches };
  }
}
