import { byPlace, diagnostic, placeOf, type Diagnostic, type Place } from '../diagnostics';
import type { PuzzleField } from '../model';
import { optionOf } from '../syntax';
import { picturesOf, type Picture } from './pictures';
import type { Puzzle } from './puzzle';
import type { PieceSource } from './reading/piece-sources';
import { readPuzzle } from './reading/read-puzzle';
import { ReadContext } from './reading/context';
import type { EarlierPuzzles, SharedBoard } from './reading/shared-board';
import { readTestSections } from './reading/test-sections';
import { warnOfClearedMatches, warnIfStuck } from './warnings';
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
  readonly isValid: boolean;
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
  readonly inherited: SharedBoard | undefined;
  /** The board that a later puzzle can inherit from this one. */
  readonly sharedBoard: SharedBoard | undefined;
}

const DEFAULT_CELL_SIZE = 40;

/** Checks a puzzle. `spareCells` is what earlier puzzles have left of the file's cell limit. */
export function checkPuzzle(
  field: PuzzleField,
  spareCells: number,
  earlier: EarlierPuzzles,
): PuzzleCheck {
  const context = new ReadContext(field, spareCells, earlier);
  const pictures = picturesOf(field);
  const written = readPuzzle(context, pictures);
  const sections = readTestSections(context, pictures);

  const errors = [...field.errors, ...context.diagnostics].filter((it) => it.severity === 'error');
  const testLines = new Set(sections.flatMap(({ statements }) => statements.map((it) => it.line)));
  const blockingError = errors.sort(byPlace).find(({ line }) => !testLines.has(line));
  const valid = blockingError ? undefined : written;
  const errorsByLine = new Map(errors.map((it) => [it.line, it]));
  const tests = valid
    ? playTests(context, { ...valid, errors: errorsByLine }, sections)
    : sections.map((it) =>
        testOf(it, { outcome: 'error', diagnostic: blockingError ?? errors[0] }),
      );
  const failures = tests.flatMap(({ result }) =>
    result.outcome === 'failed' ? result.diagnostic : [],
  );
  const like = optionOf(field.options, 'like')?.value;
  const sources = written?.sources;
  const claim = optionOf(field.options, 'par');
  const par = claim && { moves: claim.value, place: placeOf(0, claim) };
  const warnings = valid
    ? [
        ...warnIfStuck(context, valid),
        ...warnOfClearedMatches(context, valid.puzzle),
        ...parWithoutGoal(valid.puzzle, par),
      ]
    : [];
  return {
    diagnostics: [...context.diagnostics, ...failures, ...warnings].sort(byPlace),
    puzzle: written?.puzzle,
    cells: context.cells,
    isValid: valid !== undefined,
    blockingError,
    par,
    cellSize: optionOf(context.options, 'cell')?.value ?? DEFAULT_CELL_SIZE,
    get sources() {
      return sources?.all ?? [];
    },
    pictures,
    tests,
    like,
    inherited: validBoardOf(like, earlier),
    sharedBoard: written?.sharedBoard,
  };
}

/** Whether an earlier check of a field is still right after the puzzles above it have changed. */
export function isReusable(
  { puzzle, cells, like, inherited }: PuzzleCheck,
  spareCells: number,
  earlier: EarlierPuzzles,
): boolean {
  if (like !== undefined && (!inherited || inherited !== validBoardOf(like, earlier))) return false;
  return puzzle ? cells <= spareCells : cells === 0 || cells > spareCells;
}

function validBoardOf(name: string | undefined, earlier: EarlierPuzzles): SharedBoard | undefined {
  const source = name === undefined ? undefined : earlier.get(name);
  return source?.isValid ? source.sharedBoard : undefined;
}

/** Returns the puzzle if it can be given to the solver: it is valid and has a goal. */
export function puzzleToSolve({ puzzle, isValid }: PuzzleCheck): Puzzle | undefined {
  return isValid && puzzle?.goals.length ? puzzle : undefined;
}

function parWithoutGoal({ goals }: Puzzle, par: PuzzleCheck['par']): Diagnostic[] {
  if (!par || goals.length > 0) return [];
  return [
    diagnostic('par', par.place, `par=${par.moves} cannot be proved: this puzzle has no goal.`),
  ];
}
