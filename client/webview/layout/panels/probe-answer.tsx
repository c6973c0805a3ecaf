import closeIcon from '@vscode/codicons/src/icons/close.svg';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { withCommas } from '../../../../core/diagnostics';
import type { Box } from '../../../../core/geometry';
import { numberAndName, regionOf } from '../../../../core/layout';
import { Button } from '../../controls/controls';
import type { Actions } from '../actions';
import type { LineActions } from '../line-actions';
import type { Workbench } from '../workbench';

/** So many are named at first, and ten times as many at each asking. */
const FIRST_LISTED = 200;

interface Props {
  readonly bench: Workbench;
  readonly actions: Actions;
  readonly lines: LineActions;
  readonly probe: Box;
}

export function ProbeAnswer({ bench, actions, lines, probe }: Props): JSX.Element {
  const { layout, isShown } = bench.drawn.visible;
  const [asked, setAsked] = useState<{ of?: Box; most: number }>({ most: FIRST_LISTED });
  const most = asked.of === probe ? asked.most : FIRST_LISTED;
  const answer = useMemo(() => layout.countProbe(probe, most), [layout, probe, most]);
  const { overlaps, touches, overlapCount, touchCount } = answer;
  const list = (numbers: readonly number[], count: number): string =>
    numbers.map((n) => numberAndName(layout.rects, n)).join(', ') + (count > most ? ', …' : '');
  return (
    <section class="probe" aria-label="Probe">
      <header>
        <h2>
          Probe <span class="count">{regionOf(probe)}</span>
        </h2>
        <Button
          icon={closeIcon}
          label="Close"
          keys="Escape"
          onClick={() => actions.selectRects([])}
        />
      </header>
      <div class="hits" tabIndex={0} role="group" aria-label="Hits">
        <p>
          {overlapCount > 0 ? <b>Overlaps {withCommas(overlapCount)}: </b> : 'Overlaps nothing'}
          {list(overlaps, overlapCount)}
        </p>
        {touchCount > 0 && (
          <p>
            <b>Touches {withCommas(touchCount)}: </b>
            {list(touches, touchCount)}
          </p>
        )}
        {Math.max(overlapCount, touchCount) > most && (
          <Button label="Show more" onClick={() => setAsked({ of: probe, most: 10 * most })} />
        )}
      </div>
      <footer>
        {bench.state.probe && bench.written && (
          <Button
            label="Keep as probe"
            keys="Enter"
            onClick={() => actions.inTurn(() => lines.keepProbe())}
          />
        )}
        {overlapCount > 0 && (
          <Button
            label="Select these"
            onClick={() => actions.selectRects(layout.probe(probe).overlaps.filter(isShown))}
          />
        )}
      </footer>
    </section>
  );
}
