import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Actions } from '../actions';
import type { LineActions } from '../line-actions';
import type { Workbench } from '../workbench';
import type { DiagnosticCursor } from './diagnostic-cursor';
import { DiagnosticList } from './diagnostic-list';
import { LayerList } from './layer-list';
import { ProbeAnswer } from './probe-answer';
import { ValueList } from './value-list';

/** In a larger layout, grouping the overlaps at each keystroke would hold up the picture. */
const MAX_LISTED_AT_ONCE = 10_000;

interface Props {
  readonly bench: Workbench;
  readonly actions: Actions;
  readonly lines: LineActions;
  readonly diagnostics: DiagnosticCursor;
}

/** Beside the picture or below it, so that they cover none of it. */
export function SidePanels({ bench, actions, lines, diagnostics }: Props): JSX.Element | null {
  const { probe, state, written, placed } = bench;
  const { layout } = placed;
  const values = useMemo(
    () => written?.document.valuesSeenBy(written.placed) ?? [],
    [placed, bench.document],
  );
  // A probe brings them out, but not while it is dragged: the picture would move under the pointer.
  const wasShown = useRef(false);
  wasShown.current =
    state.showsLists || (probe !== undefined && (wasShown.current || !state.draft));
  if (!wasShown.current) return null;
  // An entry of the list may select a probe, and must not vanish for it.
  const hasList = !probe || (diagnostics.current >= 0 && !state.probe);
  const hasLayers = layout.layers.all.length > 1;
  return (
    <div class="lists">
      <div class="answers">
        {probe && <ProbeAnswer bench={bench} actions={actions} lines={lines} probe={probe} />}
        {hasList && (
          <DiagnosticList
            diagnostics={diagnostics}
            isCostly={layout.rects.count > MAX_LISTED_AT_ONCE}
          />
        )}
      </div>
      {state.showsLists && (hasLayers || values.length > 0) && (
        <div class="settings">
          {values.length > 0 && <ValueList bench={bench} actions={actions} values={values} />}
          {hasLayers && <LayerList bench={bench} />}
        </div>
      )}
    </div>
  );
}
