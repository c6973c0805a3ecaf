import type { Box } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import { project } from '../units';

/** Far enough outside the canvas that no outline shows there. */
const BLEED = 16;

/** The arguments of `fillRect`. */
export type Pixels = readonly [x: number, y: number, width: number, height: number];

/**
 * Where to paint a box: on whole device pixels, at least `least` long, and cut off outside the
 * canvas, which would lose precision on a huge one. Crossed edges, as across a gap, are uncrossed.
 */
export function pixelsOf(
  { camera, width, height, pixelRatio }: Frame,
  box: Box,
  least = 1,
): Pixels {
  const { left, top, right, bottom } = project(camera, box);
  const span = (a: number, b: number, limit: number): [start: number, length: number] => {
    const lack = Math.max(least - Math.abs(b - a), 0) / 2;
    const place = (at: number): number =>
      Math.round(Math.min(Math.max(at, -BLEED), limit + BLEED) * pixelRatio) / pixelRatio;
    const start = place(Math.min(a, b) - lack);
    return [start, place(Math.max(a, b) + lack) - start];
  };
  const [x, across] = span(left, right, width);
  const [y, down] = span(top, bottom, height);
  return [x, y, across, down];
}

/** Strokes along the inside of the edge, so that neighbours' outlines do not cover each other. */
export function strokeInside(
  context: CanvasRenderingContext2D,
  [x, y, width, height]: Pixels,
  lineWidth: number,
): void {
  context.lineWidth = lineWidth;
  const inset = lineWidth / 2;
  const [across, down] = [width, height].map((side) => Math.max(side - lineWidth, 0.01));
  context.strokeRect(x + inset, y + inset, across, down);
}

export function outset([x, y, width, height]: Pixels, by: number): Pixels {
  return [x - by, y - by, width + 2 * by, height + 2 * by];
}

export type Texture = 'stripes' | 'dots' | 'mesh';

/** A tint with a texture, so that kinds of region differ by more than their colour. */
export function texturedFill(
  frame: Frame,
  texture: Texture,
  color: string,
): CanvasPattern | string {
  const side = Math.round(7 * frame.pixelRatio);
  const tile = new OffscreenCanvas(side, side).getContext('2d');
  if (!tile) return color;
  Object.assign(tile, { fillStyle: color, strokeStyle: color, lineWidth: side / 6 });
  tile.globalAlpha = 0.2;
  tile.fillRect(0, 0, side, side);
  tile.globalAlpha = 0.85;
  if (texture === 'dots') {
    tile.arc(side / 2, side / 2, side / 5, 0, 2 * Math.PI);
    tile.fill();
  } else {
    for (const x of [-side, 0, side]) {
      tile.moveTo(x, side);
      tile.lineTo(x + side, 0);
      if (texture === 'stripes') continue;
      tile.moveTo(x, 0);
      tile.lineTo(x + side, side);
    }
    tile.stroke();
  }
  const pattern = frame.context.createPattern(tile.canvas, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(1 / frame.pixelRatio));
  return pattern ?? color;
}
