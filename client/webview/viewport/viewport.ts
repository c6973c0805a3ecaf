import { select } from 'd3-selection';
import { zoom, ZoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { readTheme, watchTheme, type Theme } from '../theme';
import {
  cameraWith,
  centerOf,
  farCornerOf,
  keptInRoom,
  scaleToFit,
  fromScreen,
  toScreen,
} from './camera';
import type { Camera, Extent, Point, Size } from './camera';
import { Input, type Steerable } from './input';
import type { Content } from './content';

const [SMALLEST_SCALE, LARGEST_SCALE] = [1e-8, 1e7];
const MARGIN = 16;

/** Where the user has put the camera. It holds for any size of canvas. */
export interface SavedView {
  readonly center: Point;
  readonly scale: number;
}

/** Shows the content on a canvas, to be panned and zoomed. Until the user does, it keeps it fitted. */
export class Viewport implements Steerable {
  camera: Camera = { x: 0, y: 0, scale: 1 };
  /** Called when `zoomLevel` may have changed. */
  onZoom: (() => void) | undefined;
  private size: Size = { width: 0, height: 0 };
  private canvas: HTMLCanvasElement | undefined;
  private input: Input | undefined;
  private theme: Theme | undefined;
  private requestedFrame: number | undefined;
  private readonly zoom = zoom<HTMLCanvasElement, unknown>()
    .scaleExtent([SMALLEST_SCALE, LARGEST_SCALE])
    .constrain(({ x, y, k }) => transformOf(this.confined({ x, y, scale: k })))
    .touchable(true);

  constructor(
    public content: Content,
    private view: SavedView | undefined,
    private readonly onSettled: (view: SavedView | undefined) => void,
  ) {}

  get isFitted(): boolean {
    return this.view === undefined;
  }

  /** The magnification, where 1 is that of the fitted picture. */
  get zoomLevel(): number {
    return this.camera.scale / this.fittedScale();
  }

  /** Returns the function that detaches the canvas again. */
  attach(canvas: HTMLCanvasElement): () => void {
    const detached = new AbortController();
    const { signal } = detached;
    this.canvas = canvas;
    const input = (this.input = new Input(canvas, this, signal));
    this.zoom
      .filter((event: Event) => input.leavesToCamera(event))
      .on('zoom', (event: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
        const { x, y, k: scale } = event.transform;
        this.camera = { x, y, scale, aspect: this.content.aspect };
        if (event.sourceEvent) this.view = this.isPinned(scale) ? undefined : this.currentView();
        this.onZoom?.();
        this.redraw();
      })
      .on('end', () => this.onSettled(this.view));
    select(canvas).call(this.zoom).on('dblclick.zoom', null);

    const resizes = new ResizeObserver(() => this.resize(canvas));
    resizes.observe(canvas);
    watchTheme(signal, () => {
      this.theme = undefined;
      this.redraw();
    });
    this.resize(canvas);
    return () => {
      detached.abort();
      resizes.disconnect();
      this.canvas = this.input = undefined;
    };
  }

  /** Draws once before the next paint, however often it is called. */
  redraw(): void {
    this.requestedFrame ??= requestAnimationFrame(() => {
      this.requestedFrame = undefined;
      this.draw();
    });
  }

  fit(): void {
    this.look(undefined);
  }

  /** Places the camera anew, after the content or the canvas has changed its shape. */
  refresh(): void {
    if (this.canvas) this.resize(this.canvas);
    this.look(this.view);
  }

  zoomBy(factor: number): void {
    const { center, scale } = this.currentView();
    this.look({ center, scale: scale * factor });
  }

  /** Moves the camera over the content, by so many pixels. */
  panBy(dx: number, dy: number): void {
    const { center, scale } = this.currentView();
    this.look({ center: { x: center.x + dx / scale, y: center.y + dy / scale }, scale });
  }

  /** Whether all of an extent is in view. */
  shows(extent: Extent): boolean {
    return this.spans(extent, farCornerOf(extent));
  }

  /** Brings an extent into view, zooming only so that it fits and is `leastPixels` long. */
  reveal(extent: Extent, leastPixels = 0): void {
    const legible = leastPixels / Math.max(extent.width, extent.height, Number.MIN_VALUE);
    const scale = Math.min(
      Math.max(this.camera.scale, legible),
      scaleToFit(extent, this.room(), this.content.aspect),
    );
    if (scale > this.camera.scale || !this.shows(extent)) {
      this.look({ center: centerOf(extent), scale });
    }
  }

  /** Pans to an extent if none of it is in view. The zoom stays. */
  keepInSight(extent: Extent): void {
    if (this.spans(farCornerOf(extent), extent)) return;
    this.look({ center: centerOf(extent), scale: this.camera.scale });
  }

  currentView(): SavedView {
    return { center: fromScreen(this.camera, centerOf(this.room())), scale: this.camera.scale };
  }

  /** Takes a key that was pressed elsewhere as the canvas's own. True if it meant something. */
  pressKey(event: KeyboardEvent): boolean {
    return this.input?.key(event) ?? false;
  }

  setCursor(cursor: string): void {
    if (this.canvas) this.canvas.style.cursor = cursor;
  }

  /** Whether the view starts before one point, and ends after another. */
  private spans(first: Point, last: Point): boolean {
    const [start, end] = [first, last].map((point) => toScreen(this.camera, point));
    const isPastStart = Math.min(start.x, start.y) >= (this.content.inset ?? 0);
    return isPastStart && end.x <= this.size.width && end.y <= this.size.height;
  }

  private look(view: SavedView | undefined): void {
    this.view = view;
    if (!this.canvas) return;
    const wanted = view?.scale ?? this.fittedScale();
    const scale = Math.min(Math.max(wanted, SMALLEST_SCALE), LARGEST_SCALE);
    if (this.isPinned(scale)) this.view = undefined;
    const center = view?.center ?? centerOf(this.content.extent);
    const camera = this.confined(
      cameraWith(center, centerOf(this.room()), scale, this.content.aspect),
    );
    this.zoom.transform(select(this.canvas), transformOf(camera));
  }

  private fittedScale(): number {
    const { extent, largestFit = Infinity } = this.content;
    return Math.min(scaleToFit(extent, this.room(), this.content.aspect), largestFit);
  }

  /** Whether the content can only be shown fitted at this scale. Zooming in and out rounds a little. */
  private isPinned(scale: number): boolean {
    return this.content.staysInView === true && scale <= this.fittedScale() * (1 + 1e-9);
  }

  private confined(camera: Camera): Camera {
    const { extent, staysInView } = this.content;
    if (!staysInView) return camera;
    const scale = Math.max(camera.scale, this.fittedScale());
    return keptInRoom({ ...camera, scale }, extent, this.room());
  }

  /** The part of the canvas that fitted content may fill. */
  private room(): Extent {
    const { inset = 0, margin = MARGIN, footer = 0 } = this.content;
    const start = inset + margin;
    const within = (length: number): number => Math.max(length - start - margin, 1);
    return {
      x: start,
      y: start,
      width: within(this.size.width),
      height: within(this.size.height - footer),
    };
  }

  private resize(canvas: HTMLCanvasElement): void {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === this.size.width && height === this.size.height) return;
    const isFirst = this.size.width === 0;
    this.size = { width, height };
    // A picture that the user has placed stays put, as it may be under the pointer.
    if (isFirst || this.isFitted) this.look(this.view);
    else if (this.content.staysInView) this.look(this.currentView());
    this.draw();
  }

  private draw(): void {
    const { canvas, camera, size } = this;
    const context = canvas?.getContext('2d');
    if (!canvas || !context || size.width === 0 || size.height === 0) return;
    const pixelRatio = devicePixelRatio;
    const [width, height] = [size.width, size.height].map((it) => Math.round(it * pixelRatio));
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.reset();
    context.scale(pixelRatio, pixelRatio);
    this.theme ??= readTheme(canvas);
    this.content.draw({ context, camera, ...size, pixelRatio, theme: this.theme });
  }
}

function transformOf({ x, y, scale }: Camera): ZoomTransform {
  return new ZoomTransform(scale, x, y);
}
