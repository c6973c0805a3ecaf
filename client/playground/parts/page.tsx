import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { nameOf } from '../../../core/project';
import { download } from '../file-actions';
import type { Notice, Session } from '../session';
import { ProblemBar } from './problem-bar';
import { Toolbar } from './toolbar';

/** The text's share of the page's width, in percent. */
const TEXT_WIDTH = { min: 15, first: 46, max: 85, step: 2 };

export function Page({ session }: { session: Session }): JSX.Element {
  const [, render] = useReducer((count: number) => count + 1, 0);
  const [textWidth, setTextWidth] = useState(TEXT_WIDTH.first);
  useLayoutEffect(() => void session.listeners.add(() => render(undefined)), [session]);
  const { editor, preview, notice, current } = session;
  document.title = `${nameOf(current.path)} · Rects`;
  const mountEditor = useCallback(
    (parent: HTMLElement | null) => parent?.append(editor.view.dom),
    [editor],
  );
  const mountPreview = useCallback(
    (parent: HTMLElement | null) => parent?.append(preview.frame),
    [preview],
  );
  return (
    <>
      <Toolbar session={session} />
      <main data-front={session.frontPane} style={{ '--text-width': `${textWidth}%` }}>
        <div class="notices" role="alert">
          {notice && <NoticeBar session={session} notice={notice} />}
        </div>
        <div class="text-pane">
          <div class="editor" ref={mountEditor} />
          <ProblemBar session={session} />
        </div>
        <Divider width={textWidth} onChange={setTextWidth} />
        <div class="preview-pane" ref={mountPreview} />
      </main>
    </>
  );
}

function NoticeBar({ session, notice }: { session: Session; notice: Notice }): JSX.Element {
  return (
    <div class={`notice ${notice.kind}`}>
      <span>{notice.text}</span>
      {notice.kind === 'conflict' ? (
        <>
          <button onClick={() => download(session)}>Download my version</button>
          <button title="Undo brings your version back" onClick={() => void session.revert()}>
            Load the newer file
          </button>
        </>
      ) : (
        <button onClick={() => session.dismissNotice()}>Dismiss</button>
      )}
    </div>
  );
}

function Divider({
  width,
  onChange,
}: {
  width: number;
  onChange: (width: number) => void;
}): JSX.Element {
  const { min, max, step } = TEXT_WIDTH;
  const resize = (to: number): void => onChange(Math.min(Math.max(Math.round(to), min), max));
  return (
    <div
      class="divider"
      role="separator"
      aria-label="Width of the text"
      aria-orientation="vertical"
      aria-valuenow={width}
      tabIndex={0}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) resize((100 * clientX) / innerWidth);
      }}
      onKeyDown={({ key }) =>
        resize(width + (key === 'ArrowLeft' ? -step : key === 'ArrowRight' ? step : 0))
      }
    />
  );
}
