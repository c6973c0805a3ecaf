import { byPlace, diagnostic, placeOf, type Diagnostic, type Place } from '../diagnostics';
import type { PuzzleField } from '../model';
import { optionOf } from '../syntax';
import { picturesOf, type Picture } from './pictures';
import type { Puzzle } from './puzzle';
import type { PieceSource } from './reading/piece-sources';
import { readPuzzle } from './reading/read-puzzle';
import { Reading } from './reading/reading';
import type { EarlierPuzzles, SharedBoard } from './reading/shared-board';
import { readTestSections } from './reading/test-sections';
import { matchesThatAreCleared, stuckHint } from './remarks';
import { playTests, testOf, type PuzzleTest } from './tests';

export type { PieceSource };

/** All that is known of a puzzle without the solver. Lines count from the field's first. */
export interface PuzzleCheck {
  /** In order, without the field's own `errors`. */
  readonly diagnostics: readonly Diagnostic[];
  /** As much of it as is sound, so that it can be drawn. Undefined with no size or no room. */
  readonly puzzle: Puzzle | undefined;
  /** What it counts toward the file's limit of cells, even if there was no room for them. */
  readonly cells: number;
  /** It has no error outside its tests, so it gets a verdict and test results. */
  readonly isSound: boolean;
  /** The first error outside its tests, if there is one. */
  readonly blockingError: Diagnostic | undefined;
  /** The fewest moves that `par=` claims, and where that number stands. */
  readonly par: { readonly moves: number; readonly place: Place } | undefined;
  /** The drawn size of a cell, in pixels. */
  readonly cellSize: number;
  /** One for each of the puzzle's pieces. */
  readonly sources: readonly PieceSource[];
  readonly pictures: readonly Picture[];
  readonly tests: readonly PuzzleTest[];
  /** The name of the puzzle whose board it takes with `like=`. */
  readonly like: string | undefined;
  /** What it took from that puzzle, if there is one and it is sound. */
  readonly taken: SharedBoard | undefined;
  /** What a later puzzle can take from this one. */
  readonly shares: SharedBoard | undefined;
}

const DEFAULT_CELL_SIZE = 40;

/** `spareCells` is what the puzzles above leave of the file's limit. */
export function checkPuzzle(
  field: PuzzleField,
  spareCells: number,
  earlier: EarlierPuzzles,
): PuzzleCheck {
  const reading = new Reading(field, spareCells, earlier);
  const pictures = picturesOf(field);
  const written = readPuzzle(reading, pictures);
  const sections = readTestSections(reading, pictures);

  const errors = [...field.errors, ...reading.diagnostics].filter((it) => it.severity === 'error');
  const testLines = new Set(sections.flatMap(({ statements }) => statements.map((it) => it.line)));
  const fault = errors.sort(byPlace).find(({ line }) => !testLines.has(line));
  const sound = fault ? undefined : written;
  const errorsByLine = new Map(errors.map((it) => [it.line, it]));
  const tests = sound
    ? playTests(reading, { ...sound, errors: errorsByLine }, sections)
    : sections.map((it) => testOf(it, { outcome: 'error', diagnostic: fault ?? errors[0] }));
  const failures = tests.flatMap(({ result }) =>
    result.outcome === 'failed' ? result.diagnostic : [],
  );
  const like = optionOf(field.options, 'like')?.value;
  const sources = written?.sources;
  const claim = optionOf(field.options, 'par');
  const par = claim && { moves: claim.value, place: placeOf(0, claim) };
  const remarks = sound
    ? [
        ...stuckHint(reading, sound),
        ...matchesThatAreCleared(reading, sound.puzzle),
        ...parWithoutGoal(sound.puzzle, par),
      ]
    : [];
  return {
    diagnostics: [...reading.diagnostics, ...failures, ...remarks].sort(byPlace),
    puzzle: written?.puzzle,
    cells: reading.cells,
    isSound: sound !== undefined,
    blockingError: fault,
    par,
    cellSize: optionOf(reading.options, 'cell')?.value ?? DEFAULT_CELL_SIZE,
    get sources() {
      return sources?.all ?? [];
    },
    pictures,
    tests,
    like,
    taken: soundBoardOf(like, earlier),
    shares: written?.shares,
  };
}

/** Whether checking the same field below other puzzles would give the same result. */
export function holdsWith(
  { puzzle, cells, like, taken }: PuzzleCheck,
  spareCells: number,
  earlier: EarlierPuzzles,
): boolean {
  if (like !== undefined && (!taken || taken !== soundBoardOf(like, earlier))) return false;
  return puzzle ? cells <= spareCells : cells === 0 || cells > spareCells;
}

function soundBoardOf(name: string | undefined, earlier: EarlierPuzzles): SharedBoard | undefined {
  const source = name === undefined ? undefined : earlier.get(name);
  return source?.isSound ? source.shares : undefined;
}

/** The puzzle, if it gets a verdict: it is sound, and has a goal. */
export function puzzleToSolve({ puzzle, isSound }: PuzzleCheck): Puzzle | undefined {
  return isSound && puzzle?.goals.length ? puzzle : undefined;
}

function parWithoutGoal({ goals }: Puzzle, par: PuzzleCheck['par']): Diagnostic[] {
  if (!par || goals.length > 0) return [];
  return [
    diagnostic('par', par.place, `par=${par.moves} cannot be proved: this puzzle has no goal.`),
  ];
}
