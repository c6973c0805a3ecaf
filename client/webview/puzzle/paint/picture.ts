import { xOf, yOf } from '../../../../core/puzzle/board';
import type { Standing } from '../../../../core/puzzle/reach';
import { toScene, toScreen, type Extent } from '../../viewport/camera';
import type { Frame } from '../../viewport/scene';
import type { Displacement } from '../motion';
import { paintBarriers, paintFloor, paintWalls } from './board';
import { Brush, type Region } from './brush';
import { paintGoalFloors, paintGoalTags } from './goals';
import { paintLinks } from './links';
import { MINIATURE_PIXELS, paintMiniature } from './miniature';
import { movingPieces, paintMovingPieces, paintRestingPieces } from './pieces';
import type { Scenery } from './scenery';

/** What a picture shows. */
export interface Subject {
  readonly scenery: Scenery;
  readonly standing: Standing;
  /** Another object whenever the position is another. */
  readonly milestone: object;
  readonly showsLinks: boolean;
}

/**
 * The board and its pieces. A still of them is kept, and a frame paints only the cells in which
 * something moves, so that a drag costs what it moves however large the board is.
 */
export class Picture {
  private readonly still = document.createElement('canvas');
  private stillOf: readonly unknown[] = [];

  draw(frame: Frame, subject: Subject, displacement: Displacement | undefined): void {
    const { context, camera, width, height, pixelRatio, theme } = frame;
    const { scenery, milestone, showsLinks } = subject;
    const key = [scenery, milestone, showsLinks, camera, width, height, pixelRatio, theme];
    if (key.some((it, at) => it !== this.stillOf[at])) this.paintStill(frame, subject);
    this.stillOf = key;
    context.save();
    context.resetTransform();
    context.drawImage(this.still, 0, 0);
    const stirred = displacement && regionOf(frame, subject, extentOf(subject, displacement));
    if (stirred) {
      // On whole pixels, so that no seam shows.
      const from = toScreen(camera, { x: stirred.left, y: stirred.top });
      const to = toScreen(camera, { x: stirred.right, y: stirred.bottom });
      const [x, y] = [Math.ceil(from.x * pixelRatio), Math.ceil(from.y * pixelRatio)];
      const size = [Math.floor(to.x * pixelRatio) - x, Math.floor(to.y * pixelRatio) - y] as const;
      context.beginPath();
      context.rect(x, y, ...size);
      context.clip();
      context.clearRect(x, y, ...size);
      context.scale(pixelRatio, pixelRatio);
      paint(new Brush(context, camera, theme), subject, stirred, displacement);
    }
    context.restore();
  }

  private paintStill(frame: Frame, subject: Subject): void {
    const { camera, pixelRatio, theme } = frame;
    const { width, height } = frame.context.canvas;
    const context = Object.assign(this.still, { width, height }).getContext('2d');
    if (!context) return;
    context.scale(pixelRatio, pixelRatio);
    const whole = { x: 0, y: 0, ...subject.standing.puzzle.board };
    paint(new Brush(context, camera, theme), subject, regionOf(frame, subject, whole), undefined);
  }
}

function paint(
  brush: Brush,
  { scenery, standing, showsLinks }: Subject,
  region: Region,
  displacement: Displacement | undefined,
): void {
  const { board } = standing.puzzle;
  const moving = movingPieces(standing, displacement);
  paintFloor(brush, board, region);
  if (brush.scale < MINIATURE_PIXELS) {
    paintMiniature(brush, scenery, standing, region, moving);
  } else {
    paintWalls(brush, board, region);
    paintGoalFloors(brush, scenery, region);
    paintRestingPieces(brush, scenery, standing, region, moving);
  }
  if (displacement) paintMovingPieces(brush, scenery, standing, displacement);
  paintGoalTags(brush, scenery, region);
  if (showsLinks) paintLinks(brush, board, region);
  paintBarriers(brush, scenery);
}

/** Around the displaced pieces: where they stand and where they are drawn, and a cell more. */
function extentOf({ standing: { puzzle, position } }: Subject, displacement: Displacement): Extent {
  const { board, pieces } = puzzle;
  let [left, top, right, bottom] = [board.width, board.height, 0, 0];
  const include = (cell: number, dx = 0, dy = 0, width = 1, height = 1): void => {
    const [x, y] = [xOf(board, cell), yOf(board, cell)];
    left = Math.min(left, x, x + dx);
    top = Math.min(top, y, y + dy);
    right = Math.max(right, x + width, x + width + dx);
    bottom = Math.max(bottom, y + height, y + height + dy);
  };
  if ('offsets' in displacement) {
    for (const [piece, { x, y }] of displacement.offsets) {
      include(position[piece], x, y, pieces[piece].width, pieces[piece].height);
    }
  } else for (const cell of displacement.cells) include(cell);
  return { x: left - 1, y: top - 1, width: right - left + 2, height: bottom - top + 2 };
}

/** The cells of an extent that are on the board and in view. */
function regionOf({ camera, width, height }: Frame, { standing }: Subject, extent: Extent): Region {
  const { board } = standing.puzzle;
  const [from, to] = [toScene(camera, { x: 0, y: 0 }), toScene(camera, { x: width, y: height })];
  const left = Math.floor(Math.max(extent.x, from.x, 0));
  const top = Math.floor(Math.max(extent.y, from.y, 0));
  return {
    left,
    top,
    right: Math.max(left, Math.ceil(Math.min(extent.x + extent.width, to.x, board.width))),
    bottom: Math.max(top, Math.ceil(Math.min(extent.y + extent.height, to.y, board.height))),
  };
}
