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
import { lastPointOf, timelineOfSlides, type Track } from '../animation/timeline';
import { ahead, pointOf, type Pose, type Sprite } from '../animation/pose';
import { axesOf, directionAlong, travel } from './directions';

/** The look of a piece that will be removed if the user drops it here. */
const FADED = { size: 0.8, opacity: 0.6 };

/** A step that is blocked. */
export interface Refused {
  readonly slide: Slide;
  readonly blocked: Blocked;
}

/** The result of a series of steps. */
interface DragState {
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
export class DragPath {
  private readonly replay: Replay;
  private readonly origin: Position;
  /** The start, followed by the state after each step. */
  private readonly states: DragState[] = [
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
    return this.current.offset;
  }

  /**
   * Steps toward an offset, around corners if needed. `reached` is the nearest point at which it
   * can be drawn.
   */
  follow(target: Point): { readonly pose: Pose; readonly reached: Point } {
    while (this.stepToward(target));
    const { current, piece } = this;
    const left = travel(current.offset, target);
    const sprites = new Map<number, Sprite>();
    for (const [it, track] of current.tracks) {
      sprites.set(it, { ...lastPointOf(track), ...(track.end && FADED) });
    }

    let [reached, leaning] = [current.offset, current];
    for (const axis of axesOf(left)) {
      const next =
        left[axis] === 0 ? undefined : this.after(leaning, directionAlong(axis, left[axis]));
      // Draw the piece between cells on both axes only if it then overlaps nothing.
      if (!next || 'blocked' in next || (leaning !== current && next.pushed !== current.pushed))
        continue;
      if (leaning !== current && this.refusalOf(directionAlong(axis, left[axis]))) continue;
      const lean = { x: 0, y: 0, [axis]: left[axis] };
      for (const [it, track] of next.pushed === leaning.pushed ? [] : next.tracks) {
        const from = sprites.get(it) ?? this.homeOf(it);
        if (lastPointOf(track)[axis] !== from[axis]) sprites.set(it, ahead(from, lean));
      }
      [reached, leaning] = [ahead(reached, lean), next];
    }
    const isRemoved = current.tracks.get(piece)?.end !== undefined;
    sprites.set(piece, { ...ahead(this.homeOf(piece), reached), ...(isRemoved && FADED) });
    return { pose: { sprites }, reached };
  }

  /** Returns what blocks the next step in a direction, if anything does. */
  refusalOf(direction: Direction): Refused | undefined {
    const next = this.after(this.current, direction);
    return 'blocked' in next ? next : undefined;
  }

  /**
   * Returns the slides to the current place. A straighter path with the same result replaces a
   * wobbly drag.
   */
  slides(): Slide[] {
    const { current } = this;
    const legs = (['x', 'y'] as const).map((axis) =>
      new Array<Direction>(Math.abs(current.offset[axis])).fill(
        directionAlong(axis, current.offset[axis]),
      ),
    );
    const dragged = this.slidesOf(current.steps);
    const straighter = [legs.flat(), legs.toReversed().flat()].find((steps) => {
      if (steps.length === 0 || this.slidesOf(steps).length >= dragged.length) return false;
      const other = this.stateAfter(steps);
      return !('blocked' in other) && isSameOutcome(other, current);
    });
    return straighter ? this.slidesOf(straighter) : dragged;
  }

  private get current(): DragState {
    return this.states[this.states.length - 1];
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
      const next = this.after(this.current, directionAlong(axis, left[axis]));
      if ('blocked' in next) continue;
      const visited = this.states.findIndex((it) => isSameOutcome(it, next));
      if (visited < 0) this.states.push(next);
      else this.states.length = visited + 1;
      return true;
    }
    return false;
  }

  private after(current: DragState, direction: Direction): DragState | Refused {
    const { steps } = current;
    const previous = current === this.current ? this.states.at(-2) : undefined;
    const goesBack = steps.at(-1) === opposite(direction) && previous?.pushed === current.pushed;
    return goesBack ? previous : this.stateAfter([...steps, direction]);
  }

  /**
   * Replays the steps from the start each time, because what is cleared depends on where slides
   * end.
   */
  private stateAfter(steps: readonly Direction[]): DragState | Refused {
    const { replay, origin, piece } = this;
    const { tracks, blocked } = timelineOfSlides(replay, this.slidesOf(steps));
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

function isSameOutcome(a: DragState, b: DragState): boolean {
  const isSamePlace = a.offset.x === b.offset.x && a.offset.y === b.offset.y;
  return isSamePlace && a.pushed === b.pushed && a.lost === b.lost;
}
