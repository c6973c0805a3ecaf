import { axisOf, DIRECTIONS } from '../../puzzle/board';
import type { Direction } from '../../puzzle/puzzle';
import { standingOf } from '../../puzzle/rules';
import { tiltSteps } from '../../puzzle/tilt';
import type { Budget } from '../budget';
import type { Anchors, Lineup } from '../lineup';
import { sortRange, type Packing } from '../packing';
import { DONE, type BoardSlide, type TraceableMoves } from './moves';

/** A board has at most 2^18 cells, and so no more pieces. */
const SLOT_BITS = 18;

/** The moves of `tilt`. One that is blocked leads back to the same position. */
export class TiltMoves implements TraceableMoves {
  readonly keys: Int32Array;
  private readonly anchors: Anchors;
  private readonly tilted: Anchors;
  private readonly order: Int32Array;
  private readonly taken: Uint8Array;
  private readonly canHook: boolean;
  private tried = 0;

  constructor(
    private readonly lineup: Lineup,
    private readonly packing: Packing,
    private readonly budget: Budget,
  ) {
    this.keys = new Int32Array(packing.words);
    this.anchors = new Int32Array(lineup.size);
    this.tilted = new Int32Array(lineup.size);
    this.order = new Int32Array(lineup.size);
    this.taken = new Uint8Array(lineup.puzzle.board.walls.length);
    this.canHook = lineup.shapes.some((shape) => !shape.isRectangle);
  }

  from(keys: Int32Array, at: number): void {
    this.packing.unpack(keys, at, this.anchors);
    this.tried = 0;
  }

  next(): number {
    if (this.tried === DIRECTIONS.length) return DONE;
    const direction = DIRECTIONS[this.tried++];
    if (this.canHook) this.tiltTogether(direction);
    else this.tiltInTurn(direction);
    this.packing.pack(this.tilted, this.keys);
    this.budget.spend(20 * this.packing.work);
    return 0;
  }

  slides(): BoardSlide[] {
    return [{ rule: 'tilt', direction: DIRECTIONS[this.tried - 1] }];
  }

  /** Rectangles cannot hook into each other, so they may glide one by one, the foremost first. */
  private tiltInTurn(direction: Direction): void {
    const { anchors, tilted, order, taken } = this;
    const { shapes, strides, puzzle } = this.lineup;
    const { width } = puzzle.board;
    const stride = strides[direction];
    const isAcross = axisOf(direction) === 'x';
    for (let slot = 0; slot < anchors.length; slot++) {
      const along = isAcross ? anchors[slot] % width : Math.floor(anchors[slot] / width);
      order[slot] = ((stride > 0 ? -along : along) << SLOT_BITS) | slot;
    }
    sortRange(order, 0, order.length);
    let work = 0;
    for (let i = 0; i < order.length; i++) {
      const slot = order[i] & ((1 << SLOT_BITS) - 1);
      const shape = shapes[slot];
      const canMove = shape.directions.includes(direction);
      tilted[slot] = canMove ? shape.glide(anchors[slot], direction, stride, taken) : anchors[slot];
      shape.cover(taken, tilted[slot], 1);
      work += (1 + (tilted[slot] - anchors[slot]) / stride) * (3 + 2 * shape.stepCost);
    }
    for (let slot = 0; slot < tilted.length; slot++) shapes[slot].cover(taken, tilted[slot], 0);
    this.budget.spend(work + 2 * this.lineup.area);
  }

  private tiltTogether(direction: Direction): void {
    const { puzzle, pieces, strides, area } = this.lineup;
    const steps = tiltSteps(standingOf(puzzle, this.lineup.positionOf(this.anchors)), direction);
    pieces.forEach((piece, slot) => {
      this.tilted[slot] = this.anchors[slot] + steps[piece] * strides[direction];
    });
    const { width, height } = puzzle.board;
    this.budget.spend(2000 + 100 * (area + width + height) + 10 * width * height);
  }
}
