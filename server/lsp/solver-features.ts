// The solver over the protocol: verdicts, code lenses, their commands, and the preview's request.
import {
  CodeLensRefreshRequest,
  Emitter,
  ErrorCodes,
  ResponseError,
  type CancellationToken,
  type CodeLens,
  type Connection,
  type InitializeParams,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { describeProgress, type Document } from '../../core/document';
import type { Diagnostic } from '../../core/diagnostics';
import { codeLenses, LENS_COMMANDS, type SolverState } from '../../core/ide';
import { isPosition, puzzleToSolve, type Puzzle } from '../../core/puzzle';
import type { Verdict } from '../../core/solver';
import { DocumentVerdicts } from '../solving/document-verdicts';
import type { PuzzleSearches } from '../solving/puzzle-searches';
import type { Solver } from '../solving/solver';
import type { OpenDocument } from '../workspace/open-document';
import type { Workspace } from '../workspace/workspace';
import { ignoreFailure, signalOf } from './requests';
import { clientOptionsOf, SOLVE, type SolveParams } from '../../protocol';

/** A file of many levels gets its verdicts in quick succession, so they are announced in batches. */
const MS_BETWEEN_ANNOUNCEMENTS = 100;

export class SolverFeatures {
  /** Their arguments come from the client, and may be anything. */
  private readonly commands = new Map<
    string,
    (args: unknown[], token: CancellationToken) => unknown
  >([
    [LENS_COMMANDS.searchFurther, (args, token) => this.searchFurther(args, token)],
    [LENS_COMMANDS.cancelSearch, (args) => this.searchesNamedBy(args)?.cancelFurther()],
  ]);
  private readonly changes = new Emitter<string>();
  /** Fires with the URI of a file whose verdicts have changed. */
  readonly onDidChange = this.changes.event;
  private readonly verdicts = new Map<string, DocumentVerdicts>();
  private readonly unannounced = new Set<string>();
  private pause: ReturnType<typeof setTimeout> | undefined;
  /** Ours and the client's. */
  private lensCommands: readonly string[] = [];
  private canRefreshLenses = false;

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
    private readonly solver: Solver,
  ) {
    connection.onRequest(SOLVE, (params, token) => this.solve(params, token));
    connection.onExecuteCommand(({ command, arguments: args = [] }, token) => {
      const execute = this.commands.get(command);
      if (execute) return execute(args, token);
      throw new ResponseError(ErrorCodes.InvalidParams, `There is no command ${command}.`);
    });
  }

  initialize(params: InitializeParams): ServerCapabilities {
    const { capabilities } = params;
    this.lensCommands = [...this.commands.keys(), ...clientOptionsOf(params).commands];
    this.canRefreshLenses = capabilities.workspace?.codeLens?.refreshSupport ?? false;
    return {
      codeLensProvider: {},
      executeCommandProvider: { commands: [...this.commands.keys()] },
    };
  }

  /** The diagnostics of the verdicts that are known. It starts the solver on the others. */
  diagnosticsOf(uri: string, document: Document): Diagnostic[] {
    return this.verdictsOf({ uri, document }).diagnostics();
  }

  /** The diagnostics of all live verdicts, for a file that is not followed. */
  async finalDiagnosticsOf(document: Document, signal: AbortSignal): Promise<Diagnostic[]> {
    const verdicts = this.newVerdicts(() => undefined);
    const stop = (): void => verdicts.close();
    signal.addEventListener('abort', stop);
    if (!signal.aborted) await verdicts.follow(document).settled();
    signal.removeEventListener('abort', stop);
    return verdicts.diagnostics();
  }

  close(uri: string): void {
    this.verdicts.get(uri)?.close();
    this.verdicts.delete(uri);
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

  async lensesOf(uri: string): Promise<CodeLens[]> {
    const asked = this.workspace.getRects(uri);
    // A client that cannot be told to ask again would show "Solving…" forever.
    if (asked && !this.canRefreshLenses) await this.verdictsOf(asked).settled();
    const open = this.workspace.getRects(uri);
    if (!open) return [];
    const verdicts = this.verdictsOf(open);
    const stateOf = (puzzle: Puzzle): SolverState =>
      verdicts.searchesOf(puzzle)?.state ?? { stage: 'off' };
    return codeLenses(open.document, uri, stateOf, this.lensCommands);
  }

  private verdictsOf({ uri, document }: { uri: string; document: Document }): DocumentVerdicts {
    const verdicts = this.verdicts.get(uri) ?? this.newVerdicts(() => this.announceSoon(uri));
    this.verdicts.set(uri, verdicts);
    return verdicts.follow(document);
  }

  private newVerdicts(changed: () => void): DocumentVerdicts {
    const failed = (error: unknown): void =>
      this.connection.console.error(`The solver stopped: ${String(error)}`);
    return new DocumentVerdicts(this.solver, { changed, failed });
  }

  private announceSoon(uri: string): void {
    this.unannounced.add(uri);
    if (!this.pause) this.announce();
  }

  private announce(): void {
    this.pause = undefined;
    if (this.unannounced.size === 0) return;
    for (const uri of this.unannounced) this.changes.fire(uri);
    this.unannounced.clear();
    if (this.canRefreshLenses)
      ignoreFailure(this.connection.sendRequest(CodeLensRefreshRequest.type));
    this.pause = setTimeout(() => this.announce(), MS_BETWEEN_ANNOUNCEMENTS);
  }

  private searchesNamedBy([uri, field]: readonly unknown[]): PuzzleSearches | undefined {
    const open = typeof uri === 'string' ? this.workspace.getRects(uri) : undefined;
    return open && typeof field === 'number' ? this.find(open, field)?.searches : undefined;
  }

  private async searchFurther(args: readonly unknown[], token: CancellationToken): Promise<void> {
    const searches = this.searchesNamedBy(args);
    if (!searches) return;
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
    for (const verdicts of this.verdicts.values()) verdicts.resume();
  }

  private async solve(params: SolveParams, token: CancellationToken): Promise<Verdict | null> {
    const { textDocument, field, position, thorough = false } = params;
    const open = this.workspace.getRects(textDocument.uri);
    const found = open?.version === textDocument.version ? this.find(open, field) : undefined;
    if (!found) return null;
    const start = position ? Int32Array.from(position) : found.puzzle.start;
    if (!isPosition(found.puzzle, start)) {
      throw new ResponseError(ErrorCodes.InvalidParams, 'That is not a position of this puzzle.');
    }
    return (await found.searches.solveFrom(start, thorough, signalOf(token))) ?? null;
  }

  private find(
    open: OpenDocument,
    field: number,
  ): { puzzle: Puzzle; searches: PuzzleSearches } | undefined {
    const puzzleField = open.document.fields.find(({ number }) => number === field);
    const puzzle = puzzleField?.kind === 'puzzle' ? puzzleToSolve(puzzleField.check) : undefined;
    const searches = puzzle && this.verdictsOf(open).searchesOf(puzzle);
    return puzzle && searches && { puzzle, searches };
  }
}
