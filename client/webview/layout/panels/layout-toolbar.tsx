import duplicateIcon from '@vscode/codicons/src/icons/copy.svg';
import artIcon from '@vscode/codicons/src/icons/file-media.svg';
import undoIcon from '@vscode/codicons/src/icons/discard.svg';
import nextIcon from '@vscode/codicons/src/icons/arrow-down.svg';
import previousIcon from '@vscode/codicons/src/icons/arrow-up.svg';
import listsIcon from '@vscode/codicons/src/icons/list-unordered.svg';
import redoIcon from '@vscode/codicons/src/icons/redo.svg';
import deleteIcon from '@vscode/codicons/src/icons/trash.svg';
import drawIcon from '@vscode/codicons/src/icons/diff-added.svg';
import selectIcon from '@vscode/codicons/src/icons/inspect.svg';
import panIcon from '@vscode/codicons/src/icons/move.svg';
import slideIcon from '@vscode/codicons/src/icons/export.svg';
import probeIcon from '@vscode/codicons/src/icons/target.svg';
import type { JSX } from 'preact';
import { Button, Group, Toolbar } from '../../controls/controls';
import type { PanelProps } from '../editor';
import { TOOLS, toolsFor, type Tool } from '../tools';

const TOOL_ICONS: Record<Tool, string> = {
  select: selectIcon,
  slide: slideIcon,
  draw: drawIcon,
  probe: probeIcon,
  pan: panIcon,
};

export function LayoutToolbar({ editor }: PanelProps): JSX.Element {
  const { model, actions, lines, problems } = editor;
  const { tool: current, selection, showsPanels, showsArt } = model.state;
  return (
    <Toolbar label="Layout">
      <div class="group tools" role="group" aria-label="Tools">
        {toolsFor(model).map((tool) => (
          <Button
            key={tool}
            icon={TOOL_ICONS[tool]}
            label={TOOLS[tool].label}
            showsLabel
            keys={TOOLS[tool].key}
            pressed={tool === current}
            onClick={() => editor.run(() => actions.pickTool(tool))}
          />
        ))}
      </div>
      {!model.readOnlyReason && (
        <Group label="Edit">
          <Button
            icon={undoIcon}
            label="Undo"
            onClick={() => editor.run(() => actions.stepHistory('undo'))}
          />
          <Button
            icon={redoIcon}
            label="Redo"
            onClick={() => editor.run(() => actions.stepHistory('redo'))}
          />
          {model.canAddLines && (
            <>
              <Button
                icon={duplicateIcon}
                label="Duplicate"
                disabled={selection.rects.size === 0}
                onClick={() => editor.run(() => lines.duplicate())}
              />
              <Button
                icon={deleteIcon}
                label="Delete"
                disabled={selection.isEmpty}
                onClick={() => editor.run(() => lines.deleteSelection())}
              />
            </>
          )}
        </Group>
      )}
      {model.art && (
        <Group label="Map">
          <Button
            icon={artIcon}
            label="Art"
            pressed={showsArt}
            onClick={() => model.set({ showsArt: !showsArt })}
          />
        </Group>
      )}
      <Group label="Problems">
        <Button
          icon={previousIcon}
          label="Previous problem"
          keys="Shift+F8"
          onClick={() => editor.run(() => problems.stepAcrossFields(-1))}
        />
        <Button
          icon={nextIcon}
          label="Next problem"
          keys="F8"
          onClick={() => editor.run(() => problems.stepAcrossFields(1))}
        />
        <Button
          icon={listsIcon}
          label="Panels"
          pressed={showsPanels}
          onClick={() => model.set({ showsPanels: !showsPanels })}
        />
      </Group>
    </Toolbar>
  );
}
