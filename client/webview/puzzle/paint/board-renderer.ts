import { GONE, type Area, type BoardState, type Position } from '../../../../core/puzzle';
import { fromScreen, toScreen, type Extent, type Point } from '../../viewport/camera';
import type { Frame } from '../../viewport/content';
import { pointOf, type Pose } from '../animation/pose';
import {
  paintBarriers,
  paintExits,
  paintFloor,
  paintHoles,
  paintFloorPatterns,
  paintWalls,
} from './board';
import { Brush } from './brush';
import { paintGoalFloors, paintGoalTags } from './goals';
import { paintLinks } from './links';
import { MINIATURE_PIXELS, paintMiniature } from './miniature';
import { paintMovingPieces, paintRestingPieces } from './pieces';
import type { BoardShapes } from './board-shapes';

/** What to draw. */
interface Subject {
  readonly shapes: BoardShapes;
  readonly state: BoardState;
  /** A different object for every position. */
  readonly positionId: object;
  readonly showsLinks: boolean;
}

/**
 * Draws the board and its pieces. It caches a still image, and repaints only the cells in which
 * something moves, so that a slide's cost does not depend on the board's size.
 */
export class BoardRenderer {
  private readonly still = document.createElement('canvas');
  private readonly stamps = new Map<string, HTMLCanvasElement>();
  /** Everything but the position that the still image depends on. */
  private setting: readonly unknown[] = [];
  private shown: { readonly positionId: object; readonly position: Position } | undefined;

  draw(frame: Frame, subject: Subject, pose: Pose | undefined): void {
    const { context } = frame;
    this.updateStill(frame, subject);
    context.save();
    context.resetTransform();
    context.drawImage(this.still, 0, 0);
    if (pose) this.repaint(context, frame, subject, extentOf(subject, pose), pose);
    context.restore();
  }

  private updateStill(frame: Frame, subject: Subject): void {
    const { camera, pixelRatio, theme } = frame;
    const { width, height } = frame.context.canvas;
    const { shapes, positionId, showsLinks, state } = subject;
    const { board } = state.puzzle;
    const setting = [shapes, showsLinks, camera, width, height, pixelRatio, theme];
    const shown = setting.every((it, at) => it === this.setting[at]) ? this.shown : undefined;
    const context = this.still.getContext('2d');
    if (!context || shown?.positionId === positionId) return;
    if (!shown) this.stamps.clear();
    this.setting = setting;
    this.shown = { positionId, position: state.position.slice() };

    if (shown) {
      this.repaint(
        context,
        frame,
        subject,
        extentOf(subject, poseOf(state, shown.position)),
        undefined,
      );
      return;
    }
    Object.assign(this.still, { width, height });
    context.save();
    context.scale(pixelRatio, pixelRatio);
    const whole = visibleAreaOf(frame, subject, { x: 0, y: 0, ...board });
    paint(new Brush(context, camera, theme, this.stamps), subject, whole, undefined);
    context.restore();
  }

  /** Clears and repaints part of an image. The context's unit is the device pixel. */
  private repaint(
    context: CanvasRenderingContext2D,
    frame: Frame,
    subject: Subject,
    extent: Extent,
    pose: Pose | undefined,
  ): void {
    const { camera, pixelRatio, theme } = frame;
    // Round to whole pixels, so that no seam shows.
    const corner = toScreen(camera, extent);
    const pixels = [corner.x, corner.y, extent.width * camera.scale, extent.height * camera.scale];
    const [x, y, width, height] = pixels.map((it) => Math.round(it * pixelRatio));
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    context.scale(pixelRatio, pixelRatio);
    const area = visibleAreaOf(frame, subject, grown(extent, 1 / camera.scale));
    paint(new Brush(context, camera, theme, this.stamps), subject, area, pose);
    context.restore();
  }
}

function grown({ x, y, width, height }: Extent, by: number): Extent {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function paint(
  brush: Brush,
  { shapes, state, showsLinks }: Subject,
  area: Area,
  pose: Pose | undefined,
): void {
  const { board } = state.puzzle;
  const moving = pose?.sprites;
  paintFloor(brush, board, area);
  paintExits(brush, shapes);
  if (brush.scale < MINIATURE_PIXELS) {
    paintMiniature(brush, shapes, state, area, moving);
  } else {
    paintHoles(brush, shapes);
    paintFloorPatterns(brush, board, area);
    paintWalls(brush, board, area);
    paintGoalFloors(brush, shapes, area);
    paintRestingPieces(brush, shapes, state, area, moving);
  }
  if (pose) paintMovingPieces(brush, shapes, pose);
  paintGoalTags(brush, shapes, area);
  if (showsLinks) paintLinks(brush, board, area);
  paintBarriers(brush, shapes);
}

/**
 * Returns a pose with the pieces that have moved since an earlier position, at their old places.
 */
function poseOf({ puzzle, position }: BoardState, earlier: Position): Pose {
  const sprites = new Map<number, Point>();
  earlier.forEach((anchor, piece) => {
    if (anchor === position[piece]) return;
    sprites.set(piece, pointOf(puzzle.board, anchor === GONE ? position[piece] : anchor));
  });
  return { sprites };
}

/**
 * Returns the bounds of a pose's pieces, both where they stand and where they are drawn, with their
 * shadows.
 */
function extentOf({ state: { puzzle, position } }: Subject, { sprites, run }: Pose): Extent {
  const { board, pieces } = puzzle;
  let [left, top, right, bottom] = [board.width, board.height, 0, 0];
  const include = ({ x, y }: Point, { width, height } = { width: 1, height: 1 }): void => {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  };
  for (const cell of run?.cells ?? []) include(pointOf(board, cell));
  for (const [piece, sprite] of sprites) {
    if (run?.pieces.has(piece)) continue;
    include(sprite, pieces[piece]);
    if (position[piece] !== GONE) include(pointOf(board, position[piece]), pieces[piece]);
  }
  const [width, height] = [Math.max(right - left, 0), Math.max(bottom - top, 0)];
  return grown({ x: left, y: top, width, height }, 0.25);
}

/** Returns the cells of an extent that are on the board and in view. */
function visibleAreaOf({ camera, width, height }: Frame, { state }: Subject, extent: Extent): Area {
  const { board } = state.puzzle;
  const [from, to] = [
    fromScreen(camera, { x: 0, y: 0 }),
    fromScreen(camera, { x: width, y: height }),
  ];
  const left = Math.floor(Math.max(extent.x, from.x, 0));
  const top = Math.floor(Math.max(extent.y, from.y, 0));
  return {
    left,
    top,
    right: Math.max(left, Math.ceil(Math.min(extent.x + extent.width, to.x, board.width))),
    bottom: Math.max(top, Math.ceil(Math.min(extent.y + extent.height, to.y, board.height))),
  };
}
