import { EXIT_REACH } from '../../../core/drawing';
import { xOf, yOf, type Board } from '../../../core/puzzle';
import type { Extent } from '../viewport/camera';
import type { Content, Frame } from '../viewport/content';
import type { Viewport } from '../viewport/viewport';
import { RIM } from './paint/board';
import { BoardRenderer } from './paint/board-renderer';
import { BoardShapes } from './paint/board-shapes';
import type { Playable } from './playable';

/** Keeps a board with very few cells from being drawn huge. */
const LARGEST_CELL_PIXELS = 160;
/** With cells at least this large, the zoom buttons are hidden and the wheel does not zoom. */
const ROOMY_CELL_PIXELS = 28;

/**
 * A board that fills its canvas, drawn in cell units. The base class for playing and for Design
 * mode.
 */
export abstract class BoardCanvas implements Content {
  viewport: Viewport | undefined;
  readonly largestFit = LARGEST_CELL_PIXELS;
  readonly staysInView = true;
  readonly margin = 8;
  protected readonly picture = new BoardRenderer();
  private shapes: BoardShapes | undefined;

  private isRoomy = false;

  /** Zooming a board that is easy to see whole would only crop it. */
  get ignoresWheel(): boolean {
    return this.isRoomy;
  }

  get extent(): Extent {
    const { board, rim } = this;
    return { x: -rim, y: -rim, width: board.width + 2 * rim, height: board.height + 2 * rim };
  }

  protected abstract get board(): Board;

  /** How far the drawing extends past the cells. */
  protected get rim(): number {
    return this.board.exits.length > 0 ? EXIT_REACH : RIM;
  }

  draw(frame: Frame): void {
    this.isRoomy = this.viewport?.isFitted === true && frame.camera.scale >= ROOMY_CELL_PIXELS;
    frame.context.canvas.toggleAttribute('data-roomy', this.isRoomy);
    this.paint(frame);
  }

  reveal(cell: number): void {
    const { board } = this;
    this.viewport?.reveal({ x: xOf(board, cell), y: yOf(board, cell), width: 1, height: 1 });
  }

  protected abstract paint(frame: Frame): void;

  protected shapesOf(check: Playable): BoardShapes {
    if (this.shapes?.check !== check) this.shapes = new BoardShapes(check);
    return this.shapes;
  }
}
