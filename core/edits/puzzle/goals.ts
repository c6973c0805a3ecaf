import {
  cellAt,
  codeOf,
  floorCatching,
  showLabel,
  writeCell,
  writeLabel,
  xOf,
  yOf,
  type Area,
} from '../../puzzle';
import type { AtClause, Label } from '../../syntax';
import type { Refusal } from '../../scene';
import { areaAt, holdsCell } from './areas';
import type { Draft, Line, PuzzleChange } from './draft';
import { anchorAfter, withPiece } from './pieces';

const NO_NAME: Refusal = { refusal: 'A goal needs a name, and this rect has none.' };

/** Asks for a piece to end so many cells away. Over holes or off the board, it is to be gone. */
export function aimPiece(cell: number, dx: number, dy: number): PuzzleChange {
  return withPiece(cell, (draft, piece) => {
    const { board, pieces } = draft.puzzle;
    const { label, offsets } = pieces[piece];
    if (label === undefined) return NO_NAME;
    const anchor = anchorAfter(draft, piece, dx, dy);
    if (anchor === undefined || floorCatching(board, pieces[piece], anchor)?.effect === 'fall') {
      return setFate(cell, 'gone')(draft);
    }
    const cells = offsets.map((offset) => anchor + offset);
    if (cells.some((it) => board.walls[it])) return { refusal: 'A goal cannot be on a wall.' };

    // Pieces with one code may have many goals. Any other has one, which this replaces.
    const isSole = pieces.filter((it) => it.label === label).length === 1;
    const own = goalsOf(draft, label);
    const moved = isSole ? own.find(({ statement }) => statement.clause.form === 'at') : undefined;
    for (const goal of own) {
      const { clause } = goal.statement;
      if (clause.form === 'at' && goal === moved) {
        draft.setNumber(goal.line, clause.x, xOf(board, anchor));
        draft.setNumber(goal.line, clause.y, yOf(board, anchor));
      } else if (clause.form === 'gone') draft.lines.remove(goal.line);
      else if (clause.form === 'at' && cellOf(draft, clause) === anchor)
        return 'That is a goal already.';
    }
    if (isSole) undraw(draft, label);
    if (!moved) addGoal(draft, label, anchor, cells);
    return `${showLabel(label)} must now reach ${writeCell(board, anchor)}.`;
  });
}

/** Asks for a piece with that code, or for any, on a cell; or no longer, if a goal is there. */
export function toggleGoal(cell: number, code: Label | undefined): PuzzleChange {
  return (draft) => {
    const { board } = draft.puzzle;
    const where = writeCell(board, cell);
    if (clearGoals(draft, areaAt(xOf(board, cell), yOf(board, cell)))) {
      return `Took away the goal at ${where}.`;
    }
    if (board.walls[cell]) return { refusal: 'A goal cannot be on a wall.' };
    addGoal(draft, code, cell, [cell]);
    return `${code === undefined ? 'Some piece' : showLabel(code)} must now reach ${where}.`;
  };
}

/** Asks for all pieces with its name or code to be gone in the end, or kept; or for neither. */
export function setFate(cell: number, fate: 'gone' | 'kept' | undefined): PuzzleChange {
  return withPiece(cell, (draft, piece) => {
    const { label } = draft.puzzle.pieces[piece];
    if (label === undefined) return NO_NAME;
    const own = goalsOf(draft, label);
    for (const { line, statement } of own) {
      const { form } = statement.clause;
      if (form === 'at' ? fate === 'gone' : form !== fate) draft.lines.remove(line);
    }
    if (fate === 'gone') undraw(draft, label);
    if (!fate) return `${showLabel(label)} may now be gone or not.`;
    if (!own.some(({ statement }) => statement.clause.form === fate)) {
      draft.add('goal', writeLabel(label), fate);
    }
    return `${showLabel(label)} must now be ${fate}.`;
  });
}

/** True if a goal asked for a piece in the area. */
export function clearGoals(draft: Draft, area: Area): boolean {
  const { board } = draft.puzzle;
  const lines = draft
    .all('goal')
    .filter(
      ({ statement: { clause } }) =>
        clause.form === 'at' && cellsOfGoal(draft, clause).some((it) => holdsCell(board, area, it)),
    );
  for (const { line } of lines) draft.lines.remove(line);
  const drawn = draft.pictures('goal').flatMap((picture) => {
    const asking = picture.cellsWithPieces.filter((it) => holdsCell(board, area, it));
    for (const cell of asking) picture.set(cell, '?');
    return asking;
  });
  return lines.length + drawn.length > 0;
}

/** In the goal's picture, if there is one. */
function addGoal(
  draft: Draft,
  label: Label | undefined,
  anchor: number,
  cells: readonly number[],
): void {
  const who = label === undefined ? '*' : writeLabel(label);
  const picture = draft.pictures('goal').at(0);
  if (picture) for (const cell of cells) picture.set(cell, who);
  else draft.add('goal', who, 'at', writeCell(draft.puzzle.board, anchor));
}

function undraw(draft: Draft, label: Label): void {
  for (const picture of draft.pictures('goal')) picture.relabel(label, '?');
}

function goalsOf(draft: Draft, label: Label): Line<'goal'>[] {
  return draft
    .all('goal')
    .filter(({ statement: { clause } }) => 'label' in clause && clause.label.value === label);
}

function cellOf({ puzzle }: Draft, { x, y }: AtClause): number {
  return cellAt(puzzle.board, x.value, y.value) ?? 0;
}

function cellsOfGoal(draft: Draft, clause: AtClause): number[] {
  const { puzzle } = draft;
  const { value } = clause.label;
  const piece = value === undefined ? -1 : puzzle.pieces.findIndex(({ label }) => label === value);
  const isBlock = piece >= 0 && codeOf(puzzle, piece) === undefined;
  return (isBlock ? puzzle.pieces[piece].offsets : [0]).map((it) => cellOf(draft, clause) + it);
}
