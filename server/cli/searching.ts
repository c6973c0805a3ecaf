// The solver on the command line, where it has the process to itself.
import { InvalidArgumentError, Option } from 'commander';
import type { PlacedField, PlacedPuzzle } from '../../core/document/document';
import { describeProgress, unprovedPar, verdictFindings } from '../../core/document/verdicts';
import type { Finding } from '../../core/findings/finding';
import { puzzleToSolve } from '../../core/puzzle/check';
import { solve } from '../../core/solver/solve';
import type { Search } from '../../core/solver/verdict';
import { parseCount } from './flags';
import { stdout } from './output';

const MS_BETWEEN_UPDATES = 250;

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

/** Runs a search to its end. On a terminal, one line shows how far it has come. */
export function withProgress<Result>({ number }: PlacedPuzzle, search: Search<Result>): Result {
  const { stderr } = process;
  let shownAt = performance.now();
  let isShown = false;
  const show = (text: string): void => {
    stdout.flush();
    stderr.cursorTo(0);
    // A line that wraps could not be wiped.
    stderr.write(stderr.columns > 0 ? text.slice(0, stderr.columns - 1) : text);
    stderr.clearLine(1);
  };

  let step = search.next();
  for (; !step.done; step = search.next()) {
    if (!stderr.isTTY || performance.now() - shownAt < MS_BETWEEN_UPDATES) continue;
    const percent = Math.floor((100 * step.value.positions) / step.value.limit);
    show(`Field ${number}: ${describeProgress(step.value)} (${percent}% of the limit)`);
    [shownAt, isShown] = [performance.now(), true];
  }
  if (isShown) show('');
  return step.value;
}

/** What the solver has to say for `rects check`. A `par=` is worth the large limit. */
export function solverFindings(fields: readonly PlacedField[], { limit }: LimitFlag): Finding[] {
  return fields.flatMap((placed) => {
    if (placed.kind !== 'puzzle') return [];
    const puzzle = puzzleToSolve(placed.check);
    if (!puzzle) return [];
    const search = solve(puzzle, limit ?? (placed.check.par ? 'thorough' : 'quick'));
    const verdict = withProgress(placed, search);
    return [...verdictFindings(placed, verdict), ...unprovedPar(placed, verdict)];
  });
}
