// The paths of the pieces between two positions. A tick is the time that one step takes.
import {
  axisOf,
  GONE,
  STEPS,
  traceOf,
  type Blocked,
  type RemovalCause,
  type Position,
  type Puzzle,
  type Replay,
  type Slide,
} from '../../../../core/puzzle';
import type { Point } from '../../viewport/camera';
import { ahead, pointOf, runAt, type Pose, type Run } from './pose';

interface Waypoint extends Point {
  readonly tick: number;
}

export interface Track {
  /** Never empty, and in order of time. The piece moves straight between waypoints. */
  readonly path: Waypoint[];
  /** How and when the piece is removed. */
  end?: { readonly fate: RemovalCause; readonly tick: number };
}

export interface Timeline {
  readonly tracks: ReadonlyMap<number, Track>;
  readonly run?: Run;
}

export function lastPointOf({ path }: Track): Waypoint {
  return path[path.length - 1];
}

/** Plays slides until one is blocked, and records their timeline. */
export function timelineOfSlides(
  replay: Replay,
  slides: readonly Slide[],
): Timeline & { readonly blocked?: Blocked } {
  const { board, pieces } = replay.puzzle;
  const tracks = new Map<number, Track>();
  let [begun, run]: [number, Run | undefined] = [0, undefined];
  for (const slide of slides) {
    const axis = axisOf(slide.direction);
    if ('cell' in slide) run = runAt(replay, slide.cell, axis);
    for (const event of traceOf(replay, slide)) {
      const { piece, anchor } = event;
      const track = tracks.get(piece) ?? { path: [{ ...pointOf(board, anchor), tick: 0 }] };
      tracks.set(piece, track);
      const [from, tick] = [lastPointOf(track), begun + event.at];
      const go = (cells: number): void => {
        const to = ahead(from, STEPS[slide.direction], cells);
        track.path.push({ ...from, tick }, { ...to, tick: tick + cells });
      };
      if (event.kind === 'move') go(event.cells);
      else track.end = { fate: event.kind, tick };
      if (event.kind === 'leave') go(axis === 'x' ? pieces[piece].width : pieces[piece].height);
    }
    const motion = replay.play(slide);
    if (motion.blocked) return { tracks, run, blocked: motion };
    begun += motion.steps;
  }
  return { tracks, run };
}

/** Builds a timeline in which each piece moves straight to its new place. */
export function timelineOfJump({ board }: Puzzle, from: Position, to: Position): Timeline {
  const tracks = new Map<number, Track>();
  from.forEach((anchor, piece) => {
    if (anchor === to[piece] || anchor === GONE) return;
    const start = pointOf(board, anchor);
    const isLost = to[piece] === GONE;
    tracks.set(piece, {
      ...straight(start, isLost ? start : pointOf(board, to[piece])),
      end: isLost ? { fate: 'clear', tick: 0 } : undefined,
    });
  });
  return { tracks };
}

/** Reverses a timeline, for undo. Removed pieces reappear at once. */
export function backwards({ tracks, run }: Timeline): Timeline {
  const ticks = ticksOf({ tracks });
  const turned = Array.from(tracks, ([piece, { path }]): [number, Track] => [
    piece,
    { path: path.map((it) => ({ ...it, tick: ticks - it.tick })).reverse() },
  ]);
  return { tracks: new Map(turned), run };
}

/**
 * Moves dropped pieces the rest of the way to their cells. `homeOf` places those that have no
 * track.
 */
export function released(
  { sprites, run }: Pose,
  homeOf: (piece: number) => Point,
  { tracks }: Timeline = { tracks: new Map() },
): Timeline {
  const rest = new Map<number, Track>();
  for (const piece of new Set([...sprites.keys(), ...tracks.keys()])) {
    const track = tracks.get(piece);
    const to = track ? lastPointOf(track) : homeOf(piece);
    const held = sprites.get(piece) ?? to;
    const way = straight(run ? withinHalfATurn(held, to, run) : held, to);
    const tick = track?.end?.fate === 'leave' ? 0 : lastPointOf(way).tick;
    rest.set(piece, { ...way, end: track?.end && { fate: track.end.fate, tick } });
  }
  return { tracks: rest, run };
}

export function ticksOf({ tracks }: Timeline): number {
  let ticks = 0;
  for (const track of tracks.values()) {
    ticks = Math.max(ticks, lastPointOf(track).tick, track.end?.tick ?? 0);
  }
  return ticks;
}

function straight(from: Point, to: Point): Track {
  const tick = Math.hypot(to.x - from.x, to.y - from.y);
  return {
    path: [
      { x: from.x, y: from.y, tick: 0 },
      { x: to.x, y: to.y, tick },
    ],
  };
}

function withinHalfATurn(point: Point, of: Point, { axis, cells: { length } }: Run): Point {
  const turns = Math.round((point[axis] - of[axis]) / length);
  return { ...point, [axis]: point[axis] - turns * length };
}
