import { runAt, type TurnedRun } from '../motion';
import type { Player } from '../player';
import type { Gesture, Pointer } from '../../viewport/scene';
import { axesOf, directionAlong, TAP_PIXELS, travel } from './swipe';

/** The row or column through a cell follows the pointer, and snaps to the nearest cell. */
export class ShiftDrag implements Gesture {
  private run: TurnedRun | undefined;

  constructor(
    private readonly player: Player,
    private readonly cell: number,
    private readonly from: Pointer,
  ) {}

  move(pointer: Pointer): void {
    const moved = travel(this.from, pointer);
    const isNear = (distance: number): boolean => Math.abs(distance) * pointer.scale < TAP_PIXELS;
    // The axis is chosen anew only where the drag began.
    if (isNear(Math.hypot(moved.x, moved.y))) {
      this.run = undefined;
    } else {
      const [axis] = axesOf(moved);
      const run = this.run ?? runAt(this.player.game.puzzle.board, this.cell, axis, 0);
      this.run = { ...run, offset: moved[run.axis] };
    }
    this.player.motion.hold(this.run && this.run.cells.length > 1 ? this.run : undefined);
  }

  end(pointer: Pointer): void {
    this.move(pointer);
    const { player, run, cell } = this;
    if (!run) return;
    const { length } = run.cells;
    const direction = directionAlong(run.axis, run.offset);
    if (length < 2) return void player.play({ rule: 'shift', cell, direction, cells: 1 });
    const turned = Math.round(Math.abs(run.offset));
    if (turned % length > 0)
      player.play({ rule: 'shift', cell, direction, cells: turned % length });
    player.motion.settle({ ...run, offset: run.offset - Math.sign(run.offset) * turned });
  }

  cancel(): void {
    this.player.motion.settle();
  }
}
