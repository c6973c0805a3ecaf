import closeIcon from '@vscode/codicons/src/icons/close.svg';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { withCommas } from '../../../../core/diagnostics';
import type { Box } from '../../../../core/geometry';
import { numberAndName, regionOf } from '../../../../core/layout';
import { Button } from '../../controls/controls';
import type { PanelProps } from '../editor';

/** How many hits are named at first. Show more names ten times as many. */
const FIRST_LISTED = 200;

export function ProbePanel({ editor }: PanelProps): JSX.Element | null {
  const { probe } = editor.model;
  return probe ? <ProbeAnswer editor={editor} probe={probe} /> : null;
}

function ProbeAnswer({ editor, probe }: PanelProps & { readonly probe: Box }): JSX.Element {
  const { model, actions, lines } = editor;
  const { layout } = model.drawn.visible;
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
          onClick={() => editor.run(() => actions.selectRects([]))}
        />
      </header>
      <div class="hits" role="group" aria-label="Hits">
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
        {model.state.probe && model.canAddLines && (
          <Button
            label="Keep as probe"
            keys="Enter"
            onClick={() => editor.run(() => lines.keepProbe())}
          />
        )}
        {overlapCount > 0 && (
          <Button
            label="Select these"
            onClick={() =>
              editor.run(() => actions.selectRects(model.visible.layout.probe(probe).overlaps))
            }
          />
        )}
      </footer>
    </section>
  );
}
