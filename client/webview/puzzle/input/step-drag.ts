import { DIRECTIONS } from '../../../../core/puzzle/board';
import { codeOf } from '../../../../core/puzzle/goals';
import type { Direction } from '../../../../core/puzzle/puzzle';
import type { Point } from '../../viewport/camera';
import type { Gesture, Pointer } from '../../viewport/scene';
import type { Player } from '../player';
import { axesOf, directionAlong, TAP_PIXELS, travel } from './swipe';
import { Trail } from './trail';

/** How far past a piece the pointer must push before the piece counts as blocked, in cells. */
const PUSH = 0.4;

/** A piece follows the pointer until something stops it. */
export class StepDrag implements Gesture {
  private readonly trail: Trail;
  private shown: Point = { x: 0, y: 0 };
  /** The way that the piece is pushed and cannot go. */
  private pushed: Direction | undefined;
  private isTap = true;

  constructor(
    private readonly player: Player,
    private readonly piece: number,
    private readonly from: Pointer,
  ) {
    this.trail = new Trail(player.game.standing, piece);
  }

  move(pointer: Pointer): void {
    const { player, trail } = this;
    const target = travel(this.from, pointer);
    this.isTap &&= Math.hypot(target.x, target.y) * pointer.scale < TAP_PIXELS;
    this.shown = trail.follow(target);
    const left = travel(this.shown, target);
    const [axis] = axesOf(left);
    this.pushed = Math.abs(left[axis]) > PUSH ? directionAlong(axis, left[axis]) : undefined;
    const obstacle = this.pushed === undefined ? undefined : trail.obstacleTo(this.pushed);
    // A hand that strays from a piece's axis is not trying to leave it.
    player.obstacle = obstacle?.by === 'axis' ? undefined : obstacle;
    player.motion.hold({ offsets: new Map([[this.piece, this.shown]]) });
  }

  end(pointer: Pointer): void {
    this.move(pointer);
    const { player, piece, trail } = this;
    const slides = trail.slides();
    const direction = this.isTap ? this.onlyWayOfTile() : this.pushed;
    if (slides.length > 0) {
      player.play(...slides);
      player.motion.settle({ offsets: new Map([[piece, travel(trail.offset, this.shown)]]) });
    } else if (direction !== undefined && (this.isTap || trail.obstacleTo(direction))) {
      player.play({ rule: 'step', piece, direction, cells: 1 });
    } else this.cancel();
  }

  cancel(): void {
    this.player.obstacle = undefined;
    this.player.motion.settle();
  }

  /** A tap is enough for a numbered tile beside the gap. */
  private onlyWayOfTile(): Direction | undefined {
    const free = DIRECTIONS.filter((direction) => !this.trail.obstacleTo(direction));
    const isTile = codeOf(this.player.game.puzzle, this.piece) !== undefined;
    return isTile && free.length === 1 ? free[0] : undefined;
  }
}
