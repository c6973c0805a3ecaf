import drawIcon from '@vscode/codicons/src/icons/diff-added.svg';
import undoIcon from '@vscode/codicons/src/icons/discard.svg';
import nextIcon from '@vscode/codicons/src/icons/arrow-down.svg';
import previousIcon from '@vscode/codicons/src/icons/arrow-up.svg';
import selectIcon from '@vscode/codicons/src/icons/inspect.svg';
import listsIcon from '@vscode/codicons/src/icons/list-unordered.svg';
import panIcon from '@vscode/codicons/src/icons/move.svg';
import redoIcon from '@vscode/codicons/src/icons/redo.svg';
import slideIcon from '@vscode/codicons/src/icons/export.svg';
import probeIcon from '@vscode/codicons/src/icons/target.svg';
import deleteIcon from '@vscode/codicons/src/icons/trash.svg';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { HistoryStep } from '../../../messages';
import { Button, Group, Toolbar } from '../../controls/controls';
import type { Actions } from '../actions';
import type { Tool, Workbench } from '../workbench';
import type { FindingCursor } from './finding-list';

export const TOOLS: Record<Tool, { label: string; key: string; icon: string; hint: string }> = {
  select: {
    label: 'Select',
    key: 'V',
    icon: selectIcon,
    hint: 'Drag a rectangle to move it, or drag on the field to probe.',
  },
  slide: {
    label: 'Slide',
    key: 'S',
    icon: slideIcon,
    hint: 'Drag a rectangle: it stops at whatever it would overlap.',
  },
  draw: { label: 'Draw', key: 'R', icon: drawIcon, hint: 'Drag out a new rectangle.' },
  probe: { label: 'Probe', key: 'P', icon: probeIcon, hint: 'Drag out a box to see what it hits.' },
  pan: { label: 'Pan', key: 'H', icon: panIcon, hint: 'Drag to look around.' },
};

const TOOL_NAMES = Object.keys(TOOLS) as Tool[];

interface Props {
  readonly bench: Workbench;
  readonly actions: Actions;
  readonly findings: FindingCursor;
}

export function Tools({ bench, actions, findings }: Props): JSX.Element {
  const { tool: current, selection, showsLists } = bench.state;
  return (
    <Toolbar label="Layout">
      <div class="group tools" role="group" aria-label="Tools">
        {TOOL_NAMES.map((tool) => (
          <Button
            key={tool}
            icon={TOOLS[tool].icon}
            label={TOOLS[tool].label}
            showsLabel
            keys={TOOLS[tool].key}
            pressed={tool === current}
            onClick={() => pickTool(bench, tool)}
          />
        ))}
      </div>
      <Group label="Edit">
        <Button icon={undoIcon} label="Undo" onClick={() => stepHistory(bench, actions, 'undo')} />
        <Button icon={redoIcon} label="Redo" onClick={() => stepHistory(bench, actions, 'redo')} />
        <Button
          icon={deleteIcon}
          label="Delete"
          disabled={selection.rects.size === 0 && !selection.probe}
          onClick={() => actions.inTurn(() => actions.deleteSelection())}
        />
      </Group>
      <Group label="Findings">
        <Button
          icon={previousIcon}
          label="Previous finding"
          keys="Shift+F8"
          onClick={() => findings.step(-1)}
        />
        <Button icon={nextIcon} label="Next finding" keys="F8" onClick={() => findings.step(1)} />
        <Button
          icon={listsIcon}
          label="Findings and layers"
          pressed={showsLists}
          onClick={() => bench.set({ showsLists: !showsLists })}
        />
      </Group>
    </Toolbar>
  );
}

/** The keys that work wherever in the view the focus is. */
export function useShortcuts(bench: Workbench, actions: Actions, findings: FindingCursor): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { target, key, shiftKey } = event;
      if (target instanceof Element && target.matches('select, input[type=search]')) return;
      const step = historyStepOf(event);
      const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
      const tool = TOOL_NAMES.find((it) => isPlain && TOOLS[it].key === key.toUpperCase());
      if (step) stepHistory(bench, actions, step);
      else if (tool) pickTool(bench, tool);
      else if (key === 'F8' && isPlain) findings.step(shiftKey ? -1 : 1);
      else return;
      event.preventDefault();
      // VS Code listens on the window, and would act on the key a second time.
      event.stopPropagation();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}

function pickTool(bench: Workbench, tool: Tool): void {
  bench.set({ tool });
  bench.host.announce(`${TOOLS[tool].label} tool.`);
}

function stepHistory({ host }: Workbench, actions: Actions, step: HistoryStep): void {
  actions.inTurn(() => {
    host.history(step);
    host.announce(step === 'undo' ? 'Undo.' : 'Redo.');
  });
}

/** On a keyboard with no Latin letters, the key's place decides. */
function historyStepOf(event: KeyboardEvent): HistoryStep | undefined {
  if ((!event.ctrlKey && !event.metaKey) || event.altKey) return undefined;
  const letter = /^[ -~]$/.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace('Key', '');
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && !event.shiftKey ? 'redo' : undefined;
}
