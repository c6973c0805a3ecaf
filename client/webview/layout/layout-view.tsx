import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { PlacedLayout, RectsDocument } from '../../../core/document/document';
import { counted } from '../../../core/findings/prose';
import type { LineSpan, PreviewSettings } from '../../messages';
import type { PreviewHost } from '../host';
import type { Extent } from '../viewport/camera';
import { Canvas, useViewport } from '../viewport/canvas';
import type { Scene } from '../viewport/scene';
import type { Viewport } from '../viewport/viewport';
import { Actions } from './actions';
import { KEY_INSTRUCTIONS, Keys } from './input/keys';
import { Pointing } from './input/pointing';
import { useShortcuts } from './input/shortcuts';
import './layout.css';
import { RULER } from './paint/grid';
import { Painter } from './paint/painter';
import { FindingList, useFindings } from './panels/finding-list';
import { LayerList } from './panels/layer-list';
import { LayoutToolbar } from './panels/layout-toolbar';
import { ProbeCard } from './panels/probe-card';
import { StatusLine } from './panels/status-line';
import { Selection } from './selection';
import { toExtent } from './units';
import { Workbench } from './workbench';

/** A rectangle that is gone to is made at least this many pixels long. */
const LEGIBLE = 24;
/** In a larger layout, grouping the overlaps at each keystroke would hold up the picture. */
const MOST_LISTED_AT_ONCE = 10_000;

interface Props {
  readonly placed: PlacedLayout;
  readonly document: RectsDocument;
  readonly host: PreviewHost;
  readonly settings: PreviewSettings;
  readonly cursors: readonly LineSpan[] | undefined;
}

export function LayoutView({ placed, document, host, settings, cursors }: Props): JSX.Element {
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [bench] = useState(() => new Workbench(host, document, placed, settings));
  bench.follow(document, placed);
  bench.settings = settings;
  bench.onChange = () => rerender(undefined);

  const actions = useMemo(() => new Actions(bench), [bench]);
  const scene = useMemo(() => sceneOf(bench, actions, () => viewport), [bench, actions]);
  const viewport: Viewport = useViewport(scene, host);
  const withSelected = (show: (extent: Extent) => void): void => {
    const { rects, probe } = bench.state.selection;
    const box = probe?.box ?? bench.boxAround(rects);
    if (box) show(toExtent(box));
  };
  const findings = useFindings(bench, (lines) => {
    actions.selectLines(lines);
    withSelected((extent) => viewport.reveal(extent, LEGIBLE));
  });
  useShortcuts(actions, findings);

  useLayoutEffect(() => {
    // After a drag, or while a line is half typed, the picture moves only to keep all in view.
    const mayMove = !window.document.hasFocus() && placed.field.errors.length === 0;
    if (viewport.isFitted && (mayMove || !viewport.shows(scene.extent))) viewport.fit();
  }, [viewport, scene, bench.extent]);
  useLayoutEffect(() => {
    if (!cursors) return;
    bench.set({ selection: Selection.ofCursors(bench.placed, cursors) });
    withSelected((extent) => viewport.keepInSight(extent));
  }, [cursors]);

  const { layout, probe, state } = bench;
  return (
    <>
      <LayoutToolbar bench={bench} actions={actions} findings={findings} />
      <div class="layout">
        <Canvas
          viewport={viewport}
          label={`Layout with ${counted(layout.rects.count, 'rectangle')}`}
          instructions={KEY_INSTRUCTIONS}
        >
          {probe && (
            <ProbeCard
              bench={bench}
              actions={actions}
              probe={probe}
              isAtTop={viewport.isInLowerHalf(toExtent(probe))}
            />
          )}
        </Canvas>
        {state.showsLists && (
          <div class="lists">
            <FindingList findings={findings} isCostly={layout.rects.count > MOST_LISTED_AT_ONCE} />
            {layout.layers.all.length > 1 && <LayerList bench={bench} />}
          </div>
        )}
      </div>
      <StatusLine bench={bench} />
    </>
  );
}

/** The viewport is made from the scene, so the scene can only ask for it later. */
function sceneOf(bench: Workbench, actions: Actions, viewport: () => Viewport): Scene {
  const painter = new Painter(bench, () => viewport().redraw());
  const pointing = new Pointing(bench, actions);
  return {
    get extent() {
      return toExtent(bench.extent);
    },
    inset: RULER,
    draw: (frame) => painter.paint(frame),
    press: (pointer) => pointing.press(pointer),
    hover: (pointer) =>
      pointer ? viewport().setCursor(pointing.hover(pointer)) : bench.point(undefined),
    key: (event) => new Keys(bench, actions, viewport()).handle(event),
  };
}
