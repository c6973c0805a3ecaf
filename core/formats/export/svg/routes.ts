// Draws a layout's routes.
import { union, type Box } from '../../../geometry';
import type { Layout } from '../../../layout';
import {
  checkRoutes,
  describeRoute,
  MAX_ROUTES_DRAWN,
  ROUTE_TAG,
  routePicture,
  type RouteCheck,
  type RouteInk,
} from '../../../routes';
import { element, INK, openTag, textElement, widthOfText } from './markup';

const COLORS: Record<RouteInk, string> = {
  success: INK.success,
  error: INK.error,
  info: INK.information,
};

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

export function* routesMarkup(
  layout: Layout,
  extent: Box,
  project: (box: Box) => Box,
): Generator<string> {
  const { right } = project(extent);
  for (const check of drawnIn(layout)) {
    const { marks, tag } = routePicture(check, project);
    yield openTag('g', { class: 'route', 'stroke-linejoin': 'round' });
    yield textElement('title', {}, describeRoute(check));
    for (const { part, path, ink, fill, stroke } of marks) {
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
        'pointer-events': fill ? 'none' : undefined,
      });
    }
    if (tag) {
      const width = widthOfText(tag.text, ROUTE_TAG.fontSize) + ROUTE_TAG.height;
      const x = Math.max(Math.min(tag.x, right - width / 2), width / 2);
      const y = Math.max(tag.y, ROUTE_TAG.height / 2);
      const frame = {
        x: x - width / 2,
        y: y - ROUTE_TAG.height / 2,
        width,
        height: ROUTE_TAG.height,
      };
      yield element('rect', { ...frame, rx: ROUTE_TAG.height / 2, fill: COLORS[tag.ink] });
      const font = { 'font-size': ROUTE_TAG.fontSize, 'font-weight': 600, 'text-anchor': 'middle' };
      yield textElement(
        'text',
        { x, y: y + 0.35 * ROUTE_TAG.fontSize, ...font, fill: INK.page },
        tag.text,
      );
    }
    yield '</g>';
  }
}
