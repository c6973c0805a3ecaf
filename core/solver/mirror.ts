import { mirrorCell, type Board, type Piece } from '../puzzle';
import type { Anchors } from './piece-slots';
import type { SearchSpace } from './space';

/** Returns the anchor of a symmetric piece in the mirror image of a position. */
export function mirrorAnchor(board: Board, anchor: number, { width }: Piece): number {
  return mirrorCell(board, anchor + width - 1);
}

/** Flips positions from left to right. */
export class Mirror {
  private readonly key: Int32Array;
  private readonly anchors: Anchors;
  private readonly images: Int32Array;
  /** For each slot, the piece's width minus one. */
  private readonly overhangs: Int32Array;

  constructor(private readonly space: SearchSpace) {
    const { puzzle, shapes, size } = space.pieceSlots;
    const { board } = puzzle;
    this.key = new Int32Array(space.packer.words);
    this.anchors = new Int32Array(size);
    this.images = new Int32Array(board.walls.length).map((_, cell) => mirrorCell(board, cell));
    this.overhangs = new Int32Array(shapes.map(({ piece }) => piece.width - 1));
  }

  /** Returns the key of a position's mirror image. The next call overwrites it. */
  flip(keys: Int32Array, at: number): Int32Array {
    const { anchors, images, overhangs } = this;
    const { packer, budget, pieceSlots } = this.space;
    packer.unpack(keys, at, anchors);
    for (let slot = 0; slot < anchors.length; slot++) {
      if (anchors[slot] !== pieceSlots.gone)
        anchors[slot] = images[anchors[slot] + overhangs[slot]];
    }
    packer.pack(anchors, this.key);
    budget.spend(5 * packer.work);
    return this.key;
  }
}
