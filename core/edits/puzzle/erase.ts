import { cellsIn, GONE, type Area, type Direction } from '../../puzzle';
import { heightOf, showArea, widthOf } from './areas';
import type { Draft, PuzzleChange } from './draft';
import { clearFloor, floorAt } from './floor';
import { clearGoals } from './goals';
import { placePieces } from './pieces';
import { clearSides } from './sides';

/**
 * Takes everything from an area. From one cell it takes only what lies on top, beginning with what
 * is at the side that was pointed at.
 */
export function erase(area: Area, side?: Direction): PuzzleChange {
  return (draft) => {
    const { board } = draft.puzzle;
    const layers: [what: string, clear: () => boolean][] = [
      ['the piece at', () => clearPieces(draft, area)],
      ['the goal at', () => clearGoals(draft, area)],
      [`the ${floorAt(board, cellsIn(board, area)[0])} at`, () => clearFloor(draft, area)],
      ['what was at the sides of', () => clearSides(draft, { area })],
    ];
    if (widthOf(area) * heightOf(area) > 1) {
      for (const [, clear] of layers) clear();
      return `Erased ${showArea(area)}.`;
    }
    if (side !== undefined)
      layers.unshift(['what was beside', () => clearSides(draft, { area, side })]);
    const top = layers.find(([, clear]) => clear());
    return top
      ? `Erased ${top[0]} ${showArea(area)}.`
      : { refusal: 'Nothing there is written in this field.' };
  };
}

function clearPieces(draft: Draft, area: Area): boolean {
  const pieces = cellsIn(draft.puzzle.board, area).flatMap((cell) => draft.pieceOn(cell) ?? []);
  placePieces(draft, new Map(pieces.map((piece) => [piece, GONE])));
  return pieces.length > 0;
}
