import type { TextEdit } from 'vscode-languageserver-types';
import { planProbe, planValue } from '../../../core/edits';
import { isComputed, Move, planKeepRoute, planRearrangement } from '../../../core/edits/layout';
import {
  boxOf,
  formatExact,
  isSameBox,
  numbersOf,
  type Box,
  type Exact,
} from '../../../core/geometry';
import { Rearrangement } from '../../../core/layout/arranging';
import type { Refusal } from '../../../core/scene';
import type { HistoryStep } from '../../messages';
import { stepHistory } from '../host';
import type { Viewport } from '../viewport/viewport';
import { describeNeighbours, describeProbe, describeSelection } from './descriptions';
import type { Draft, LayoutModel } from './model';
import { Selection } from './selection';
import { TOOLS, type Tool } from './tools';
import { toExtent } from './units';

/** The part of a viewport that the editor steers. */
export type View = Pick<
  Viewport,
  'currentView' | 'fit' | 'keepInSight' | 'panBy' | 'reveal' | 'zoomBy'
>;

/** In the order of `numbersOf`. */
export const BOX_NUMBERS = ['Left', 'Top', 'Width', 'Height'];

/** Another tool's file is read again for each frame of such a drag, so it must be small. */
const MAX_REREAD_CHARACTERS = 200_000;

/** The actions that change the view of a layout, or its numbers. Each announces its result. */
export class Actions {
  constructor(
    private readonly model: LayoutModel,
    private readonly view: View,
  ) {}

  selectRects(numbers: Iterable<number>): void {
    this.select(Selection.ofRects(this.model.visible, numbers));
  }

  /** Also moves the text editor's cursor to what was selected last. */
  select(selection: Selection, prefix = ''): void {
    const { model } = this;
    model.set({ selection, probe: selection.isEmpty ? undefined : model.state.probe });
    const [anchor, n] = [selection.anchors.at(-1), [...selection.rects].at(-1)];
    const place = n === undefined || model.rectsFile ? undefined : model.field.origins.place(n);
    if (anchor) model.host.reveal(place?.line ?? anchor.line, place?.start);
    this.announce(prefix);
  }

  keepSelectionInSight(): void {
    const { box } = this.model.state.selection;
    if (box) this.view.keepInSight(toExtent(box));
  }

  setProbe(probe: Box): void {
    this.model.set({ probe, selection: new Selection(this.model.visible), draft: undefined });
    this.announce();
  }

  pickTool(tool: Tool): void {
    this.model.set({ tool });
    this.model.host.announce(`${TOOLS[tool].label} tool.`);
  }

  /** Undoes or redoes a step, and selects the lines that this brings back. */
  async stepHistory(step: HistoryStep): Promise<void> {
    const { model } = this;
    if (!this.mayEdit()) return;
    const before = model.rectsFile;
    await stepHistory(model.host, step);
    const after = model.rectsFile;
    const selection = before && after && Selection.ofAddedLines(model.visible, before, after);
    if (selection?.isEmpty === false) model.set({ selection });
  }

  /** Returns whether the file and these rectangles can be edited, and otherwise shows why not. */
  mayEdit(numbers: Iterable<number> = []): boolean {
    const { model } = this;
    const { layout, isShown } = model.visible;
    const hidden = [...numbers].find((n) => !isShown(n));
    const reason =
      hidden === undefined
        ? model.readOnlyReason
        : `Nothing was done: ${layout.rects.title(hidden)} would change too, and its layer is hidden.`;
    if (reason !== undefined) model.refuse(reason);
    return reason === undefined;
  }

  /** Starts to move the selection by the rectangle `held`, unless it cannot be edited. */
  startMove(held?: number): Move | undefined {
    const { document, field, state, unit } = this.model;
    const move = new Move(document, field, heldFirst(state.selection.rects, held), unit);
    return this.mayEdit(move.rewritten) ? move : undefined;
  }

  /** Shows a drag. Where it could not be dropped, the picture keeps the last valid position. */
  preview(rearrangement: Rearrangement, guides: Draft['guides']): void {
    const { model } = this;
    const { document, field, state } = model;
    if (!this.needsPlan) model.set({ draft: { rearrangement, guides } });
    else if (state.draft?.rearrangement?.isSameAs(rearrangement) && !model.refusal) return;
    else {
      const plan = planRearrangement(document, field, rearrangement);
      if ('refusal' in plan) model.refuse(plan.refusal);
      else model.set({ draft: { rearrangement, guides, plan } });
    }
  }

  async rearrange(rearrangement: Rearrangement): Promise<void> {
    const { document, field } = this.model;
    const plan = planRearrangement(document, field, rearrangement);
    if (!('refusal' in plan)) {
      this.model.set({ draft: { rearrangement, plan: this.needsPlan ? plan : undefined } });
      if (this.model.state.tool === 'slide') this.model.routes.noteSlide(rearrangement);
    }
    const isUnchanged = 'edits' in plan && plan.edits.length === 0;
    if (await this.write(plan)) this.announce(isUnchanged ? 'Not moved. ' : '');
  }

  /** Sets one of the `BOX_NUMBERS` of the selected rectangle, or else of the probe. */
  async setNumber(slot: number, value: Exact | undefined): Promise<void> {
    const { model } = this;
    const { rects, box = model.probe } = model.state.selection;
    if (!box || rects.size > 1) return;
    const isSize = slot >= 2;
    if (value === undefined || (isSize && value < Math.min(rects.size, 1))) {
      model.refuse(
        `Nothing was done. ${BOX_NUMBERS[slot]} needs a ${isSize ? 'positive ' : ''}number, such as 2.5.`,
      );
      return;
    }
    const [left, top, width, height] = numbersOf(box).with(slot, value);
    const wanted = boxOf(left, top, width, height);
    if (isSameBox(wanted, box)) return;
    if (rects.size === 0) await this.reshapeProbe(wanted);
    else if (!isSize) {
      const move = this.startMove();
      if (move) await this.rearrange(move.by({ x: left - box.left, y: top - box.top }));
    } else if (this.mayEdit()) {
      const shift = {
        left: 0,
        top: 0,
        right: wanted.right - box.right,
        bottom: wanted.bottom - box.bottom,
      };
      await this.rearrange(new Rearrangement(model.field.layout, rects, shift));
    }
  }

  /** Changes the probe that is shown, whether or not it is a line of the text. */
  async reshapeProbe(box: Box): Promise<void> {
    const { model } = this;
    const { rectsFile: file, state } = model;
    const { probe } = state.selection;
    if (state.probe) model.set({ probe: box, draft: undefined });
    else if (!file || !probe) return;
    else if (!(await this.write(planProbe(file.document, file.field, probe, box)))) return;
    this.announce();
  }

  /** Shows the layout as it would be with another number for a `let`. */
  previewValue(name: string, value: Exact): void {
    const { model } = this;
    const file = model.rectsFile;
    const plan = file && planValue(file.document, file.field, name, value);
    if (plan && 'refusal' in plan) model.refuse(plan.refusal);
    else model.set({ draft: { plan, values: plan?.document.valuesSeenBy(plan.field) } });
  }

  async setValue(name: string, value: Exact): Promise<void> {
    const { rectsFile: file, host } = this.model;
    if (file && (await this.write(planValue(file.document, file.field, name, value)))) {
      host.announce(`${name} is ${formatExact(value)}.`);
    }
  }

  /** Writes the last slides as a `route` line. */
  async keepRoute(): Promise<void> {
    const { rectsFile: file, routes, host } = this.model;
    const { offer } = routes;
    if (file && offer && (await this.write(planKeepRoute(file.document, file.field, offer)))) {
      host.announce(`Added ${offer.line}.`);
    }
  }

  /** Applies a plan's edits, or shows why not. Either way, the draft ends. */
  async write(plan: { readonly edits: readonly TextEdit[] } | Refusal): Promise<boolean> {
    const { model } = this;
    const { host, document, state } = model;
    const isDone =
      'edits' in plan && (plan.edits.length === 0 || (await host.edit(document, plan.edits)));
    if (model.state.draft === state.draft) model.set({ draft: undefined });
    if (isDone) return true;
    const reason = 'refusal' in plan ? plan.refusal : 'The text has changed, or is read-only.';
    model.refuse(`Nothing was done. ${reason}`);
    return false;
  }

  /** Whether the picture of a drag needs the edited layout, because formulas or routes follow it. */
  private get needsPlan(): boolean {
    const { document, field } = this.model;
    if (field.layout.scene.rules.routes.length === 0) return isComputed(field);
    return document.rects !== undefined || document.text.length <= MAX_REREAD_CHARACTERS;
  }

  private announce(prefix = ''): void {
    const { host, probe, drawn } = this.model;
    const { shown, selection } = drawn;
    if (selection.rects.size > 0) {
      const sentences = [`${describeSelection(this.model)}.`, describeNeighbours(drawn)];
      host.announce(prefix + sentences.join(' ').trimEnd());
    } else if (probe) host.announce(`${prefix}${describeProbe(shown.layout, probe)}.`);
    else host.announce('Nothing selected.');
  }
}

/** Of the copies of a line, the first in this set is the one that lands where it is dropped. */
export function heldFirst(
  rects: ReadonlySet<number>,
  held: number | undefined,
): ReadonlySet<number> {
  return held === undefined ? rects : new Set([held, ...rects]);
}
