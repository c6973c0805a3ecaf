import { xOf, yOf } from '../../puzzle';
import { requirementsByLabel } from '../bounds/requirements';
import { wantedCellsOf, type PieceSlots } from '../piece-slots';
import { rowsAndColumnsOf } from '../moves/runs';
import { canUseShiftMoves } from '../moves/shift-moves';

const OPEN = -1;

/**
 * Whether the goal is a permutation of the start with the wrong parity.
 *
 * With one gap, each step swaps the gap with a piece, and moves the gap to the other colour of a
 * chessboard. So the permutation is odd exactly when the gap has changed colour. With `shift`,
 * rotating a run of odd length is an even permutation, so if all runs are odd, no odd one is
 * reachable.
 */
export function hasWrongParity(pieceSlots: PieceSlots): boolean {
  const { puzzle, hasOneGap } = pieceSlots;
  const { board } = puzzle;
  const hasOddRuns =
    canUseShiftMoves(pieceSlots) &&
    rowsAndColumnsOf(board).every((it) => it.lengths.every((cells) => cells === 0 || cells % 2));
  if (!hasOneGap && !hasOddRuns) return false;

  const { gap } = pieceSlots;
  const homes = homesOf(pieceSlots);
  if (!homes) return false;
  const colourOf = (cell: number): number => (xOf(board, cell) + yOf(board, cell)) % 2;
  return isOdd(homes) !== (hasOneGap && colourOf(gap) !== colourOf(homes[gap]));
}

/** Returns where the content of each cell must end up, or undefined if the goals leave a choice. */
export function homesOf(pieceSlots: PieceSlots): Int32Array | undefined {
  const { puzzle, shapes, start, gaps } = pieceSlots;
  const homes = Int32Array.from(puzzle.board.walls, (isWall, cell) => (isWall ? cell : OPEN));
  for (const requirement of requirementsByLabel(pieceSlots)) {
    const [slot] = requirement.slots;
    const places = requirement.slots.length === 1 ? requirement.placesOf(shapes[slot]) : [];
    if (places.length === 1) homes[start[slot]] = places[0];
  }
  const empty = wantedCellsOf(puzzle).find(
    ({ cell, holds }) => holds === 'empty' && !puzzle.board.walls[cell],
  );
  if (gaps === 1 && empty) homes[pieceSlots.gap] = empty.cell;

  // The last piece goes to the only cell that is left.
  const taken = new Set(homes);
  const last = homes.indexOf(OPEN);
  if (last >= 0) homes[last] = homes.findIndex((_, cell) => !taken.has(cell));
  const isPermutation = !homes.includes(OPEN) && new Set(homes).size === homes.length;
  return isPermutation ? homes : undefined;
}

function isOdd(permutation: Int32Array): boolean {
  const seen = new Uint8Array(permutation.length);
  let cycles = 0;
  for (let first = 0; first < permutation.length; first++) {
    if (!seen[first]) cycles++;
    for (let at = first; !seen[at]; at = permutation[at]) seen[at] = 1;
  }
  return (permutation.length - cycles) % 2 === 1;
}
