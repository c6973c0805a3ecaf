// Turns the solver's verdict into headings and diagnostics, for the editor and the command alike.
import {
  counted,
  diagnostic,
  inFile,
  withCommas,
  type Diagnostic,
  type Place,
} from '../diagnostics';
import type { PuzzleCheck } from '../puzzle';
import type { Progress, Verdict } from '../solver';
import type { DocumentPuzzle } from './fields';

/** Returns a heading, such as `Solvable in 81 moves`. */
export function describeVerdict(verdict: Verdict): string {
  switch (verdict.outcome) {
    case 'solved':
      return verdict.moves === 0
        ? 'Solved at the start'
        : `Solvable in ${counted(verdict.moves, 'move')}`;
    case 'unsolvable':
      return 'Unsolvable';
    case 'limit':
      return `Search stopped at its limit: at least ${counted(verdict.atLeast, 'move')}`;
  }
}

export function describeProgress({ positions, atLeast }: Progress): string {
  return `${counted(positions, 'position')}, at least ${counted(atLeast, 'move')}`;
}

/** Returns diagnostics with lines in the file. A `par` diagnostic suggests the right number where that is known. */
export function verdictDiagnostics(field: DocumentPuzzle, verdict: Verdict): Diagnostic[] {
  const { parsed, check } = field;
  return [outcomeDiagnostic(parsed.place, verdict), check.par && parDiagnostic(check.par, verdict)]
    .filter((found) => found !== undefined)
    .map((found) => inFile(field, found));
}

/** For `rects check`, where a wrong claim must not pass just because the search was cut short. */
export function unprovedPar(field: DocumentPuzzle, verdict: Verdict): Diagnostic[] {
  const { par } = field.check;
  if (!par || verdict.outcome !== 'limit' || verdict.atLeast > par.moves) return [];
  const message = `par=${par.moves} is not proved: the solver stopped at its limit, at ${counted(verdict.atLeast, 'move')} or more.`;
  return [inFile(field, diagnostic('par', par.place, message))];
}

function outcomeDiagnostic(place: Place, verdict: Verdict): Diagnostic | undefined {
  switch (verdict.outcome) {
    case 'solved':
      return undefined;
    case 'unsolvable':
      return diagnostic(
        'unsolvable',
        place,
        'This puzzle cannot be solved: no slides reach its goal.',
      );
    case 'limit': {
      const message = `The solver stopped at its limit. A solution, if there is one, takes at least ${counted(verdict.atLeast, 'move')}.`;
      return diagnostic('solver-limit', place, message);
    }
  }
}

function parDiagnostic(
  par: NonNullable<PuzzleCheck['par']>,
  verdict: Verdict,
): Diagnostic | undefined {
  const wrong = (truth: string, suggestion?: string): Diagnostic =>
    diagnostic('par', par.place, `par=${par.moves} is wrong: ${truth}.`, { suggestion });
  switch (verdict.outcome) {
    case 'solved':
      if (verdict.moves === par.moves) return undefined;
      return wrong(`the fewest moves are ${withCommas(verdict.moves)}`, String(verdict.moves));
    case 'unsolvable':
      return wrong('there is no solution');
    case 'limit':
      if (verdict.atLeast <= par.moves) return undefined;
      return wrong(`a solution takes at least ${counted(verdict.atLeast, 'move')}`);
  }
}
