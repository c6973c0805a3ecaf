import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { counted } from '../../../core/diagnostics';
import type { Document, DocumentLayout } from '../../../core/document';
import type { LineSpan, PreviewSettings } from '../../messages';
import type { Arrival, PreviewHost } from '../host';
import { Canvas, useViewport } from '../viewport/canvas';
import type { Viewport } from '../viewport/viewport';
import { useImage } from './image';
import { KEY_INSTRUCTIONS } from './input/keys';
import { useClipboard, useShortcuts } from './input/page-events';
import { LayoutContent } from './layout-content';
import './layout.css';
import { noteOnArt, useMapArt } from './map-art';
import { LayoutModel } from './model';
import { arrangePanels } from './panels/arrangement';
import { LayoutToolbar } from './panels/layout-toolbar';
import { SidePanels } from './panels/side-panels';
import { StatusLine } from './panels/status-line';

interface Props {
  readonly field: DocumentLayout;
  readonly document: Document;
  readonly host: PreviewHost;
  readonly settings: PreviewSettings;
  readonly cursors?: readonly LineSpan[];
  readonly arrival?: Arrival;
}

export function LayoutView({
  field,
  document,
  host,
  settings,
  cursors,
  arrival,
}: Props): JSX.Element {
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  const [model] = useState(() => new LayoutModel(host, document, field, settings));
  model.follow(document, field);
  model.settings = settings;
  model.onChange = () => rerender(undefined);

  const [content] = useState(() => new LayoutContent(model));
  const viewport = useViewport(content, host);
  const [editor] = useState(() => content.attach(viewport));
  const { image, note: imageNote } = useImage(host, document.imagePaths(field.number));
  content.image = image;
  content.art = useMapArt(host, model.art);
  const note = imageNote ?? (model.state.showsArt && content.art && noteOnArt(content.art));
  const body = useRef<HTMLDivElement>(null);
  usePanelArrangement(body, content, viewport);
  useShortcuts(viewport);
  useClipboard(editor);

  const { extent } = model.drawn.visible;
  useLayoutEffect(() => {
    // A rectangle that is held must stay under the pointer.
    if (!viewport.isFitted || model.state.draft?.rearrangement) return;
    // After a drag, or while a line is half typed, the picture moves only to keep all in view.
    const mayMove = !window.document.hasFocus() && field.diagnostics.length === 0;
    if (mayMove || !viewport.shows(content.extent)) viewport.fit();
  }, [extent.left, extent.top, extent.right, extent.bottom, model.visible.layout]);
  useLayoutEffect(() => {
    if (!viewport.isFitted || viewport.shows(content.extent)) viewport.redraw();
    else viewport.fit();
  }, [content.art]);
  useLayoutEffect(() => cursors && editor.showCursors(cursors), [cursors]);
  useLayoutEffect(
    () => arrival && editor.run(() => editor.problems.enter(arrival.direction)),
    [arrival],
  );

  const count = counted(field.layout.rects.count, 'rectangle');
  return (
    <>
      <LayoutToolbar editor={editor} />
      {note && (
        <p class="file-note" role="status">
          {note}
        </p>
      )}
      <div ref={body} class="layout">
        <Canvas
          viewport={viewport}
          label={`Layout with ${count}${content.image ? ', over its image' : ''}`}
          instructions={KEY_INSTRUCTIONS}
        />
        <SidePanels editor={editor} />
      </div>
      <StatusLine model={model} />
    </>
  );
}

/**
 * The panels move when the pane is resized, and not on an edit, which may come from one of them.
 * The DOM is changed directly, so that the camera is placed for the canvas's final size.
 */
function usePanelArrangement(
  body: RefObject<HTMLElement | null>,
  content: LayoutContent,
  viewport: Viewport,
): void {
  useLayoutEffect(() => {
    const element = body.current;
    if (!element) return;
    const arrange = (): void => {
      const { width, height } = content.extent;
      const room = { width: element.clientWidth, height: element.clientHeight };
      const { side, size } = arrangePanels(room, { width, height: height * content.aspect });
      element.dataset.panels = side;
      element.style.setProperty('--panels-size', `${size}px`);
    };
    arrange();
    viewport.refresh();
    const observer = new ResizeObserver(arrange);
    observer.observe(element);
    return () => observer.disconnect();
  }, [content.image]);
}
