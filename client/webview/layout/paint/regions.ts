import { depth, intersection, type Box } from '../../../../core/geometry';
import { boxShape, differenceOf } from '../../../../core/shapes';
import type { Rearrangement } from '../../../../core/layout/arranging';
import { checksIn, tileRegionsOf, type PairCode } from '../../../../core/layout';
import { memoize } from '../../../../core/memoize';
import type { Frame } from '../../viewport/content';
import type { Picture, Region } from './layer';
import { pixelsOf, strokeInside, texturedFill, type Pixels, type Texture } from './pixels';
import { fillShape, strokeShape } from './shapes';

const MAX_REGIONS = 12_000;
/** Where two rectangles only touch, their region has no width of its own. */
const THINNEST = 3;
/** A region this small gets a ring around it, if there are few enough for that to help. */
const TINY = 9;
const MAX_RINGS = 150;

type Kind = PairCode | 'outside';
type Regions = Record<Kind, Region[]>;

/** What the `suspects` share with their partners, and what of them lies outside their limits. */
export function findRegions(
  shown: Rearrangement,
  suspects: readonly number[],
  view: Box,
  isShown: (n: number) => boolean,
): Regions {
  const { layout } = shown;
  const regions: Regions = { overlap: [], 'too-close': [], outside: [] };
  const share = Math.ceil(MAX_REGIONS / suspects.length);
  const done = new Set<number>();
  for (const n of suspects) {
    const box = shown.box(n);
    let met = 0;
    shown.forEachPartner(n, view, (other, code) => {
      if (!done.has(other) && isShown(other))
        regions[code].push(...regionsBetween(shown, n, other));
      return ++met < share;
    });
    if (met < share) done.add(n);
    const shape = shown.shape(n);
    if (layout.scene.tiles)
      regions.overlap.push(...cached(shown, `${n}`, () => tileRegionsOf(layout, n, box)));
    for (const { code } of shown.moved.has(n) ? [] : checksIn(layout.problems[n])) {
      if (code === 'covered') regions.overlap.push(shape ?? box);
      if (code === 'off-grid') regions['too-close'].push(shape ?? box);
    }
    for (const limit of shown.limitsLeftBy(n)) {
      if (!shape) regions.outside.push(...partsOutside(box, limit.box));
      else if (shape.kind !== 'area') regions.outside.push(shape);
      else regions.outside.push(differenceOf(shape, boxShape(limit.box)) ?? shape);
    }
  }
  return regions;
}

function regionsBetween(shown: Rearrangement, a: number, b: number): Region[] {
  const { layout } = shown;
  const common = intersection(shown.box(a), shown.box(b));
  if (!layout.rects.shape(a) && !layout.rects.shape(b)) return [common];
  return cached(shown, `${a} ${b}`, () => [
    layout.contact(a, b, shown.box(a), shown.box(b))?.shape ?? common,
  ]);
}

const knownRegions = memoize<Rearrangement, Map<string, Region[]>>(() => new Map());

/** Clipping is too slow to repeat in every frame of a pan. */
function cached(shown: Rearrangement, key: string, find: () => Region[]): Region[] {
  const known = knownRegions(shown);
  const regions = known.get(key) ?? find();
  known.set(key, regions);
  return regions;
}

export function paintRegions(frame: Frame, { regions }: Picture): void {
  const { theme } = frame;
  paintKind(frame, regions.outside, 'mesh', theme.warning);
  paintKind(frame, regions['too-close'], 'dots', theme.warning);
  paintKind(frame, regions.overlap, 'stripes', theme.error);
}

function paintKind(
  frame: Frame,
  regions: readonly Region[],
  texture: Texture,
  color: string,
): void {
  if (regions.length === 0) return;
  const { context } = frame;
  const boxes = regions.filter((region) => 'left' in region);
  const shapes = regions.filter((region) => 'box' in region);
  const all = distinct(boxes.map((box) => pixelsOf(frame, box, THINNEST)));
  // As one shape, so that regions which lie on each other do not blot out what is under them.
  context.beginPath();
  for (const pixels of all) context.rect(...pixels);
  context.fillStyle = texturedFill(frame, texture, color);
  context.fill();
  context.strokeStyle = color;
  const isFew = all.length + shapes.length <= MAX_RINGS;
  for (const shape of shapes) {
    fillShape(frame, shape);
    strokeShape(frame, shape, 1.5);
    if (isFew) ringIfTiny(context, pixelsOf(frame, shape.box));
  }
  for (const pixels of all) strokeInside(context, pixels, isFew ? 1.5 : 1);
  if (isFew) for (const pixels of all) ringIfTiny(context, pixels);
}

/** In a pile, thousands of regions are one and the same. */
function distinct(all: readonly Pixels[]): Pixels[] {
  return all.filter((pixels, at) => at === 0 || pixels.some((it, i) => it !== all[at - 1][i]));
}

function ringIfTiny(context: CanvasRenderingContext2D, [x, y, width, height]: Pixels): void {
  if (Math.max(width, height) > TINY) return;
  context.beginPath();
  context.arc(x + width / 2, y + height / 2, TINY, 0, 2 * Math.PI);
  context.stroke();
}

function partsOutside(box: Box, limit: Box): Box[] {
  if (depth(box, limit) <= 0) return [box];
  const inside = intersection(box, limit);
  return [
    { ...box, right: inside.left },
    { ...box, left: inside.right },
    { ...inside, top: box.top, bottom: inside.top },
    { ...inside, top: inside.bottom, bottom: box.bottom },
  ].filter(({ left, top, right, bottom }) => right > left && bottom > top);
}
