import { useLayoutEffect } from 'preact/hooks';
import { consume, historyStepOf, isChord, letterOf } from '../../controls/keys';
import type { Actions } from '../actions';
import type { FindingCursor } from '../panels/finding-list';
import { TOOL_NAMES, TOOLS } from '../tools';

/** The keys that work wherever in the view the focus is. */
export function useShortcuts(actions: Actions, findings: FindingCursor): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { target, key, shiftKey } = event;
      if (target instanceof Element && target.matches('select, input[type=search]')) return;
      const step = isChord(event) && historyStepOf(event);
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      const tool = TOOL_NAMES.find((it) => isPlain && TOOLS[it].key === letterOf(event));
      if (step) actions.stepHistory(step);
      else if (tool) actions.pickTool(tool);
      else if (key === 'F8' && isPlain) findings.step(shiftKey ? -1 : 1);
      else return;
      consume(event);
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
