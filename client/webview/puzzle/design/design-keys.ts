import { hasGoalOn, resizePiece } from '../../../../core/edits/puzzle';
import { cellAt, cellsOf, EMPTY, STEPS, type Direction } from '../../../../core/puzzle';
import { ahead, pointOf } from '../animation/pose';
import { directionOfKey } from '../input/directions';
import { describeCell } from '../descriptions';
import type { Designer } from './designer';
import { areaOf, cellUnder, onBoard, type Stroke } from './stroke';
import { areaOfPiece, ERASE, MOVE, type Tool } from './tools';

const KEYS: Readonly<Record<Tool['aim'], string>> = {
  cells: 'Enter paints. Shift and an arrow key select more cells first.',
  sides: 'Shift and an arrow paint that side of the cell.',
  piece: 'Enter picks a piece up and puts it down.',
};

export function keysFor(tool: Tool): string {
  const resizing = tool === MOVE ? ' Shift and an arrow resize a block.' : '';
  return `Arrow keys move the cursor. ${KEYS[tool.aim]}${resizing} Delete erases.`;
}

/** Returns the action of a key in Design mode, if it has one. */
export function actionOfKey(designer: Designer, event: KeyboardEvent): (() => void) | undefined {
  const { key, shiftKey } = event;
  const direction = directionOfKey(event);
  if (direction !== undefined)
    return () => (shiftKey ? pressShiftedArrow : pressArrow)(designer, direction);
  if (key === 'Enter' || key === ' ') return () => pressEnter(designer);
  if (key === 'Delete' || key === 'Backspace') return () => pressDelete(designer);
  if (key !== 'Escape') return undefined;
  return () => {
    if (designer.stroke) designer.host.announce('Cancelled.');
    designer.previewStroke(undefined);
  };
}

function strokeAtCursor({ cursor }: Designer): Stroke {
  return { from: cursor, to: cursor, side: 0, isAtSide: false };
}

function pressArrow(designer: Designer, direction: Direction): void {
  moveCursor(designer, direction, designer.tool.aim === 'piece' ? designer.stroke : undefined);
}

function pressDelete(designer: Designer): void {
  const { stroke, tool } = designer;
  designer.draw(stroke && tool.aim === 'cells' ? stroke : strokeAtCursor(designer), ERASE);
}

function pressEnter(designer: Designer): void {
  const here = strokeAtCursor(designer);
  const { stroke, tool, host } = designer;
  const canPickUp =
    pieceAtCursor(designer) !== EMPTY ||
    (tool === MOVE && hasGoalOn(designer.puzzle, designer.cursorCell));
  if (tool.aim === 'sides') host.announce(KEYS.sides);
  else if (stroke || tool.aim === 'cells' || !canPickUp) {
    designer.draw(stroke ?? here);
  } else {
    designer.previewStroke(here);
    host.announce('Picked up. Arrow keys carry it, Enter puts it down, and Escape cancels.');
  }
}

function pressShiftedArrow(designer: Designer, direction: Direction): void {
  const here = strokeAtCursor(designer);
  const { stroke, tool, start } = designer;
  const piece = pieceAtCursor(designer);
  if (tool.aim === 'sides') designer.draw({ ...here, side: direction, isAtSide: true });
  else if (tool.aim === 'cells') moveCursor(designer, direction, stroke ?? here);
  else if (tool === MOVE && piece !== EMPTY && !stroke) {
    // Move the block's right or bottom side, and keep the cursor in the opposite corner.
    const [cell] = cellsOf(start.puzzle, start.position, piece);
    const [area, { x, y }] = [areaOfPiece(start, piece), STEPS[direction]];
    designer.cursor = pointOf(start.puzzle.board, cell);
    designer.apply(resizePiece(cell, { ...area, right: area.right + x, bottom: area.bottom + y }));
  } else moveCursor(designer, direction, stroke);
}

/**
 * Moves the cursor, and extends the current stroke. A carried piece may go one cell off the board.
 */
function moveCursor(designer: Designer, direction: Direction, stroke: Stroke | undefined): void {
  const { board } = designer.puzzle;
  const wanted = ahead(designer.cursor, STEPS[direction]);
  const cursor = (designer.cursor = cellUnder(onBoard(board, wanted)));
  const to = designer.tool.aim === 'piece' ? wanted : cursor;
  designer.previewStroke(stroke && { ...stroke, to });

  const { start, check, preview, tool } = designer;
  const cell =
    cellAt(board, to.x, to.y) ?? (stroke ? undefined : cellAt(board, cursor.x, cursor.y));
  const place =
    cell === undefined
      ? 'Off the board.'
      : describeCell({ state: start, sources: check.sources }, cell);
  const area =
    stroke && tool.aim === 'cells' ? areaOf(board, { from: stroke.from, to }) : undefined;
  const size = area ? ` ${area.right - area.left} by ${area.bottom - area.top} cells.` : '';
  designer.host.announce(place + size + (typeof preview === 'string' ? ` ${preview}` : ''));
}

function pieceAtCursor({ start, cursorCell }: Designer): number {
  return start.occupancy[cursorCell];
}
