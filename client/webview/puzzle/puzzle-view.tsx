import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlacedPuzzle, RectsDocument } from '../../../core/document/document';
import { byPlace } from '../../../core/findings/finding';
import { Notice } from '../controls/controls';
import type { Order, PreviewHost } from '../host';
import { Editing } from './editing';
import { GameView, usePlayer } from './game-view';
import { DesignTools } from './parts/design-tools';
import { isPlayable, type Message, type Playable } from './player';

interface PuzzleViewProps {
  readonly placed: PlacedPuzzle;
  readonly document: RectsDocument;
  readonly host: PreviewHost;
  readonly order: Order | undefined;
}

/** A puzzle in the preview. While its text gives no board, the last one that it gave stays. */
export function PuzzleView(props: PuzzleViewProps): JSX.Element {
  const { placed, host } = props;
  const lastPlayable = useRef<Playable>(undefined);
  if (isPlayable(placed.check)) lastPlayable.current = placed.check;
  if (!lastPlayable.current) return <Notice>{faultOf(placed, host)?.text}</Notice>;
  return <EditableGame {...props} check={lastPlayable.current} />;
}

function EditableGame(props: PuzzleViewProps & { readonly check: Playable }): JSX.Element {
  const { placed, document, host, order, check } = props;
  const player = usePlayer(check, {
    ...host,
    solve: (question, signal) => host.solve({ ...question, field: placed.number }, signal),
  });
  useLayoutEffect(() => player.follow(check), [player, check, document]);
  useLayoutEffect(() => {
    if (order?.action === 'showSolution') player.coach.showSolution('start');
    else if (order) player.closePlayback();
  }, [player, order]);

  return (
    <GameView player={player} fault={faultOf(placed, host)} focusOn={order}>
      <DesignTools player={player} editing={new Editing(player, host, document, placed)} />
    </GameView>
  );
}

/** The first error, if one keeps the puzzle from being sound. */
function faultOf(
  { field, check, firstLine }: PlacedPuzzle,
  host: PreviewHost,
): Message | undefined {
  if (check.isSound) return undefined;
  const errors = [...field.errors, ...check.findings].filter(
    ({ severity }) => severity === 'error',
  );
  const error = errors.sort(byPlace).at(0);
  if (!error) return undefined;
  const line = firstLine + error.line;
  return {
    tone: 'error',
    text: `Line ${line + 1}: ${error.message}`,
    actions: [{ label: 'Go to line', run: () => host.reveal(line) }],
  };
}
