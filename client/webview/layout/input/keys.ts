// The keys of a layout. They can do all that the mouse can.
import { furthestResize } from '../../../../core/edits/layout';
import { boxOf, ONE, translate, type Box, type Exact } from '../../../../core/geometry';
import { NO_OFFSET, resizeBy, roundStep, roundTo } from '../../../../core/layout/arranging';
import type { Offset, Rearrangement } from '../../../../core/layout/arranging';
import { historyStepOf, isChord, letterOf } from '../../controls/keys';
import { ARROWS, cameraCommandFor } from '../../viewport/input';
import { deleteObjects } from '../delete-objects';
import type { LayoutEditor } from '../editor';
import { TOOLS, toolsFor } from '../tools';
import { gridStep, lengthOf, toExtent, toOffset } from '../units';
import type { Command } from './queue';

const LARGE_STEP = 10;
const NEW_BOX_PIXELS = 40;

export const KEY_INSTRUCTIONS =
  'Page Down and Page Up select the next and previous rectangle; with Shift they add it. ' +
  'The arrows move the selection, with Shift ten times as far, and with Alt they resize it. ' +
  'Delete removes it, and Control D duplicates it. With the draw or probe tool, Enter adds a new one. ' +
  'F8 goes to the next problem.';

/** Returns what a key does. Only the command may read the selection, which earlier keys may change. */
export function commandFor(editor: LayoutEditor, event: KeyboardEvent): Command | undefined {
  const { model, actions, problems, view } = editor;
  const { key, shiftKey, altKey } = event;
  if (event.ctrlKey || event.metaKey) return isChord(event) ? chordFor(editor, event) : undefined;
  const arrow = ARROWS[key];
  if (arrow) return () => nudge(editor, arrow, event);
  if (altKey) return undefined;
  switch (key) {
    case 'PageDown':
    case 'PageUp':
      return () => selectNext(editor, key === 'PageUp' ? -1 : 1, shiftKey);
    case 'Delete':
    case 'Backspace':
      return () => deleteSelection(editor);
    case 'Enter':
      return () => addAtCenter(editor);
    case 'Escape':
      return () => actions.selectRects([]);
    case 'F8':
      return () => problems.stepAcrossFields(shiftKey ? -1 : 1);
  }
  const tool = toolsFor(model).find((it) => TOOLS[it].key === letterOf(event));
  return tool ? () => actions.pickTool(tool) : cameraCommandFor(view, event);
}

function chordFor(editor: LayoutEditor, event: KeyboardEvent): Command | undefined {
  const { model, actions, lines } = editor;
  const step = historyStepOf(event);
  if (step) return () => actions.stepHistory(step);
  if (event.shiftKey) return undefined;
  // On a Mac, Cmd+Backspace is Delete.
  if (event.metaKey && event.key === 'Backspace') return () => deleteSelection(editor);
  if (letterOf(event) === 'D') return () => lines.duplicate();
  if (letterOf(event) !== 'A') return undefined;
  return () =>
    actions.selectRects(model.visible.rectsIn(model.visible.extent).sort((a, b) => a - b));
}

function selectNext(
  { model, actions, view }: LayoutEditor,
  direction: 1 | -1,
  isAdding: boolean,
): void {
  const { rects } = model.visible.layout;
  const selected = [...model.state.selection.rects];
  let n = selected.at(-1) ?? (direction > 0 ? -1 : 0);
  for (let tried = 0; tried < rects.count; tried++) {
    n = (n + direction + rects.count) % rects.count;
    if (!rects.hasBox(n) || !model.visible.isShown(n)) continue;
    actions.selectRects([...(isAdding ? selected.filter((other) => other !== n) : []), n]);
    view.reveal(toExtent(rects.box(n)));
    return;
  }
}

/** Moves or resizes the selection or the probe. With neither, it pans. */
async function nudge(
  editor: LayoutEditor,
  [dx, dy]: readonly [number, number],
  event: KeyboardEvent,
): Promise<void> {
  const { model, actions, view } = editor;
  const step = keyStep(editor) * (event.shiftKey ? LARGE_STEP : 1);
  const by = { x: dx * step, y: dy * step };
  const { probe } = model;
  if (model.state.selection.rects.size > 0) {
    const rearrangement = event.altKey ? resized(editor, by) : moved(editor, by);
    if (rearrangement) await actions.rearrange(rearrangement);
    actions.keepSelectionInSight();
  } else if (probe) {
    await actions.reshapeProbe(event.altKey ? stretched(probe, by) : translate(probe, by.x, by.y));
  } else cameraCommandFor(view, event)?.();
}

function moved({ model, actions }: LayoutEditor, by: Offset): Rearrangement | undefined {
  const move = actions.startMove();
  return move?.by(model.state.tool === 'slide' ? move.slide(NO_OFFSET, by) : by);
}

function resized(editor: LayoutEditor, by: Offset): Rearrangement | undefined {
  const { document, field, state, unit } = editor.model;
  if (!editor.actions.mayEdit()) return undefined;
  const resize = (pull: Offset): Rearrangement =>
    resizeBy(field.layout, state.selection.rects, ['right', 'bottom'], pull, keyStep(editor));
  return resize(state.tool === 'slide' ? furthestResize(document, field, resize, by, unit) : by);
}

/** Puts a new rectangle or probe in the middle of the view. A probe that is there is written. */
async function addAtCenter({ model, actions, lines, view }: LayoutEditor): Promise<void> {
  const { center, scale } = view.currentView();
  const side = Math.max(roundStep(lengthOf(NEW_BOX_PIXELS, scale)), model.unit);
  const { x, y } = toOffset(center);
  const [left, top] = [x, y].map((it) => roundTo(it - side / 2, gridStep(scale, model.unit)));
  const box = boxOf(left, top, side, side);
  if (model.state.tool === 'draw') await lines.addRect(box);
  else if (model.state.probe) await lines.keepProbe();
  else if (model.state.tool === 'probe') actions.setProbe(box);
}

/** 1, or a square of the grid where that is finer. */
function keyStep({ model, view }: LayoutEditor): Exact {
  return Math.min(gridStep(view.currentView().scale, model.unit), ONE);
}

function stretched({ left, top, right, bottom }: Box, by: Offset): Box {
  return { left, top, right: Math.max(right + by.x, left), bottom: Math.max(bottom + by.y, top) };
}

function deleteSelection(editor: LayoutEditor): Promise<void> {
  return editor.model.document.rects ? editor.lines.deleteSelection() : deleteObjects(editor);
}
