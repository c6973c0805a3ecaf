import { opposite, strideOf, xOf, yOf } from '../../../../core/puzzle/board';
import type { Direction, Slide } from '../../../../core/puzzle/puzzle';
import { reachOf, type Obstacle, type Standing } from '../../../../core/puzzle/reach';
import { Replay } from '../../../../core/puzzle/replay';
import type { Point } from '../../viewport/camera';
import { axesOf, directionAlong, travel } from './swipe';

type Step = Extract<Slide, { rule: 'step' }>;

/** The way that a dragged piece has come. Nothing is played yet, so it can always go back. */
export class Trail {
  private readonly replay: Replay;
  private readonly origin: number;
  private readonly steps: Direction[] = [];
  /** Its anchor before each step. */
  private readonly anchors: number[] = [];

  constructor(
    { puzzle, position }: Standing,
    private readonly piece: number,
  ) {
    this.replay = new Replay(puzzle, position);
    this.origin = position[piece];
  }

  /** How many whole cells it is from where it began. */
  get offset(): Point {
    const { puzzle, position } = this.replay;
    const pointOf = (cell: number): Point => ({
      x: xOf(puzzle.board, cell),
      y: yOf(puzzle.board, cell),
    });
    return travel(pointOf(this.origin), pointOf(position[this.piece]));
  }

  /** Steps toward an offset, round corners too, and gives the nearest that it can be drawn to it. */
  follow(target: Point): Point {
    while (this.stepToward(target));
    const { offset } = this;
    const left = travel(offset, target);
    const lean = { x: 0, y: 0 };
    const [first, second] = axesOf(left).filter(
      (axis) => !this.obstacleTo(directionAlong(axis, left[axis])),
    ) as ('x' | 'y' | undefined)[];
    if (first) lean[first] = left[first];
    if (first && second && this.isCornerFree(left)) lean[second] = left[second];
    return { x: offset.x + lean.x, y: offset.y + lean.y };
  }

  /** What stops its next step that way. */
  obstacleTo(direction: Direction): Obstacle | undefined {
    if (this.steps.at(-1) === opposite(direction)) return undefined;
    const { steps, obstacle } = reachOf(this.replay, this.piece, direction);
    return steps === 0 ? obstacle : undefined;
  }

  /** Slides that lead to where it is. A wobbly hand costs no moves where a straighter way is free. */
  slides(): Step[] {
    const { piece, offset } = this;
    const dragged: Step[] = [];
    for (const direction of this.steps) {
      const last = dragged.at(-1);
      const cells = last?.direction === direction ? (dragged.pop()?.cells ?? 0) + 1 : 1;
      dragged.push({ rule: 'step', piece, direction, cells });
    }
    const legs = (['x', 'y'] as const).flatMap((axis): Step[] => {
      const cells = Math.abs(offset[axis]);
      const direction = directionAlong(axis, offset[axis]);
      return cells > 0 ? [{ rule: 'step', piece, direction, cells }] : [];
    });
    if (dragged.length <= legs.length) return dragged;
    return [legs, legs.toReversed()].find((way) => this.isFreeFromOrigin(way)) ?? dragged;
  }

  private stepToward(target: Point): boolean {
    const left = travel(this.offset, target);
    const direction = axesOf(left)
      .filter((axis) => Math.abs(left[axis]) > 0.5)
      .map((axis) => directionAlong(axis, left[axis]))
      .find((it) => !this.obstacleTo(it));
    if (direction === undefined) return false;

    const from = this.anchor;
    this.anchor = from + strideOf(this.replay.puzzle.board, direction);
    const visited = this.anchors.indexOf(this.anchor);
    if (visited < 0) {
      this.anchors.push(from);
      this.steps.push(direction);
    } else {
      this.anchors.length = this.steps.length = visited;
    }
    return true;
  }

  /** Whether it can lean both ways at once without being drawn over anything. */
  private isCornerFree({ x, y }: Point): boolean {
    const from = this.anchor;
    this.anchor = from + strideOf(this.replay.puzzle.board, directionAlong('x', x));
    const { steps } = reachOf(this.replay, this.piece, directionAlong('y', y));
    this.anchor = from;
    return steps > 0;
  }

  private isFreeFromOrigin(way: readonly Step[]): boolean {
    const reached = this.anchor;
    this.anchor = this.origin;
    const isFree = way.every((slide) => !this.replay.play(slide).blocked);
    this.anchor = reached;
    return isFree;
  }

  private get anchor(): number {
    return this.replay.position[this.piece];
  }

  private set anchor(anchor: number) {
    this.replay.place([{ piece: this.piece, anchor }]);
  }
}
