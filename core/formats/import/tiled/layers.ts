import { shortened } from '../../../diagnostics';
import type { Point } from '../../../geometry';
import type { ReadLog } from '../read-log';
import type { Element } from '../parsing/xml';
import { numberIn, opacityOf } from './elements';

/** An object layer, tile layer or image layer, with what it inherits from its groups. */
export interface MapLayer {
  readonly element: Element;
  /** The name of the nearest group, or empty. */
  readonly group: string;
  /** On the screen. */
  readonly offset: Point;
  readonly opacity: number;
}

const KINDS = ['group', 'objectgroup', 'layer', 'imagelayer'];

/** From the bottom up. It walks only groups, since tilesets have `objectgroup` elements too. */
export function layersIn(map: Element, log: ReadLog): MapLayer[] {
  const walk = (parent: Omit<MapLayer, 'group'>): MapLayer[] => {
    const { name, attributes, children } = parent.element;
    const group = name === 'group' ? shortened(attributes.name ?? '') : '';
    return children.flatMap((element) => {
      if (!KINDS.includes(element.name)) return [];
      const offset = log.attempt(() => ({
        x: parent.offset.x + numberIn(element, 'offsetx'),
        y: parent.offset.y + numberIn(element, 'offsety'),
      }));
      if (!offset) return [];
      const layer = { element, group, offset, opacity: parent.opacity * opacityOf(element) };
      return element.name === 'group' ? walk(layer) : layer;
    });
  };
  return walk({ element: map, offset: { x: 0, y: 0 }, opacity: 1 });
}
