import { axisOf, BOTTOM, RIGHT, RULES, WALL, type Direction } from '../../puzzle';
import type { PieceSlots } from '../piece-slots';
import { rowsAndColumnsOf } from '../moves/runs';
import type { Shape } from '../shape';
import type { Travel } from './distances';

/** A class of moves that is counted separately from the others. */
export interface MoveType {
  /** The most pieces that one such move can bring nearer to their goals. */
  readonly piecesPerMove: number;
  travelOf(shape: Shape): Travel;
}

/** If one move can carry many pieces, horizontal and vertical moves are counted separately. */
export function moveTypesOf(pieceSlots: PieceSlots): MoveType[] {
  const { rule, board, count } = pieceSlots.puzzle;
  if (RULES[rule].subject === 'run') return shiftTypes(pieceSlots);
  const nothing = new Uint8Array(board.walls.length);
  const moveType = (piecesPerMove: number, counts: Travel['counts']): MoveType => ({
    piecesPerMove,
    travelOf: (shape) => stepTravel(pieceSlots, shape, nothing, counts),
  });
  const piecesPerMove = pieceSlots.traits.onePiece ? 1 : pieceSlots.size;
  return pieceSlots.traits.onePiece || count === 'pieces'
    ? [moveType(piecesPerMove, () => true)]
    : ([RIGHT, BOTTOM] as const).map((side) => moveType(piecesPerMove, isAlong(side)));
}

/** A glide or tilt may end anywhere, because another piece may be there to stop it. */
function stepTravel(
  { puzzle, strides }: PieceSlots,
  shape: Shape,
  nothing: Uint8Array,
  counts: Travel['counts'],
): Travel {
  return {
    cells: nothing.length,
    before(anchor, direction) {
      const from = anchor - strides[direction];
      const mayStep = shape.directions.includes(direction) && shape.fitsAt(from);
      return mayStep && shape.canStep(from, direction, nothing) ? from : WALL;
    },
    counts,
    slidesFar: puzzle.count === 'slides',
    workPerStep: 20 + 2 * shape.stepWork,
  };
}

function shiftTypes({ puzzle: { board, count } }: PieceSlots): MoveType[] {
  const [rows, columns] = rowsAndColumnsOf(board);
  const before: Travel['before'] = (cell, direction) => {
    const runs = axisOf(direction) === 'x' ? rows : columns;
    return runs.turn(cell, direction === runs.direction ? -1 : 1);
  };
  return [rows, columns].map(({ direction, lengths }) => ({
    piecesPerMove: lengths.reduce((longest, length) => Math.max(longest, length)),
    travelOf: () => ({
      cells: lengths.length,
      before,
      counts: isAlong(direction),
      slidesFar: count === 'slides',
      workPerStep: 25,
    }),
  }));
}

function isAlong(side: Direction): Travel['counts'] {
  return (direction) => axisOf(direction) === axisOf(side);
}
