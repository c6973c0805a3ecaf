import { historyStepOf, isChord, isTyping, letterOf, usePageKeys } from '../../controls/keys';
import type { Viewport } from '../../viewport/viewport';
import type { Actions } from '../actions';
import type { DiagnosticCursor } from '../panels/diagnostic-cursor';
import { TOOLS } from '../tools';
import type { Tool } from '../workbench';

/** Makes the keys work wherever in the page the focus is, unless the control there needs them. */
export function useShortcuts(
  actions: Actions,
  tools: readonly Tool[],
  diagnostics: DiagnosticCursor,
  viewport: Viewport,
): void {
  usePageKeys((event) => {
    const { key, shiftKey, target } = event;
    const step = isChord(event) && historyStepOf(event);
    const isSearching =
      target instanceof HTMLInputElement && target.type === 'search' && target.value !== '';
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const tool = tools.find((it) => isPlain && TOOLS[it].key === letterOf(event));
    if (step && !isSearching) actions.stepHistory(step);
    else if (key === 'F8' && isPlain) diagnostics.step(shiftKey ? -1 : 1);
    else if (isControlsOwn(event)) return false;
    else if (tool) actions.pickTool(tool);
    else return !(target instanceof HTMLCanvasElement) && viewport.pressKey(event);
    return true;
  });
}

function isControlsOwn(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (isTyping(event)) return true;
  if (target instanceof HTMLSelectElement) return !isChord(event);
  // Delete on a slider must not reach a selection that the user has long forgotten.
  if (target instanceof HTMLInputElement && target.type === 'range') return key.length > 1;
  return key === 'Enter' && target instanceof HTMLButtonElement;
}
