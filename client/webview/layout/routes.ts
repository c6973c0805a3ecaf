import { routeLineFor } from '../../../core/edits/layout';
import { isSameBox, type Box } from '../../../core/geometry';
import type { Layout } from '../../../core/layout';
import type { Rearrangement } from '../../../core/layout/arranging';
import {
  checkRoutes,
  checkRoutesQuickly,
  featuredPath,
  MAX_ROUTES_DRAWN,
  type RouteCheck,
} from '../../../core/routes';
import type { LayoutModel } from './model';

/** A slow search starts when the layout has rested this long. */
const REST_MS = 500;
const PLAYBACK_MS = 3000;

export interface Playback {
  readonly check: RouteCheck;
  readonly path: readonly Box[];
  /** From 0 to 1. */
  readonly progress: number;
}

/** One or more slides of one rectangle, in a row. */
interface Slide {
  readonly mover: number;
  readonly start: Box;
  readonly end: Box;
}

/** The routes of a layout's view: their results, which of them are drawn, and their playback. */
export class Routes {
  private readonly hidden = new Set<number>();
  private waiting:
    { readonly layout: Layout; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  private playing: Playback | undefined;
  private slide: Slide | undefined;

  constructor(private readonly model: LayoutModel) {}

  /** The results for the layout as it is drawn. Undefined until a slow search has run. */
  get checks(): readonly RouteCheck[] | undefined {
    const { visible, shown } = this.model.drawn;
    if (visible.layout.scene.rules.routes.length === 0) return [];
    // A drag with no plan has no layout of its own to search.
    if (shown.moved.size > 0) return undefined;
    const checks = checkRoutesQuickly(visible.layout);
    if (!checks) this.searchAfterRest(visible.layout);
    return checks;
  }

  /** The routes to draw, the failing ones first. */
  get drawn(): RouteCheck[] {
    return (this.checks ?? [])
      .filter((_, index) => this.isShown(index))
      .sort((a, b) => Number(a.passes) - Number(b.passes))
      .slice(0, MAX_ROUTES_DRAWN);
  }

  /** The route that is being played. Playback ends when the layout changes. */
  get playback(): Playback | undefined {
    return this.playing?.check.layout === this.model.drawn.visible.layout
      ? this.playing
      : undefined;
  }

  /** The route that would repeat the last slides, if they ended at a named rectangle. */
  get offer(): (Slide & { readonly line: string }) | undefined {
    const { model, slide } = this;
    const { layout } = model.field;
    if (!slide || model.state.tool !== 'slide' || !model.canAddLines) return undefined;
    const isCurrent =
      slide.mover < layout.rects.count && isSameBox(layout.rects.box(slide.mover), slide.end);
    const line = isCurrent ? routeLineFor(layout, slide.mover, slide.start) : undefined;
    return line === undefined ? undefined : { ...slide, line };
  }

  isShown(index: number): boolean {
    return !this.hidden.has(index);
  }

  show(index: number, isShown: boolean): void {
    if (isShown) this.hidden.delete(index);
    else this.hidden.add(index);
    this.model.onChange?.();
  }

  /** Plays a route, or stops it if it is playing. */
  togglePlayback(check: RouteCheck): void {
    const path = featuredPath(check);
    const started = performance.now();
    this.playing = this.playback?.check === check ? undefined : { check, path, progress: 0 };
    let mine = this.playing;
    const step = (): void => {
      if (!mine || this.playback !== mine) return;
      const progress = (performance.now() - started) / PLAYBACK_MS;
      // The mover rests at the end for a moment.
      this.playing = mine =
        progress > 1.15 ? undefined : { ...mine, progress: Math.min(progress, 1) };
      this.model.onChange?.();
      requestAnimationFrame(step);
    };
    this.model.onChange?.();
    requestAnimationFrame(step);
  }

  /** Is told of each move in Slide mode, before it is written. */
  noteSlide(moving: Rearrangement): void {
    const { selection } = this.model.state;
    const [mover] = selection.rects;
    if (selection.rects.size !== 1) return;
    const from = moving.layout.rects.box(mover);
    const { slide } = this;
    const start = slide?.mover === mover && isSameBox(slide.end, from) ? slide.start : from;
    this.slide = { mover, start, end: moving.box(mover) };
  }

  private searchAfterRest(layout: Layout): void {
    if (this.waiting?.layout === layout) return;
    clearTimeout(this.waiting?.timer);
    const search = (): void => {
      this.waiting = undefined;
      if (this.model.state.draft || layout !== this.model.field.layout) return;
      checkRoutes(layout);
      this.model.onChange?.();
    };
    this.waiting = { layout, timer: setTimeout(search, REST_MS) };
  }
}
