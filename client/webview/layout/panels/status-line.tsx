import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatExact } from '../../../../core/geometry/exact';
import { regionOf } from '../../../../core/layout/rect-findings';
import { describeRects } from '../descriptions';
import { TOOLS } from '../tools';
import type { Workbench } from '../workbench';

interface Props {
  readonly bench: Workbench;
}

export function StatusLine({ bench }: Props): JSX.Element {
  const text = statusOf(bench);
  return (
    <div class="status-line">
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

function statusOf({ complaint, shown, state }: Workbench): string {
  const { draft, selection, tool } = state;
  if (complaint !== undefined) return complaint;
  if (draft?.outline) return regionOf(draft.outline);
  return selection.rects.size > 0 ? describeRects(shown, selection.rects) : TOOLS[tool].hint;
}
