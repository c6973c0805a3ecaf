import type { Document } from '../../core/document';
import { verdictDiagnostics } from '../../core/document';
import type { Diagnostic } from '../../core/diagnostics';
import { hashOfPuzzle, puzzleToSolve, type Puzzle } from '../../core/puzzle';
import { PuzzleSearches, type SearchListener } from './puzzle-searches';
import type { Solver } from './solver';

/** How many verdicts of deleted or edited puzzles are kept, for an undo. */
const MAX_REMEMBERED = 20;

/** Keeps the verdicts of one open document up to date, solving only what has changed. */
export class DocumentVerdicts {
  private byKey = new Map<string, PuzzleSearches>();
  /** Oldest first. */
  private readonly remembered = new Map<string, PuzzleSearches>();
  /** The puzzles that get a verdict, with the most recently changed first. */
  private wanted = new Set<PuzzleSearches>();
  private document: Document | undefined;
  private working: Promise<void> | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly listener: SearchListener,
  ) {}

  /** Cancels the searches for puzzles that are gone, and queues the new ones. */
  follow(document: Document): this {
    if (document === this.document) return this;
    this.document = document;
    const earlier = this.byKey;
    this.byKey = new Map();
    const valid = new Set<PuzzleSearches>();
    for (const field of document.fields) {
      // A puzzle with a half-typed line still counts, so that typing `//` cancels nothing.
      if (field.kind !== 'puzzle' || !field.check.puzzle?.goals.length) continue;
      const searches = this.adopt(field.check.puzzle, earlier);
      if (field.check.isValid) valid.add(searches);
    }
    for (const [key, searches] of earlier) {
      if (!this.byKey.has(key)) this.retire(key, searches);
    }
    const changed = [...valid].filter((searches) => !this.wanted.has(searches));
    this.wanted = new Set([...changed, ...[...this.wanted].filter((it) => valid.has(it))]);
    this.resume();
    return this;
  }

  /** For a puzzle of the document that was last followed. */
  searchesOf(puzzle: Puzzle): PuzzleSearches | undefined {
    return this.byKey.get(hashOfPuzzle(puzzle));
  }

  diagnostics(): Diagnostic[] {
    return (this.document?.fields ?? []).flatMap((field) => {
      const puzzle = field.kind === 'puzzle' ? puzzleToSolve(field.check) : undefined;
      const verdict = puzzle && this.searchesOf(puzzle)?.verdict;
      return verdict && field.kind === 'puzzle' ? verdictDiagnostics(field, verdict) : [];
    });
  }

  /** Resolves when no puzzle waits for its live verdict. */
  async settled(): Promise<void> {
    await this.working;
  }

  /** Starts on the puzzles that wait for a live verdict, unless it is already running. */
  resume(): void {
    if (this.working) return;
    const next = this.nextInLine();
    if (next) this.working = this.work(next);
  }

  liveLimitChanged(): void {
    for (const it of [...this.byKey.values(), ...this.remembered.values()]) {
      it.forgetLiveLimit();
    }
    this.resume();
    this.listener.changed();
  }

  close(): void {
    this.wanted.clear();
    for (const searches of this.byKey.values()) searches.cancel();
  }

  private adopt(puzzle: Puzzle, earlier: ReadonlyMap<string, PuzzleSearches>): PuzzleSearches {
    const key = hashOfPuzzle(puzzle);
    const searches =
      this.byKey.get(key) ??
      earlier.get(key) ??
      this.remembered.get(key) ??
      new PuzzleSearches(puzzle, this.solver, this.listener);
    this.remembered.delete(key);
    this.byKey.set(key, searches);
    return searches;
  }

  private retire(key: string, searches: PuzzleSearches): void {
    searches.cancel();
    if (searches.verdict) this.remembered.set(key, searches);
    const [oldest] = this.remembered.keys();
    if (this.remembered.size > MAX_REMEMBERED) this.remembered.delete(oldest);
  }

  private async work(first: PuzzleSearches): Promise<void> {
    for (let next: PuzzleSearches | undefined = first; next; next = this.nextInLine()) {
      await next.searchLive();
    }
    this.working = undefined;
  }

  private nextInLine(): PuzzleSearches | undefined {
    for (const searches of this.wanted) if (searches.state.stage === 'searching') return searches;
    return undefined;
  }
}
