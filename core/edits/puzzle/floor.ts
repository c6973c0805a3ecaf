// Walls, holes and stops.
import { cellsIn, floorOn, type Area, type Board } from '../../puzzle';
import { areaOfLine, FLOOR_KINDS, reshape, wordsOfArea, type FloorKind } from './area-lines';
import { holdsCell, sharedBy, showArea, without } from './areas';
import type { Draft, PuzzleChange } from './draft';

export function floorAt(
  board: Pick<Board, 'walls' | 'floor'>,
  cell: number,
): FloorKind | undefined {
  return board.walls[cell] ? 'wall' : floorOn(board, cell)?.name;
}

/** Makes an area walls, holes or stops; or plain floor, if all of it is that already. */
export function paintFloor(kind: FloorKind, area: Area): PuzzleChange {
  return (draft) => {
    const { board } = draft.puzzle;
    const { start } = draft;
    const isDrawn = kind === 'wall' && start !== undefined;
    // In a picture, walls go round the pieces.
    const cells = cellsIn(board, area).filter((it) => !isDrawn || draft.pieceOn(it) === undefined);
    if (cells.length === 0) return { refusal: 'A wall cannot go on a piece.' };
    if (cells.every((cell) => floorAt(board, cell) === kind)) {
      clearFloor(draft, area, [kind]);
      return `Took away the ${kind} at ${showArea(area)}.`;
    }
    clearFloor(draft, area);
    if (isDrawn) for (const cell of cells) start.set(cell, '#');
    else draft.add(kind, ...wordsOfArea(area));
    return `Put a ${kind} at ${showArea(area)}.`;
  };
}

/** True if the text had any of those in the area. */
export function clearFloor(
  draft: Draft,
  area: Area,
  kinds: readonly FloorKind[] = FLOOR_KINDS,
): boolean {
  const { start } = draft;
  const lines = draft.all(...kinds).filter((line) => sharedBy(areaOfLine(line), area));
  for (const line of lines) reshape(draft, line, without(areaOfLine(line), area));
  const walls = kinds.includes('wall') ? (start?.wallCells ?? []) : [];
  const drawn = walls.filter((cell) => holdsCell(draft.puzzle.board, area, cell));
  for (const cell of drawn) start?.set(cell, '.');
  return lines.length + drawn.length > 0;
}
