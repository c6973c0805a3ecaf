import drawIcon from '@vscode/codicons/src/icons/diff-added.svg';
import selectIcon from '@vscode/codicons/src/icons/inspect.svg';
import panIcon from '@vscode/codicons/src/icons/move.svg';
import slideIcon from '@vscode/codicons/src/icons/export.svg';
import probeIcon from '@vscode/codicons/src/icons/target.svg';
import type { Tool, Workbench } from './workbench';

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

/** Those that a file allows. */
export function toolsFor({ written, readOnlyReason }: Workbench): Tool[] {
  const all = Object.keys(TOOLS) as Tool[];
  return all.filter((tool) => (tool === 'draw' ? written : tool !== 'slide' || !readOnlyReason));
}
