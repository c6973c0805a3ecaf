import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { EXIT_REACH } from '../../../core/drawing';
import { stateOf } from '../../../core/puzzle';
import { RIM } from '../puzzle/paint/board';
import { BoardRenderer } from '../puzzle/paint/board-renderer';
import { BoardShapes } from '../puzzle/paint/board-shapes';
import type { Playable } from '../puzzle/playable';
import { readTheme, watchTheme } from '../theme';

/** A small picture of a level's start. A pack may have 1,000, so each is painted when it scrolls into view. */
export function Thumbnail({ check }: { readonly check: Playable }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const unmounted = new AbortController();
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((it) => it.isIntersecting)) return;
      observer.disconnect();
      paintStart(canvas, check);
      watchTheme(unmounted.signal, () => paintStart(canvas, check));
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      unmounted.abort();
    };
  }, [check]);
  return <canvas ref={ref} class="thumbnail" width={1} height={1} aria-hidden="true" />;
}

function paintStart(canvas: HTMLCanvasElement, check: Playable): void {
  const { puzzle } = check;
  const { board } = puzzle;
  const [side, pixelRatio] = [canvas.clientWidth, devicePixelRatio];
  canvas.width = canvas.height = Math.round(side * pixelRatio);
  const context = canvas.getContext('2d');
  if (!context || side === 0) return;
  const rim = board.exits.length > 0 ? EXIT_REACH : RIM;
  const scale = (side - 2) / (Math.max(board.width, board.height) + 2 * rim);
  const camera = {
    x: (side - board.width * scale) / 2,
    y: (side - board.height * scale) / 2,
    scale,
  };
  const frame = {
    context,
    camera,
    pixelRatio,
    width: side,
    height: side,
    theme: readTheme(canvas),
  };
  const state = stateOf(puzzle, puzzle.start);
  new BoardRenderer().draw(
    frame,
    { shapes: new BoardShapes(check), state, positionId: check, showsLinks: false },
    undefined,
  );
}
