import { EXIT_REACH, sideLine } from '../../../../core/drawing';
import { hasGoalOn } from '../../../../core/edits/puzzle';
import { axisOf, cellAt, cellsIn, EMPTY, stateOf, type Board } from '../../../../core/puzzle';
import type { Frame, Gesture, Pointer } from '../../viewport/content';
import { pointOf } from '../animation/pose';
import { BoardCanvas } from '../board-canvas';
import { Brush } from '../paint/brush';
import type { BoardShapes } from '../paint/board-shapes';
import { actionOfKey } from './design-keys';
import type { Designer } from './designer';
import { areaOf, cellUnder, onBoard, sideRangeOf, strokeAt, type Stroke } from './stroke';
import { isResizing, MOVE } from './tools';

/** How far outside the board the handle that resizes it is drawn. */
const HANDLE_AT = 0.3;

/** Draws a puzzle's start, or the preview of a stroke, and turns pointer input into strokes. */
export class DesignCanvas extends BoardCanvas {
  /** Whether the keyboard is in use, so that its cursor is shown. */
  isByKeys = false;
  private hovered: Stroke | undefined;

  constructor(private readonly designer: Designer) {
    super();
  }

  press(pointer: Pointer): Gesture | undefined {
    const { designer } = this;
    const first = this.strokeAt(pointer);
    if (!first) return undefined;
    let stroke = first;
    const moveCursor = (): void =>
      void (designer.cursor = cellUnder(onBoard(this.board, stroke.to)));
    const move = (point: Pointer): void => {
      // A dragged side snaps to the nearest grid line, wherever in its cell it was grabbed.
      const isSnapped = designer.tool === MOVE && this.cursorFor(first).endsWith('resize');
      const to = isSnapped
        ? {
            x: first.from.x + Math.round(point.x - pointer.x),
            y: first.from.y + Math.round(point.y - pointer.y),
          }
        : cellUnder(point);
      if (to.x !== stroke.to.x || to.y !== stroke.to.y)
        designer.previewStroke((stroke = { ...stroke, to }));
    };
    this.isByKeys = false;
    this.hovered = undefined;
    moveCursor();
    designer.previewStroke(stroke);
    return {
      move,
      end: (point) => {
        move(point);
        if (designer.tool === MOVE && !isResizing(first, designer.start)) moveCursor();
        designer.draw(stroke);
      },
      cancel: () => designer.previewStroke(undefined),
    };
  }

  hover(pointer: Pointer | undefined): void {
    this.hovered =
      pointer?.event.pointerType === 'touch' ? undefined : pointer && this.strokeAt(pointer);
    this.viewport?.setCursor(this.hovered ? this.cursorFor(this.hovered) : '');
    this.viewport?.redraw();
  }

  key(event: KeyboardEvent): boolean {
    const { designer } = this;
    const action = actionOfKey(designer, event);
    if (event.ctrlKey || event.metaKey || event.altKey || !action) return false;
    this.isByKeys = true;
    designer.whenReady(() => {
      action();
      this.reveal(designer.cursorCell);
      designer.onChange();
    });
    return true;
  }

  protected get board(): Board {
    return this.designer.puzzle.board;
  }

  /** Always leaves room for an exit, so that the board does not move when one is added. */
  protected override get rim(): number {
    return EXIT_REACH;
  }

  protected paint(frame: Frame): void {
    const { designer, hovered } = this;
    const { preview, stroke, tool } = designer;
    const check = typeof preview === 'object' ? preview : designer.check;
    const { puzzle } = check;
    const shapes = this.shapesOf(check);
    const state = check === designer.check ? designer.start : stateOf(puzzle, puzzle.start);
    this.picture.draw(frame, { shapes, state, positionId: check, showsLinks: false }, undefined);

    const brush = new Brush(frame.context, frame.camera, frame.theme);
    const aimed = stroke ?? hovered;
    if (tool === MOVE) paintHandle(brush, puzzle.board);
    if (aimed) this.paintAim(brush, aimed, typeof preview === 'string');
    if (!stroke && check === designer.check) this.paintSelection(brush, shapes);
  }

  private paintAim(brush: Brush, stroke: Stroke, isRefused: boolean): void {
    const { board, designer } = this;
    const { aim } = designer.tool;
    const color = isRefused ? brush.theme.error : brush.theme.accent;
    if (aim === 'sides') {
      const { area, side } = sideRangeOf(board, stroke);
      const lines = cellsIn(board, area).map((cell) => sideLine(board, { cell, side }));
      brush.stroke(color, 0.14, new Path2D(lines.join('')), 0.6);
    } else if (cellAt(board, stroke.from.x, stroke.from.y) !== undefined) {
      const ends = aim === 'cells' ? stroke : { from: stroke.to, to: stroke.to };
      const { left, top, right, bottom } = areaOf(board, ends);
      brush.context.beginPath();
      brush.context.roundRect(left, top, right - left, bottom - top, 0.08);
      brush.fill(color, isRefused ? 0.3 : 0.14);
      brush.stroke(color, 0.03);
    }
  }

  private paintSelection(brush: Brush, shapes: BoardShapes): void {
    const { start, cursor, tool } = this.designer;
    const piece = start.occupancy[this.designer.cursorCell];
    if (tool === MOVE && piece !== EMPTY) {
      const { x, y } = pointOf(this.board, start.position[piece]);
      brush.at(x, y, () =>
        brush.strokeBoldly(brush.theme.accent, 0.05, shapes.shapeOf(piece).outline),
      );
    }
    if (!this.isByKeys) return;
    const square = new Path2D(`M${cursor.x + 0.06} ${cursor.y + 0.06}h.88v.88h-.88z`);
    brush.stroke(brush.theme.background, 0.1, square);
    brush.dashed(() => brush.stroke(brush.theme.foreground, 0.05, square));
  }

  /** A press just outside the board is on its edge. With the Move tool, it resizes the board. */
  private strokeAt(pointer: Pointer): Stroke | undefined {
    const inside = onBoard(this.board, pointer);
    const outside = Math.max(Math.abs(pointer.x - inside.x), Math.abs(pointer.y - inside.y));
    if (outside > Math.max(EXIT_REACH, 16 / pointer.scale)) return undefined;
    return strokeAt(this.designer.tool === MOVE ? pointer : inside);
  }

  private cursorFor(stroke: Stroke): string {
    const { board, designer } = this;
    const { x, y } = stroke.from;
    const cell = cellAt(board, x, y);
    if (designer.tool !== MOVE) return 'crosshair';
    if (x >= board.width) return y >= board.height ? 'nwse-resize' : 'ew-resize';
    if (y >= board.height) return 'ns-resize';
    if (isResizing(stroke, designer.start))
      return axisOf(stroke.side) === 'x' ? 'ew-resize' : 'ns-resize';
    if (cell === undefined) return '';
    return designer.start.occupancy[cell] !== EMPTY || hasGoalOn(designer.puzzle, cell)
      ? 'move'
      : '';
  }
}

function paintHandle(brush: Brush, { width, height }: Board): void {
  const [x, y] = [width + HANDLE_AT, height + HANDLE_AT];
  const corner = `M${x} ${y - 0.3}v.3h-.3`;
  brush.stroke(brush.theme.accent, Math.max(0.06, 3 / brush.scale), new Path2D(corner));
}
