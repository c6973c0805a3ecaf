import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePageKeys } from '../../controls/keys';
import type { ViewStore } from '../../host';
import { Canvas, useViewport } from '../../viewport/canvas';
import type { BoardCanvas } from '../board-canvas';
import { directionOfKey } from '../input/directions';
import { isForItsTarget } from '../input/shortcuts';

interface BoardStageProps {
  readonly board: BoardCanvas;
  readonly store: ViewStore;
  /** For screen readers: what the board shows, and how to use it by keyboard. */
  readonly label: string;
  readonly instructions: string;
  /** The board takes the focus whenever this is a new object. */
  readonly focusOn?: object;
  /** Receives keys pressed anywhere on the page, and returns whether it used them. */
  readonly onShortcut: (event: KeyboardEvent) => boolean;
}

/** A page shows one board at a time. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.stage canvas')?.focus();
}

/** The canvas of a board, which stays fitted, and gets the arrow keys after a click elsewhere. */
export function BoardStage(props: BoardStageProps): JSX.Element {
  const { board, store, label, instructions, focusOn, onShortcut } = props;
  const viewport = (board.viewport = useViewport(board, store));
  const { width, height } = board.extent;
  useLayoutEffect(() => {
    if (viewport.isFitted) viewport.fit();
  }, [viewport, width, height]);
  useLayoutEffect(() => focusOn && focusBoard(), [focusOn]);
  usePageKeys((event) => {
    if (isForItsTarget(event)) return false;
    if (directionOfKey(event) === undefined) return onShortcut(event);
    focusBoard();
    return viewport.pressKey(event);
  });
  return <Canvas viewport={viewport} label={label} instructions={instructions} />;
}
