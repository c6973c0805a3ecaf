/** In the content's own units, unless it is said to be on the screen. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Extent extends Point, Size {}

/** A point of the content is on the canvas at `point * scale + (x, y)`, in CSS pixels. */
export interface Camera extends Point {
  readonly scale: number;
  /** How many times as tall as it is wide a unit is drawn. The default is 1. */
  readonly aspect?: number;
}

export function toScreen({ x, y, scale, aspect = 1 }: Camera, point: Point): Point {
  return { x: point.x * scale + x, y: point.y * scale * aspect + y };
}

export function fromScreen({ x, y, scale, aspect = 1 }: Camera, onScreen: Point): Point {
  return { x: (onScreen.x - x) / scale, y: (onScreen.y - y) / (scale * aspect) };
}

export function farCornerOf({ x, y, width, height }: Extent): Point {
  return { x: x + width, y: y + height };
}

export function centerOf({ x, y, width, height }: Extent): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The largest scale at which an extent fits in so many pixels. */
export function scaleToFit(extent: Size, room: Size, aspect = 1): number {
  return Math.min(room.width / extent.width, room.height / (extent.height * aspect));
}

/** The camera that shows a point of the content at a point on the screen. */
export function cameraWith(point: Point, onScreen: Point, scale: number, aspect = 1): Camera {
  const { x, y } = toScreen({ x: 0, y: 0, scale, aspect }, point);
  return { x: onScreen.x - x, y: onScreen.y - y, scale, aspect };
}

/** Along each axis, an extent that fits in the room is centred, and one that does not covers it. */
export function keptInRoom(camera: Camera, extent: Extent, room: Extent): Camera {
  const { scale } = camera;
  const along = (axis: keyof Point, side: keyof Size): number => {
    const atStart = room[axis] - extent[axis] * scale;
    const spare = room[side] - extent[side] * scale;
    if (spare >= 0) return atStart + spare / 2;
    return Math.min(Math.max(camera[axis], atStart + spare), atStart);
  };
  return { x: along('x', 'width'), y: along('y', 'height'), scale };
}
