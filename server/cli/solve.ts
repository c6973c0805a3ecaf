import type { Command } from 'commander';
import type { PlacedPuzzle } from '../../core/document/document';
import { describeVerdict } from '../../core/document/verdicts';
import { counted, withCommas } from '../../core/findings/prose';
import { moveLines, pictureRows, type Puzzle } from '../../core/puzzle';
import type { Analysis, Study } from '../../core/solver';
import { showName } from '../../core/syntax/names';
import { CannotRun, EXIT, raiseExitCode } from './exit';
import { soundFields } from './fields';
import { fieldFlag, FILE_HELP, formatFlag, type FieldFlag } from './flags';
import { loadInput } from './input';
import { complain, stdout } from './output';
import { limitFlag, studyFields, type FieldRequest, type LimitFlag } from './searching';

interface SolveFlags extends FieldFlag, LimitFlag {
  readonly analyze?: boolean;
  readonly format: 'text' | 'json';
}

type Answer = FieldRequest & Study;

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
  const objects: object[] = [];
  for await (const answer of studyFields(fields.map((placed) => requestFor(placed, flags)))) {
    if (fallsShort(answer)) raiseExitCode(EXIT.foundSomething);
    if (flags.format === 'json') objects.push(toJson(answer));
    else {
      stdout.write(`${answer.placed === fields[0] ? '' : '\n'}${toText(answer).join('\n')}\n`);
      stdout.flush();
    }
  }
  if (flags.format === 'json') stdout.write(`${JSON.stringify({ fields: objects })}\n`);
}

function requestFor(placed: PlacedPuzzle, flags: SolveFlags): FieldRequest {
  const { puzzle } = placed.check;
  if (!puzzle) throw new CannotRun(`field ${placed.number} has no size.`);
  const { limit = 'thorough', analyze } = flags;
  return { placed, request: { puzzle, limit, analyze } };
}

function fallsShort({ verdict, analysis }: Study): boolean {
  return (verdict !== undefined && verdict.outcome !== 'solved') || analysis?.outcome === 'limit';
}

function toJson({ placed, request: { puzzle }, verdict, analysis }: Answer): object {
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

function toText({ placed, request: { puzzle }, verdict, analysis }: Answer): string[] {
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
