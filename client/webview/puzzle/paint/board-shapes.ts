import {
  barriersOf,
  blockOutline,
  CIRCLE_RADIUS,
  doorMark,
  exitLooks,
  goalMarksOf,
  markingsOf,
  pieceLooks,
  pitOutline,
  sideLine,
  textSpotOf,
  type ExitLook,
  type GoalMark,
  type PieceLook,
  type TextSpot,
} from '../../../../core/drawing';
import type { Puzzle } from '../../../../core/puzzle';
import type { Playable } from '../playable';

/** A piece's paths, relative to the top left of its bounding box. */
export interface Shape {
  readonly outline: Path2D;
  readonly markings: Path2D | undefined;
  readonly spot: TextSpot;
}

type ExitShape = Omit<ExitLook, 'gap' | 'arrow'> & { readonly gap: Path2D; readonly arrow: Path2D };

const MANY_PIECES = 1000;
const FEW_LOOKS = 100;
const LARGEST_STAMP_PIXELS = 64;

/** The paths and colours of a puzzle that do not depend on the position. */
export class BoardShapes {
  readonly puzzle: Puzzle;
  readonly looks: readonly PieceLook[];
  readonly goalMarks: readonly GoalMark[];
  readonly fences: Path2D;
  readonly doors: Path2D;
  readonly holes: Path2D | undefined;
  readonly exits: readonly ExitShape[];
  /** Whether many pieces share few looks. */
  private readonly isRepetitive: boolean;
  private readonly crates: ReadonlySet<PieceLook>;
  private readonly byKey = new Map<string, Shape>();
  private readonly shapeOfPiece: (Shape | undefined)[];

  constructor(readonly check: Playable) {
    const { board, pieces } = (this.puzzle = check.puzzle);
    this.looks = pieceLooks(check.puzzle, check.sources);
    this.isRepetitive = pieces.length > MANY_PIECES && new Set(this.looks).size <= FEW_LOOKS;
    this.crates = new Set(this.looks.filter(({ role }) => role === 'crate'));
    this.goalMarks = goalMarksOf(check.puzzle);
    const { fences, doors } = barriersOf(board);
    this.fences = new Path2D(fences.map((fence) => sideLine(board, fence)).join(''));
    this.doors = new Path2D(doors.map((door) => doorMark(board, door)).join(''));
    const holes = pitOutline(board);
    this.holes = holes ? new Path2D(holes) : undefined;
    this.exits = exitLooks(check.puzzle, this.looks).map((it) => ({
      ...it,
      gap: new Path2D(it.gap),
      arrow: new Path2D(it.arrow),
    }));
    this.shapeOfPiece = new Array<Shape | undefined>(pieces.length);
  }

  /**
   * Whether it is faster to paint a piece's look once and copy it, at this many pixels per cell.
   */
  isStamped(piece: number, scale: number): boolean {
    const isCircle = this.looks[piece].shape === 'circle';
    return isCircle && this.isRepetitive && scale <= LARGEST_STAMP_PIXELS;
  }

  /** Whether a piece is a crate of one cell, and all other crates look like it. */
  isOnlyKindOfCrate(piece: number): boolean {
    const isOneCell = this.puzzle.pieces[piece].offsets.length === 1;
    return isOneCell && this.crates.size === 1 && this.crates.has(this.looks[piece]);
  }

  shapeOf(piece: number): Shape {
    return (this.shapeOfPiece[piece] ??= this.sharedShape(piece));
  }

  private sharedShape(index: number): Shape {
    const { board, pieces } = this.puzzle;
    const piece = pieces[index];
    const look = this.looks[index];
    const isCircle = look.shape === 'circle';
    const key = `${look.role} ${piece.axis} ${isCircle ? 'circle' : piece.offsets.join()}`;
    const known = this.byKey.get(key);
    if (known) return known;
    const outline = new Path2D(isCircle ? '' : blockOutline(board, piece));
    if (isCircle) outline.arc(0.5, 0.5, CIRCLE_RADIUS, 0, 2 * Math.PI);
    const marks = markingsOf(board, piece, look);
    const shape = {
      outline,
      markings: marks ? new Path2D(marks) : undefined,
      spot: textSpotOf(board, piece),
    };
    this.byKey.set(key, shape);
    return shape;
  }
}
