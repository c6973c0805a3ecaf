import type { Area, Grid } from '../../../../core/puzzle';
import type { Theme } from '../../theme';
import type { Camera, Point } from '../../viewport/camera';

export function forEachCell(
  grid: Grid,
  { left, top, right, bottom }: Area,
  visit: (cell: number, x: number, y: number) => void,
): void {
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) visit(y * grid.width + x, x, y);
  }
}

interface Lettering {
  readonly text: string;
  readonly font: string;
}

const SMALLEST_TEXT_PIXELS = 7;
const LONGEST_TEXT = 60;

/** Wraps a canvas context so that its unit is one cell. */
export class Brush {
  /** Pixels per cell. */
  readonly scale: number;
  /** An opacity that applies to everything painted. */
  private opacity = 1;
  private readonly toDevice: DOMMatrix;
  private readonly letterings = new Map<string, Lettering | undefined>();

  constructor(
    readonly context: CanvasRenderingContext2D,
    camera: Camera,
    readonly theme: Theme,
    /** The stamp cache, which brushes with the same scale and theme may share. */
    private readonly stamps = new Map<string, HTMLCanvasElement>(),
  ) {
    this.scale = camera.scale;
    context.translate(camera.x, camera.y);
    context.scale(camera.scale, camera.scale);
    this.toDevice = context.getTransform();
    context.imageSmoothingEnabled = false;
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  /** The font size for a piece's label. It takes more of a small cell, to stay readable. */
  get labelSize(): number {
    return Math.min(Math.max(0.42, (SMALLEST_TEXT_PIXELS + 1) / this.scale), 0.6);
  }

  /** Fills a path, or else the current one. */
  fill(color: string, alpha = 1, path?: Path2D): void {
    const { context } = this;
    context.fillStyle = color;
    context.globalAlpha = alpha * this.opacity;
    if (path) context.fill(path);
    else context.fill();
    context.globalAlpha = this.opacity;
  }

  /** `width` is in cells, but never less than a pixel. */
  stroke(color: string, width: number, path?: Path2D, alpha = 1): void {
    const { context } = this;
    context.strokeStyle = color;
    context.globalAlpha = alpha * this.opacity;
    context.lineWidth = Math.max(width, 1 / this.scale);
    if (path) context.stroke(path);
    else context.stroke();
    context.globalAlpha = this.opacity;
  }

  /** Strokes a line with a halo in the background colour, so that it shows on anything. */
  strokeBoldly(color: string, width: number, path?: Path2D): void {
    const visible = Math.max(width, 2 / this.scale);
    this.stroke(this.theme.background, visible + 2.5 / this.scale, path);
    this.stroke(color, visible, path);
  }

  dashed(paint: () => void): void {
    const dash = Math.max(0.13, 3 / this.scale);
    this.context.setLineDash([dash, dash]);
    paint();
    this.context.setLineDash([]);
  }

  /** Paints with the origin moved. */
  at(x: number, y: number, paint: () => void): void {
    this.context.translate(x, y);
    paint();
    this.context.translate(-x, -y);
  }

  /** Paints with an opacity, scaled about a point. */
  faded(opacity: number, size: number, about: Point, paint: () => void): void {
    const { context } = this;
    context.save();
    context.transform(size, 0, 0, size, (1 - size) * about.x, (1 - size) * about.y);
    context.globalAlpha = this.opacity = opacity;
    paint();
    this.opacity = 1;
    context.restore();
  }

  /** Draws a cached image of one cell. `paint` is called only the first time for each `name`. */
  stamp(name: string, x: number, y: number, paint: (brush: Brush) => void): void {
    const image = this.stamps.get(name) ?? this.imageOf(paint);
    this.stamps.set(name, image);
    const { a: pixels, e: left, f: top } = this.toDevice;
    const snapped = (at: number, origin: number): number =>
      (Math.round(at * pixels + origin) - origin) / pixels;
    const side = image.width / pixels;
    this.context.drawImage(image, snapped(x, left), snapped(y, top), side, side);
  }

  private imageOf(paint: (brush: Brush) => void): HTMLCanvasElement {
    const side = Math.ceil(this.toDevice.a);
    const image = Object.assign(document.createElement('canvas'), { width: side, height: side });
    const context = image.getContext('2d');
    if (context) {
      context.scale(this.toDevice.a / this.scale, this.toDevice.a / this.scale);
      paint(new Brush(context, { x: 0, y: 0, scale: this.scale }, this.theme));
    }
    return image;
  }

  /**
   * Draws centred text, shrunk or truncated to fit `room`. Text that would be too small to read is
   * skipped.
   */
  text(text: string, x: number, y: number, size: number, room: number, color: string): void {
    const { context, scale } = this;
    if (size * scale < SMALLEST_TEXT_PIXELS) return;
    const key = `${size} ${room} ${text}`;
    if (!this.letterings.has(key))
      this.letterings.set(key, this.fit(text, size * scale, room * scale));
    const lettering = this.letterings.get(key);
    if (!lettering) return;
    // Browsers render tiny font sizes badly, so text is drawn in pixel units.
    context.scale(1 / scale, 1 / scale);
    context.font = lettering.font;
    context.fillStyle = color;
    context.fillText(lettering.text, x * scale, (y + 0.05 * size) * scale);
    context.scale(scale, scale);
  }

  private fit(whole: string, pixels: number, room: number): Lettering | undefined {
    const { context } = this;
    const fontOf = (size: number): string => `600 ${size}px ${this.theme.fontFamily}`;
    const characters = Array.from(whole.slice(0, LONGEST_TEXT));
    let text = characters.join('');
    context.font = fontOf(pixels);
    const shrunk = (pixels * room) / context.measureText(text).width;
    if (shrunk >= Math.max(0.55 * pixels, SMALLEST_TEXT_PIXELS)) {
      return { text, font: fontOf(Math.min(pixels, shrunk)) };
    }
    // Part of a number would be read as another number.
    if (/^\d+$/.test(text)) return undefined;
    const font = (context.font = fontOf(Math.max(0.6 * pixels, SMALLEST_TEXT_PIXELS)));
    while (characters.pop() && context.measureText(text).width > room)
      text = `${characters.join('')}…`;
    return { text, font };
  }
}
