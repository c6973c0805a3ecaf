// From an object's own numbers to its shape in the map.
import { fromExact, type Box, type Point } from '../../../geometry';
import {
  boxShape,
  capsuleShape,
  ellipseShape,
  lineShape,
  mapShape,
  pointShape,
  polygonShape,
  rotateShape,
  translateShape,
  type Shape,
} from '../../../shapes';
import type { Matrix } from '../../../scene';
import { transformed } from './affine';
import { numberIn } from './elements';
import type { MapObject } from './objects';
import type { Projection } from './projection';
import type { Anchor } from './tilesets';

export interface Placement {
  readonly object: MapObject;
  /** The total screen offset of the object's layer and its enclosing groups. */
  readonly layerOffset: Point;
  readonly projection: Projection;
}

/** Tiles and text stand upright on the screen, even where the map's axes are slanted. */
export function standsUpright({ object, projection }: Placement): boolean {
  return projection.isSlanted && (object.tile !== undefined || object.kind === 'text');
}

/** In stored coordinates. Tiled rotates an object on the screen, about its position. */
export function shapeOfObject(placement: Placement): Shape {
  const { object, projection } = placement;
  const degrees = fromExact(object.rotation);
  let shape = ownShape(placement);
  if (!projection.isSlanted) shape = rotateShape(shape, degrees);
  else if (standsUpright(placement) || degrees % 360 !== 0) {
    if (!standsUpright(placement)) shape = transformShape(shape, projection.toScreen);
    shape = transformShape(rotateShape(shape, degrees), projection.toStored);
  }
  const { x, y } = positionOf(placement);
  return translateShape(shape, x, y);
}

export function positionOf({ object: { element }, layerOffset, projection }: Placement): Point {
  const { x, y } = projection.storedOffset(layerOffset);
  return { x: x + numberIn(element, 'x'), y: y + numberIn(element, 'y') };
}

export function anchorOf({ object: { tile }, projection }: Placement): Anchor {
  if (!tile) return [0, 0];
  return tile.tileset.anchor ?? (projection.orientation === 'isometric' ? [0.5, 1] : [0, 1]);
}

export function transformShape(shape: Shape, matrix: Matrix): Shape {
  return mapShape(shape, (point) => transformed(matrix, point));
}

/** Its shape if its position and rotation were 0. */
function ownShape(placement: Placement): Shape {
  const { kind, points, tile } = placement.object;
  switch (tile ? undefined : kind) {
    case 'point':
      return pointShape({ x: 0, y: 0 });
    case 'polygon':
      return points.length > 0 ? polygonShape(points) : pointShape({ x: 0, y: 0 });
    case 'polyline':
      return points.length > 0 ? lineShape(points) : pointShape({ x: 0, y: 0 });
    case 'ellipse':
      return ellipseShape(ownBox(placement));
    case 'capsule':
      return capsuleShape(ownBox(placement));
    default:
      return boxShape(ownBox(placement));
  }
}

/** A tile's offset is scaled with the object. A negative size extends to the left, or up. */
function ownBox(placement: Placement): Box {
  const { size, tile } = placement.object;
  const anchor = anchorOf(placement);
  const dx = tile?.width ? (tile.tileset.offset.x / tile.width) * size.width : 0;
  const dy = tile?.height ? (tile.tileset.offset.y / tile.height) * size.height : 0;
  const x = Math.round(dx) - Math.round(anchor[0] * size.width);
  const y = Math.round(dy) - Math.round(anchor[1] * size.height);
  return {
    left: Math.min(x, x + size.width),
    top: Math.min(y, y + size.height),
    right: Math.max(x, x + size.width),
    bottom: Math.max(y, y + size.height),
  };
}
