import { runThrough, type Board, type Position, type Slide } from '../../../../core/puzzle';
import type { Verdict } from '../../../../core/solver';
import type { SolveQuestion } from '../../../messages';
import type { Game, Turn } from './game';
import { solveMidMove, type MidMoveVerdict } from './mid-move';

export type Question = Omit<SolveQuestion, 'field'>;

/** Resolves to null if the search was aborted or the solver has no answer. */
export type Solve = (question: Question, signal: AbortSignal) => Promise<Verdict | null>;

/** What is known about solving one position. */
export type PositionVerdict =
  | Exclude<MidMoveVerdict, { outcome: 'limit' }>
  | { readonly outcome: 'limit'; readonly atLeast: number; readonly isThorough: boolean }
  | { readonly outcome: 'searching'; readonly isThorough: boolean }
  /** The solver has not been asked, or gave no answer. */
  | { readonly outcome: 'unknown' | 'unanswered' };

/**
 * Requests and caches verdicts for a game's positions. A position is given by the number of turns
 * before it.
 */
export class VerdictCache {
  private readonly known = new WeakMap<object, PositionVerdict>();
  private readonly searches = new Map<object, { stop: AbortController; isThorough: boolean }>();
  private unanswered = new WeakSet<object>();

  constructor(
    private readonly solve: Solve,
    private readonly onAnswer: () => void,
  ) {}

  about(game: Game, made = game.made): PositionVerdict {
    if (made === game.made && game.isSolved) return { outcome: 'solved', moves: 0, solution: [] };
    const positionId = game.positionId(made);
    const search = this.searches.get(positionId);
    if (search) return { outcome: 'searching', isThorough: search.isThorough };
    const known = this.known.get(positionId) ?? this.infer(game, made);
    return known ?? { outcome: this.unanswered.has(positionId) ? 'unanswered' : 'unknown' };
  }

  /** Starts searches for these positions if needed, and cancels the searches for all others. */
  want(game: Game, positions: readonly number[]): void {
    const wanted = new Set(positions.map((made) => game.positionId(made)));
    for (const [positionId, { stop }] of this.searches) {
      if (wanted.has(positionId)) continue;
      stop.abort();
      this.searches.delete(positionId);
    }
    for (const made of positions) {
      if (this.about(game, made).outcome === 'unknown') void this.ask(game, made, false);
    }
  }

  searchFurther(game: Game, made: number): void {
    if (!this.searches.has(game.positionId(made))) void this.ask(game, made, true);
  }

  /** Cancels all searches. Positions that got no answer may be requested again. */
  stop(): void {
    for (const { stop } of this.searches.values()) stop.abort();
    this.searches.clear();
    this.unanswered = new WeakSet();
  }

  private async ask(game: Game, made: number, isThorough: boolean): Promise<void> {
    const positionId = game.positionId(made);
    const stop = new AbortController();
    this.searches.set(positionId, { stop, isThorough });
    const { puzzle } = game;
    const solveFrom = (position?: Position): Promise<Verdict | null> =>
      this.solve({ position: position && Array.from(position), thorough: isThorough }, stop.signal);
    const last = game.lastSlide(made);
    const verdict = await (puzzle.count === 'pieces' && last && 'piece' in last
      ? solveMidMove(puzzle, game.positionAfter(made), last.piece, solveFrom)
      : solveFrom(made > 0 ? game.positionAfter(made) : undefined));
    if (stop.signal.aborted) return;
    this.searches.delete(positionId);
    if (!verdict) this.unanswered.add(positionId);
    else if (verdict.outcome === 'limit') this.known.set(positionId, { ...verdict, isThorough });
    else this.known.set(positionId, verdict);
    this.onAnswer();
  }

  /**
   * Infers a verdict from an earlier one: a dead end stays one, and the rest of a shortest solution
   * is shortest.
   */
  private infer(game: Game, made: number): PositionVerdict | undefined {
    let from = made;
    while (from > 0 && !this.known.has(game.positionId(from))) from--;
    const earlier = this.known.get(game.positionId(from));
    if (earlier?.outcome === 'unsolvable') return earlier;
    if (earlier?.outcome !== 'solved') return undefined;
    const follows = (turn: Turn, at: number): boolean =>
      !turn.isScramble && isSameSlide(game.puzzle.board, turn.slides[0], earlier.solution.at(at));
    if (!game.turns.slice(from, made).every(follows)) return undefined;
    const solution = earlier.solution.slice(made - from);
    const spent = game.movesAfter(made) - game.movesAfter(from);
    return { ...earlier, moves: earlier.moves - spent, solution };
  }
}

function isSameSlide(board: Board, a: Slide, b: Slide | undefined): boolean {
  const keyOf = (slide: Slide): string =>
    [
      slide.direction,
      'cells' in slide && slide.cells,
      'piece' in slide && slide.piece,
      'cell' in slide && runThrough(board, slide.cell, slide.direction)[0],
    ].join();
  return b !== undefined && keyOf(a) === keyOf(b);
}
