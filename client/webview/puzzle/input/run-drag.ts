import { EMPTY, slideOf } from '../../../../core/puzzle';
import type { Gesture, Pointer } from '../../viewport/content';
import { pointOf, runAt, type Pose, type Run, type Sprite } from '../animation/pose';
import type { Player } from '../player';
import { axesOf, directionAlong, TAP_PIXELS, travel } from './directions';

/** The row or column through a cell follows the pointer, and snaps to the nearest cell. */
export class RunDrag implements Gesture {
  private run: Run | undefined;
  private offset = 0;

  constructor(
    private readonly player: Player,
    private readonly cell: number,
    private readonly from: Pointer,
  ) {}

  move(pointer: Pointer): void {
    const { game, animator } = this.player;
    const moved = travel(this.from, pointer);
    // The axis can only change while the pointer is near where the drag began.
    if (Math.hypot(moved.x, moved.y) * pointer.scale < TAP_PIXELS) this.run = undefined;
    else this.run ??= runAt(game.state, this.cell, axesOf(moved)[0]);
    const { run } = this;
    this.offset = run ? moved[run.axis] : 0;
    animator.hold(run && run.cells.length > 1 ? this.poseOf(run) : undefined);
  }

  end(pointer: Pointer): void {
    this.move(pointer);
    const { player, run, cell, offset } = this;
    if (!run) return;
    const { length } = run.cells;
    const turned = length > 1 ? Math.round(Math.abs(offset)) : 1;
    const direction = directionAlong(run.axis, offset);
    // A full rotation may clear a match. If it does not, the player does not count it as a move.
    const parts = { piece: EMPTY, cell, direction, cells: turned % length || length };
    if (turned > 0) player.play(slideOf(player.game.puzzle.rule, parts));
    else player.release();
  }

  cancel(): void {
    this.player.release();
  }

  private poseOf(run: Run): Pose {
    const { puzzle, occupancy } = this.player.game.state;
    const sprites = new Map<number, Sprite>();
    for (const cell of run.cells) {
      const home = pointOf(puzzle.board, cell);
      sprites.set(occupancy[cell], { ...home, [run.axis]: home[run.axis] + this.offset });
    }
    sprites.delete(EMPTY);
    return { sprites, run };
  }
}
