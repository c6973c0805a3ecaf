// Draws a layout's routes.
import { boxOf, grow, numbersOf, union, type Box } from '../../../geometry';
import type { Layout } from '../../../layout';
import {
  checkRoutes,
  describeRoute,
  featuredMover,
  MAX_ROUTES_DRAWN,
  rectPath,
  ROUTE_TAG,
  routePicture,
  sparesMover,
  type RouteCheck,
  type FeaturedMover,
  type RouteInk,
  type RouteMark,
  type RouteTag,
} from '../../../routes';
import { element, INK, openTag, textElement, widthOfText } from './markup';

const COLORS: Record<RouteInk, string> = {
  success: INK.success,
  error: INK.error,
  info: INK.information,
};

/** A route as it stands in the picture, in pixels. */
export interface SheetRoute extends FeaturedMover {
  readonly title: string;
  readonly marks: readonly RouteMark[];
  readonly tag: (RouteTag & { readonly box: Box }) | undefined;
}

/** Grows a picture's extent to hold its routes, which may go around everything in an open field. */
export function withRoutes(extent: Box, layout: Layout): Box {
  let whole = extent;
  const note = (box: Box): Box => {
    whole = union(whole, box);
    return box;
  };
  for (const check of drawnIn(layout)) routePicture(check, note);
  return whole;
}

function drawnIn(layout: Layout): RouteCheck[] {
  const failingFirst = checkRoutes(layout).toSorted((a, b) => Number(a.passes) - Number(b.passes));
  return failingFirst.slice(0, MAX_ROUTES_DRAWN);
}

export function routesIn(layout: Layout, extent: Box, project: (box: Box) => Box): SheetRoute[] {
  const { right } = project(extent);
  return drawnIn(layout).flatMap((check) => {
    const featured = featuredMover(check, project);
    if (!featured) return [];
    const { marks, tag } = routePicture(check, project);
    return {
      title: describeRoute(check),
      ...featured,
      marks,
      tag: tag && { ...tag, box: boxOfTag(tag, right) },
    };
  });
}

/** A tag is kept whole at the picture's edges. */
function boxOfTag({ x, y, text }: RouteTag, right: number): Box {
  const { fontSize, height } = ROUTE_TAG;
  const width = widthOfText(text, fontSize) + height;
  const left = Math.max(Math.min(x - width / 2, right - width), 0);
  return boxOf(left, Math.max(y - height / 2, 0), width, height);
}

/** The bands, lines and reachable regions, which lie under the labels. */
export function* routesMarkup(routes: readonly SheetRoute[], area: Box): Generator<string> {
  for (const { title, moverBox, marks } of routes) {
    // Named by its shape, since several pictures on one page share their ids.
    const id = `rects-around-${[area, moverBox].flatMap(numbersOf).map(Math.round).join('-')}`;
    const d = [grow(area, 1), moverBox].map(rectPath).join('');
    yield openTag('g', { class: 'route', 'stroke-linejoin': 'round' });
    yield textElement('title', {}, title);
    yield element('clipPath', { id }, element('path', { d, 'clip-rule': 'evenodd' }));
    for (const mark of marks) {
      const { part, path, ink, fill, stroke } = mark;
      if (path === '') continue;
      yield element('path', {
        class: part,
        d: path,
        fill: fill ? COLORS[ink] : 'none',
        'fill-opacity': fill,
        stroke: stroke && COLORS[ink],
        'stroke-width': stroke?.width,
        'stroke-opacity': stroke?.opacity,
        'stroke-dasharray': stroke?.dash?.join(' '),
        'clip-path': sparesMover(mark) ? `url(#${id})` : undefined,
        'pointer-events': fill ? 'none' : undefined,
      });
    }
    yield '</g>';
  }
}

export function* routeTagsMarkup(routes: readonly SheetRoute[]): Generator<string> {
  const { fontSize } = ROUTE_TAG;
  const font = { 'font-size': fontSize, 'font-weight': 600, 'text-anchor': 'middle' };
  for (const { box, text, ink } of routes.flatMap(({ tag }) => tag ?? [])) {
    const [x, y, width, height] = numbersOf(box);
    yield element('rect', {
      x,
      y,
      width,
      height,
      rx: height / 2,
      fill: COLORS[ink],
      stroke: INK.page,
    });
    const baseline = { x: x + width / 2, y: y + height / 2 + 0.35 * fontSize };
    yield textElement('text', { ...baseline, ...font, fill: INK.page }, text);
  }
}
