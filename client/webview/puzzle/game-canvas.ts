import { cellAt, type Board } from '../../../core/puzzle';
import { prefersReducedMotion } from '../theme';
import type { Frame, Gesture, Pointer } from '../viewport/content';
import { BoardCanvas } from './board-canvas';
import { gestureFor, gripAt, type Grip } from './input/gestures';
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
    const grip = this.gripAt(pointer);
    if (!grip) return undefined;
    this.keyboard.pointAt(this.cellUnder(pointer));
    player.pause();
    player.onChange();
    return this.whileCurrent(gestureFor(player, grip, pointer));
  }

  hover(pointer: Pointer | undefined): void {
    const cell = pointer && this.cellUnder(pointer);
    this.viewport?.setCursor(pointer && cell !== undefined && this.gripAt(pointer) ? 'grab' : '');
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
    const { game, animator, obstacle, coach, showsLinks } = player;
    const scenery = this.sceneryOf(player.check);
    const { state } = game;
    const now = performance.now();
    if (prefersReducedMotion()) animator.skip();
    const pose = animator.poseAt(now);
    this.picture.draw(frame, { scenery, state, milestone: game.milestone(), showsLinks }, pose);

    const brush = new Brush(frame.context, frame.camera, frame.theme);
    if (player.isWon) paintWonRim(brush, board);
    if (keyboard.isShown && keyboard.hasCursor) paintCursor(brush, scenery, state, keyboard, pose);
    if (obstacle) paintObstacle(brush, scenery, state, obstacle);
    if (coach.hint && !pose) paintHint(brush, scenery, state, coach.hint);
    const isCheering = now - player.wonAt < CONFETTI_MS && !prefersReducedMotion();
    if (isCheering) paintConfetti(brush, board, now - player.wonAt);
    if (isCheering || animator.isRunning) this.viewport?.redraw();
  }

  private cellUnder({ x, y }: Pointer): number | undefined {
    return cellAt(this.board, Math.floor(x), Math.floor(y));
  }

  /** Finds what a press grabs. On a zoomed board, a press that is not on a piece pans instead. */
  private gripAt(pointer: Pointer): Grip | undefined {
    if (this.player.isOver) return undefined;
    return gripAt(this.player.game.state, pointer, this.viewport?.isFitted ?? true);
  }

  /** Wraps a gesture so that it stops if an edit or a key changes the position during the drag. */
  private whileCurrent(gesture: Gesture): Gesture {
    const { player, viewport } = this;
    const milestone = player.game.milestone();
    const act = (cursor: string, action: () => void): void => {
      if (player.game.milestone() === milestone) action();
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
