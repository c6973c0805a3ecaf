import type { DocumentLayout } from '../../../document';
import { colorOfRect } from '../../../drawing';
import { counted, withCommas } from '../../../diagnostics';
import { type Box, boxOf, depth, formatExact, intersection } from '../../../geometry';
import { extentOf, type Layout, type PairCode, regionOf } from '../../../layout';
import { element, fitted, INK, openTag, type Picture, textElement, widthOfText } from './markup';

const MAX_WIDTH = 960;
const HEIGHT_PER_WIDTH = 3 / 4;
const LABEL_SIZE = 12;
const LABEL_HEIGHT = 16;

/** So that a region of no width, where two rectangles touch, can still be seen. */
const MIN_REGION = 3;
const MAX_REGIONS = 20_000;
const MAX_PAIRS_LOOKED_AT = 5_000_000;

interface Region {
  readonly box: Box;
  readonly code: PairCode;
}

/** The attributes of an SVG `rect`. */
type Frame = Record<'x' | 'y' | 'width' | 'height', number>;
type ToFrame = (box: Box) => Frame;

export function layoutPicture({ layout, probes }: DocumentLayout, maxWidth = MAX_WIDTH): Picture {
  const extent = extentOf(layout, probes);
  const [width, height] = [extent.right - extent.left, extent.bottom - extent.top];
  // Scaled here, since viewers compute in single precision.
  const scale = Math.min(maxWidth / width, (maxWidth * HEIGHT_PER_WIDTH) / height);
  const toFrame: ToFrame = ({ left, top, right, bottom }) => ({
    x: (left - extent.left) * scale,
    y: (top - extent.top) * scale,
    width: (right - left) * scale,
    height: (bottom - top) * scale,
  });

  const regions: Region[] = [];
  const { rects } = layout;
  const isAll = layout.forEachPair({
    budget: MAX_PAIRS_LOOKED_AT,
    visit(a, b, code) {
      if (regions.length === MAX_REGIONS) return false;
      regions.push({ box: intersection(rects.box(a), rects.box(b)), code });
      return true;
    },
  });

  function* markup(): Generator<string> {
    const stroke = layout.bounds ? INK.muted : undefined;
    yield element('rect', { ...toFrame(layout.bounds ?? extent), fill: INK.panel, stroke });
    yield* rectsMarkup(layout, toFrame);
    yield* regionsMarkup(regions, toFrame);
    yield* probesMarkup(probes, toFrame);
    yield* labelsMarkup(layout, toFrame);
  }
  const summary = summaryOf(layout, regions, isAll);
  return { width: width * scale, height: height * scale, summary, markup: markup() };
}

function summaryOf({ rects, bounds }: Layout, regions: readonly Region[], isAll: boolean): string {
  const overlaps = regions.filter(({ code }) => code === 'overlap').length;
  const tooClose = regions.length - overlaps;
  const pairs = isAll
    ? [
        overlaps > 0 ? counted(overlaps, 'overlap') : 'no overlaps',
        tooClose > 0 && `${counted(tooClose, 'pair')} too close`,
      ]
    : [`only the first ${withCommas(regions.length)} pairs are marked`];
  const size = bounds && `${formatExact(bounds.right)} × ${formatExact(bounds.bottom)}`;
  return [size, counted(rects.count, 'rectangle'), ...pairs].filter(Boolean).join(' · ');
}

function* rectsMarkup(layout: Layout, toFrame: ToFrame): Generator<string> {
  const { rects, problems } = layout;
  yield openTag('g', { class: 'rects', 'fill-opacity': 0.22 });
  for (let n = 0; n < rects.count; n++) {
    if (!rects.hasBox(n)) continue;
    const fill = colorOfRect(layout, n);
    const outline = problems[n] ? { stroke: INK.warning, 'stroke-width': 2 } : { stroke: fill };
    const title = textElement('title', {}, `${rects.title(n)}: ${regionOf(rects.box(n))}`);
    yield element('rect', { ...toFrame(rects.box(n)), fill, ...outline }, title);
  }
  yield '</g>';
}

function* regionsMarkup(regions: readonly Region[], toFrame: ToFrame): Generator<string> {
  for (const [code, color] of [
    ['too-close', INK.warning],
    ['overlap', INK.error],
  ] as const) {
    const frames = regions
      .filter((region) => region.code === code)
      .map(({ box }) => visible(toFrame(box)));
    if (frames.length === 0) continue;
    const stripes =
      element('rect', { width: 6, height: 6, fill: color, opacity: 0.15 }) +
      element('rect', { width: 2, height: 6, fill: color, opacity: 0.6 });
    const patternTransform = `rotate(${code === 'overlap' ? 45 : -45})`;
    const id = `rects-${code}`;
    yield element(
      'pattern',
      { id, width: 6, height: 6, patternUnits: 'userSpaceOnUse', patternTransform },
      stripes,
    );
    yield openTag('g', { class: code, fill: `url(#${id})`, stroke: color });
    for (const frame of frames) yield element('rect', frame);
    yield '</g>';
  }
}

/** The same centre, with sides that are neither negative, as across a gap, nor too short to see. */
function visible({ x, y, width, height }: Frame): Frame {
  const [across, down] = [width, height].map((side) => Math.max(Math.abs(side), MIN_REGION));
  return { x: x + (width - across) / 2, y: y + (height - down) / 2, width: across, height: down };
}

function* probesMarkup(probes: DocumentLayout['probes'], toFrame: ToFrame): Generator<string> {
  for (const { box, statement } of probes) {
    const looks = {
      fill: 'none',
      stroke: INK.information,
      'stroke-width': 2,
      'stroke-dasharray': '6 4',
    };
    const frame = visible(toFrame(box));
    const name = statement.name?.value ?? 'probe';
    yield element(
      'rect',
      { class: 'probe', ...frame, ...looks },
      textElement('title', {}, `${name}: ${regionOf(box)}`),
    );
    const label = fitted(name, frame.width - 8, LABEL_SIZE);
    const place = { x: frame.x + 4, y: frame.y + frame.height - 6 };
    if (label && frame.height >= 1.5 * LABEL_SIZE)
      yield textElement('text', { ...place, fill: INK.information }, label);
  }
}

/** In the top left corner, where that of a rectangle inside is least likely to be too. */
function* labelsMarkup({ rects }: Layout, toFrame: ToFrame): Generator<string> {
  const halo = {
    stroke: INK.page,
    'stroke-width': 3,
    'stroke-opacity': 0.7,
    'paint-order': 'stroke',
    'stroke-linejoin': 'round',
  };
  yield openTag('g', { 'font-size': LABEL_SIZE, 'pointer-events': 'none', ...halo });
  const placed: Box[] = [];
  for (let n = 0; n < rects.count; n++) {
    if (!rects.hasBox(n)) continue;
    const { x, y, width, height } = toFrame(rects.box(n));
    const label = fitted(rects.name(n) ?? rects.title(n), width - 6, LABEL_SIZE);
    if (!label || height < LABEL_HEIGHT) continue;
    // One line lower if another label is in the way. The page has room for only so many.
    const room = [y, y + LABEL_HEIGHT]
      .map((top) => boxOf(x, top, widthOfText(label, LABEL_SIZE), LABEL_HEIGHT))
      .find((box) => box.bottom <= y + height && placed.every((other) => depth(box, other) <= 0.1));
    if (!room) continue;
    placed.push(room);
    yield textElement('text', { x: x + 4, y: room.top + LABEL_SIZE + 1 }, label);
  }
  yield '</g>';
}
