import { boxOf, toExact, type Box } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import { project } from '../units';
import type { Picture } from './layer';

/** An image fills its field. Where that has no size, a pixel is a unit. */
export function boxOfImage(image: HTMLImageElement, bounds: Box | undefined): Box {
  return bounds ?? boxOf(0, 0, toExact(image.naturalWidth), toExact(image.naturalHeight));
}

export function paintImage(frame: Frame, { image, model }: Picture): void {
  if (!image) return;
  const { bounds } = model.drawn.visible.layout;
  const { context, camera } = frame;
  const { left, top, right, bottom } = project(camera, boxOfImage(image, bounds));
  // Up close, it matters which pixels a frame takes.
  context.imageSmoothingEnabled = right - left < 2 * image.naturalWidth;
  context.drawImage(image, left, top, right - left, bottom - top);
}
