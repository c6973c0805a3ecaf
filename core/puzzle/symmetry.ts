import { axisOf, DIRECTIONS, linkOf, opposite, xOf, type Grid } from './board';
import { exitAt } from './mechanics/exits';
import { WALL, type Board, type CellGoal, type Direction, type Goal, type Puzzle } from './puzzle';

/** Whether the board, every piece's shape and every goal are symmetric from left to right. */
export function isMirrorSymmetric(puzzle: Puzzle): boolean {
  const { board, pieces, goals } = puzzle;
  return (
    goals.every((goal) => isSymmetricGoal(puzzle, goal)) &&
    pieces.every(({ offsets, width }) => {
      const own = new Set(offsets);
      return offsets.every((offset) => own.has(offset + width - 1 - 2 * xOf(board, offset)));
    }) &&
    isSymmetricBoard(board)
  );
}

/** Returns a cell's mirror image from left to right. */
export function mirrorCell(grid: Grid, cell: number): number {
  return cell + grid.width - 1 - 2 * xOf(grid, cell);
}

function mirrorSide(side: Direction): Direction {
  return axisOf(side) === 'x' ? opposite(side) : side;
}

function isSymmetricBoard(board: Board): boolean {
  const { floor, exits } = board;
  const isLinked = (cell: number, side: Direction): boolean => linkOf(board, cell, side) !== WALL;
  return (
    exits.every(({ cell, side, labels }) => {
      const image = exitAt(board, mirrorCell(board, cell), mirrorSide(side));
      return image && JSON.stringify(image.labels) === JSON.stringify(labels);
    }) &&
    floor.every((value, cell) => {
      const image = mirrorCell(board, cell);
      return (
        value === floor[image] &&
        DIRECTIONS.every((side) => isLinked(cell, side) === isLinked(image, mirrorSide(side)))
      );
    })
  );
}

function isSymmetricGoal({ board, pieces }: Puzzle, goal: Goal): boolean {
  switch (goal.form) {
    case 'anchor':
      return mirrorCell(board, goal.cell + pieces[goal.piece].width - 1) === goal.cell;
    case 'cells': {
      const byCell = new Map(goal.cells.map((wanted) => [wanted.cell, wanted]));
      return goal.cells.every((it) => isAlike(it, byCell.get(mirrorCell(board, it.cell))));
    }
    case 'match':
    case 'gone':
    case 'kept':
      return true;
  }
}

function isAlike(a: CellGoal, b: CellGoal | undefined): boolean {
  return a.holds === 'label' ? b?.holds === 'label' && a.label === b.label : a.holds === b?.holds;
}
