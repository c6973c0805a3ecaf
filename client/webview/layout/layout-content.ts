import { ONE, union } from '../../../core/geometry';
import type { Extent } from '../viewport/camera';
import type { Content, Frame, Gesture, Pointer } from '../viewport/content';
import type { Viewport } from '../viewport/viewport';
import { LayoutEditor } from './editor';
import type { LoadedArt } from './map-art';
import { FOOTER, RULER } from './paint/grid';
import { boxOfImage } from './paint/image';
import { extentOfArt } from './paint/map';
import { Painter } from './paint/painter';
import { toExtent } from './units';
import type { LayoutModel } from './model';

/** A layout, as its viewport sees it. */
export class LayoutContent implements Content {
  readonly inset = RULER;
  readonly footer = FOOTER;
  /** What the rectangles are drawn over. */
  image: HTMLImageElement | undefined;
  art: LoadedArt | undefined;
  private readonly painter: Painter;
  private viewport: Viewport | undefined;
  private editor: LayoutEditor | undefined;

  constructor(private readonly model: LayoutModel) {
    this.painter = new Painter(model, () => this.viewport?.redraw());
  }

  /** Starts to take the input of the viewport that shows it, and returns the editor that gets it. */
  attach(viewport: Viewport): LayoutEditor {
    this.viewport = viewport;
    return (this.editor = new LayoutEditor(this.model, viewport));
  }

  get extent(): Extent {
    const { extent, layout } = this.model.drawn.visible;
    const backdrop = this.image
      ? boxOfImage(this.image, layout.bounds)
      : (layout.bounds ?? layout.scene.edge ?? (this.art && extentOfArt(this.art)));
    return toExtent(backdrop ? union(extent, backdrop) : extent);
  }

  /** Labels in fractions of their image, as YOLO's are, take on its shape. */
  get aspect(): number {
    const { image, model } = this;
    const { bounds } = model.field.layout;
    const isInFractions = bounds?.right === ONE && bounds.bottom === ONE;
    return image && isInFractions && model.readOnlyReason
      ? image.naturalHeight / image.naturalWidth
      : 1;
  }

  draw(frame: Frame): void {
    const { image, art, model } = this;
    this.painter.paint(frame, { image, art: model.state.showsArt ? art : undefined });
  }

  press(pointer: Pointer): Gesture | undefined {
    return this.editor?.press(pointer);
  }

  hover(pointer: Pointer | undefined): void {
    if (pointer && this.editor) this.viewport?.setCursor(this.editor.hover(pointer));
    else this.model.point(undefined);
  }

  key(event: KeyboardEvent): boolean {
    return this.editor?.key(event) ?? false;
  }
}
