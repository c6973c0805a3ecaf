import { cellBeside, cellsIn, GONE, type Area, type Direction } from '../../puzzle';
import { heightOf, holdsCell, showArea, widthOf } from './areas';
import type { PuzzleEditor, PuzzleChange } from './puzzle-editor';
import { clearFloor, floorAt } from './floor';
import { clearGoals } from './goals';
import { placePieces } from './pieces';
import { clearSides } from './sides';

/**
 * Erases everything in an area. In a single cell it erases only the topmost thing, starting with
 * what is at the side that was pointed at.
 */
export function erase(area: Area, side?: Direction): PuzzleChange {
  return (editor) => {
    const { board } = editor.puzzle;
    const [first] = cellsIn(board, area);
    const isOneCell = widthOf(area) * heightOf(area) === 1;
    // A shared wall may be drawn in this picture too, but erasing that `#` would not remove it.
    const isFloorShared = isOneCell && editor.inherited && floorAt(editor.inherited, first);
    const layers: [what: string, clear: () => boolean][] = [
      ['the piece at', () => clearPieces(editor, area)],
      ['the goal at', () => clearGoals(editor, area)],
      [`the ${floorAt(board, first)} at`, () => !isFloorShared && clearFloor(editor, area)],
      ['what was at the sides of', () => clearSides(editor, { area })],
    ];
    const isShared = hasInherited(editor, area);
    if (!isOneCell) {
      for (const [, clear] of layers) clear();
      return `Erased ${showArea(area)}${isShared ? ', except what comes from the shared board' : ''}.`;
    }
    if (side !== undefined)
      layers.unshift(['what was beside', () => clearSides(editor, { area, side })]);
    const top = layers.find(([, clear]) => clear());
    if (top) return `Erased ${top[0]} ${showArea(area)}.`;
    return isShared
      ? editor.refuseInherited('That')
      : { refusal: 'There is nothing to erase there.' };
  };
}

function clearPieces(editor: PuzzleEditor, area: Area): boolean {
  const pieces = cellsIn(editor.puzzle.board, area).flatMap((cell) => editor.pieceOn(cell) ?? []);
  placePieces(editor, new Map(pieces.map((piece) => [piece, GONE])));
  return pieces.length > 0;
}

function hasInherited({ inherited }: PuzzleEditor, area: Area): boolean {
  if (!inherited) return false;
  const sides = [...inherited.fences, ...inherited.doors, ...inherited.exits];
  const cellsBySides = sides.flatMap(({ cell, side }) => [cell, cellBeside(inherited, cell, side)]);
  return (
    cellsIn(inherited, area).some((cell) => floorAt(inherited, cell)) ||
    cellsBySides.some((cell) => holdsCell(inherited, area, cell))
  );
}
