import fitIcon from '@vscode/codicons/src/icons/screen-full.svg';
import zoomInIcon from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOutIcon from '@vscode/codicons/src/icons/zoom-out.svg';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../controls/controls';
import type { ViewStore } from '../host';
import { ZOOM_STEP } from './input';
import type { Content } from './content';
import { Viewport, type SavedView } from './viewport';

/** A viewport that lasts as long as the component, and draws its newest content after each render. */
export function useViewport(content: Content, store: ViewStore): Viewport {
  const [viewport] = useState(() => {
    const saved = (store.load('view') ?? undefined) as SavedView | undefined;
    return new Viewport(content, saved, (view) => store.save('view', view));
  });
  viewport.content = content;
  useLayoutEffect(() => viewport.redraw());
  return viewport;
}

interface CanvasProps {
  readonly viewport: Viewport;
  /** What it shows, and how to work it by keyboard: both are for a screen reader. */
  readonly label: string;
  readonly instructions: string;
  /** Laid over the picture. */
  readonly children?: ComponentChildren;
}

/** Fills the room that its flex container leaves, and has the buttons that zoom. */
export function Canvas({ viewport, label, instructions, children }: CanvasProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const id = useId();
  useLayoutEffect(() => (canvas.current ? viewport.attach(canvas.current) : undefined), [viewport]);
  return (
    <div class="stage">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label={label}
        aria-describedby={id}
      />
      <p id={id} hidden>
        {instructions} Plus and minus zoom, and 0 fits.
      </p>
      {children}
      <div class="zoom" role="group" aria-label="Zoom">
        <Button
          icon={zoomOutIcon}
          label="Zoom out"
          keys="-"
          onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
        />
        <ZoomLevel viewport={viewport} />
        <Button
          icon={zoomInIcon}
          label="Zoom in"
          keys="+"
          onClick={() => viewport.zoomBy(ZOOM_STEP)}
        />
        <Button icon={fitIcon} label="Fit" keys="0" onClick={() => viewport.fit()} />
      </div>
    </div>
  );
}

/** A component of its own, so that zooming renders nothing else. */
function ZoomLevel({ viewport }: Pick<CanvasProps, 'viewport'>): JSX.Element {
  const [, setLevel] = useState(1);
  viewport.onZoom = () => setLevel(viewport.zoomLevel);
  const percent = 100 * viewport.zoomLevel;
  const text = percent.toLocaleString(
    'en',
    percent < 1e5 ? { maximumFractionDigits: percent < 1 ? 2 : 0 } : { notation: 'compact' },
  );
  return (
    <span class="level" title="100% is the size at which everything fits">
      {text}%
    </span>
  );
}
