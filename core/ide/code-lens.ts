import type { CodeLens } from 'vscode-languageserver-types';
import { describeVerdict, type DocumentPuzzle, type RectsDocument } from '../document';
import { inFile, rangeOf } from '../diagnostics';
import { puzzleToSolve, type Puzzle } from '../puzzle';
import type { Verdict } from '../solver';

/** The commands on lenses. Each takes a document's URI and a field's number. */
export const LENS_COMMANDS = {
  play: 'rects.play',
  showSolution: 'rects.showSolution',
  searchFurther: 'rects.searchFurther',
  cancelSearch: 'rects.cancelSearch',
} as const;

/** How far the solver has come with a puzzle. */
export type SolverState =
  | { readonly stage: 'off' | 'searching' | 'searching-further' | 'failed' }
  | { readonly stage: 'done'; readonly verdict: Verdict; readonly isThorough: boolean };

/** Without a command, a lens is plain text. */
interface Caption {
  readonly title: string;
  readonly command?: string;
}

/** Over each puzzle, its verdict and what can be done with it. Only `commands` are offered. */
export function codeLenses(
  document: RectsDocument,
  uri: string,
  stateOf: (puzzle: Puzzle) => SolverState,
  commands: readonly string[],
): CodeLens[] {
  return document.fields.flatMap((field) => {
    if (field.kind !== 'puzzle') return [];
    const range = rangeOf(inFile(field, field.parsed.place));
    return captionsOf(field, stateOf)
      .filter(({ command }) => command === undefined || commands.includes(command))
      .map(({ title, command }) => ({
        range,
        command: command
          ? { title, command, arguments: [uri, field.number] }
          : { title, command: '' },
      }));
  });
}

function captionsOf(
  { check }: DocumentPuzzle,
  stateOf: (puzzle: Puzzle) => SolverState,
): Caption[] {
  const play = check.puzzle ? [{ title: 'Play', command: LENS_COMMANDS.play }] : [];
  const puzzle = puzzleToSolve(check);
  if (!puzzle) {
    return [{ title: check.isValid ? 'No goal to solve' : 'No verdict: it has errors' }, ...play];
  }
  const [status, ...actions] = solverCaptions(stateOf(puzzle));
  return [status, ...play, ...actions];
}

function solverCaptions(state: SolverState): Caption[] {
  const search = (title: string): Caption => ({ title, command: LENS_COMMANDS.searchFurther });
  switch (state.stage) {
    case 'off':
      return [search('Solve')];
    case 'searching':
      return [{ title: 'Solving…' }];
    case 'searching-further':
      return [
        { title: 'Searching further…' },
        { title: 'Cancel', command: LENS_COMMANDS.cancelSearch },
      ];
    case 'failed':
      return [{ title: 'No verdict: the solver stopped unexpectedly' }, search('Search again')];
    case 'done': {
      const { verdict, isThorough } = state;
      const status = { title: describeVerdict(verdict) };
      if (verdict.outcome === 'limit' && !isThorough) return [status, search('Search further')];
      if (verdict.outcome !== 'solved' || verdict.moves === 0) return [status];
      return [status, { title: 'Show solution', command: LENS_COMMANDS.showSolution }];
    }
  }
}
