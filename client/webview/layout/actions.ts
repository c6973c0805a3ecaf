import { planProbe, planValue, type RangeEdit } from '../../../core/edits';
import { isComputed, Move, planRearrangement } from '../../../core/edits/layout';
import { formatExact, type Box, type Exact } from '../../../core/geometry';
import type { Rearrangement } from '../../../core/layout/arranging';
import type { Refusal } from '../../../core/scene';
import type { HistoryStep } from '../../messages';
import { stepHistory } from '../host';
import { describeNeighbours, describeProbe, describeRects } from './descriptions';
import { Selection } from './selection';
import { TOOLS } from './tools';
import type { Draft, Tool, Workbench } from './workbench';

/** What the mouse, the keys and the buttons do to a layout's view and numbers. Each says how it went. */
export class Actions {
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;

  constructor(private readonly bench: Workbench) {}

  get isBusy(): boolean {
    return this.queued > 0;
  }

  /** Runs an action once the edits before it have arrived, so that quick key presses all count. */
  inTurn(action: () => Promise<void> | void): void {
    this.queued++;
    this.queue = this.queue
      .then(action)
      .catch(reportError)
      .finally(() => this.queued--);
  }

  /** Has later actions wait for an edit that is under way. A drop must not wait, or its text may be gone. */
  waitFor(edit: Promise<void>): void {
    this.inTurn(() => edit);
  }

  selectRects(numbers: Iterable<number>): void {
    this.select(Selection.ofRects(this.bench.visible, numbers));
  }

  /** Shows the last of it in the text, too. */
  select(selection: Selection, prefix = ''): void {
    const { bench } = this;
    bench.set({ selection, probe: undefined });
    const [anchor, n] = [selection.anchors.at(-1), [...selection.rects].at(-1)];
    const place = n === undefined || bench.written ? undefined : bench.placed.origins.place(n);
    if (anchor) bench.host.reveal(place?.line ?? anchor.line, place?.start);
    this.announce(prefix);
  }

  setProbe(probe: Box): void {
    this.bench.set({ probe, selection: new Selection(this.bench.visible), draft: undefined });
    this.announce();
  }

  pickTool(tool: Tool): void {
    this.bench.set({ tool });
    this.bench.host.announce(`${TOOLS[tool].label} tool.`);
  }

  stepHistory(step: HistoryStep): void {
    this.inTurn(() => (this.mayEdit() ? stepHistory(this.bench.host, step) : undefined));
  }

  /** Complains, unless the file can be edited, and so can these rectangles. */
  mayEdit(numbers: Iterable<number> = []): boolean {
    const { bench } = this;
    const { layout, isShown } = bench.visible;
    const hidden = [...numbers].find((n) => !isShown(n));
    const reason =
      hidden === undefined
        ? bench.readOnlyReason
        : `Nothing was done: ${layout.rects.title(hidden)} would change too, and its layer is hidden.`;
    if (reason !== undefined) bench.complain(reason);
    return reason === undefined;
  }

  /** The move of the selection by one of its rectangles, if it may be moved. */
  startMove(held?: number): Move | undefined {
    const { document, placed, state, unit } = this.bench;
    const move = new Move(document, placed, heldFirst(state.selection.rects, held), unit);
    return this.mayEdit(move.rewritten) ? move : undefined;
  }

  /** Shows a drag. Where it could not be dropped, the picture stays at the last place that it could. */
  preview(rearrangement: Rearrangement, guides: Draft['guides']): void {
    const { bench } = this;
    const { document, placed, state } = bench;
    if (!isComputed(placed)) bench.set({ draft: { rearrangement, guides } });
    else if (state.draft?.rearrangement?.isSameAs(rearrangement) && !bench.complaint) return;
    else {
      const plan = planRearrangement(document, placed, rearrangement);
      if ('refusal' in plan) bench.complain(plan.refusal);
      else bench.set({ draft: { rearrangement, guides, planned: plan.placed } });
    }
  }

  async rearrange(rearrangement: Rearrangement): Promise<void> {
    const { document, placed } = this.bench;
    const plan = planRearrangement(document, placed, rearrangement);
    if (!('refusal' in plan)) {
      const planned = isComputed(placed) ? plan.placed : undefined;
      this.bench.set({ draft: { rearrangement, planned } });
    }
    if (await this.write(plan))
      this.announce('edits' in plan && plan.edits.length === 0 ? 'Not moved. ' : '');
  }

  /** Changes the selected `probe` line. */
  async reshapeProbe(reshaped: (box: Box) => Box): Promise<void> {
    const { written, state } = this.bench;
    const { probe } = state.selection;
    if (!written || !probe) return;
    const plan = planProbe(written.document, written.placed, probe, reshaped(probe.box));
    if (await this.write(plan)) this.announce();
  }

  /** Shows the layout as it would be with another number for a `let`. */
  previewValue(name: string, value: Exact): void {
    const { bench } = this;
    const plan =
      bench.written && planValue(bench.written.document, bench.written.placed, name, value);
    if (plan && 'refusal' in plan) bench.complain(plan.refusal);
    else
      bench.set({
        draft: { planned: plan?.placed, values: plan?.document.valuesSeenBy(plan.placed) },
      });
  }

  async setValue(name: string, value: Exact): Promise<void> {
    const { written, host } = this.bench;
    if (written && (await this.write(planValue(written.document, written.placed, name, value)))) {
      host.announce(`${name} is ${formatExact(value)}.`);
    }
  }

  /** Makes a plan's edits, or says why not. Either way, the draft is over. */
  async write(plan: { readonly edits: readonly RangeEdit[] } | Refusal): Promise<boolean> {
    const { bench } = this;
    const { host, document, state } = bench;
    const isDone =
      'edits' in plan && (plan.edits.length === 0 || (await host.edit(document, plan.edits)));
    if (bench.state.draft === state.draft) bench.set({ draft: undefined });
    if (isDone) return true;
    const reason = 'refusal' in plan ? plan.refusal : 'The text has changed, or is read-only.';
    bench.complain(`Nothing was done. ${reason}`);
    return false;
  }

  private announce(prefix = ''): void {
    const { host, probe, drawn } = this.bench;
    const { shown, selection } = drawn;
    if (probe) host.announce(`${prefix}${describeProbe(shown.layout, probe)}.`);
    else if (selection.rects.size === 0) host.announce('Nothing selected.');
    else {
      const sentences = [`${describeRects(shown, selection.rects)}.`, describeNeighbours(drawn)];
      host.announce(prefix + sentences.join(' ').trimEnd());
    }
  }
}

/** Of the copies of a line, the first that is given is the one that lands where it is dropped. */
export function heldFirst(
  rects: ReadonlySet<number>,
  held: number | undefined,
): ReadonlySet<number> {
  return held === undefined ? rects : new Set([held, ...rects]);
}
