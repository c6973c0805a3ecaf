import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatExact } from '../../../../core/geometry';
import { regionOf } from '../../../../core/layout';
import { describeProbe, describeRects } from '../descriptions';
import { TOOLS } from '../tools';
import type { Workbench } from '../workbench';

const READING_HINT = 'Click a rectangle to see it in the text, or drag on the field to probe.';

interface Props {
  readonly bench: Workbench;
}

export function StatusLine({ bench }: Props): JSX.Element {
  const text = statusOf(bench);
  return (
    <div class={`status-line${bench.complaint ? ' complaining' : ''}`}>
      <span class="text" title={text}>
        {text}
      </span>
      <Coordinates bench={bench} />
    </div>
  );
}

/** A component of its own, so that a pointer that only moves redraws nothing else. */
function Coordinates({ bench }: Props): JSX.Element {
  const [pointer, setPointer] = useState(bench.pointer);
  bench.onPointer = () => setPointer(bench.pointer);
  return (
    <span class="coordinates">
      {pointer && `${formatExact(pointer.x)}, ${formatExact(pointer.y)}`}
    </span>
  );
}

function statusOf({ complaint, drawn, state, probe, readOnlyReason }: Workbench): string {
  const { draft, tool } = state;
  const { shown, selection } = drawn;
  if (complaint !== undefined) return complaint;
  if (draft?.outline) return regionOf(draft.outline);
  if (probe) return describeProbe(shown.layout, probe);
  if (selection.rects.size > 0) return describeRects(shown, selection.rects);
  return readOnlyReason && tool === 'select' ? READING_HINT : TOOLS[tool].hint;
}
