// Draws a layout's routes.
import type { Box } from '../../../geometry';
import type { Layout } from '../../../layout';
import {
  checkRoutes,
  describeRoute,
  MAX_ROUTES_DRAWN,
  routePicture,
  type RouteInk,
} from '../../../routes';
import { element, INK, openTag, textElement, widthOfText } from './markup';

const COLORS: Record<RouteInk, string> = {
  success: INK.success,
  error: INK.error,
  info: INK.information,
};
const TAG = { size: 12, height: 20, padding: 7 };

export function* routesMarkup(
  layout: Layout,
  extent: Box,
  project: (box: Box) => Box,
): Generator<string> {
  const { right } = project(extent);
  const failingFirst = checkRoutes(layout).toSorted((a, b) => Number(a.passes) - Number(b.passes));
  for (const check of failingFirst.slice(0, MAX_ROUTES_DRAWN)) {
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
      const width = widthOfText(tag.text, TAG.size) + 2 * TAG.padding;
      const x = Math.max(Math.min(tag.x, right - width / 2), width / 2);
      const y = Math.max(tag.y, TAG.height / 2);
      const frame = { x: x - width / 2, y: y - TAG.height / 2, width, height: TAG.height };
      yield element('rect', { ...frame, rx: TAG.height / 2, fill: COLORS[tag.ink] });
      const font = { 'font-size': TAG.size, 'font-weight': 600, 'text-anchor': 'middle' };
      yield textElement('text', { x, y: y + 0.35 * TAG.size, ...font, fill: INK.page }, tag.text);
    }
    yield '</g>';
  }
}
