// Writes levels as self-contained fields.
import {
  goalRows,
  isCode,
  MECHANICS,
  pictureRows,
  resolveAxis,
  writeCell,
  writeLabel,
  writeSide,
  type Goal,
  type Puzzle,
} from '../puzzle';
import { writeName } from '../scene';
import { formatText, type Label } from '../syntax';
import { puzzleOf, type Arrangement, type RatedArrangement } from './arrangement';
import type { Template } from './template';

export function writeLevels(template: Template, levels: readonly RatedArrangement[]): string {
  const fields = levels.map((level, at) =>
    fieldLines(template, `${template.name || 'level'}-${at + 1}`, level).join('\n'),
  );
  return fields.length === 0 ? '' : formatText(`${fields.join('\n\n')}\n`);
}

function fieldLines(
  template: Template,
  name: string,
  { arrangement, moves }: RatedArrangement,
): string[] {
  const puzzle = puzzleOf(template, arrangement);
  const { rule, count, clear, board } = puzzle;
  const { axis, cellSize, fences, doors } = template;

  const options = { slide: rule, count: count === 'slides' ? undefined : count, clear, axis };
  const body = [
    ...pictureRows(puzzle, puzzle.start),
    ...pieceLines(template, arrangement, puzzle),
    ...fences.map((it) => `fence ${writeSide(board, it)}`),
    ...Object.values(MECHANICS).flatMap((it) => it.toStatements?.(puzzle, doors) ?? []),
    ...puzzle.goals.flatMap((goal) => goalLines({ ...puzzle, board: template.puzzle.board }, goal)),
  ];
  const header = `field ${writeName(name)}${written({ ...options, cell: cellSize, par: moves })}`;
  return [header, ...body.map((line) => `  ${line}`)];
}

function written(options: Record<string, string | number | undefined>): string {
  return Object.entries(options)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}=${value}`))
    .join('');
}

function pieceLines(template: Template, { placements }: Arrangement, { pieces }: Puzzle): string[] {
  const lines = pieces.flatMap((piece, at) => {
    const axis = piece.axis === resolveAxis(template.axis, piece) ? undefined : piece.axis;
    const options = written({
      axis,
      push: piece.push,
      color: template.stock[placements[at].piece].color,
    });
    return options === '' ? [] : `piece ${wordFor(piece.label)}${options}`;
  });
  return [...new Set(lines)].sort();
}

function goalLines(puzzle: Puzzle, goal: Goal): string[] {
  const at = (label: Label | undefined, cell: number): string[] => [
    `goal ${wordFor(label)} at ${writeCell(puzzle.board, cell)}`,
  ];
  switch (goal.form) {
    case 'anchor':
      return at(puzzle.pieces[goal.piece].label, goal.cell);
    case 'match':
      return [`goal match ${goal.length}`];
    case 'gone':
    case 'kept':
      return [`goal ${wordFor(goal.label)} ${goal.form}`];
    case 'cells': {
      const only = goal.cells.length === 1 ? goal.cells[0] : undefined;
      if (only?.holds === 'any-piece') return at(undefined, only.cell);
      if (only?.holds === 'label' && isCode(puzzle.rule, only.label))
        return at(only.label, only.cell);
      return ['goal', ...(goalRows(puzzle, [goal]) ?? [])];
    }
  }
}

function wordFor(label: Label | undefined): string {
  return label === undefined ? '*' : writeLabel(label);
}
