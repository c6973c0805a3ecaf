import closeIcon from '@vscode/codicons/src/icons/close.svg';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { shortened, withCommas } from '../../../../core/findings/prose';
import type { Box } from '../../../../core/geometry/box';
import { regionOf } from '../../../../core/layout/rect-findings';
import { Button } from '../../controls/controls';
import type { Actions } from '../actions';
import type { Workbench } from '../workbench';

const MOST_LISTED = 24;

interface Props {
  readonly bench: Workbench;
  readonly actions: Actions;
  readonly probe: Box;
  /** Where it would otherwise cover the probe. */
  readonly isAtTop: boolean;
}

/** A probe's answer. */
export function ProbeCard({ bench, actions, probe, isAtTop }: Props): JSX.Element {
  const { layout, state } = bench;
  const { overlaps, touches } = useMemo(() => layout.probe(probe), [layout, probe]);
  const list = (numbers: readonly number[]): string => {
    const items = numbers
      .slice(0, MOST_LISTED)
      .map((n) => `#${n} ${shortened(layout.rects.name(n) ?? '')}`.trim());
    return [...items, ...(numbers.length > MOST_LISTED ? ['…'] : [])].join(', ');
  };
  const hits = overlaps.filter((n) => bench.isShown(n));
  return (
    <section
      class={`probe-card${state.draft ? ' passive' : ''}${isAtTop ? ' at-top' : ''}`}
      aria-label="Probe"
    >
      <header>
        <b>Probe {regionOf(probe)}</b>
        <Button icon={closeIcon} label="Close" keys="Escape" onClick={() => actions.select([])} />
      </header>
      <p>
        {overlaps.length > 0 ? <b>Overlaps {withCommas(overlaps.length)}: </b> : 'Overlaps nothing'}
        {list(overlaps)}
      </p>
      {touches.length > 0 && (
        <p>
          <b>Touches {withCommas(touches.length)}: </b>
          {list(touches)}
        </p>
      )}
      <footer>
        {state.probe && (
          <Button
            label="Keep as probe"
            keys="Enter"
            onClick={() => actions.inTurn(() => actions.keepProbe())}
          />
        )}
        {hits.length > 0 && <Button label="Select these" onClick={() => actions.select(hits)} />}
      </footer>
    </section>
  );
}
