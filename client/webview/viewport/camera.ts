/** In a scene's own units, unless it is said to be on the screen. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Extent extends Point, Size {}

/** A scene's point is on the canvas at `point * scale + (x, y)`, in CSS pixels. */
export interface Camera extends Point {
  readonly scale: number;
}

export function toScreen({ x, y, scale }: Camera, point: Point): Point {
  return { x: point.x * scale + x, y: point.y * scale + y };
}

export function toScene({ x, y, scale }: Camera, onScreen: Point): Point {
  return { x: (onScreen.x - x) / scale, y: (onScreen.y - y) / scale };
}

export function centerOf({ x, y, width, height }: Extent): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The largest scale at which an extent fits in so many pixels. */
export function scaleToFit(extent: Size, room: Size): number {
  return Math.min(room.width / extent.width, room.height / extent.height);
}

/** The camera that shows a point of the scene at a point on the screen. */
export function cameraWith(point: Point, onScreen: Point, scale: number): Camera {
  return { x: onScreen.x - point.x * scale, y: onScreen.y - point.y * scale, scale };
}
