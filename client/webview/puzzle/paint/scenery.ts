import {
  barriersOf,
  doorMark,
  goalMarksOf,
  sideLine,
  type GoalMark,
} from '../../../../core/drawing/board-marks';
import { pieceLooks, type PieceLook } from '../../../../core/drawing/piece-looks';
import {
  axisMarks,
  blockOutline,
  CIRCLE_RADIUS,
  textSpotOf,
  type TextSpot,
} from '../../../../core/drawing/piece-shapes';
import type { Puzzle } from '../../../../core/puzzle/puzzle';
import type { Playable } from '../player';

/** From the top left of a piece's bounding box. */
export interface Shape {
  readonly outline: Path2D;
  readonly axisMarks: Path2D | undefined;
  readonly spot: TextSpot;
}

const MANY_PIECES = 1000;
const FEW_LOOKS = 100;
const LARGEST_STAMP_PIXELS = 64;

/** All that is drawn of a puzzle and does not depend on the position. */
export class Scenery {
  readonly puzzle: Puzzle;
  readonly looks: readonly PieceLook[];
  readonly goalMarks: readonly GoalMark[];
  readonly fences: Path2D;
  readonly doors: Path2D;
  /** Whether many pieces share few looks. */
  private readonly isRepetitive: boolean;
  private readonly shapes = new Map<string, Shape>();
  private readonly shapeOfPiece: (Shape | undefined)[];

  constructor(readonly check: Playable) {
    const { board, pieces } = (this.puzzle = check.puzzle);
    this.looks = pieceLooks(check.puzzle, check.sources);
    this.isRepetitive = pieces.length > MANY_PIECES && new Set(this.looks).size <= FEW_LOOKS;
    this.goalMarks = goalMarksOf(check.puzzle);
    const { fences, doors } = barriersOf(board);
    this.fences = new Path2D(fences.map((fence) => sideLine(board, fence)).join(''));
    this.doors = new Path2D(doors.map((door) => doorMark(board, door)).join(''));
    this.shapeOfPiece = new Array<Shape | undefined>(pieces.length);
  }

  /** Whether it pays to paint a piece's look once and copy it, at so many pixels to a cell. */
  isStamped(piece: number, scale: number): boolean {
    const isCircle = this.looks[piece].shape === 'circle';
    return isCircle && this.isRepetitive && scale <= LARGEST_STAMP_PIXELS;
  }

  shapeOf(piece: number): Shape {
    return (this.shapeOfPiece[piece] ??= this.sharedShape(piece));
  }

  private sharedShape(index: number): Shape {
    const { board, pieces } = this.puzzle;
    const piece = pieces[index];
    const isCircle = this.looks[index].shape === 'circle';
    const key = `${piece.axis} ${isCircle ? 'circle' : piece.offsets.join()}`;
    const known = this.shapes.get(key);
    if (known) return known;
    const outline = new Path2D(isCircle ? '' : blockOutline(board, piece));
    if (isCircle) outline.arc(0.5, 0.5, CIRCLE_RADIUS, 0, 2 * Math.PI);
    const marks = axisMarks(board, piece);
    const shape = {
      outline,
      axisMarks: marks ? new Path2D(marks) : undefined,
      spot: textSpotOf(board, piece),
    };
    this.shapes.set(key, shape);
    return shape;
  }
}
