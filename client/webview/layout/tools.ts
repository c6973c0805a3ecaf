import type { LayoutModel } from './model';

export type Tool = 'select' | 'slide' | 'draw' | 'probe' | 'pan';

export const TOOLS: Record<Tool, { label: string; key: string; hint: string }> = {
  select: {
    label: 'Select',
    key: 'V',
    hint: 'Drag a rectangle to move it, or drag on the field to probe.',
  },
  slide: {
    label: 'Slide',
    key: 'S',
    hint: 'Drag a rectangle: it stops at whatever it would overlap.',
  },
  draw: { label: 'Draw', key: 'R', hint: 'Drag out a new rectangle.' },
  probe: { label: 'Probe', key: 'P', hint: 'Drag out a box to see what it hits.' },
  pan: { label: 'Pan', key: 'H', hint: 'Drag to look around.' },
};

/** The tools that a file allows. */
export function toolsFor({ canAddLines, readOnlyReason }: LayoutModel): Tool[] {
  const all = Object.keys(TOOLS) as Tool[];
  return all.filter((it) => (it === 'draw' ? canAddLines : it !== 'slide' || !readOnlyReason));
}
