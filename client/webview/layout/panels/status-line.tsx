import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatExact } from '../../../../core/geometry';
import { describeStatus } from '../descriptions';
import type { LayoutModel } from '../model';

interface Props {
  readonly model: LayoutModel;
}

export function StatusLine({ model }: Props): JSX.Element {
  const text = describeStatus(model);
  return (
    <div class={`status-line${model.refusal ? ' refusal' : ''}`}>
      <span class="text" title={text}>
        {text}
      </span>
      <Coordinates model={model} />
    </div>
  );
}

/** A component of its own, so that a pointer that only moves redraws nothing else. */
function Coordinates({ model }: Props): JSX.Element {
  const [pointer, setPointer] = useState(model.pointer);
  model.onPointer = () => setPointer(model.pointer);
  return (
    <span class="coordinates">
      {pointer && `${formatExact(pointer.x)}, ${formatExact(pointer.y)}`}
    </span>
  );
}
