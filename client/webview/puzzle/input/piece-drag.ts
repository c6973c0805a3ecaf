import {
  cellAt,
  cellBeside,
  cellsOf,
  codeOf,
  DIRECTIONS,
  GONE,
  type Direction,
  type Obstacle,
  type Slide,
} from '../../../../core/puzzle';
import type { Gesture, Pointer } from '../../viewport/content';
import { pathsOf } from '../game/paths';
import type { Player } from '../player';
import { mainDirectionOf, SWIPE_PIXELS, TAP_PIXELS, travel } from './directions';
import { slidesOfSteps, DragPath, type Refused } from './drag-path';

/** How far past a piece the pointer must press before the piece counts as blocked, in cells. */
const PRESSURE = 0.4;
/** The most cells to search for a path to a tapped cell. */
const MAX_CELLS_WALKED = 3000;

/**
 * Dragging off a piece's axis, or past the point where it is removed, is not reported as a
 * collision.
 */
const SILENT_OBSTACLES: readonly (Obstacle['by'] | undefined)[] = [
  'axis',
  'gone',
  'fall',
  'leave',
  'clear',
];

/** A piece follows the pointer until something stops it. */
export class PieceDrag implements Gesture {
  private readonly path: DragPath;
  /** The blocked step that the pointer is pushing toward. */
  private refused: Refused | undefined;
  private isTap = true;

  constructor(
    private readonly player: Player,
    private readonly piece: number,
    private readonly from: Pointer,
  ) {
    this.path = new DragPath(player.game.state, piece);
  }

  move(pointer: Pointer): void {
    const { player, path, obstacle: before } = this;
    const target = travel(this.from, pointer);
    this.isTap &&= Math.hypot(target.x, target.y) * pointer.scale < TAP_PIXELS;
    const { pose, reached } = path.follow(target);
    player.animator.hold(pose);
    const pressed = mainDirectionOf(travel(reached, target), PRESSURE);
    this.refused = pressed === undefined ? undefined : path.refusalOf(pressed);
    if (JSON.stringify(before) !== JSON.stringify(this.obstacle)) this.showObstacle();
  }

  end(pointer: Pointer): void {
    this.move(pointer);
    const { player } = this;
    const dragged = this.path.slides();
    const slides = dragged.length > 0 ? dragged : this.slidesWithoutDrag(pointer);
    if (slides.length === 0) {
      player.release();
      return;
    }
    if (dragged.length === 0 && this.isTap) player.animator.hold(undefined);
    player.play(...slides);
    if (dragged.length > 0 && this.obstacle && !player.isWon) this.showObstacle();
  }

  cancel(): void {
    if (this.obstacle) {
      this.refused = undefined;
      this.showObstacle();
    }
    this.player.release();
  }

  private get obstacle(): Obstacle | undefined {
    const obstacle = this.refused?.blocked.obstacle;
    return SILENT_OBSTACLES.includes(obstacle?.by) ? undefined : obstacle;
  }

  private showObstacle(): void {
    const { player, refused } = this;
    if (refused && this.obstacle) player.explain(refused.slide, refused.blocked);
    else {
      player.obstacle = undefined;
      player.say(undefined);
    }
  }

  /** Returns the slides for a tap, a flick, or a push on a piece that cannot move. */
  private slidesWithoutDrag(pointer: Pointer): Slide[] {
    const { piece, path } = this;
    const { puzzle, state } = this.player.game;
    const cell = cellAt(puzzle.board, Math.floor(this.from.x), Math.floor(this.from.y));
    const isOnPiece = cell !== undefined && state.occupancy[cell] === piece;
    const isWalker = puzzle.pieces[piece].push !== undefined;
    const stepsTo = (...steps: Direction[]): Slide[] => slidesOfSteps(puzzle, piece, steps);
    if (this.refused) return [this.refused.slide];
    if (!this.isTap) {
      const flick = mainDirectionOf(travel(this.from, pointer), SWIPE_PIXELS / pointer.scale);
      return flick !== undefined && (isWalker || !isOnPiece) ? stepsTo(flick) : [];
    }
    if (isWalker) return cell === undefined || isOnPiece ? [] : stepsTo(...this.walkTo(cell));
    // A tap is enough for a numbered tile beside the gap.
    const free = DIRECTIONS.filter((direction) => !path.refusalOf(direction));
    return codeOf(puzzle, piece) !== undefined && free.length === 1 ? stepsTo(...free) : [];
  }

  /** Returns one step to an adjacent cell, which may push, or else a path that pushes nothing. */
  private walkTo(cell: number): Direction[] {
    const { piece } = this;
    const { puzzle, state } = this.player.game;
    const own = cellsOf(puzzle, state.position, piece);
    const beside = DIRECTIONS.find((side) =>
      own.some((it) => cellBeside(puzzle.board, it, side) === cell),
    );
    if (beside !== undefined) return [beside];
    let tried = 0;
    for (const { anchor, slides } of pathsOf(state, piece, 1)) {
      const covers = anchor !== GONE && puzzle.pieces[piece].offsets.includes(cell - anchor);
      if (covers) return slides.map(({ direction }) => direction);
      if (++tried === MAX_CELLS_WALKED) break;
    }
    return [];
  }
}
