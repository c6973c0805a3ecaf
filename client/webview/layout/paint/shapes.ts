// Draws what is not an upright rectangle: areas, lines, and points as small discs.
import { ONE } from '../../../../core/geometry';
import type { Shape } from '../../../../core/shapes';
import type { Camera } from '../../viewport/camera';
import type { Frame } from '../../viewport/content';

/** In pixels. */
const POINT_RADIUS = 5;

export function addShape(path: Path2D, camera: Camera, { kind, paths }: Shape): Path2D {
  const across = camera.scale / ONE;
  const down = across * (camera.aspect ?? 1);
  for (const points of paths) {
    points.forEach((point, at) => {
      const [x, y] = [point.x * across + camera.x, point.y * down + camera.y];
      if (kind === 'point') {
        path.moveTo(x + POINT_RADIUS, y);
        path.arc(x, y, POINT_RADIUS, 0, 2 * Math.PI);
      } else if (at === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    });
    if (kind === 'area') path.closePath();
  }
  return path;
}

/** With the context's fill style. A line has nothing to fill. */
export function fillShape({ context, camera }: Frame, shape: Shape): void {
  if (shape.kind !== 'line') context.fill(addShape(new Path2D(), camera, shape), 'evenodd');
}

/** A line or a point has no fill to be seen by, so its stroke is wider. */
export function strokeShape({ context, camera }: Frame, shape: Shape, lineWidth: number): void {
  context.lineWidth = shape.kind === 'area' ? lineWidth : lineWidth + 1;
  context.lineJoin = 'round';
  context.stroke(addShape(new Path2D(), camera, shape));
}
