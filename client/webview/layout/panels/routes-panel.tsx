import stopIcon from '@vscode/codicons/src/icons/debug-stop.svg';
import playIcon from '@vscode/codicons/src/icons/play.svg';
import type { JSX } from 'preact';
import { featuredTrip, routeSummary, routeTitle } from '../../../../core/routes';
import { Button } from '../../controls/controls';
import type { PanelProps } from '../editor';
import './routes-panel.css';

const MAX_LISTED = 50;

export function RoutesPanel({ editor }: PanelProps): JSX.Element | null {
  const { routes, drawn } = editor.model;
  const { checks, offer, playback } = routes;
  const rows = drawn.visible.layout.scene.rules.routes
    .slice(0, MAX_LISTED)
    .map((rule, index) => ({ title: routeTitle(rule), index, check: checks?.at(index) }))
    // A map's rules are for many maps, and this one may have no mover.
    .filter(({ check }) => check?.untestable !== 'no-mover' || editor.model.canAddLines);
  if (rows.length === 0 && !offer) return null;
  return (
    <section class="routes" aria-label="Routes">
      <h2>Routes</h2>
      <ul>
        {rows.map(({ title, index, check }) => {
          const isPlaying = check !== undefined && playback?.check === check;
          const canPlay = check !== undefined && featuredTrip(check)?.outcome === 'reached';
          return (
            <li key={index}>
              <label class="row" title={title}>
                <input
                  type="checkbox"
                  checked={routes.isShown(index)}
                  onChange={({ currentTarget }) => routes.show(index, currentTarget.checked)}
                />
                <span class="text">
                  {title}{' '}
                  <span class={`result ${check ? (check.passes ? 'passes' : 'fails') : ''}`}>
                    {check ? routeSummary(check) : 'searching…'}
                  </span>
                </span>
              </label>
              <Button
                icon={isPlaying ? stopIcon : playIcon}
                label={`${isPlaying ? 'Stop' : 'Play'} ${title}`}
                disabled={!canPlay}
                onClick={() => check && routes.togglePlayback(check)}
              />
            </li>
          );
        })}
      </ul>
      {offer && (
        <p>
          <Button
            label="Keep as route"
            onClick={() => editor.run(() => editor.actions.keepRoute())}
          />{' '}
          Puts it back, and adds <code>{offer.line}</code>
        </p>
      )}
    </section>
  );
}
