import type { TextEdit } from 'vscode-languageserver-types';
import { counted } from '../../../core/findings/prose';
import type { Box } from '../../../core/geometry/box';
import { addBoxLine, isWritable, removeStatements } from '../../../core/ide/rect-edits';
import { planBoxes, planProbe } from '../../../core/edits';
import { withDescendants, type Rearrangement } from '../../../core/layout/arranging/rearrangement';
import type { HistoryStep } from '../../messages';
import { describeProbe, describeRects } from './descriptions';
import { Selection } from './selection';
import { TOOLS } from './tools';
import type { Tool, Workbench } from './workbench';

/** What the mouse, the keys and the buttons do to a layout. Each says how it went. */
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
    this.queue = this.queue.then(action).finally(() => this.queued--);
  }

  /** Selects rectangles, and shows the line of the last. */
  select(numbers: Iterable<number>): void {
    this.selectLines(Selection.ofRects(this.bench.placed, numbers).lines);
  }

  selectLines(lines: readonly number[]): void {
    const { bench } = this;
    bench.set({ selection: new Selection(bench.placed, lines), probe: undefined });
    const last = lines.at(-1);
    if (last !== undefined) bench.host.reveal(last);
    this.announce();
  }

  setProbe(probe: Box): void {
    this.bench.set({ probe, selection: new Selection(this.bench.placed, []), draft: undefined });
    this.announce();
  }

  async rearrange(rearrangement: Rearrangement): Promise<void> {
    const { bench } = this;
    const moved = [...rearrangement.moved];
    bench.set({ draft: { rearrangement } });
    const plan = planBoxes(
      bench.document,
      bench.placed,
      new Map(moved.map((n) => [n, rearrangement.box(n)])),
    );
    if ('refusal' in plan) {
      bench.set({ draft: undefined });
      bench.complain(`Nothing was done. ${plan.refusal}`);
    } else if (await this.edit(plan.edits, [])) {
      this.announce(plan.edits.length === 0 ? 'Not moved. ' : '');
    }
  }

  /** Changes the selected `probe` line. */
  async reshapeProbe(reshaped: (box: Box) => Box): Promise<void> {
    const { placed, state } = this.bench;
    const { probe } = state.selection;
    if (!probe) return;
    const box = reshaped(probe.box);
    const plan = planProbe(this.bench.document, placed, probe, box);
    if ('refusal' in plan) this.bench.complain(`Nothing was done. ${plan.refusal}`);
    else if (await this.edit(plan.edits, [])) this.announce();
  }

  /** It goes on the layer of the selection, or else on the last that is shown. */
  async addRect(box: Box): Promise<void> {
    const { bench } = this;
    const { rects, layers } = bench.layout;
    const selected = [...bench.state.selection.rects].at(-1);
    const layer = selected === undefined ? undefined : layers.of(selected);
    const isNeighbour = (n: number): boolean =>
      layer === undefined ? bench.isShown(n) : layers.of(n) === layer;
    let last = rects.count - 1;
    while (last >= 0 && !isNeighbour(last)) last--;
    const isAnywhere = last < 0 || (layer === undefined && bench.state.hiddenLayers.length === 0);
    await this.addLine(
      'rect',
      box,
      isAnywhere ? this.lastLine('rect') : bench.placed.origins.line(last),
    );
  }

  async keepProbe(): Promise<void> {
    const { probe } = this.bench.state;
    if (probe) await this.addLine('probe', probe, this.lastLine('probe'));
  }

  /** Children go with their parent, as they could not stay in one that is gone. */
  async deleteSelection(): Promise<void> {
    const { layout, placed, state, host } = this.bench;
    const { probe, rects } = state.selection;
    const family = [...withDescendants(layout, rects)];
    const lines = probe ? [probe.line] : [...new Set(family.map((n) => placed.origins.line(n)))];
    if (lines.length === 0 || !(await this.edit(removeStatements(placed, lines), []))) return;
    this.bench.set({ selection: new Selection(this.bench.placed, []) });
    const rectangles =
      family.length === 1 ? layout.rects.title(family[0]) : counted(family.length, 'rectangle');
    host.announce(`Deleted ${probe ? 'the probe' : rectangles}.`);
  }

  private async addLine(keyword: 'rect' | 'probe', box: Box, below: number): Promise<void> {
    const { bench } = this;
    const { placed, document } = bench;
    const edit = addBoxLine(placed, below, keyword, box, document.source.lineEnd);
    if (!(await this.edit([edit], [box]))) return;
    const line = placed.firstLine + below + 1;
    bench.set({ selection: new Selection(bench.placed, [line]), probe: undefined });
    bench.host.reveal(line);
    this.announce('Added ');
  }

  pickTool(tool: Tool): void {
    this.bench.set({ tool });
    this.bench.host.announce(`${TOOLS[tool].label} tool.`);
  }

  stepHistory(step: HistoryStep): void {
    const { host } = this.bench;
    this.inTurn(() => {
      host.history(step);
      host.announce(step === 'undo' ? 'Undo.' : 'Redo.');
    });
  }

  /** The field's last line that a new one of this kind should follow. */
  private lastLine(keyword: 'rect' | 'probe'): number {
    const { rectLines: rects, statements } = this.bench.placed.field;
    const above = statements.findLast(
      ({ statement }) => keyword === 'probe' || statement.kind === 'layer',
    );
    const lastRect = rects.count > 0 ? rects.line(rects.count - 1) : 0;
    return Math.max(lastRect, above?.line ?? 0) || (statements.at(-1)?.line ?? 0);
  }

  private async edit(edits: readonly TextEdit[], boxes: readonly Box[]): Promise<boolean> {
    const { host, document, state } = this.bench;
    const isInRange = boxes.every(isWritable);
    const isDone = isInRange && (edits.length === 0 || (await host.edit(document, edits)));
    if (this.bench.state.draft === state.draft) this.bench.set({ draft: undefined });
    if (isDone) return true;
    this.bench.complain(
      isInRange
        ? 'Nothing was done: the text has changed, or is read-only.'
        : 'Nothing was done: a number would be past ±1,000,000,000.',
    );
    return false;
  }

  private announce(prefix = ''): void {
    const { host, layout, probe, shown, state } = this.bench;
    const { rects } = state.selection;
    if (probe) host.announce(`${prefix}${describeProbe(layout, probe)}.`);
    else if (rects.size > 0) host.announce(`${prefix}${describeRects(shown, rects)}.`);
    else host.announce('Nothing selected.');
  }
}
