import type { RemovalCause } from '../../../../core/puzzle';
import { lastPointOf, ticksOf, type Timeline, type Track } from './timeline';
import type { Pose, Sprite } from './pose';

/** If more pieces than this move, they jump to their places without animation. */
const MAX_ANIMATED = 2000;
const LONGEST_TRAVEL_MS = 380;
const LOSS_MS = 260;

/** How a piece looks while it is removed, as `done` goes from 0 to 1. */
const LOSSES: Readonly<Record<RemovalCause, (done: number) => Pick<Sprite, 'size' | 'opacity'>>> = {
  fall: (done) => ({ size: 1 - 0.8 * done, opacity: 1 - done ** 2 }),
  leave: (done) => ({ opacity: 1 - done ** 2 }),
  clear: (done) => ({ size: 1 + 0.3 * done, opacity: 1 - done }),
};

interface RunningAnimation extends Timeline {
  readonly start: number;
  readonly ticks: number;
  /** How long the pieces travel. Fading out removed pieces may take longer. */
  readonly travelMs: number;
  readonly hasLoss: boolean;
}

/** Computes where the pieces are drawn at each moment. */
export class Animator {
  /** The pieces that are being dragged. */
  held: Pose | undefined;
  private running: RunningAnimation | undefined;

  /** Whether the next frame will differ from the last. */
  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Shows a fixed pose. With none, all pieces are drawn in their cells. */
  hold(pose: Pose | undefined): void {
    this.held = pose;
    this.running = undefined;
  }

  play(timeline: Timeline): void {
    this.hold(undefined);
    const { tracks } = timeline;
    if (tracks.size === 0 || tracks.size > MAX_ANIMATED) return;
    const ticks = ticksOf(timeline);
    const travelMs = Math.min(50 + 70 * Math.sqrt(ticks), LONGEST_TRAVEL_MS);
    const hasLoss = [...tracks.values()].some(({ end }) => end);
    this.running = { ...timeline, start: performance.now(), ticks, travelMs, hasLoss };
  }

  /** Ends the animation at once. Pieces that are held stay held. */
  skip(): void {
    this.running = undefined;
  }

  poseAt(now: number): Pose | undefined {
    const { running } = this;
    if (!running) return this.held;
    const age = Math.max(now - running.start, 0);
    if (age >= running.travelMs + (running.hasLoss ? LOSS_MS : 0)) {
      this.running = undefined;
      return undefined;
    }
    const sprites = new Map<number, Sprite>();
    for (const [piece, track] of running.tracks) sprites.set(piece, spriteOf(track, running, age));
    return { sprites, run: running.run };
  }
}

/** Returns a piece's sprite at a moment. Pieces start fast, and slow down evenly. */
function spriteOf(track: Track, { ticks, travelMs }: RunningAnimation, age: number): Sprite {
  const { path, end } = track;
  const tick = ticks * (1 - Math.max(1 - age / travelMs, 0) ** 2);
  const next = path.findIndex((it) => it.tick > tick);
  const to = next < 0 ? lastPointOf(track) : path[next];
  const from = next > 0 ? path[next - 1] : to;
  const share = from === to ? 0 : (tick - from.tick) / (to.tick - from.tick);
  const point = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
  if (!end) return point;
  const endsAt = ticks > 0 ? travelMs * (1 - Math.sqrt(1 - end.tick / ticks)) : 0;
  return { ...point, ...LOSSES[end.fate](Math.min(Math.max((age - endsAt) / LOSS_MS, 0), 1)) };
}
