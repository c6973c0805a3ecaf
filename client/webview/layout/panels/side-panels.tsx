import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { PanelProps } from '../editor';
import { ClassesPanel } from './classes-panel';
import { HitTestPanel } from './hit-test-panel';
import { LayersPanel } from './layers-panel';
import { ProbePanel } from './probe-panel';
import { ProblemsPanel } from './problems-panel';
import { RoutesPanel } from './routes-panel';
import { SelectionPanel } from './selection-panel';
import './panels.css';
import { ValuesPanel } from './values-panel';

/** A panel renders a `section` with an `h2`, or null if it has nothing to show. */
type Panel = (props: PanelProps) => JSX.Element | null;

/** The panels of each column, from the top. */
const PANELS: Record<string, readonly Panel[]> = {
  overview: [RoutesPanel, ProblemsPanel],
  answers: [HitTestPanel, SelectionPanel, ProbePanel],
  settings: [ValuesPanel, ClassesPanel, LayersPanel],
};

/** The panels stand beside the picture or below it, so that they cover none of it. */
export function SidePanels({ editor }: PanelProps): JSX.Element | null {
  const { probe, state } = editor.model;
  // A probe opens them, but not while it is dragged: the picture would move under the pointer.
  const isShown = useRef(false);
  isShown.current = state.showsPanels || (probe !== undefined && (isShown.current || !state.draft));
  if (!isShown.current) return null;
  return (
    <div class="panels">
      {Object.entries(PANELS).map(([column, panels]) => (
        <div key={column} class={column}>
          {panels.map((Panel, at) => (
            <Panel key={at} editor={editor} />
          ))}
        </div>
      ))}
    </div>
  );
}
