import { grow, ONE, type Box, type Exact } from '../../../core/geometry';
import type { Direction } from '../host';
import { type Actions, type View } from './actions';
import type { LayoutModel } from './model';
import { ProblemList, type Problem } from './problem-list';
import { Selection } from './selection';
import { toExtent } from './units';

/** Going to a problem zooms in until its rectangles are at least this many pixels long. */
const LEGIBLE_PIXELS = 24;
/** Among a map's art, an object must be larger to be noticed. */
const LEGIBLE_PIXELS_IN_MAP = 64;
const DEFAULT_CELL = 16 * ONE;
const MAX_SIZE_RATIO = 8;

interface Position {
  readonly list?: ProblemList;
  readonly index: number;
}

/** The problems of the layout that is drawn, and the user's position among them. */
export class Problems {
  private cached: ProblemList | undefined;
  private position: Position;

  constructor(
    private readonly model: LayoutModel,
    private readonly actions: Actions,
    private readonly view: View,
  ) {
    const saved = model.host.load('problem') as { index: number; message: string } | undefined;
    const isStillThere = saved && this.list.at(saved.index)?.message === saved.message;
    this.position = { list: isStillThere ? this.list : undefined, index: saved?.index ?? 0 };
  }

  get list(): ProblemList {
    const { document, visible } = this.model.drawn;
    if (!this.cached?.isFor(visible.field))
      this.cached = new ProblemList(document, visible.field, this.model.host.isAccepted);
    return this.cached;
  }

  /** The index of the current problem. It is -1 before the first step, and after an edit. */
  get current(): number {
    return this.position.list === this.list ? this.position.index : -1;
  }

  /** Goes to the next or previous problem of this field, and wraps around at the ends. */
  step(direction: Direction): void {
    const index = this.indexAfter(direction);
    if (index === undefined) this.enter(direction);
    else this.goTo(index);
  }

  /** As `step`, but in a label set or a map the last problem leads on to the next image or level. */
  stepAcrossFields(direction: Direction): Promise<void> | undefined {
    const { host, visible } = this.model;
    if (!host.leaveField || this.indexAfter(direction) !== undefined) {
      this.step(direction);
      return undefined;
    }
    // A Delete that was typed ahead is meant for the next image, and must not act on this one.
    this.model.set({ selection: new Selection(visible) });
    return host.leaveField(direction).then((hasLeft) => {
      if (!hasLeft) this.enter(direction);
    });
  }

  /** Goes to the first problem, or with -1 to the last. */
  enter(direction: Direction): void {
    this.goTo(direction > 0 ? 0 : Math.max(this.list.take(Infinity).length - 1, 0));
  }

  goTo(index: number): void {
    const { list, model } = this;
    const problem = list.at(index);
    if (!problem) {
      model.host.announce('No problems.');
      return;
    }
    this.position = { list, index };
    model.host.save('problem', { index, message: problem.message });
    const note = this.showLayersOf(problem) ? ' Its layer was hidden, and is now shown.' : '';
    this.select(problem);
    model.host.announce(`Problem ${index + 1}: ${problem.message}${note}`);
  }

  private indexAfter(direction: Direction): number | undefined {
    const { current, position } = this;
    // An edit has most likely fixed the current problem, so the next one now has its index.
    const wanted = current < 0 ? position.index - Number(direction < 0) : current + direction;
    return wanted >= 0 && this.list.at(wanted) ? wanted : undefined;
  }

  private showLayersOf({ about }: Problem): boolean {
    const { visible, state } = this.model;
    if (typeof about === 'number' || about.every(visible.isShown)) return false;
    const needed = new Set<number | undefined>(about.map((n) => visible.layout.layers.of(n)));
    const hiddenLayers = state.hiddenLayers.filter((it) => !needed.has(visible.layerNamed(it)));
    this.model.set({ hiddenLayers });
    return true;
  }

  private select({ about }: Problem): void {
    const { model, actions } = this;
    model.set({ probe: undefined });
    if (typeof about !== 'number') actions.selectRects(about.toReversed());
    else if (model.rectsFile) actions.select(new Selection(model.visible, [{ line: about }]));
    else model.host.reveal(about);
    const box = this.focusOfSelection();
    if (box) this.view.reveal(toExtent(box), model.art ? LEGIBLE_PIXELS_IN_MAP : LEGIBLE_PIXELS);
  }

  /** In a map, a small object is the focus even if it lies in a huge one. A point gets some room. */
  private focusOfSelection(): Box | undefined {
    const { art, state, visible } = this.model;
    const { box, rects } = state.selection;
    if (!box || !art) return box;
    const cell = art.grid?.width ?? DEFAULT_CELL;
    const sideOf = (it: Box): Exact => Math.max(it.right - it.left, it.bottom - it.top);
    const smallest = [...rects]
      .map((n) => visible.layout.rects.box(n))
      .reduce((least, it) => (sideOf(it) < sideOf(least) ? it : least), box);
    const focus = sideOf(box) > MAX_SIZE_RATIO * Math.max(sideOf(smallest), cell) ? smallest : box;
    return sideOf(focus) < cell ? grow(focus, (cell - sideOf(focus)) / 2) : focus;
  }
}
