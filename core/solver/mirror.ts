import { DIRECTIONS, axisOf, linkOf, opposite, xOf } from '../puzzle/board';
import { WALL, type Board, type CellGoal, type Goal, type Puzzle } from '../puzzle/puzzle';
import type { Anchors } from './lineup';
import type { Space } from './space';

/** Flips positions from left to right. */
export class Mirror {
  private readonly key: Int32Array;
  private readonly anchors: Anchors;
  private readonly images: Int32Array;
  /** For each slot, how far right of its anchor its bounding box ends. */
  private readonly overhangs: Int32Array;

  constructor(private readonly space: Space) {
    const { puzzle, shapes, size } = space.lineup;
    const { board } = puzzle;
    this.key = new Int32Array(space.packing.words);
    this.anchors = new Int32Array(size);
    this.images = new Int32Array(board.walls.length).map((_, cell) => imageOf(board, cell));
    this.overhangs = new Int32Array(shapes.map(({ piece }) => piece.width - 1));
  }

  /** The key of a position's image. It is overwritten by the next call. */
  flip(keys: Int32Array, at: number): Int32Array {
    const { anchors, images, overhangs } = this;
    const { packing, budget } = this.space;
    packing.unpack(keys, at, anchors);
    for (let slot = 0; slot < anchors.length; slot++) {
      anchors[slot] = images[anchors[slot] + overhangs[slot]];
    }
    packing.pack(anchors, this.key);
    budget.spend(5 * packing.work);
    return this.key;
  }
}

/** Whether the board, each piece and each goal is its own image, so that an image is as hard. */
export function isSymmetric(puzzle: Puzzle): boolean {
  const { board, pieces, goals } = puzzle;
  return (
    goals.every((goal) => isSymmetricGoal(puzzle, goal)) &&
    pieces.every(({ offsets, width }) => {
      const own = new Set(offsets);
      return offsets.every((offset) => own.has(offset + width - 1 - 2 * xOf(board, offset)));
    }) &&
    board.walls.every((_, cell) =>
      DIRECTIONS.every((side) => {
        const image = axisOf(side) === 'x' ? opposite(side) : side;
        const isLinked = linkOf(board, cell, side) !== WALL;
        return isLinked === (linkOf(board, imageOf(board, cell), image) !== WALL);
      }),
    )
  );
}

function isSymmetricGoal({ board, pieces }: Puzzle, goal: Goal): boolean {
  switch (goal.form) {
    case 'anchor':
      return imageOf(board, goal.cell + pieces[goal.piece].width - 1) === goal.cell;
    case 'cells': {
      const byCell = new Map(goal.cells.map((wanted) => [wanted.cell, wanted]));
      return goal.cells.every((it) => isAlike(it, byCell.get(imageOf(board, it.cell))));
    }
    case 'match':
      return true;
  }
}

function isAlike(a: CellGoal, b: CellGoal | undefined): boolean {
  return a.holds === 'label' ? b?.holds === 'label' && a.label === b.label : a.holds === b?.holds;
}

function imageOf(board: Board, cell: number): number {
  return cell + board.width - 1 - 2 * xOf(board, cell);
}
