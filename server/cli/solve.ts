import type { Command } from 'commander';
import type { PlacedPuzzle } from '../../core/document/document';
import { describeVerdict } from '../../core/document/verdicts';
import { counted, withCommas } from '../../core/findings/prose';
import { moveLines, pictureRows } from '../../core/puzzle/notation';
import type { Puzzle } from '../../core/puzzle/puzzle';
import { analyze } from '../../core/solver/analyze';
import { solve } from '../../core/solver/solve';
import type { Analysis, Verdict } from '../../core/solver/verdict';
import { showName } from '../../core/syntax/names';
import { CannotRun, EXIT, raiseExitCode } from './exit';
import { soundFields } from './fields';
import { fieldFlag, FILE_HELP, formatFlag, type FieldFlag } from './flags';
import { loadInput } from './input';
import { complain, stdout } from './output';
import { limitFlag, withProgress, type LimitFlag } from './searching';

interface SolveFlags extends FieldFlag, LimitFlag {
  readonly analyze?: boolean;
  readonly format: 'text' | 'json';
}

interface Answer {
  readonly placed: PlacedPuzzle;
  readonly puzzle: Puzzle;
  /** Undefined if it has no goal. */
  readonly verdict: Verdict | undefined;
  readonly analysis: Analysis | undefined;
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description("give each puzzle's verdict and a shortest solution")
    .argument('<file>', FILE_HELP)
    .addOption(limitFlag())
    .option('--analyze', 'also count all positions and dead ends, and find the hardest start')
    .addOption(formatFlag(['text', 'json']))
    .addOption(fieldFlag())
    .action(solveFile);
}

async function solveFile(file: string, flags: SolveFlags): Promise<void> {
  const fields = soundFields(await loadInput(file), flags.field, 'puzzle');
  if (fields.length === 0) complain(`${file} has no puzzle.`);
  if (flags.format === 'json') {
    const answers = fields.map((placed) => toJson(answerFor(placed, flags)));
    stdout.write(`${JSON.stringify({ fields: answers })}\n`);
    return;
  }
  for (const placed of fields) {
    const lines = toText(answerFor(placed, flags));
    stdout.write(`${placed === fields[0] ? '' : '\n'}${lines.join('\n')}\n`);
    stdout.flush();
  }
}

function answerFor(placed: PlacedPuzzle, flags: SolveFlags): Answer {
  const { puzzle } = placed.check;
  if (!puzzle) throw new CannotRun(`field ${placed.number} has no size.`);
  const limit = flags.limit ?? 'thorough';
  const verdict = puzzle.goals.length > 0 ? withProgress(placed, solve(puzzle, limit)) : undefined;
  const analysis = flags.analyze ? withProgress(placed, analyze(puzzle, limit)) : undefined;
  if ((verdict && verdict.outcome !== 'solved') || analysis?.outcome === 'limit') {
    raiseExitCode(EXIT.foundSomething);
  }
  return { placed, puzzle, verdict, analysis };
}

function toJson({ placed, puzzle, verdict, analysis }: Answer): object {
  const solved = verdict?.outcome === 'solved' ? verdict : undefined;
  const walked = analysis?.outcome === 'complete' ? analysis : undefined;
  const hardest = walked?.hardest;
  return {
    field: placed.number,
    name: placed.field.name ?? null,
    outcome: verdict?.outcome ?? null,
    count: puzzle.count,
    moves: solved?.moves,
    solution: solved && moveLines(puzzle, solved.solution),
    atLeast: verdict?.outcome === 'limit' ? verdict.atLeast : undefined,
    positions: walked?.positions,
    deadEnds: verdict && walked?.deadEnds,
    hardest: hardest && { moves: hardest.moves, picture: pictureRows(puzzle, hardest.position) },
  };
}

function toText({ placed, puzzle, verdict, analysis }: Answer): string[] {
  const { number, field } = placed;
  const title = field.name === undefined ? `field ${number}` : showName(field.name);
  const isCounted = verdict && verdict.outcome !== 'unsolvable' && puzzle.count !== 'slides';
  const heading = verdict ? describeVerdict(verdict) : 'No goal to solve';
  const details = [
    ...(verdict?.outcome === 'solved' ? moveLines(puzzle, verdict.solution) : []),
    ...(analysis ? describeAnalysis(puzzle, analysis) : []),
  ];
  return [
    `${title}: ${heading}${isCounted ? ` (count=${puzzle.count})` : ''}`,
    ...details.map((line) => `  ${line}`),
  ];
}

function describeAnalysis(puzzle: Puzzle, analysis: Analysis): string[] {
  const positions = counted(analysis.positions, 'position');
  if (analysis.outcome === 'limit')
    return [`The walk stopped at its limit: at least ${positions}.`];
  if (puzzle.goals.length === 0) return [`${positions}.`];
  const { deadEnds, hardest } = analysis;
  const summary = `${positions}, of which ${withCommas(deadEnds)} cannot be solved.`;
  if (!hardest) return [summary];
  const intro = `The hardest start takes ${counted(hardest.moves, 'move')}:`;
  return [summary, intro, ...pictureRows(puzzle, hardest.position)];
}
