import { slideOf, type Direction, type Slide } from '../../puzzle';
import type { Budget } from '../budget';
import type { Anchors, PieceSlots } from '../piece-slots';
import { copyKey, type KeyPacker } from '../key-packer';
import { DONE, type TraceableMoves } from './moves';

const UNSEEN = -1;

export function canUsePieceMoves(pieceSlots: PieceSlots): boolean {
  const { puzzle, shapes } = pieceSlots;
  const exits = shapes.every(({ isRectangle }) => isRectangle) ? (['exit'] as const) : [];
  return (
    (puzzle.rule === 'step' || puzzle.rule === 'glide') &&
    pieceSlots.usesOnly(['axis', 'large-piece', 'door', 'hole', 'stop', ...exits])
  );
}

/**
 * Generates the moves of `step` and `glide`, in which one piece moves while the others stand still.
 */
export class PieceMoves implements TraceableMoves {
  readonly keys: Int32Array;
  private readonly key: Int32Array;
  private readonly anchors: Anchors;
  /** The cells covered by all pieces but the moving one. */
  private readonly taken: Uint8Array;
  /** The moving piece's own anchor, followed by each anchor that it can reach. */
  private readonly stops: Int32Array;
  /** For each reached anchor, the anchor that it was reached from. */
  private readonly cameFrom: Int32Array;
  /** For each reached anchor, the slide that led to it, as `cells << 2 | direction`. */
  private readonly cameBy: Int32Array;
  private stopCount = 0;
  private visited = 0;
  private slot = -1;
  private readonly glides: boolean;
  private readonly longestSlide: number;
  private readonly chainsSlides: boolean;

  constructor(
    private readonly pieceSlots: PieceSlots,
    private readonly packer: KeyPacker,
    private readonly budget: Budget,
  ) {
    const { board, rule, count } = pieceSlots.puzzle;
    const cells = board.walls.length;
    this.keys = new Int32Array(packer.words);
    this.key = new Int32Array(packer.words);
    this.anchors = pieceSlots.start.slice();
    this.taken = new Uint8Array(cells);
    this.stops = new Int32Array(cells + 1);
    this.cameFrom = new Int32Array(cells + 1).fill(UNSEEN);
    this.cameBy = new Int32Array(cells + 1);
    this.glides = rule === 'glide';
    this.longestSlide = count === 'slides' ? cells : 1;
    this.chainsSlides = count === 'pieces';
  }

  from(keys: Int32Array, at: number): void {
    this.forgetStops();
    this.coverAll(0);
    copyKey(this.packer.words, keys, at, this.key, 0);
    this.packer.unpack(keys, at, this.anchors);
    this.coverAll(1);
    this.slot = -1;
    this.budget.spend(this.packer.work + 12 * this.pieceSlots.area);
  }

  next(): number {
    while (this.visited === this.stopCount) {
      if (this.slot + 1 === this.anchors.length) return DONE;
      this.liftNextPiece();
    }
    const stop = this.stops[this.visited++];
    if (this.chainsSlides) this.slideFrom(stop);
    copyKey(this.packer.words, this.key, 0, this.keys, 0);
    this.packer.move(this.anchors, this.slot, stop, this.keys, 0);
    this.budget.spend(20 + this.packer.work);
    return 0;
  }

  slides(): Slide[] {
    const slides: Slide[] = [];
    for (let to = this.stops[this.visited - 1]; to !== this.stops[0]; to = this.cameFrom[to]) {
      const direction = (this.cameBy[to] & 3) as Direction;
      const parts = { piece: this.slot, cell: to, direction, cells: this.cameBy[to] >> 2 };
      slides.push(slideOf(this.pieceSlots.puzzle.rule, parts));
    }
    return slides.reverse();
  }

  private liftNextPiece(): void {
    const { anchors, taken } = this;
    const { shapes } = this.pieceSlots;
    if (this.slot >= 0) shapes[this.slot].cover(taken, anchors[this.slot], 1);
    const anchor = anchors[++this.slot];
    shapes[this.slot].cover(taken, anchor, 0);
    this.forgetStops();
    this.addStop(anchor, anchor, 0, 0);
    this.visited = 1;
    this.slideFrom(anchor);
  }

  private slideFrom(anchor: number): void {
    const { shapes, strides, gone } = this.pieceSlots;
    if (anchor === gone) return;
    const shape = shapes[this.slot];
    const { directions } = shape;
    let steps = directions.length;
    for (let i = 0; i < directions.length; i++) {
      const direction = directions[i];
      if (this.glides) {
        const stop = shape.glide(anchor, direction, strides[direction], this.taken, gone);
        this.addStop(stop, anchor, direction, 0);
        steps += shape.glided;
        continue;
      }
      for (
        let at = anchor, cells = 1;
        cells <= this.longestSlide && at !== gone;
        cells++, steps++
      ) {
        if (shape.canStep(at, direction, this.taken)) {
          at += strides[direction];
          if (shape.fallsAt(at)) at = gone;
        } else if (shape.canLeave(at, direction)) at = gone;
        else break;
        this.addStop(at, anchor, direction, cells);
      }
    }
    this.budget.spend(steps * shape.stepWork);
  }

  private addStop(stop: number, before: number, direction: Direction, cells: number): void {
    if (this.cameFrom[stop] !== UNSEEN) return;
    this.cameFrom[stop] = before;
    this.cameBy[stop] = (cells << 2) | direction;
    this.stops[this.stopCount++] = stop;
  }

  private forgetStops(): void {
    for (let i = 0; i < this.stopCount; i++) this.cameFrom[this.stops[i]] = UNSEEN;
    this.stopCount = this.visited = 0;
  }

  private coverAll(value: 0 | 1): void {
    const { anchors, taken } = this;
    const { shapes } = this.pieceSlots;
    for (let slot = 0; slot < anchors.length; slot++) {
      shapes[slot].cover(taken, anchors[slot], value);
    }
  }
}
