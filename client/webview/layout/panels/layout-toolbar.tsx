import duplicateIcon from '@vscode/codicons/src/icons/copy.svg';
import undoIcon from '@vscode/codicons/src/icons/discard.svg';
import nextIcon from '@vscode/codicons/src/icons/arrow-down.svg';
import previousIcon from '@vscode/codicons/src/icons/arrow-up.svg';
import listsIcon from '@vscode/codicons/src/icons/list-unordered.svg';
import redoIcon from '@vscode/codicons/src/icons/redo.svg';
import deleteIcon from '@vscode/codicons/src/icons/trash.svg';
import type { JSX } from 'preact';
import { Button, Group, Toolbar } from '../../controls/controls';
import type { Actions } from '../actions';
import type { LineActions } from '../line-actions';
import { TOOLS, toolsFor } from '../tools';
import type { Workbench } from '../workbench';
import type { DiagnosticCursor } from './diagnostic-cursor';

interface Props {
  readonly bench: Workbench;
  readonly actions: Actions;
  readonly lines: LineActions;
  readonly diagnostics: DiagnosticCursor;
}

export function LayoutToolbar({ bench, actions, lines, diagnostics }: Props): JSX.Element {
  const { tool: current, selection, showsLists } = bench.state;
  return (
    <Toolbar label="Layout">
      <div class="group tools" role="group" aria-label="Tools">
        {toolsFor(bench).map((tool) => (
          <Button
            key={tool}
            icon={TOOLS[tool].icon}
            label={TOOLS[tool].label}
            showsLabel
            keys={TOOLS[tool].key}
            pressed={tool === current}
            onClick={() => actions.pickTool(tool)}
          />
        ))}
      </div>
      {!bench.readOnlyReason && (
        <Group label="Edit">
          <Button icon={undoIcon} label="Undo" onClick={() => actions.stepHistory('undo')} />
          <Button icon={redoIcon} label="Redo" onClick={() => actions.stepHistory('redo')} />
          {bench.written && (
            <>
              <Button
                icon={duplicateIcon}
                label="Duplicate"
                disabled={selection.rects.size === 0}
                onClick={() => actions.inTurn(() => lines.duplicate())}
              />
              <Button
                icon={deleteIcon}
                label="Delete"
                disabled={selection.isEmpty}
                onClick={() => actions.inTurn(() => lines.deleteSelection())}
              />
            </>
          )}
        </Group>
      )}
      <Group label="Diagnostics">
        <Button
          icon={previousIcon}
          label="Previous diagnostic"
          keys="Shift+F8"
          onClick={() => diagnostics.step(-1)}
        />
        <Button
          icon={nextIcon}
          label="Next diagnostic"
          keys="F8"
          onClick={() => diagnostics.step(1)}
        />
        <Button
          icon={listsIcon}
          label="Diagnostics, values and layers"
          pressed={showsLists}
          onClick={() => bench.set({ showsLists: !showsLists })}
        />
      </Group>
    </Toolbar>
  );
}
