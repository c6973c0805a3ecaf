import drawIcon from '@vscode/codicons/src/icons/edit.svg';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { colorOfLayer } from '../../../../core/drawing';
import { endOfLayer } from '../../../../core/edits/layout';
import { shortened, withCommas } from '../../../../core/diagnostics';
import { Button } from '../../controls/controls';
import type { LayoutEditor, PanelProps } from '../editor';
import { Selection } from '../selection';
import type { LayoutModel } from '../model';

const MAX_LISTED = 200;

export function LayersPanel({ editor }: PanelProps): JSX.Element | null {
  const { model } = editor;
  const { visible } = model;
  const { layout } = visible;
  const activeLayer = useMemo(
    () => model.canAddLines && model.activeLayer,
    [visible, model.state.selection],
  );
  const counts = useMemo(() => {
    const all = new Int32Array(layout.layers.all.length);
    for (let n = 0; n < layout.rects.count; n++) all[layout.layers.of(n)]++;
    return all;
  }, [layout]);
  return useMemo(() => {
    if (layout.layers.all.length === 1) return null;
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
                  onChange={() => editor.run(() => toggle(model, name ?? null))}
                />
                <span class="swatch" style={{ color: colorOfLayer(layout, layer) }} />
                <span class="text">{name === undefined ? <i>No name</i> : shortened(name)}</span>
                <span class="count">{withCommas(counts[layer])}</span>
              </label>
              {model.canAddLines && (
                <Button
                  icon={drawIcon}
                  label={`Draw on ${name === undefined ? 'this layer' : shortened(name)}`}
                  pressed={layer === activeLayer}
                  disabled={!visible.isLayerShown(layer)}
                  onClick={() => editor.run(() => drawOn(editor, layer))}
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
  }, [model, visible, activeLayer]);
}

function toggle(model: LayoutModel, name: string | null): void {
  const { hiddenLayers } = model.state;
  const others = hiddenLayers.filter((it) => it !== name);
  model.set({ hiddenLayers: others.length < hiddenLayers.length ? others : [...others, name] });
}

/** New rectangles go on the selection's layer, so this selects the layer's last line. */
function drawOn({ model, clipboard }: LayoutEditor, layer: number): void {
  const { rectsFile, visible, host } = model;
  if (!rectsFile) return;
  const { below } = endOfLayer(rectsFile.field, layer);
  clipboard.forgetLayers();
  model.set({ tool: 'draw', selection: Selection.ofLines(visible, [below]) });
  host.announce(
    `Draw tool, on the layer ${visible.layout.layers.all[layer].name ?? 'with no name'}.`,
  );
}
