import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import { type Document, RectsDocument, type DocumentLayout } from '../../../core/document';
import { counted } from '../../../core/diagnostics';
import type { LineSpan, PreviewSettings } from '../../messages';
import type { PreviewHost } from '../host';
import type { Extent } from '../viewport/camera';
import { Canvas, useViewport } from '../viewport/canvas';
import type { Viewport } from '../viewport/viewport';
import { Actions } from './actions';
import { useImage } from './image';
import { useClipboard } from './input/clipboard';
import { KEY_INSTRUCTIONS } from './input/keys';
import { useShortcuts } from './input/shortcuts';
import { LayoutContent } from './layout-content';
import './layout.css';
import { LineActions } from './line-actions';
import { useDiagnosticCursor } from './panels/diagnostic-cursor';
import { LayoutToolbar } from './panels/layout-toolbar';
import { SidePanels } from './panels/side-panels';
import { StatusLine } from './panels/status-line';
import { Selection } from './selection';
import { toolsFor } from './tools';
import { toExtent } from './units';
import { Workbench } from './workbench';

/** A rectangle that is gone to is made at least this many pixels long. */
const LEGIBLE = 24;

interface Props {
  readonly placed: DocumentLayout;
  readonly document: Document;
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

  const withSelected = (show: (extent: Extent) => void): void => {
    const { box } = bench.state.selection;
    if (box) show(toExtent(box));
  };
  const keepInSight = (): void => withSelected((extent) => viewport.keepInSight(extent));
  const actions = useMemo(() => new Actions(bench), [bench]);
  const lines = useMemo(() => new LineActions(bench, actions, keepInSight), [bench]);
  const content = useMemo(() => new LayoutContent(bench, actions, lines, () => viewport), [bench]);
  const viewport: Viewport = useViewport(content, host);
  const isImported = !document.rects;
  content.image = useImage(host, document.imagePaths(placed.number));

  const diagnostics = useDiagnosticCursor(bench, ({ about }) => {
    if (typeof about !== 'number') actions.selectRects(about.toReversed());
    else if (isImported) host.reveal(about);
    else actions.select(new Selection(bench.visible, [{ line: about }]));
    withSelected((extent) => viewport.reveal(extent, LEGIBLE));
  });
  useShortcuts(actions, toolsFor(bench), diagnostics, viewport);
  useClipboard(actions, lines);

  const { extent } = bench.drawn.visible;
  useLayoutEffect(() => {
    // A rectangle that is held must stay under the pointer.
    if (!viewport.isFitted || bench.state.draft?.rearrangement) return;
    // After a drag, or while a line is half typed, the picture moves only to keep all in view.
    const mayMove = !window.document.hasFocus() && placed.diagnostics.length === 0;
    if (mayMove || !viewport.shows(content.extent)) viewport.fit();
  }, [extent.left, extent.top, extent.right, extent.bottom, bench.visible.layout]);
  useLayoutEffect(() => content.image && viewport.refresh(), [content.image]);
  useLayoutEffect(() => {
    if (!cursors) return;
    const selection = isImported
      ? Selection.ofObjects(bench.visible, document, cursors)
      : Selection.ofCursors(bench.visible, cursors);
    bench.set({ selection });
    keepInSight();
  }, [cursors]);

  return (
    <>
      <LayoutToolbar bench={bench} actions={actions} lines={lines} diagnostics={diagnostics} />
      <div class="layout">
        <Canvas
          viewport={viewport}
          label={`Layout with ${counted(placed.layout.rects.count, 'rectangle')}${content.image ? ', over its image' : ''}`}
          instructions={KEY_INSTRUCTIONS}
        />
        <SidePanels bench={bench} actions={actions} lines={lines} diagnostics={diagnostics} />
      </div>
      <StatusLine bench={bench} />
    </>
  );
}
