import {
  cellAt,
  codeOf,
  floorCatching,
  floorOn,
  isCode,
  piecesWithLabel,
  showLabel,
  writeCell,
  writeLabel,
  xOf,
  yOf,
  type Area,
  type Puzzle,
} from '../../puzzle';
import type { AtClause, Label } from '../../syntax';
import type { Refusal } from '../../scene';
import { areaAt, holdsCell } from './areas';
import type { PuzzleEditor, StatementLine, PuzzleChange } from './puzzle-editor';
import { anchorAfter, withPiece } from './pieces';

const NO_NAME: Refusal = { refusal: 'This rect needs a name before it can have a goal.' };

/**
 * Sets a piece's goal at an offset from its start. Over holes or off the board, the goal is `gone`.
 */
export function setPieceGoal(cell: number, dx: number, dy: number): PuzzleChange {
  return withPiece(cell, (editor, piece) => {
    const { board, pieces } = editor.puzzle;
    const { label, offsets } = pieces[piece];
    if (label === undefined) return NO_NAME;
    const anchor = anchorAfter(editor, piece, dx, dy);
    if (anchor === undefined || floorCatching(board, pieces[piece], anchor)?.effect === 'fall') {
      return setGoneOrKept(cell, 'gone')(editor);
    }
    const cells = offsets.map((offset) => anchor + offset);
    if (cells.some((it) => board.walls[it])) return { refusal: 'A goal cannot be on a wall.' };

    // Pieces that share a code may have many goals. Any other piece has one, which is replaced.
    const isSole = pieces.filter((it) => it.label === label).length === 1;
    const own = goalsOf(editor, label);
    const moved = isSole ? own.find(({ statement }) => statement.clause.form === 'at') : undefined;
    for (const goal of own) {
      const { clause } = goal.statement;
      if (clause.form === 'at' && goal === moved) {
        editor.setNumber(goal.line, clause.x, xOf(board, anchor));
        editor.setNumber(goal.line, clause.y, yOf(board, anchor));
      } else if (clause.form === 'gone') editor.lines.remove(goal.line);
      else if (clause.form === 'at' && cellOf(editor, clause) === anchor)
        return 'That is a goal already.';
    }
    if (isSole) removeFromGoalPictures(editor, label);
    if (!moved) addGoal(editor, label, anchor, cells);
    return `${showLabel(label)} must now reach ${writeCell(board, anchor)}.`;
  });
}

/** Adds a goal on a cell for a code (or for any piece), or removes the goal that is there. */
export function toggleGoal(cell: number, code: Label | undefined): PuzzleChange {
  return (editor) => {
    const { board } = editor.puzzle;
    const where = writeCell(board, cell);
    if (clearGoals(editor, areaAt(xOf(board, cell), yOf(board, cell)))) {
      return `Removed the goal at ${where}.`;
    }
    const refusal = refuseGoalOn(editor, code, [cell]);
    if (refusal) return refusal;
    addGoal(editor, code, cell, [cell]);
    return `${code === undefined ? 'Some piece' : showLabel(code)} must now reach ${where}.`;
  };
}

/** Whether a goal asks for a piece on this cell. */
export function hasGoalOn({ goals, pieces }: Puzzle, cell: number): boolean {
  return goals.some((goal) =>
    goal.form === 'anchor'
      ? pieces[goal.piece].offsets.includes(cell - goal.cell)
      : goal.form === 'cells' && goal.cells.some((it) => it.cell === cell && it.holds !== 'empty'),
  );
}

/** Moves the goal that covers a cell, whether it is a `goal … at` line or part of a picture. */
export function moveGoal(cell: number, dx: number, dy: number): PuzzleChange {
  return (editor) => {
    const { puzzle } = editor;
    const goal = writtenGoalOn(editor, cell);
    if (!goal) return { refusal: 'There is no goal there.' };
    const moved = (from: number): number | undefined =>
      cellAt(puzzle.board, xOf(puzzle.board, from) + dx, yOf(puzzle.board, from) + dy);
    const cells = goal.cells.flatMap((it) => moved(it) ?? []);
    if (cells.length < goal.cells.length) return { refusal: 'A goal must be on the board.' };
    if (cells.some((it) => !goal.cells.includes(it) && hasGoalOn(puzzle, it)))
      return { refusal: 'Another goal is in the way.' };
    goal.move(cells, dx, dy);
    return (
      refuseGoalOn(editor, goal.label, cells) ??
      `Moved the goal to ${writeCell(puzzle.board, cells[0])}.`
    );
  };
}

interface WrittenGoal {
  /** Undefined for `*`. */
  readonly label: Label | undefined;
  readonly cells: readonly number[];
  move(to: readonly number[], dx: number, dy: number): void;
}

function writtenGoalOn(editor: PuzzleEditor, cell: number): WrittenGoal | undefined {
  for (const {
    line,
    statement: { clause },
  } of editor.all('goal')) {
    if (clause.form !== 'at' || !cellsOfGoal(editor, clause).includes(cell)) continue;
    const move: WrittenGoal['move'] = (_, dx, dy) => {
      editor.setNumber(line, clause.x, clause.x.value + dx);
      editor.setNumber(line, clause.y, clause.y.value + dy);
    };
    return { label: clause.label.value, cells: cellsOfGoal(editor, clause), move };
  }
  const picture = editor.pictures('goal').find((it) => it.cellsWithPieces.includes(cell));
  if (!picture) return undefined;
  const [word, label] = [picture.wordAt(cell), picture.labelAt(cell)];
  const isBlock = label !== undefined && !isCode(editor.puzzle.rule, label);
  const cells = isBlock
    ? picture.cellsWithPieces.filter((it) => picture.labelAt(it) === label)
    : [cell];
  const move: WrittenGoal['move'] = (to) => {
    for (const it of cells) picture.set(it, '?');
    for (const it of to) picture.set(it, word);
  };
  return { label, cells, move };
}

/** Refuses a goal on cells where no piece with that label could stay. */
function refuseGoalOn(
  { puzzle }: PuzzleEditor,
  label: Label | undefined,
  cells: readonly number[],
): Refusal | undefined {
  const { board, pieces } = puzzle;
  if (cells.some((it) => board.walls[it])) return { refusal: 'A goal cannot be on a wall.' };
  const floor = floorOn(board, cells[0]);
  const falls =
    floor?.effect === 'fall' &&
    cells.every((it) => floorOn(board, it) === floor) &&
    piecesWithLabel(puzzle, label).every((piece) => pieces[piece].offsets.length <= cells.length);
  return falls ? { refusal: `A goal cannot be on a ${floor.name}.` } : undefined;
}

/** Requires the pieces with this piece's label to be gone or kept, or removes that requirement. */
export function setGoneOrKept(cell: number, fate: 'gone' | 'kept' | undefined): PuzzleChange {
  return withPiece(cell, (editor, piece) => {
    const { label } = editor.puzzle.pieces[piece];
    if (label === undefined) return NO_NAME;
    const own = goalsOf(editor, label);
    for (const { line, statement } of own) {
      const { form } = statement.clause;
      if (form === 'at' ? fate === 'gone' : form !== fate) editor.lines.remove(line);
    }
    if (fate === 'gone') removeFromGoalPictures(editor, label);
    if (!fate) return `${showLabel(label)} may now be removed or stay.`;
    if (!own.some(({ statement }) => statement.clause.form === fate)) {
      editor.add('goal', writeLabel(label), fate);
    }
    return `${showLabel(label)} must now be ${fate}.`;
  });
}

/** Removes the goals in an area, and returns whether there were any. */
export function clearGoals(editor: PuzzleEditor, area: Area): boolean {
  const { board } = editor.puzzle;
  const lines = editor
    .all('goal')
    .filter(
      ({ statement: { clause } }) =>
        clause.form === 'at' &&
        cellsOfGoal(editor, clause).some((it) => holdsCell(board, area, it)),
    );
  for (const { line } of lines) editor.lines.remove(line);
  const drawn = editor.pictures('goal').flatMap((picture) => {
    const asking = picture.cellsWithPieces.filter((it) => holdsCell(board, area, it));
    for (const cell of asking) picture.set(cell, '?');
    return asking;
  });
  return lines.length + drawn.length > 0;
}

/** Adds a goal to the goal picture if there is one, or else as a line. */
function addGoal(
  editor: PuzzleEditor,
  label: Label | undefined,
  anchor: number,
  cells: readonly number[],
): void {
  const who = label === undefined ? '*' : writeLabel(label);
  const picture = editor.pictures('goal').at(0);
  if (picture) for (const cell of cells) picture.set(cell, who);
  else editor.add('goal', who, 'at', writeCell(editor.puzzle.board, anchor));
}

function removeFromGoalPictures(editor: PuzzleEditor, label: Label): void {
  for (const picture of editor.pictures('goal')) picture.relabel(label, '?');
}

function goalsOf(editor: PuzzleEditor, label: Label): StatementLine<'goal'>[] {
  return editor
    .all('goal')
    .filter(({ statement: { clause } }) => 'label' in clause && clause.label.value === label);
}

function cellOf({ puzzle }: PuzzleEditor, { x, y }: AtClause): number {
  return cellAt(puzzle.board, x.value, y.value) ?? 0;
}

function cellsOfGoal(editor: PuzzleEditor, clause: AtClause): number[] {
  const { puzzle } = editor;
  const { value } = clause.label;
  const piece = value === undefined ? -1 : puzzle.pieces.findIndex(({ label }) => label === value);
  const isBlock = piece >= 0 && codeOf(puzzle, piece) === undefined;
  return (isBlock ? puzzle.pieces[piece].offsets : [0]).map((it) => cellOf(editor, clause) + it);
}
