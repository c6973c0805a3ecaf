// The shapes of pits and exits, as SVG path data. Lengths are in cells.
import {
  cellsWithFloor,
  floorsOf,
  type Board,
  type CellSide,
  type Exit,
  type Grid,
  type Puzzle,
} from '../puzzle';
import { pointAt } from './board-marks';
import type { PieceLook } from './piece-looks';
import { blockOutline } from './piece-shapes';

/** How far past the board's edge the marks of an exit reach. */
export const EXIT_REACH = 0.46;
/** How much of a hole's far wall is visible. */
export const HOLE_DEPTH = 0.13;

/** Holes are as round as a cell allows, so that they do not look like blocks. */
const HOLE_CORNER = 0.44;

/** Returns the outline of all cells with a floor that is drawn as a pit. Adjacent cells merge. */
export function pitOutline(board: Board): string {
  const offsets = floorsOf(board)
    .filter(({ look }) => look === 'pit')
    .flatMap((floor) => cellsWithFloor(board, floor));
  return blockOutline(board, { width: board.width, offsets }, HOLE_CORNER);
}

export interface ExitLook {
  /** The opening, as an area to fill that covers the board's rim. */
  readonly gap: string;
  /** An arrowhead that points out, to stroke. */
  readonly arrow: string;
  /** The colour of the pieces that the exit is for, if they all have the same one. */
  readonly color: string | undefined;
  /** The labels that may pass, and where to write them. Empty if every piece may. */
  readonly text: string;
  readonly textAt: { readonly x: number; readonly y: number };
}

export function exitLooks({ board, pieces }: Puzzle, looks: readonly PieceLook[]): ExitLook[] {
  if (board.exits.length === 0) return [];
  const fills = new Map(pieces.map(({ label }, piece) => [label, looks[piece].fill]));
  return board.exits.map((exit) => {
    const colors = new Set(exit.labels?.map((label) => fills.get(label)));
    return { ...shapesOf(board, exit), color: colors.size === 1 ? [...colors][0] : undefined };
  });
}

function shapesOf(grid: Grid, exit: Exit): Omit<ExitLook, 'color'> {
  const path = (at: CellSide, ...points: [out: number, along: number][]): string =>
    `M${points.map(([out, along]) => pointAt(grid, at, out, along).join(' ')).join('L')}`;
  const text = exit.labels ? exit.labels.join(' ') || '×' : '';
  const along = text ? -0.24 : 0;
  const [x, y] = pointAt(grid, exit, 0.24, 0.2);
  return {
    gap: `${path(exit, [-0.03, -0.5], [EXIT_REACH, -0.5], [EXIT_REACH, 0.5], [-0.03, 0.5])}Z`,
    arrow: path(exit, [0.14, along - 0.16], [0.3, along], [0.14, along + 0.16]),
    text,
    textAt: { x, y },
  };
}
