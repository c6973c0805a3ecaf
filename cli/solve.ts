import type { Command } from 'commander';
import { describeVerdict, type DocumentPuzzle } from '../core/document';
import { counted, listed, withCommas } from '../core/diagnostics';
import {
  codeOf,
  moveLines,
  pictureRows,
  writeCell,
  xOf,
  yOf,
  type PieceSource,
  type Puzzle,
} from '../core/puzzle';
import type { Analysis, Rating, Study } from '../core/solver';
import { showName } from '../core/scene';
import { CannotRun, EXIT, raiseExitCode } from './exit';
import { validFields } from './fields';
import {
  fieldFlag,
  FILE_HELP,
  formatFlag,
  fromFlag,
  type FieldFlag,
  type FormatFlags,
} from './flags';
import { loadInput } from './input';
import { complain, stdout } from './output';
import { limitFlag, studyFields, type FieldRequest, type LimitFlag } from './searching';

interface SolveFlags extends FieldFlag, FormatFlags, LimitFlag {
  readonly analyze?: boolean;
  readonly rate?: boolean;
  readonly format: 'text' | 'json';
}

type Answer = FieldRequest & Study;

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('solve each puzzle, and print a shortest solution')
    .argument('<file>', FILE_HELP)
    .addOption(limitFlag())
    .option('--analyze', 'also count all positions and dead ends, and find the hardest start')
    .option(
      '--rate',
      'also count shortest solutions and dead ends, and name the pieces that are spare',
    )
    .addOption(formatFlag(['text', 'json']))
    .addOption(fieldFlag())
    .addOption(fromFlag())
    .action(solveFile);
}

async function solveFile(file: string, flags: SolveFlags): Promise<void> {
  const fields = validFields(await loadInput(file, flags), flags.field, 'puzzle');
  if (fields.length === 0) complain(`${file} has no puzzle.`);
  const objects: object[] = [];
  let isUnsettled = false;
  for await (const answer of studyFields(fields.map((field) => requestFor(field, flags)))) {
    isUnsettled ||= isUnsolvedOrLimited(answer);
    if (isUnsettled) raiseExitCode(EXIT.foundSomething);
    if (flags.format === 'json') objects.push(toJson(answer));
    else {
      if (answer.field !== fields[0]) stdout.writeLine('');
      for (const line of toText(answer)) stdout.writeLine(line);
      stdout.flush();
    }
    if (stdout.isClosed && isUnsettled) return;
  }
  if (flags.format === 'json') stdout.writeLine(JSON.stringify({ fields: objects }));
}

function requestFor(field: DocumentPuzzle, flags: SolveFlags): FieldRequest {
  const { puzzle } = field.check;
  if (!puzzle) throw new CannotRun(`field ${field.number} has no size.`);
  const { limit = 'thorough', analyze, rate } = flags;
  return { field, request: { puzzle, limit, analyze, rate } };
}

function isUnsolvedOrLimited({ verdict, analysis, rating }: Study): boolean {
  return (
    (verdict !== undefined && verdict.outcome !== 'solved') ||
    analysis?.outcome === 'limit' ||
    (rating !== undefined && (!rating.walk || rating.undecided.length > 0))
  );
}

function toJson({ field, request: { puzzle }, verdict, analysis, rating }: Answer): object {
  const solved = verdict?.outcome === 'solved' ? verdict : undefined;
  const walked = analysis?.outcome === 'complete' ? analysis : undefined;
  const hardest = walked?.hardest;
  return {
    field: field.number,
    name: field.name ?? null,
    outcome: verdict?.outcome ?? null,
    count: puzzle.count,
    moves: solved?.moves,
    solution: solved && moveLines(puzzle, solved.solution),
    atLeast: verdict?.outcome === 'limit' ? verdict.atLeast : undefined,
    positions: walked?.positions,
    deadEnds: verdict && walked?.deadEnds,
    hardest: hardest && { moves: hardest.moves, picture: pictureRows(puzzle, hardest.position) },
    ...rating?.walk,
    sparePieces: rating?.spare.map((piece) => pieceToJson(puzzle, piece)),
    undecidedPieces: rating?.undecided.map((piece) => pieceToJson(puzzle, piece)),
  };
}

/** A piece by its name or code, and the first cell that it covers. */
function pieceToJson({ pieces, start, board }: Puzzle, piece: number): object {
  const { label = null, offsets } = pieces[piece];
  const cell = start[piece] + offsets[0];
  return { label, x: xOf(board, cell), y: yOf(board, cell) };
}

function toText({ field, request: { puzzle }, verdict, analysis, rating }: Answer): string[] {
  const { number, name } = field;
  const title = name === undefined ? `field ${number}` : showName(name);
  const isCounted = verdict && verdict.outcome !== 'unsolvable' && puzzle.count !== 'slides';
  const heading = verdict ? describeVerdict(verdict) : 'No goal to solve';
  const details = [
    ...(verdict?.outcome === 'solved' ? moveLines(puzzle, verdict.solution) : []),
    ...(rating ? describeRating(puzzle, field.check.sources, rating) : []),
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

function describeRating(
  puzzle: Puzzle,
  sources: readonly PieceSource[],
  { walk, spare, undecided }: Rating,
): string[] {
  const titleOf = (piece: number): string => {
    const { title } = sources[piece];
    if (codeOf(puzzle, piece) === undefined) return title;
    return `the ${title} at ${writeCell(puzzle.board, puzzle.start[piece])}`;
  };
  const titles = (pieces: readonly number[]): string => listed(pieces.map(titleOf), 'or');
  const lines = [
    walk
      ? `${describeSolutions(walk.solutions)}. Dead ends: ${asPercent(walk.deadEndShare)} of all positions.`
      : 'The limit stopped the count of solutions and dead ends.',
  ];
  if (spare.length > 0) lines.push(`It takes as many moves without ${titles(spare)}.`);
  if (undecided.length > 0)
    lines.push(`The limit stopped the search without ${titles(undecided)}.`);
  if (lines.length === 1) lines.push('No piece is spare.');
  return lines;
}

function describeSolutions(count: number): string {
  if (Number.isSafeInteger(count)) return counted(count, 'shortest solution');
  return `Over 10^${Math.floor(Math.log10(count))} shortest solutions`;
}

/** Never rounds to 0% or to 100%. */
function asPercent(share: number): string {
  const percent = Math.round(100 * share);
  if (percent === 0 && share > 0) return 'under 1%';
  return percent === 100 && share < 1 ? 'over 99%' : `${percent}%`;
}
