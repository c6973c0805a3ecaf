import { areaAt, resizePiece } from '../../../../core/edits/puzzle';
import { cellAt, EMPTY, STEPS, type Direction } from '../../../../core/puzzle';
import { ahead } from '../animation/pose';
import { directionOfKey } from '../input/directions';
import { describeCell } from '../wording';
import type { Designer } from './designer';
import { areaOf, cellUnder, onBoard, type Stroke } from './stroke';
import { areaOfPiece, ERASE, MOVE, type Tool } from './tools';

const KEYS: Readonly<Record<Tool['aim'], string>> = {
  cells: 'Enter paints, and Shift and an arrow take in more cells first.',
  sides: 'Shift and an arrow paint that side of the cell.',
  piece: 'Enter picks a piece up and puts it down.',
};

export function keysFor(tool: Tool): string {
  const resizing = tool === MOVE ? ' Shift and an arrow resize a block.' : '';
  return `Arrow keys move the cursor. ${KEYS[tool.aim]}${resizing} Delete erases.`;
}

/** Makes the strokes of Design mode by keys. True if it used the key. */
export function pressKey(designer: Designer, event: KeyboardEvent): boolean {
  const { stroke, cursor } = designer;
  const direction = directionOfKey(event);
  const here: Stroke = { from: cursor, to: cursor, side: 0, isAtSide: false };
  if (direction !== undefined) {
    if (event.shiftKey) pressShiftedArrow(designer, here, direction);
    else moveCursor(designer, direction, designer.tool.aim === 'piece' ? stroke : undefined);
  } else if (event.key === 'Enter' || event.key === ' ') pressEnter(designer, here);
  else if (event.key === 'Delete' || event.key === 'Backspace') {
    designer.draw(stroke && designer.tool.aim === 'cells' ? stroke : here, ERASE);
  } else if (event.key === 'Escape' && stroke) {
    designer.sketch(undefined);
    designer.host.announce('Dropped.');
  } else return false;
  return true;
}

function pressEnter(designer: Designer, here: Stroke): void {
  const { stroke, tool, host } = designer;
  if (tool.aim === 'sides') host.announce(KEYS.sides);
  else if (stroke || tool.aim === 'cells' || pieceAtCursor(designer) === EMPTY) {
    designer.draw(stroke ?? here);
  } else {
    designer.sketch(here);
    host.announce('Picked up. Arrow keys carry it, Enter puts it down, and Escape drops it.');
  }
}

function pressShiftedArrow(designer: Designer, here: Stroke, direction: Direction): void {
  const { stroke, tool, start } = designer;
  const piece = pieceAtCursor(designer);
  if (tool.aim === 'sides') designer.draw({ ...here, side: direction, isAtSide: true });
  else if (tool.aim === 'cells') moveCursor(designer, direction, stroke ?? here);
  else if (tool === MOVE && piece !== EMPTY && !stroke) {
    // Its right or bottom side moves, and the cursor waits in the corner that does not.
    const { left, top } = areaOfPiece(start, piece);
    designer.cursor = { x: left, y: top };
    designer.apply((draft) => {
      const cell = cellAt(start.puzzle.board, left, top) ?? 0;
      const { width, height } = draft.puzzle.pieces[draft.pieceOn(cell) ?? piece];
      const { x, y } = STEPS[direction];
      return resizePiece(cell, areaAt(left, top, width + x, height + y))(draft);
    });
  } else moveCursor(designer, direction, stroke);
}

/** A stroke that is under way goes along, and what is carried may go one cell off the board. */
function moveCursor(designer: Designer, direction: Direction, stroke: Stroke | undefined): void {
  const { board } = designer.puzzle;
  const wanted = ahead(designer.cursor, STEPS[direction]);
  const cursor = (designer.cursor = cellUnder(onBoard(board, wanted)));
  const to = designer.tool.aim === 'piece' ? wanted : cursor;
  designer.sketch(stroke && { ...stroke, to });

  const { start, check, trial, tool } = designer;
  const cell =
    cellAt(board, to.x, to.y) ?? (stroke ? undefined : cellAt(board, cursor.x, cursor.y));
  const place =
    cell === undefined
      ? 'Off the board.'
      : describeCell({ state: start, sources: check.sources }, cell);
  const area =
    stroke && tool.aim === 'cells' ? areaOf(board, { from: stroke.from, to }) : undefined;
  const size = area ? ` ${area.right - area.left} by ${area.bottom - area.top} cells.` : '';
  designer.host.announce(place + size + (typeof trial === 'string' ? ` ${trial}` : ''));
}

function pieceAtCursor({ start, cursor }: Designer): number {
  return start.occupancy[cellAt(start.puzzle.board, cursor.x, cursor.y) ?? 0];
}
