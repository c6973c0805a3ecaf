import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { colorOfLayer } from '../../../../core/drawing/palette';
import { shortened, withCommas } from '../../../../core/findings/prose';
import { Selection } from '../selection';
import type { Workbench } from '../workbench';

const MOST_LISTED = 200;

export function LayerList({ bench }: { readonly bench: Workbench }): JSX.Element {
  const { layout } = bench;
  const { hiddenLayers } = bench.state;
  return useMemo(() => {
    const { layers } = layout;
    const counts = new Int32Array(layers.all.length);
    for (let n = 0; n < layout.rects.count; n++) counts[layers.of(n)]++;
    const all = layers.all
      .map(({ name }, layer) => ({ name, layer }))
      .filter(({ name, layer }) => name !== undefined || (layer === 0 && counts[0] > 0));
    return (
      <section class="layers">
        <h2>Layers</h2>
        <ul>
          {all.slice(0, MOST_LISTED).map(({ name, layer }) => (
            <li key={layer}>
              <label class="row">
                <input
                  type="checkbox"
                  checked={bench.isLayerShown(layer)}
                  onChange={() => toggle(bench, name ?? null)}
                />
                <span class="swatch" style={{ color: colorOfLayer(layout, layer) }} />
                <span class="text">{name === undefined ? <i>No name</i> : shortened(name)}</span>
                <span class="count">{withCommas(counts[layer])}</span>
              </label>
            </li>
          ))}
          {all.length > MOST_LISTED && (
            <li class="row">and {withCommas(all.length - MOST_LISTED)} more</li>
          )}
        </ul>
      </section>
    );
  }, [bench, layout, hiddenLayers]);
}

/** What is hidden leaves the selection, so that no key changes what the user cannot see. */
function toggle(bench: Workbench, name: string | null): void {
  const { hiddenLayers, selection } = bench.state;
  const others = hiddenLayers.filter((it) => it !== name);
  bench.set({ hiddenLayers: others.length < hiddenLayers.length ? others : [...others, name] });
  const stillShown = [...selection.rects].filter((n) => bench.isShown(n));
  bench.set({ selection: Selection.ofRects(bench.placed, stillShown) });
}
