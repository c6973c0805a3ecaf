import { colorOfRect, sparesMover, type DrawnRoute } from '../../../../core/drawing';
import type { Box } from '../../../../core/geometry';
import {
  featuredPath,
  featuredTrip,
  poseAlong,
  ROUTE_TAG,
  routePicture,
  tagBox,
} from '../../../../core/routes';
import type { RouteMark, RoutePicture, RouteTag } from '../../../../core/routes';
import type { Frame } from '../../viewport/content';
import type { LayoutModel } from '../model';
import { project } from '../units';
import { RULER } from './grid';
import type { Picture } from './layer';

const known = new WeakMap<Picture, RoutePicture[]>();

/** Paints the bands, lines and reachable regions, which lie under the labels. */
export function paintRoutes(frame: Frame, picture: Picture): void {
  const { context, camera } = frame;
  const checks = picture.model.routes.drawn;
  picturesIn(frame, picture).forEach(({ marks }, at) => {
    const trip = featuredTrip(checks[at]);
    const mover = trip && project(camera, checks[at].layout.rects.box(trip.mover));
    for (const mark of marks) {
      context.save();
      if (mover && sparesMover(mark)) clipOut(frame, mover);
      paintMark(frame, mark);
      context.restore();
    }
  });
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

export function drawnRoutes({ camera }: Frame, { model }: Picture): DrawnRoute[] {
  return model.routes.drawn.flatMap((check) => {
    const trip = featuredTrip(check);
    const path = featuredPath(check).map((box) => project(camera, box));
    return trip ? [{ mover: trip.mover, path }] : [];
  });
}

function clipOut({ context, width, height }: Frame, box: Box): void {
  context.beginPath();
  context.rect(0, 0, width, height);
  context.rect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  context.clip('evenodd');
}

function picturesIn({ camera }: Frame, picture: Picture): RoutePicture[] {
  const pictures =
    known.get(picture) ??
    picture.model.routes.drawn.map((check) => routePicture(check, (box) => project(camera, box)));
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
