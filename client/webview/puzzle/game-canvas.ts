import { cellAt, type Board } from '../../../core/puzzle';
import { prefersReducedMotion } from '../theme';
import type { Frame, Gesture, Pointer } from '../viewport/content';
import { BoardCanvas } from './board-canvas';
import { gestureFor, pressTargetAt, type PressTarget } from './input/gestures';
import { Keyboard } from './input/keyboard';
import { Brush } from './paint/brush';
import {
  CONFETTI_MS,
  paintConfetti,
  paintCursor,
  paintHint,
  paintObstacle,
  paintWonRim,
} from './paint/marks';
import type { Player } from './player';

/** Draws a game, and passes pointer and keyboard input to it. */
export class GameCanvas extends BoardCanvas {
  /** The cell under the pointer. */
  hovered: number | undefined;
  readonly keyboard: Keyboard;

  constructor(private readonly player: Player) {
    super();
    this.keyboard = new Keyboard(player);
  }

  press(pointer: Pointer): Gesture | undefined {
    const { player } = this;
    const target = this.pressTargetAt(pointer);
    if (!target) return undefined;
    this.keyboard.pointAt(this.cellUnder(pointer));
    player.pause();
    player.onChange();
    return this.whileCurrent(gestureFor(player, target, pointer));
  }

  hover(pointer: Pointer | undefined): void {
    const cell = pointer && this.cellUnder(pointer);
    this.viewport?.setCursor(
      pointer && cell !== undefined && this.pressTargetAt(pointer) ? 'grab' : '',
    );
    if (cell === this.hovered) return;
    this.hovered = cell;
    if (this.player.showsLinks) this.player.onChange();
  }

  key(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.keyboard.press(event)) return false;
    if (this.keyboard.hasPlace) this.reveal(this.keyboard.cell);
    this.player.onChange();
    return true;
  }

  protected get board(): Board {
    return this.player.game.puzzle.board;
  }

  protected paint(frame: Frame): void {
    const { player, keyboard, board } = this;
    const { game, animator, obstacle, hints, showsLinks } = player;
    const shapes = this.shapesOf(player.check);
    const { state } = game;
    const now = performance.now();
    if (prefersReducedMotion()) animator.skip();
    const pose = animator.poseAt(now);
    this.picture.draw(frame, { shapes, state, positionId: game.positionId(), showsLinks }, pose);

    const brush = new Brush(frame.context, frame.camera, frame.theme);
    if (player.isWon) paintWonRim(brush, board);
    if (keyboard.isShown && keyboard.hasCursor) paintCursor(brush, shapes, state, keyboard, pose);
    if (obstacle) paintObstacle(brush, shapes, state, obstacle);
    if (hints.hint && !pose) paintHint(brush, shapes, state, hints.hint);
    const isCelebrating = now - player.wonAt < CONFETTI_MS && !prefersReducedMotion();
    if (isCelebrating) paintConfetti(brush, board, now - player.wonAt);
    if (isCelebrating || animator.isRunning) this.viewport?.redraw();
  }

  private cellUnder({ x, y }: Pointer): number | undefined {
    return cellAt(this.board, Math.floor(x), Math.floor(y));
  }

  /** Finds what a press grabs. On a zoomed board, a press that is not on a piece pans instead. */
  private pressTargetAt(pointer: Pointer): PressTarget | undefined {
    if (this.player.isOver) return undefined;
    return pressTargetAt(this.player.game.state, pointer, this.viewport?.isFitted ?? true);
  }

  /** Wraps a gesture so that it stops if an edit or a key changes the position during the drag. */
  private whileCurrent(gesture: Gesture): Gesture {
    const { player, viewport } = this;
    const positionId = player.game.positionId();
    const act = (cursor: string, action: () => void): void => {
      if (player.game.positionId() === positionId) action();
      viewport?.setCursor(cursor);
      viewport?.redraw();
    };
    viewport?.setCursor('grabbing');
    return {
      move: (pointer) => act('grabbing', () => gesture.move(pointer)),
      end: (pointer) => act('grab', () => gesture.end(pointer)),
      cancel: () => act('', () => gesture.cancel()),
    };
  }
}
