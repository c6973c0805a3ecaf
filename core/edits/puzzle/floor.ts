// Paints walls and floor mechanics.
import {
  cellsIn,
  floorOn,
  FLOORS,
  piecesWithLabel,
  writeCell,
  type Area,
  type Board,
  type Puzzle,
} from '../../puzzle';
import { areaOfLine, FLOOR_KINDS, reshape, wordsOfArea, type FloorKind } from './area-lines';
import { holdsCell, sharedBy, showArea, without } from './areas';
import type { PuzzleEditor, PuzzleChange } from './puzzle-editor';

export function floorAt(
  board: Pick<Board, 'walls' | 'floor'>,
  cell: number,
): FloorKind | undefined {
  return board.walls[cell] ? 'wall' : floorOn(board, cell)?.name;
}

/**
 * Paints an area with walls or a kind of floor. If the whole area already has that, it is removed.
 */
export function paintFloor(kind: FloorKind, area: Area): PuzzleChange {
  return (editor) => {
    const { board } = editor.puzzle;
    const { start } = editor;
    const isDrawn = kind === 'wall' && start !== undefined;
    const goalCells = new Set(goalCellsBlockedBy(editor.puzzle, kind));
    // In a picture, walls are painted around pieces and goals.
    const isFree = (cell: number): boolean =>
      editor.pieceOn(cell) === undefined && !goalCells.has(cell);
    const all = cellsIn(board, area);
    const cells = isDrawn ? all.filter(isFree) : all;
    const isRemoving = cells.length > 0 && cells.every((cell) => floorAt(board, cell) === kind);
    const isOnGoal = (cells.length > 0 ? cells : all).some((cell) => goalCells.has(cell));
    if (isOnGoal && !isRemoving) return { refusal: `A ${kind} cannot go on a goal.` };
    if (cells.length === 0) return { refusal: 'A wall cannot go on a piece.' };
    for (const cell of cells) {
      const inherited = editor.inherited && floorAt(editor.inherited, cell);
      if (inherited && (isRemoving || inherited !== kind)) {
        return editor.refuseInherited(`The ${inherited} at ${writeCell(board, cell)}`);
      }
    }
    if (isRemoving) {
      clearFloor(editor, area, [kind]);
      return `Removed the ${kind} at ${showArea(area)}.`;
    }
    clearFloor(editor, area);
    if (isDrawn) for (const cell of cells) start.set(cell, '#');
    else editor.add(kind, ...wordsOfArea(area));
    return `Added a ${kind} at ${showArea(area)}.`;
  };
}

/** Removes walls and floor from an area, and returns whether the text had any there. */
export function clearFloor(
  editor: PuzzleEditor,
  area: Area,
  kinds: readonly FloorKind[] = FLOOR_KINDS,
): boolean {
  const { start } = editor;
  const lines = editor.all(...kinds).filter((line) => sharedBy(areaOfLine(line), area));
  for (const line of lines) reshape(editor, line, without(areaOfLine(line), area));
  const walls = kinds.includes('wall') ? (start?.wallCells ?? []) : [];
  const drawn = walls.filter((cell) => holdsCell(editor.puzzle.board, area, cell));
  for (const cell of drawn) start?.set(cell, '.');
  return lines.length + drawn.length > 0;
}

/** Returns the goal cells that this kind of floor would put out of reach. */
function goalCellsBlockedBy({ goals, pieces }: Puzzle, kind: FloorKind): number[] {
  const isWall = kind === 'wall';
  if (!isWall && FLOORS.find(({ name }) => name === kind)?.effect !== 'fall') return [];
  // A large piece can bridge a hole.
  const isBlocked = (piece: number): boolean => isWall || pieces[piece].offsets.length === 1;
  return goals.flatMap((goal) => {
    if (goal.form === 'anchor') {
      return isBlocked(goal.piece) ? pieces[goal.piece].offsets.map((it) => goal.cell + it) : [];
    }
    if (goal.form !== 'cells') return [];
    return goal.cells.flatMap((it) => {
      const label = it.holds === 'label' ? it.label : undefined;
      return it.holds !== 'empty' && (isWall || piecesWithLabel({ pieces }, label).every(isBlocked))
        ? it.cell
        : [];
    });
  });
}
