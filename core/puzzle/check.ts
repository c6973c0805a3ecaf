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

/** Everything known about a puzzle without running the solver. Lines are relative to the field. */
export interface PuzzleCheck {
  /** Sorted by position. The field's own `errors` are not repeated here. */
  readonly diagnostics: readonly Diagnostic[];
  /** The valid parts of the puzzle, so that it can be drawn. Undefined if it has no usable size. */
  readonly puzzle: Puzzle | undefined;
  /** The cells that count toward the file's limit, even if they exceeded it. */
  readonly cells: number;
  /** True if there is no error outside its tests. Only then is it solved and are its tests run. */
  readonly isSound: boolean;
  /** The first error outside its tests, if there is one. */
  readonly blockingError: Diagnostic | undefined;
  /** The value of `par=` and its position. */
  readonly par: { readonly moves: number; readonly place: Place } | undefined;
  /** The drawn size of a cell, in pixels. */
  readonly cellSize: number;
  /** One for each of the puzzle's pieces. */
  readonly sources: readonly PieceSource[];
  readonly pictures: readonly Picture[];
  readonly tests: readonly PuzzleTest[];
  /** The value of `like=`. */
  readonly like: string | undefined;
  /** The board inherited through `like=`, if that puzzle exists and is valid. */
  readonly taken: SharedBoard | undefined;
  /** The board that a later puzzle can inherit from this one. */
  readonly shares: SharedBoard | undefined;
}

const DEFAULT_CELL_SIZE = 40;

/** Checks a puzzle. `spareCells` is what earlier puzzles have left of the file's cell limit. */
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

/** Whether an earlier check of a field is still right after the puzzles above it have changed. */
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

/** Returns the puzzle if it can be given to the solver: it is valid and has a goal. */
export function puzzleToSolve({ puzzle, isSound }: PuzzleCheck): Puzzle | undefined {
  return isSound && puzzle?.goals.length ? puzzle : undefined;
}

function parWithoutGoal({ goals }: Puzzle, par: PuzzleCheck['par']): Diagnostic[] {
  if (!par || goals.length > 0) return [];
  return [
    diagnostic('par', par.place, `par=${par.moves} cannot be proved: this puzzle has no goal.`),
  ];
}
