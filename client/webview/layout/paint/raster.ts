import { colorOfRect } from '../../../../core/drawing';
import { contains, grow, intersection, ONE, type Box } from '../../../../core/geometry';
import { TOUCHING } from '../../../../core/scene';
import type { Frame } from '../../viewport/content';
import type { AcceptedRects } from '../accepted';
import { lengthOf, project, viewOf } from '../units';
import type { VisibleLayout } from '../visible-layout';

/** How far past the view it reaches, so that panning seldom needs a new one. */
const MARGIN_PIXELS = 200;
/** How much it may be stretched or shrunk while the user is zooming. */
const MAX_STRETCH = 2.5;
/** Looking a rectangle up in the baseline takes about 10 µs, again after each edit. */
const MAX_LOOKED_UP = 10_000;

/** Red, green, blue and their total weight. */
const CHANNELS = 4;
const [INSIDE, OUTLINE] = [1, 3];
/** Five bits of each colour leave room to sum two million rectangles. */
const COLOR_SHIFT = 3;
const OPACITY = Uint8Array.from({ length: 16 }, (_, weight) => 255 * (1 - 0.7 ** weight));

/**
 * A picture of very many rectangles, kept between frames. Those with a new problem have the error colour.
 *
 * Each rectangle only marks its corners in a table, and one pass of running sums fills them all in.
 * So the cost is the number of rectangles plus the number of pixels, however large they are.
 */
export class Raster {
  private readonly image: OffscreenCanvas;
  private readonly covered: Box;
  private readonly scale: number;
  private readonly madeFrom: readonly unknown[];

  constructor(frame: Frame, visible: VisibleLayout, accepted: AcceptedRects) {
    const { scale } = frame.camera;
    this.scale = scale;
    this.madeFrom = ingredients(frame, visible);
    const around = grow(viewOf(frame), lengthOf(MARGIN_PIXELS, scale));
    const wanted = intersection(around, grow(visible.extent, lengthOf(1, scale)));
    const perPixel = ONE / scale;
    const width = Math.max(Math.ceil((wanted.right - wanted.left) / perPixel), 1);
    const height = Math.max(Math.ceil((wanted.bottom - wanted.top) / perPixel), 1);
    const { left, top } = wanted;
    this.covered = { left, top, right: left + width * perPixel, bottom: top + height * perPixel };
    this.image = new OffscreenCanvas(width, height);
    const corners = this.markCorners(frame, visible, accepted);
    this.image.getContext('2d')?.putImageData(filledIn(corners, width, height), 0, 0);
  }

  /** Whether it is good enough for a frame. It may still be stretched. */
  serves(frame: Frame, visible: VisibleLayout): boolean {
    const stretch = frame.camera.scale / this.scale;
    return (
      ingredients(frame, visible).every((it, at) => it === this.madeFrom[at]) &&
      Math.max(stretch, 1 / stretch) <= MAX_STRETCH &&
      contains(this.covered, intersection(viewOf(frame), visible.extent))
    );
  }

  isStretched({ camera }: Frame): boolean {
    return camera.scale !== this.scale;
  }

  paint(frame: Frame): void {
    const { left, top, right, bottom } = project(frame.camera, this.covered);
    frame.context.imageSmoothingEnabled = frame.camera.scale < this.scale;
    frame.context.drawImage(
      this.image,
      Math.round(left),
      Math.round(top),
      right - left,
      bottom - top,
    );
  }

  /** The table has a spare row and column, for the corners just past the last pixel. */
  private markCorners(
    { theme }: Frame,
    visible: VisibleLayout,
    accepted: AcceptedRects,
  ): Int32Array {
    const { layout } = visible;
    const { boxes } = layout.rects;
    const { problems } = layout;
    const { width, height } = this.image;
    const table = new Int32Array(CHANNELS * (width + 1) * (height + 1));
    const channelsOf = colorReader();
    const factor = this.scale / ONE;
    const column = (x: number): number =>
      clamp(Math.round((x - this.covered.left) * factor), width);
    const row = (y: number): number => clamp(Math.round((y - this.covered.top) * factor), height);
    const mark = (x: number, y: number, color: Uint8Array, weight: number): void => {
      const at = CHANNELS * (y * (width + 1) + x);
      for (let channel = 0; channel < CHANNELS; channel++)
        table[at + channel] += color[channel] * weight;
    };
    const add = (
      x0: number,
      y0: number,
      x1: number,
      y1: number,
      color: Uint8Array,
      weight: number,
    ): void => {
      mark(x0, y0, color, weight);
      mark(x1, y0, color, -weight);
      mark(x0, y1, color, -weight);
      mark(x1, y1, color, weight);
    };
    let withProblems = 0;
    const visit = (n: number): boolean => {
      if (!visible.isShown(n)) return true;
      const isMarked = problems[n] !== 0 && (++withProblems > MAX_LOOKED_UP || !accepted.has(n));
      const color = channelsOf(isMarked ? theme.error : colorOfRect(layout, n));
      const left = Math.min(column(boxes[4 * n]), width - 1);
      const top = Math.min(row(boxes[4 * n + 1]), height - 1);
      const right = Math.max(column(boxes[4 * n + 2]), left + 1);
      const bottom = Math.max(row(boxes[4 * n + 3]), top + 1);
      add(left, top, right, bottom, color, OUTLINE);
      if (right - left > 2 && bottom - top > 2) {
        add(left + 1, top + 1, right - 1, bottom - 1, color, INSIDE - OUTLINE);
      }
      return true;
    };
    layout.index.search({ box: this.covered, deeperThan: TOUCHING, visit });
    return table;
  }
}

function ingredients({ theme }: Frame, { layout, hiddenLayers }: VisibleLayout): unknown[] {
  return [layout, hiddenLayers, theme];
}

/** A pixel gets the mean colour of what covers it, and is the more opaque the more that is. */
function filledIn(corners: Int32Array, width: number, height: number): ImageData {
  const image = new ImageData(width, height);
  const { data } = image;
  const columns = new Int32Array(CHANNELS * width);
  for (let y = 0; y < height; y++) {
    let [red, green, blue, weight] = [0, 0, 0, 0];
    const [from, to] = [CHANNELS * y * (width + 1), CHANNELS * y * width];
    for (let at = 0; at < columns.length; at += CHANNELS) {
      red += columns[at] += corners[from + at];
      green += columns[at + 1] += corners[from + at + 1];
      blue += columns[at + 2] += corners[from + at + 2];
      weight += columns[at + 3] += corners[from + at + 3];
      if (weight === 0) continue;
      const share = (1 << COLOR_SHIFT) / weight;
      data[to + at] = red * share;
      data[to + at + 1] = green * share;
      data[to + at + 2] = blue * share;
      data[to + at + 3] = OPACITY[Math.min(weight, OPACITY.length - 1)];
    }
  }
  return image;
}

/** Converts any CSS colour to the channels of the table, by painting it once. */
function colorReader(): (color: string) => Uint8Array {
  const known = new Map<string, Uint8Array>();
  const pixel = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  return (color) => {
    let channels = known.get(color);
    if (channels) return channels;
    pixel?.reset();
    Object.assign(pixel ?? {}, { fillStyle: color });
    pixel?.fillRect(0, 0, 1, 1);
    channels = Uint8Array.from(
      pixel?.getImageData(0, 0, 1, 1).data ?? [],
      (it) => it >> COLOR_SHIFT,
    );
    channels[CHANNELS - 1] = 1;
    known.set(color, channels);
    return channels;
  };
}

function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}
