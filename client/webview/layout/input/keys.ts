import { boxOf, ONE, translate, type Box, type Exact } from '../../../../core/geometry';
import {
  NO_OFFSET,
  resizeBy,
  roundStep,
  roundTo,
  type Offset,
} from '../../../../core/layout/arranging';
import { letterOf } from '../../controls/keys';
import { ARROWS } from '../../viewport/input';
import type { Viewport } from '../../viewport/viewport';
import type { Actions } from '../actions';
import type { LineActions } from '../line-actions';
import { gridStep, lengthOf, toExtent, toOffset } from '../units';
import type { Workbench } from '../workbench';

const LARGE_STEP = 10;
const NEW_BOX_PIXELS = 40;

export const KEY_INSTRUCTIONS =
  'Page Down and Page Up select the next and previous rectangle; with Shift they add it. ' +
  'The arrows move the selection, with Shift ten times as far, and with Alt they resize it. ' +
  'Delete removes it, and Control D duplicates it. With the draw or probe tool, Enter puts down a new one. ' +
  'F8 goes to the next problem.';

/** The keys of a layout's canvas. With them, all that the mouse does can be done. */
export class Keys {
  constructor(
    private readonly bench: Workbench,
    private readonly actions: Actions,
    private readonly lines: LineActions,
    private readonly viewport: Viewport,
  ) {}

  /** True if the key meant something. */
  handle(event: KeyboardEvent): boolean {
    const { bench, actions, lines } = this;
    const { key, shiftKey } = event;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey) {
      const letter = shiftKey || event.altKey ? undefined : letterOf(event);
      const { visible } = bench;
      if (letter === 'A')
        actions.selectRects(visible.rectsIn(visible.extent).sort((a, b) => a - b));
      else if (letter === 'D') actions.inTurn(() => lines.duplicate());
      else return false;
    } else if (arrow) return this.nudge(arrow, event);
    else if (key === 'PageDown' || key === 'PageUp') this.step(key === 'PageUp' ? -1 : 1, shiftKey);
    else if (key === 'Delete' || key === 'Backspace') actions.inTurn(() => lines.deleteSelection());
    else if (key === 'Enter') actions.inTurn(() => this.putDown());
    else if (key === 'Escape') actions.selectRects([]);
    else return false;
    return true;
  }

  private step(direction: 1 | -1, isAdding: boolean): void {
    const { bench } = this;
    const { rects } = bench.visible.layout;
    const selected = [...bench.state.selection.rects];
    let n = selected.at(-1) ?? (direction > 0 ? -1 : 0);
    for (let tried = 0; tried < rects.count; tried++) {
      n = (n + direction + rects.count) % rects.count;
      if (!rects.hasBox(n) || !bench.visible.isShown(n)) continue;
      this.actions.selectRects([...(isAdding ? selected.filter((other) => other !== n) : []), n]);
      this.viewport.reveal(toExtent(rects.box(n)));
      return;
    }
  }

  private nudge([dx, dy]: readonly [number, number], event: KeyboardEvent): boolean {
    const { bench, actions } = this;
    const { probe, selection } = bench.state;
    const step = this.keyStep() * (event.shiftKey ? LARGE_STEP : 1);
    const by = { x: dx * step, y: dy * step };
    const nudged = (box: Box): Box =>
      event.altKey ? stretched(box, by) : translate(box, by.x, by.y);
    // A key that is held down must not run ahead of the text.
    if (event.repeat && actions.isBusy) return true;
    if (selection.rects.size > 0) actions.inTurn(() => this.rearrange(by, event.altKey));
    else if (probe) actions.setProbe(nudged(probe));
    else if (selection.probe) actions.inTurn(() => actions.reshapeProbe(nudged));
    else return false;
    return true;
  }

  private async rearrange(by: Offset, isResizing: boolean): Promise<void> {
    const { bench, actions } = this;
    const { tool, selection } = bench.state;
    if (isResizing) {
      const { layout } = bench.visible;
      const resized = resizeBy(layout, selection.rects, ['right', 'bottom'], by, this.keyStep());
      if (actions.mayEdit()) await actions.rearrange(resized);
    } else {
      const move = actions.startMove();
      if (move) await actions.rearrange(move.by(tool === 'slide' ? move.slide(NO_OFFSET, by) : by));
    }
    const { box } = bench.state.selection;
    if (box) this.viewport.keepInSight(toExtent(box));
  }

  /** A new rectangle or probe in the middle of the view. A probe that is there is kept. */
  private async putDown(): Promise<void> {
    const { bench, actions } = this;
    const { center, scale } = this.viewport.currentView();
    const side = Math.max(roundStep(lengthOf(NEW_BOX_PIXELS, scale)), bench.unit);
    const { x, y } = toOffset(center);
    const [left, top] = [x, y].map((it) => roundTo(it - side / 2, gridStep(scale, bench.unit)));
    const box = boxOf(left, top, side, side);
    if (bench.state.probe) await this.lines.keepProbe();
    else if (bench.state.tool === 'draw') await this.lines.addRect(box);
    else if (bench.state.tool === 'probe') actions.setProbe(box);
  }

  /** 1, or a square of the grid where that is finer. */
  private keyStep(): Exact {
    return Math.min(gridStep(this.viewport.camera.scale, this.bench.unit), ONE);
  }
}

function stretched({ left, top, right, bottom }: Box, by: Offset): Box {
  return { left, top, right: Math.max(right + by.x, left), bottom: Math.max(bottom + by.y, top) };
}
