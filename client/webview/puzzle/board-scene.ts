import { cellAt, xOf, yOf } from '../../../core/puzzle/board';
import { EMPTY } from '../../../core/puzzle/occupancy';
import { prefersReducedMotion } from '../theme';
import type { Extent } from '../viewport/camera';
import type { Frame, Gesture, Pointer, Scene } from '../viewport/scene';
import type { Viewport } from '../viewport/viewport';
import { Keyboard, slideOf } from './input/keyboard';
import { ShiftDrag } from './input/shift-drag';
import { StepDrag } from './input/step-drag';
import { swipe } from './input/swipe';
import { RIM } from './paint/board';
import { Brush } from './paint/brush';
import {
  CONFETTI_MS,
  paintConfetti,
  paintCursor,
  paintHint,
  paintObstacle,
  paintWonRim,
} from './paint/marks';
import { ROOMY_LINK_PIXELS } from './paint/links';
import { Picture } from './paint/picture';
import { Scenery } from './paint/scenery';
import type { Player } from './player';

/** A game on a canvas, whose unit is one cell. */
export class BoardScene implements Scene {
  viewport: Viewport | undefined;
  /** The cell under the pointer. */
  hovered: number | undefined;
  readonly keyboard: Keyboard;
  private readonly picture = new Picture();
  private scenery: Scenery;

  constructor(private readonly player: Player) {
    this.keyboard = new Keyboard(player);
    this.scenery = new Scenery(player.check);
  }

  get extent(): Extent {
    const { width, height } = this.player.game.puzzle.board;
    return { x: -RIM, y: -RIM, width: width + 2 * RIM, height: height + 2 * RIM };
  }

  get largestFit(): number {
    const { check, showsLinks } = this.player;
    return Math.max(check.cellSize, showsLinks ? ROOMY_LINK_PIXELS : 0);
  }

  draw(frame: Frame): void {
    const { player, keyboard } = this;
    const { game, motion, obstacle, coach, showsLinks } = player;
    if (this.scenery.check !== player.check) this.scenery = new Scenery(player.check);
    const { scenery } = this;
    const { standing } = game;
    const { board, rule } = game.puzzle;
    const now = performance.now();
    const displacement = motion.at(now);
    const subject = { scenery, standing, milestone: game.milestone(), showsLinks };
    this.picture.draw(frame, subject, displacement);

    const brush = new Brush(frame.context, frame.camera, frame.theme);
    if (player.isWon) paintWonRim(brush, board);
    if (keyboard.isShown && rule !== 'tilt') {
      paintCursor(brush, scenery, standing, keyboard, displacement);
    }
    if (obstacle) paintObstacle(brush, scenery, standing, obstacle);
    if (coach.hint && !displacement) paintHint(brush, scenery, standing, coach.hint);
    const isCheering = now - player.wonAt < CONFETTI_MS && !prefersReducedMotion();
    if (isCheering) paintConfetti(brush, board, now - player.wonAt);
    if (isCheering || motion.isSettling) this.viewport?.redraw();
  }

  press(pointer: Pointer): Gesture | undefined {
    const cell = this.cellUnder(pointer);
    if (cell === undefined || !this.canGrab(cell)) return undefined;
    const { player } = this;
    this.keyboard.pointAt(cell);
    player.playback?.pause();
    player.onChange();
    return this.whileCurrent(this.gestureAt(cell, pointer));
  }

  hover(pointer: Pointer | undefined): void {
    const cell = pointer && this.cellUnder(pointer);
    this.viewport?.setCursor(cell !== undefined && this.canGrab(cell) ? 'grab' : '');
    if (cell === this.hovered) return;
    this.hovered = cell;
    if (this.player.showsLinks) this.player.onChange();
  }

  key(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.keyboard.press(event)) return false;
    if (this.player.game.puzzle.rule !== 'tilt') this.reveal(this.keyboard.cell);
    this.player.onChange();
    return true;
  }

  reveal(cell: number): void {
    const { board } = this.player.game.puzzle;
    this.viewport?.reveal({ x: xOf(board, cell), y: yOf(board, cell), width: 1, height: 1 });
  }

  private cellUnder({ x, y }: Pointer): number | undefined {
    return cellAt(this.player.game.puzzle.board, Math.floor(x), Math.floor(y));
  }

  private canGrab(cell: number): boolean {
    const { puzzle, standing } = this.player.game;
    if (puzzle.rule === 'shift') return !puzzle.board.walls[cell];
    // A lone piece that glides can be swiped from anywhere, as a tilt is.
    const isSwipedAnywhere =
      puzzle.rule === 'tilt' || (puzzle.rule === 'glide' && puzzle.pieces.length === 1);
    return isSwipedAnywhere || standing.occupancy[cell] !== EMPTY;
  }

  private gestureAt(cell: number, pointer: Pointer): Gesture {
    const { player } = this;
    const { rule } = player.game.puzzle;
    const piece = Math.max(player.game.standing.occupancy[cell], 0);
    if (rule === 'shift') return new ShiftDrag(player, cell, pointer);
    if (rule === 'step') return new StepDrag(player, piece, pointer);
    return swipe(pointer, (direction) => player.play(slideOf(rule, piece, cell, direction)));
  }

  /** An edit or a key may change the position under a drag, which then does nothing more. */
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
