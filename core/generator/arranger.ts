import {
  barrierAt,
  BOTTOM,
  cellBeside,
  DIRECTIONS,
  floorCatching,
  RIGHT,
  strideOf,
  xOf,
  yOf,
  type Piece,
} from '../puzzle';
import type { Arrangement, PieceOnBoard } from './arrangement';
import type { Random } from './random';
import type { Template } from './template';

const TRIES_TO_PLACE = 40;
const TRIES_TO_CHANGE = 20;

/** Makes random arrangements of a template, and small random changes to them. */
export class Arranger {
  private walls: number[] = [];
  private placements: PieceOnBoard[] = [];
  /** 1 for each cell under a wall or a piece. */
  private readonly taken: Uint8Array;

  constructor(
    private readonly template: Template,
    private readonly maxWalls: number,
    private readonly random: Random,
  ) {
    this.taken = template.puzzle.board.walls.slice();
  }

  /**
   * Returns a random arrangement, usually with pieces on their goals. That makes it solvable, so
   * the backward search has something to start from.
   */
  fresh(): Arrangement {
    const { random, template } = this;
    this.load({ walls: [], placements: [] });
    if (!random.oneIn(4)) this.placeOnGoals();
    const leftOut = random.shuffled(this.leftOut());
    const needed = leftOut.filter((piece) => template.stock[piece].isRequired);
    if (!needed.every((piece) => this.placeAnywhere(piece))) return this.asInTemplate();
    const maxWalls = Math.min(this.maxWalls, template.wallCells.length >> 1);
    for (let walls = random.below(maxWalls + 1); walls > 0; walls--) this.addWall();
    const others = leftOut.filter((piece) => !template.stock[piece].isRequired);
    const count = others.length - random.below(random.oneIn(2) ? others.length + 1 : 2);
    for (const piece of others.slice(0, count)) this.placeAnywhere(piece);
    return this.result();
  }

  /**
   * Returns an arrangement with one or two walls or pieces changed, or the same one if there is no
   * room.
   */
  changed(arrangement: Arrangement): Arrangement {
    for (let tried = 0; tried < TRIES_TO_CHANGE; tried++) {
      this.load(arrangement);
      if (this.changeOne() && (!this.random.oneIn(3) || this.changeOne())) return this.result();
    }
    return arrangement;
  }

  private changeOne(): boolean {
    const { random, walls, placements, template } = this;
    const changesWall = this.maxWalls > 0 && random.oneIn(2);
    const change = random.below(6);
    if (changesWall) {
      if (change < 2 && walls.length < this.maxWalls) return this.addWall();
      if (walls.length === 0) return false;
      this.taken[walls.splice(random.below(walls.length), 1)[0]] = 0;
      return change === 5 || this.addWall();
    }
    if (change < 2) {
      const leftOut = this.leftOut();
      return leftOut.length > 0 && this.placeAnywhere(random.pick(leftOut));
    }
    if (placements.length === 0) return false;
    const lifted = this.lift(random.below(placements.length));
    if (change === 2) return !template.stock[lifted.piece].isRequired && random.oneIn(2);
    if (change > 3) return this.placeAnywhere(lifted.piece);
    const anchor = cellBeside(template.puzzle.board, lifted.anchor, random.pick(DIRECTIONS));
    return this.place({ ...lifted, anchor });
  }

  private asInTemplate(): Arrangement {
    const { start } = this.template.puzzle;
    return {
      walls: [],
      placements: Array.from(start, (anchor, piece) => ({ piece, rotation: 0, anchor })),
    };
  }

  private placeOnGoals(): void {
    const { puzzle, stock } = this.template;
    for (const goal of puzzle.goals) {
      if (goal.form !== 'anchor' || !this.leftOut().includes(goal.piece)) continue;
      this.place({ piece: goal.piece, rotation: 0, anchor: goal.cell });
    }
    // A picture lists its cells in reading order, so a piece's first cell comes first.
    for (const wanted of puzzle.goals.flatMap((goal) =>
      goal.form === 'cells' ? goal.cells : [],
    )) {
      if (wanted.holds === 'empty' || this.taken[wanted.cell]) continue;
      const suits = (piece: number): boolean =>
        wanted.holds !== 'label' || stock[piece].rotations[0].label === wanted.label;
      const piece = this.leftOut().find(suits);
      if (piece === undefined) continue;
      this.place({
        piece,
        rotation: 0,
        anchor: wanted.cell - stock[piece].rotations[0].offsets[0],
      });
    }
  }

  private placeAnywhere(piece: number): boolean {
    const { random, template, taken } = this;
    const free = [...taken.keys()].filter((cell) => !taken[cell]);
    for (let tried = 0; tried < TRIES_TO_PLACE && free.length > 0; tried++) {
      const rotation = random.below(template.stock[piece].rotations.length);
      const anchor = random.pick(free) - template.stock[piece].rotations[rotation].offsets[0];
      if (this.place({ piece, rotation, anchor })) return true;
    }
    return false;
  }

  private place(placement: PieceOnBoard): boolean {
    if (!this.hasRoom(this.shapeOf(placement), placement.anchor)) return false;
    this.placements.push(placement);
    this.cover(placement, 1);
    return true;
  }

  private hasRoom(shape: Piece, anchor: number): boolean {
    const { board } = this.template.puzzle;
    const { offsets, width, height } = shape;
    const isCutAt = (offset: number): boolean =>
      ([RIGHT, BOTTOM] as const).some(
        (side) =>
          barrierAt(board, anchor + offset, side) === 'fence' &&
          offsets.includes(offset + strideOf(board, side)),
      );
    return (
      anchor >= 0 &&
      xOf(board, anchor) + width <= board.width &&
      yOf(board, anchor) + height <= board.height &&
      offsets.every((offset) => !this.taken[anchor + offset] && !isCutAt(offset)) &&
      floorCatching(board, shape, anchor)?.effect !== 'fall'
    );
  }

  private lift(at: number): PieceOnBoard {
    const [placement] = this.placements.splice(at, 1);
    this.cover(placement, 0);
    return placement;
  }

  private addWall(): boolean {
    const free = this.template.wallCells.filter((cell) => !this.taken[cell]);
    if (free.length === 0) return false;
    const cell = this.random.pick(free);
    this.walls.push(cell);
    this.taken[cell] = 1;
    return true;
  }

  private leftOut(): number[] {
    const placed = new Set(this.placements.map(({ piece }) => piece));
    return [...this.template.stock.keys()].filter((piece) => !placed.has(piece));
  }

  private load({ walls, placements }: Arrangement): void {
    [this.walls, this.placements] = [[...walls], [...placements]];
    this.taken.set(this.template.puzzle.board.walls);
    for (const cell of walls) this.taken[cell] = 1;
    for (const placement of placements) this.cover(placement, 1);
  }

  private result(): Arrangement {
    return { walls: this.walls, placements: this.placements };
  }

  private shapeOf({ piece, rotation }: PieceOnBoard): Piece {
    return this.template.stock[piece].rotations[rotation];
  }

  private cover(placement: PieceOnBoard, value: 0 | 1): void {
    for (const offset of this.shapeOf(placement).offsets) {
      this.taken[placement.anchor + offset] = value;
    }
  }
}
