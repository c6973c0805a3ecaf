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

/** The look of a piece that will be removed if the user drops it here. */
const DOOMED = { size: 0.8, opacity: 0.6 };

/** A step that is blocked. */
export interface Refused {
  readonly slide: Slide;
  readonly blocked: Blocked;
}

/** The result of a series of steps. */
interface Stage {
  readonly steps: readonly Direction[];
  /** How many whole cells the dragged piece is from where it began. */
  readonly offset: Point;
  readonly tracks: ReadonlyMap<number, Track>;
  /** Where the other pieces have been pushed to, as a string for comparison. */
  readonly pushed: string;
  /** The removed pieces, as a string for comparison. */
  readonly lost: string;
}

/** Merges consecutive steps in one direction into slides. */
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

/**
 * The path of a dragged piece. Nothing is played until it is dropped, so any step but a push can be
 * retraced.
 */
export class Trail {
  private readonly replay: Replay;
  private readonly origin: Position;
  /** The start, followed by the state after each step. */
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

  /**
   * Steps toward an offset, around corners if needed. `reached` is the nearest point at which it
   * can be drawn.
   */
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
      // Draw the piece between cells on both axes only if it then overlaps nothing.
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

  /** Returns what blocks the next step in a direction, if anything does. */
  refusalOf(direction: Direction): Refused | undefined {
    const next = this.after(this.stage, direction);
    return 'blocked' in next ? next : undefined;
  }

  /**
   * Returns the slides to the current place. A straighter path with the same result replaces a
   * wobbly drag.
   */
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

  /**
   * Replays the steps from the start each time, because what is cleared depends on where slides
   * end.
   */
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
