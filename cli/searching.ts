// The solver on the command line.
import { InvalidArgumentError, Option } from 'commander';
import {
  describeProgress,
  unprovedPar,
  verdictDiagnostics,
  type RectsField,
  type DocumentPuzzle,
} from '../core/document';
import type { Diagnostic } from '../core/diagnostics';
import { puzzleToSolve } from '../core/puzzle';
import type { Study, StudyRequest } from '../core/solver';
import { parseCount } from './flags';
import { progress } from './output';

export interface LimitFlag {
  readonly limit?: number;
}

export function limitFlag(): Option {
  const help = 'stop the solver after this many positions';
  return new Option('--limit <positions>', help).argParser((text) => {
    const limit = parseCount(text);
    if (limit === 0) throw new InvalidArgumentError('It must be at least 1.');
    return limit;
  });
}

export interface FieldRequest {
  readonly field: DocumentPuzzle;
  readonly request: StudyRequest;
}

/** Solves puzzles on every core, and yields the results in order. A terminal shows progress. */
export async function* studyFields(
  fields: readonly FieldRequest[],
): AsyncGenerator<FieldRequest & Study, void, void> {
  // Loaded when it is needed, as most runs of the command solve nothing.
  const { runTasks } = await import('./threads');
  const requests = fields.map(({ request }) => request);
  const studies = runTasks('study', requests, (index, state) => {
    const percent = Math.floor((100 * state.positions) / state.limit);
    const { number } = fields[index].field;
    progress.update(() => `Field ${number}: ${describeProgress(state)} (${percent}% of the limit)`);
  });
  let index = 0;
  for await (const study of studies) {
    progress.clear();
    yield { ...fields[index++], ...study };
  }
}

/** Solves puzzles for `rects check`. One with a `par=` to prove gets the larger limit. */
export async function solveForDiagnostics(
  fields: readonly RectsField[],
  flags: LimitFlag,
): Promise<Diagnostic[]> {
  const requests = fields.flatMap((field): FieldRequest[] => {
    if (field.kind !== 'puzzle') return [];
    const puzzle = puzzleToSolve(field.check);
    const limit = flags.limit ?? (field.check.par ? 'thorough' : 'quick');
    return puzzle ? [{ field, request: { puzzle, limit } }] : [];
  });
  const diagnostics: Diagnostic[] = [];
  if (requests.length === 0) return diagnostics;
  for await (const { field, verdict } of studyFields(requests)) {
    if (verdict)
      diagnostics.push(...verdictDiagnostics(field, verdict), ...unprovedPar(field, verdict));
  }
  return diagnostics;
}
