import { ONE, union } from '../../../core/geometry';
import type { Extent } from '../viewport/camera';
import type { Content, Frame, Gesture, Pointer } from '../viewport/content';
import type { Viewport } from '../viewport/viewport';
import type { Actions } from './actions';
import { Keys } from './input/keys';
import { Pointing } from './input/pointing';
import type { LineActions } from './line-actions';
import { RULER } from './paint/grid';
import { boxOfImage } from './paint/image';
import { Painter } from './paint/painter';
import { toExtent } from './units';
import type { Workbench } from './workbench';

/** A layout, as its viewport sees it. */
export class LayoutContent implements Content {
  readonly inset = RULER;
  /** What the rectangles are drawn over. */
  image: HTMLImageElement | undefined;
  private readonly painter: Painter;
  private readonly pointing: Pointing;

  /** The viewport is made from its content, which can only ask for it later. */
  constructor(
    private readonly bench: Workbench,
    private readonly actions: Actions,
    private readonly lines: LineActions,
    private readonly viewport: () => Viewport,
  ) {
    this.painter = new Painter(bench, () => viewport().redraw());
    this.pointing = new Pointing(bench, actions, lines);
  }

  get extent(): Extent {
    const { extent, layout } = this.bench.drawn.visible;
    return toExtent(this.image ? union(extent, boxOfImage(this.image, layout.bounds)) : extent);
  }

  /** Labels that are shares of their image, as YOLO's are, take on its shape. */
  get aspect(): number {
    const { image, bench } = this;
    const { bounds } = bench.placed.layout;
    const isInShares = bounds?.right === ONE && bounds.bottom === ONE;
    return image && isInShares && bench.readOnlyReason
      ? image.naturalHeight / image.naturalWidth
      : 1;
  }

  draw(frame: Frame): void {
    this.painter.paint(frame, this.image);
  }

  press(pointer: Pointer): Gesture | undefined {
    return this.pointing.press(pointer);
  }

  hover(pointer: Pointer | undefined): void {
    if (pointer) this.viewport().setCursor(this.pointing.hover(pointer));
    else this.bench.point(undefined);
  }

  key(event: KeyboardEvent): boolean {
    return new Keys(this.bench, this.actions, this.lines, this.viewport()).handle(event);
  }
}
