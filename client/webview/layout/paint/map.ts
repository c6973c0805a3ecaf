// What makes a level recognisable: its art, its solid cells and its own grid.
import { memoize } from '../../../../core/memoize';
import { solidCellFilter, type Crop, type Sprite, type Stamp } from '../../../../core/scene';
import {
  BoxIndex,
  EVERYWHERE,
  fromExact,
  ONE,
  TOUCHING,
  union,
  type Box,
} from '../../../../core/geometry';
import type { Layout } from '../../../../core/layout';
import type { Frame } from '../../viewport/content';
import type { Images, LoadedArt } from '../map-art';
import { project } from '../units';
import { Blocks } from './blocks';
import type { Picture } from './layer';
import { pixelsOf } from './pixels';
import { addShape } from './shapes';

/** A map's grid is drawn once its cells are this many pixels wide. */
const SMALLEST_CELL = 10;

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** From exact coordinates to the pixels of a canvas: a scale, and then a shift. */
type ToPixels = readonly [scale: number, x: number, y: number];

const backgroundOf = memoize(blocksOf);

/** Returns the box around a map's art, for a map that has no bounds. */
export function extentOfArt(art: LoadedArt): Box | undefined {
  return backgroundOf(art)?.extent;
}

export function paintArt(frame: Frame, { art, model, view, rects }: Picture): void {
  if (!art) return;
  backgroundOf(art)?.paint(frame, view);

  // Objects are drawn in every frame, so that their tiles follow a drag.
  const { context, camera, pixelRatio } = frame;
  const [scale, x, y] = [camera.scale / ONE, camera.x, camera.y].map((it) => it * pixelRatio);
  context.imageSmoothingEnabled = camera.scale * pixelRatio < 1;
  for (const n of rects.map((rect) => rect.n).sort((a, b) => a - b)) {
    const stamp = model.art?.objects[n];
    if (!stamp) continue;
    const { left, top } = model.drawn.shown.box(n);
    const placed = { ...stamp, x: left + stamp.x, y: top + stamp.y };
    drawStamp(context, placed, art.images, [scale, x, y]);
  }
}

function blocksOf({ background, images }: LoadedArt): Blocks | undefined {
  const stamps = background.stamps.filter(({ sprite }) => images.get(sprite.image));
  if (stamps.length === 0) return undefined;
  const boxes = new Float64Array(4 * stamps.length);
  const spriteBoxes = new Map<Sprite, Box>();
  let extent: Box | undefined;
  stamps.forEach(({ sprite, x, y }, n) => {
    const own = spriteBoxes.get(sprite) ?? boxOfSprite(sprite, images);
    spriteBoxes.set(sprite, own);
    const box = {
      left: x + own.left,
      top: y + own.top,
      right: x + own.right,
      bottom: y + own.bottom,
    };
    boxes.set([box.left, box.top, box.right, box.bottom], 4 * n);
    extent = extent ? union(extent, box) : box;
  });
  const index = BoxIndex.of(boxes);
  return (
    extent &&
    new Blocks(extent, (context, box, scale) => {
      const found: number[] = [];
      index.search({ box, deeperThan: TOUCHING, visit: (n) => found.push(n) > 0 });
      context.imageSmoothingEnabled = scale * ONE < 1;
      const toPixels: ToPixels = [scale, -box.left * scale, -box.top * scale];
      for (const n of Int32Array.from(found).sort())
        drawStamp(context, stamps[n], images, toPixels);
    })
  );
}

function cropOf({ crop }: Sprite, { naturalWidth, naturalHeight }: HTMLImageElement): Crop {
  return crop?.(naturalWidth) ?? [0, 0, naturalWidth, naturalHeight];
}

function boxOfSprite(sprite: Sprite, images: Images): Box {
  const image = images.get(sprite.image);
  const [, , width, height] = image ? cropOf(sprite, image) : [0, 0, 0, 0];
  const [a, b, c, d, e, f] = sprite.matrix;
  const xs = [e, e + a * width, e + c * height, e + a * width + c * height];
  const ys = [f, f + b * width, f + d * height, f + b * width + d * height];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

function drawStamp(
  context: Context,
  { sprite, x, y }: Stamp,
  images: Images,
  [scale, dx, dy]: ToPixels,
): void {
  const image = images.get(sprite.image);
  if (!image) return;
  const [a, b, c, d, e, f] = sprite.matrix;
  const [left, top, width, height] = cropOf(sprite, image);
  context.globalAlpha = sprite.opacity;
  context.setTransform(
    a * scale,
    b * scale,
    c * scale,
    d * scale,
    (x + e) * scale + dx,
    (y + f) * scale + dy,
  );
  context.drawImage(image, left, top, width, height, 0, 0, width, height);
}

const tints = new WeakMap<Layout, { readonly color: string; readonly blocks: Blocks }>();

/** Tints the cells that a `collide` rule makes solid. */
export function paintSolids(frame: Frame, { model, view }: Picture): void {
  const { layout } = model.visible;
  const { tiles = [] } = layout.scene;
  if (tiles.length === 0) return;
  const color = frame.theme.info;
  const isSolid = solidCellFilter(layout.scene.rules);
  if (tints.get(layout)?.color !== color) {
    const blocks = new Blocks(EVERYWHERE, (context, box, scale) => {
      const camera = { x: -box.left * scale, y: -box.top * scale, scale: scale * ONE };
      Object.assign(context, { fillStyle: color, strokeStyle: color, lineWidth: 2 });
      for (const solid of tiles.flatMap((it) => it.solidsNear(box, isSolid))) {
        const path = addShape(new Path2D(), camera, solid);
        if (solid.kind === 'area') context.fill(path, 'evenodd');
        else context.stroke(path);
      }
    });
    tints.set(layout, { color, blocks });
  }
  frame.context.globalAlpha = 0.35;
  tints.get(layout)?.blocks.paint(frame, view);
}

export function paintMapGrid(frame: Frame, { model, view }: Picture): void {
  const { context, camera, theme, pixelRatio } = frame;
  const grid = model.art?.grid;
  const pixels = grid ? fromExact(Math.min(grid.width, grid.height)) * camera.scale : 0;
  if (!grid || pixels < SMALLEST_CELL) return;
  const { bounds, scene } = model.visible.layout;
  const [x, y, width, height] = pixelsOf(frame, bounds ?? scene.edge ?? view);
  const first = project(camera, {
    left: Math.floor(view.left / grid.width) * grid.width,
    top: Math.floor(view.top / grid.height) * grid.height,
    right: 0,
    bottom: 0,
  });
  const snap = (at: number): number => Math.round(at * pixelRatio) / pixelRatio;
  context.fillStyle = theme.foreground;
  context.globalAlpha = theme.isHighContrast ? 0.3 : 0.14;
  for (let at = first.left; at < x + width; at += fromExact(grid.width) * camera.scale) {
    if (at >= x) context.fillRect(snap(at), y, 1 / pixelRatio, height);
  }
  for (let at = first.top; at < y + height; at += fromExact(grid.height) * camera.scale) {
    if (at >= y) context.fillRect(x, snap(at), width, 1 / pixelRatio);
  }
}
