import { colorOfRect } from '../../../../core/drawing';
import type { Box } from '../../../../core/geometry';
import {
  featuredMover,
  featuredTrip,
  poseAlong,
  ROUTE_TAG,
  routePicture,
  sparesMover,
  tagBox,
} from '../../../../core/routes';
import type { FeaturedMover, RouteMark, RoutePicture, RouteTag } from '../../../../core/routes';
import type { Frame } from '../../viewport/content';
import type { LayoutModel } from '../model';
import { project } from '../units';
import { RULER } from './grid';
import type { Picture } from './layer';

type PaintedRoute = RoutePicture & { readonly featured: FeaturedMover | undefined };

const known = new WeakMap<Picture, PaintedRoute[]>();

/** Paints the bands, lines and reachable regions, which lie under the labels. */
export function paintRoutes(frame: Frame, picture: Picture): void {
  const { context } = frame;
  for (const { marks, featured } of picturesIn(frame, picture)) {
    for (const mark of marks) {
      context.save();
      if (featured && sparesMover(mark)) clipOut(frame, featured.moverBox);
      paintMark(frame, mark);
      context.restore();
    }
  }
}

/** Paints the lengths and the mover that is being played, which lie over the labels and the selection. */
export function paintRouteTags(frame: Frame, picture: Picture): void {
  for (const { tag } of picturesIn(frame, picture)) if (tag) paintTag(frame, tag);
  paintPlayback(frame, picture.model);
}

/** Returns where the tags stand, for labels to keep clear of. */
export function routeTagBoxes(frame: Frame, picture: Picture): Box[] {
  return picturesIn(frame, picture).flatMap(({ tag }) => (tag ? tagBox(tag) : []));
}

export function drawnRoutes(frame: Frame, picture: Picture): FeaturedMover[] {
  return picturesIn(frame, picture).flatMap(({ featured }) => featured ?? []);
}

function clipOut({ context, width, height }: Frame, box: Box): void {
  context.beginPath();
  context.rect(0, 0, width, height);
  context.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  context.clip('evenodd');
}

function picturesIn({ camera }: Frame, picture: Picture): PaintedRoute[] {
  const toPixels = (box: Box): Box => project(camera, box);
  const pictures =
    known.get(picture) ??
    picture.model.routes.drawn.map((check) => ({
      ...routePicture(check, toPixels),
      featured: featuredMover(check, toPixels),
    }));
  known.set(picture, pictures);
  return pictures;
}

function paintMark({ context, theme }: Frame, { path, ink, fill, stroke }: RouteMark): void {
  const shape = new Path2D(path);
  context.fillStyle = context.strokeStyle = theme[ink];
  context.globalAlpha = fill ?? 0;
  if (fill) context.fill(shape);
  if (!stroke) return;
  Object.assign(context, {
    globalAlpha: stroke.opacity ?? 1,
    lineWidth: stroke.width,
    lineJoin: 'round',
  });
  context.setLineDash(stroke.dash ?? []);
  context.stroke(shape);
}

function paintTag(frame: Frame, tag: RouteTag): void {
  const { context, theme } = frame;
  Object.assign(context, {
    font: `600 ${ROUTE_TAG.fontSize}px ${theme.fontFamily}`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  const width = context.measureText(tag.text).width + ROUTE_TAG.height;
  // A tag whose point is in view is kept whole.
  const isInView = tag.x > RULER && tag.x < frame.width;
  const x = isInView
    ? Math.max(Math.min(tag.x, frame.width - width / 2), RULER + width / 2)
    : tag.x;
  context.beginPath();
  context.roundRect(
    x - width / 2,
    tag.y - ROUTE_TAG.height / 2,
    width,
    ROUTE_TAG.height,
    ROUTE_TAG.height / 2,
  );
  // An edge sets it off from missed targets, which have its colour.
  Object.assign(context, {
    fillStyle: theme[tag.ink],
    strokeStyle: theme.background,
    lineWidth: 4,
  });
  context.stroke();
  context.fill();
  context.fillStyle = theme.background;
  context.fillText(tag.text, x, tag.y + 0.5);
}

function paintPlayback({ context, camera, theme }: Frame, { routes }: LayoutModel): void {
  const { playback } = routes;
  const trip = playback && featuredTrip(playback.check);
  if (!playback || !trip) return;
  const { box, angle } = poseAlong(playback.path, playback.progress);
  const { left, top, right, bottom } = project(camera, box);
  context.translate((left + right) / 2, (top + bottom) / 2);
  context.rotate(angle);
  context.beginPath();
  context.rect((left - right) / 2, (top - bottom) / 2, right - left, bottom - top);
  const fillStyle = colorOfRect(playback.check.layout, trip.mover);
  Object.assign(context, {
    fillStyle,
    strokeStyle: theme.foreground,
    lineWidth: 2,
    globalAlpha: 0.85,
  });
  context.fill();
  context.stroke();
}
