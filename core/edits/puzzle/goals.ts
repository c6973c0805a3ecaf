import {
  cellAt,
  codeOf,
  floorCatching,
  floorOn,
  isCode,
  piecesCalled,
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
import type { Draft, Line, PuzzleChange } from './draft';
import { anchorAfter, withPiece } from './pieces';

const NO_NAME: Refusal = { refusal: 'A goal needs a name, and this rect has none.' };

/**
 * Sets a piece's goal at an offset from its start. Over holes or off the board, the goal is `gone`.
 */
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

    // Pieces that share a code may have many goals. Any other piece has one, which is replaced.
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

/** Adds a goal on a cell for a code (or for any piece), or removes the goal that is there. */
export function toggleGoal(cell: number, code: Label | undefined): PuzzleChange {
  return (draft) => {
    const { board } = draft.puzzle;
    const where = writeCell(board, cell);
    if (clearGoals(draft, areaAt(xOf(board, cell), yOf(board, cell)))) {
      return `Removed the goal at ${where}.`;
    }
    const refusal = refuseGoalOn(draft, code, [cell]);
    if (refusal) return refusal;
    addGoal(draft, code, cell, [cell]);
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
  return (draft) => {
    const { puzzle } = draft;
    const goal = writtenGoalOn(draft, cell);
    if (!goal) return { refusal: 'There is no goal there.' };
    const moved = (from: number): number | undefined =>
      cellAt(puzzle.board, xOf(puzzle.board, from) + dx, yOf(puzzle.board, from) + dy);
    const cells = goal.cells.flatMap((it) => moved(it) ?? []);
    if (cells.length < goal.cells.length) return { refusal: 'A goal must be on the board.' };
    if (cells.some((it) => !goal.cells.includes(it) && hasGoalOn(puzzle, it)))
      return { refusal: 'Another goal is in the way.' };
    goal.move(cells, dx, dy);
    return (
      refuseGoalOn(draft, goal.label, cells) ??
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

function writtenGoalOn(draft: Draft, cell: number): WrittenGoal | undefined {
  for (const {
    line,
    statement: { clause },
  } of draft.all('goal')) {
    if (clause.form !== 'at' || !cellsOfGoal(draft, clause).includes(cell)) continue;
    const move: WrittenGoal['move'] = (_, dx, dy) => {
      draft.setNumber(line, clause.x, clause.x.value + dx);
      draft.setNumber(line, clause.y, clause.y.value + dy);
    };
    return { label: clause.label.value, cells: cellsOfGoal(draft, clause), move };
  }
  const picture = draft.pictures('goal').find((it) => it.cellsWithPieces.includes(cell));
  if (!picture) return undefined;
  const [word, label] = [picture.wordAt(cell), picture.labelAt(cell)];
  const isBlock = label !== undefined && !isCode(draft.puzzle.rule, label);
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
  { puzzle }: Draft,
  label: Label | undefined,
  cells: readonly number[],
): Refusal | undefined {
  const { board, pieces } = puzzle;
  if (cells.some((it) => board.walls[it])) return { refusal: 'A goal cannot be on a wall.' };
  const floor = floorOn(board, cells[0]);
  const falls =
    floor?.effect === 'fall' &&
    cells.every((it) => floorOn(board, it) === floor) &&
    piecesCalled(puzzle, label).every((piece) => pieces[piece].offsets.length <= cells.length);
  return falls ? { refusal: `A goal cannot be on a ${floor.name}.` } : undefined;
}

/** Requires the pieces with this piece's label to be gone or kept, or removes that requirement. */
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

/** Removes the goals in an area, and returns whether there were any. */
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

/** Adds a goal to the goal picture if there is one, or else as a line. */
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
