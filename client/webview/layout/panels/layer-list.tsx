import drawIcon from '@vscode/codicons/src/icons/edit.svg';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { colorOfLayer } from '../../../../core/drawing';
import { endOfLayer } from '../../../../core/edits/layout';
import { shortened, withCommas } from '../../../../core/diagnostics';
import { Button } from '../../controls/controls';
import { Selection } from '../selection';
import type { Workbench } from '../workbench';

const MAX_LISTED = 200;

export function LayerList({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { visible } = bench;
  const { layout } = visible;
  const openLayer = useMemo(
    () => bench.written && bench.openLayer,
    [visible, bench.state.selection],
  );
  const counts = useMemo(() => {
    const all = new Int32Array(layout.layers.all.length);
    for (let n = 0; n < layout.rects.count; n++) all[layout.layers.of(n)]++;
    return all;
  }, [layout]);
  return useMemo(() => {
    const all = layout.layers.all
      .map(({ name }, layer) => ({ name, layer }))
      .filter(({ name, layer }) => name !== undefined || (layer === 0 && counts[0] > 0));
    return (
      <section class="layers">
        <h2>Layers</h2>
        <ul>
          {all.slice(0, MAX_LISTED).map(({ name, layer }) => (
            <li key={layer}>
              <label class="row">
                <input
                  type="checkbox"
                  checked={visible.isLayerShown(layer)}
                  onChange={() => toggle(bench, name ?? null)}
                />
                <span class="swatch" style={{ color: colorOfLayer(layout, layer) }} />
                <span class="text">{name === undefined ? <i>No name</i> : shortened(name)}</span>
                <span class="count">{withCommas(counts[layer])}</span>
              </label>
              {bench.written && (
                <Button
                  icon={drawIcon}
                  label={`Draw on ${name === undefined ? 'this layer' : shortened(name)}`}
                  pressed={layer === openLayer}
                  disabled={!visible.isLayerShown(layer)}
                  onClick={() => drawOn(bench, layer)}
                />
              )}
            </li>
          ))}
          {all.length > MAX_LISTED && (
            <li class="row">and {withCommas(all.length - MAX_LISTED)} more</li>
          )}
        </ul>
      </section>
    );
  }, [bench, visible, openLayer]);
}

function toggle(bench: Workbench, name: string | null): void {
  const { hiddenLayers } = bench.state;
  const others = hiddenLayers.filter((it) => it !== name);
  bench.set({ hiddenLayers: others.length < hiddenLayers.length ? others : [...others, name] });
}

/** New rectangles go on the selection's layer, so this selects the layer's last line. */
function drawOn(bench: Workbench, layer: number): void {
  const { written, visible, host } = bench;
  if (!written) return;
  const { below } = endOfLayer(written.placed, layer);
  bench.set({ tool: 'draw', selection: Selection.ofLines(visible, [below]) });
  host.announce(
    `Draw tool, on the layer ${visible.layout.layers.all[layer].name ?? 'with no name'}.`,
  );
}
