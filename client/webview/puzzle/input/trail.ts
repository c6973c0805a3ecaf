import {
  opposite,
  Replay,
  slideOf,
  STEPS,
  type Blocked,
  type BoardState,
  type Direction,
  type Position,
  type Puzzle,
  type Slide,
} from '../../../../core/puzzle';
import type { Point } from '../../viewport/camera';
import { lastPointOf, ofSlides, type Track } from '../animation/choreography';
import { ahead, pointOf, type Pose, type Sprite } from '../animation/pose';
import { axesOf, directionAlong, travel } from './directions';

/** How a piece is drawn that will be lost if the pointer lets go. */
const DOOMED = { size: 0.8, opacity: 0.6 };

/** A step that cannot be taken. */
export interface Refused {
  readonly slide: Slide;
  readonly blocked: Blocked;
}

/** What some steps lead to. */
interface Stage {
  readonly steps: readonly Direction[];
  /** How many whole cells the dragged piece is from where it began. */
  readonly offset: Point;
  readonly tracks: ReadonlyMap<number, Track>;
  /** Where the other pieces have been pushed to, as text to compare. */
  readonly pushed: string;
  /** The same for the pieces that are lost. */
  readonly lost: string;
}

/** Steps one way in a row make one slide. */
export function slidesOfSteps(
  { rule }: Puzzle,
  piece: number,
  steps: readonly Direction[],
): Slide[] {
  const starts = [...steps.keys()].filter((at) => steps[at] !== steps[at - 1]);
  return starts.map((start, at) => {
    const cells = (starts.at(at + 1) ?? steps.length) - start;
    return slideOf(rule, { piece, cell: 0, direction: steps[start], cells });
  });
}

/** The way that a dragged piece has come. Nothing is played yet, so all but a push can go back. */
export class Trail {
  private readonly replay: Replay;
  private readonly origin: Position;
  /** From the start, one for each step. */
  private readonly stages: Stage[] = [
    { steps: [], offset: { x: 0, y: 0 }, tracks: new Map(), pushed: '', lost: '' },
  ];

  constructor(
    { puzzle, position }: BoardState,
    private readonly piece: number,
  ) {
    this.replay = new Replay(puzzle, position);
    this.origin = position.slice();
  }

  get offset(): Point {
    return this.stage.offset;
  }

  /** Steps toward an offset, round corners too. `reached` is the nearest that it can be drawn. */
  follow(target: Point): { readonly pose: Pose; readonly reached: Point } {
    while (this.stepToward(target));
    const { stage, piece } = this;
    const left = travel(stage.offset, target);
    const sprites = new Map<number, Sprite>();
    for (const [it, track] of stage.tracks) {
      sprites.set(it, { ...lastPointOf(track), ...(track.end && DOOMED) });
    }

    let [reached, leaning] = [stage.offset, stage];
    for (const axis of axesOf(left)) {
      const next =
        left[axis] === 0 ? undefined : this.after(leaning, directionAlong(axis, left[axis]));
      // It leans both ways at once only where it is then drawn over nothing.
      if (!next || 'blocked' in next || (leaning !== stage && next.pushed !== stage.pushed))
        continue;
      if (leaning !== stage && this.refusalOf(directionAlong(axis, left[axis]))) continue;
      const lean = { x: 0, y: 0, [axis]: left[axis] };
      for (const [it, track] of next.pushed === leaning.pushed ? [] : next.tracks) {
        const from = sprites.get(it) ?? this.homeOf(it);
        if (lastPointOf(track)[axis] !== from[axis]) sprites.set(it, ahead(from, lean));
      }
      [reached, leaning] = [ahead(reached, lean), next];
    }
    const isDoomed = stage.tracks.get(piece)?.end !== undefined;
    sprites.set(piece, { ...ahead(this.homeOf(piece), reached), ...(isDoomed && DOOMED) });
    return { pose: { sprites }, reached };
  }

  /** What keeps it from its next step that way. */
  refusalOf(direction: Direction): Refused | undefined {
    const next = this.after(this.stage, direction);
    return 'blocked' in next ? next : undefined;
  }

  /** Slides that lead to where it is. A wobbly hand costs no moves where a straighter way is free. */
  slides(): Slide[] {
    const { stage } = this;
    const legs = (['x', 'y'] as const).map((axis) =>
      new Array<Direction>(Math.abs(stage.offset[axis])).fill(
        directionAlong(axis, stage.offset[axis]),
      ),
    );
    const dragged = this.slidesOf(stage.steps);
    const straighter = [legs.flat(), legs.toReversed().flat()].find((steps) => {
      if (steps.length === 0 || this.slidesOf(steps).length >= dragged.length) return false;
      const other = this.stageOf(steps);
      return !('blocked' in other) && isSameOutcome(other, stage);
    });
    return straighter ? this.slidesOf(straighter) : dragged;
  }

  private get stage(): Stage {
    return this.stages[this.stages.length - 1];
  }

  private homeOf(piece: number): Point {
    return pointOf(this.replay.puzzle.board, this.origin[piece]);
  }

  private slidesOf(steps: readonly Direction[]): Slide[] {
    return slidesOfSteps(this.replay.puzzle, this.piece, steps);
  }

  private stepToward(target: Point): boolean {
    const left = travel(this.offset, target);
    for (const axis of axesOf(left).filter((it) => Math.abs(left[it]) > 0.5)) {
      const next = this.after(this.stage, directionAlong(axis, left[axis]));
      if ('blocked' in next) continue;
      const visited = this.stages.findIndex((it) => isSameOutcome(it, next));
      if (visited < 0) this.stages.push(next);
      else this.stages.length = visited + 1;
      return true;
    }
    return false;
  }

  private after(stage: Stage, direction: Direction): Stage | Refused {
    const { steps } = stage;
    const previous = stage === this.stage ? this.stages.at(-2) : undefined;
    const goesBack = steps.at(-1) === opposite(direction) && previous?.pushed === stage.pushed;
    return goesBack ? previous : this.stageOf([...steps, direction]);
  }

  /** The steps are played from the start each time, as what is cleared depends on where slides end. */
  private stageOf(steps: readonly Direction[]): Stage | Refused {
    const { replay, origin, piece } = this;
    const { tracks, blocked } = ofSlides(replay, this.slidesOf(steps));
    replay.place(Array.from(tracks.keys(), (it) => ({ piece: it, anchor: origin[it] })));
    if (blocked)
      return { slide: this.slidesOf(steps.slice(-1))[0], blocked: { ...blocked, steps: 0 } };

    const [pushed, lost]: string[][] = [[], []];
    for (const [it, track] of tracks) {
      const { x, y } = travel(this.homeOf(it), lastPointOf(track));
      if (it !== piece && (x !== 0 || y !== 0)) pushed.push(`${it} ${x} ${y}`);
      if (track.end) lost.push(String(it));
    }
    const offset = steps.reduce((point, step) => ahead(point, STEPS[step]), { x: 0, y: 0 });
    return { steps, offset, tracks, pushed: pushed.sort().join(), lost: lost.sort().join() };
  }
}

function isSameOutcome(a: Stage, b: Stage): boolean {
  const isSamePlace = a.offset.x === b.offset.x && a.offset.y === b.offset.y;
  return isSamePlace && a.pushed === b.pushed && a.lost === b.lost;
}
