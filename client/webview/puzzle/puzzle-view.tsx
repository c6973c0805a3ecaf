import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { DocumentPuzzle } from '../../../core/document';
import { lineInFile } from '../../../core/diagnostics';
import { Notice } from '../controls/controls';
import type { Order, PreviewHost } from '../host';
import { DesignView } from './design/design-view';
import { FileWriter, type Version } from './file-writer';
import { GameView, usePlayer } from './game-view';
import type { Message } from './message';
import { AuthorTools } from './parts/author-tools';
import { isPlayable, type Playable } from './playable';

interface PuzzleViewProps extends Version {
  readonly host: PreviewHost;
  readonly order: Order | undefined;
  /** If set, Design mode and the buttons that write to the file are hidden. */
  readonly readOnlyReason?: string;
}

/** A puzzle in the preview. While the text has no usable board, the last one stays on screen. */
export function PuzzleView(props: PuzzleViewProps): JSX.Element {
  const { puzzleField, host } = props;
  const lastPlayable = useRef<Playable>(undefined);
  if (isPlayable(puzzleField.check)) lastPlayable.current = puzzleField.check;
  if (!lastPlayable.current) return <Notice>{errorOf(puzzleField, host)?.text}</Notice>;
  return <PlayOrDesign {...props} check={lastPlayable.current} />;
}

interface Mode {
  readonly isDesigning: boolean;
  /**
   * The last code lens action when the user chose this mode. A newer one switches back to playing.
   */
  readonly after: Order | undefined;
  readonly isChosen: boolean;
}

function PlayOrDesign(props: PuzzleViewProps & { readonly check: Playable }): JSX.Element {
  const { puzzleField, document, host, order, check } = props;
  const [mode, setMode] = useState<Mode>(() => {
    // With no pieces there is nothing to play yet.
    const isDesigning = (host.load('designing') ?? check.puzzle.pieces.length === 0) === true;
    return { isDesigning, after: undefined, isChosen: false };
  });
  const newOrder = order === mode.after ? undefined : order;
  const canWrite = props.readOnlyReason === undefined;
  const isDesigning = canWrite && mode.isDesigning && !newOrder;
  useLayoutEffect(() => {
    if (newOrder) setMode({ ...mode, isDesigning: false });
    host.save('designing', isDesigning);
  }, [isDesigning]);

  const choose = (isWanted: boolean): void =>
    setMode({ isDesigning: isWanted, after: order, isChosen: true });
  const shared = {
    version: { document, puzzleField },
    host,
    check,
    error: errorOf(puzzleField, host),
    focusOn: newOrder ?? (mode.isChosen ? mode : undefined),
  };
  if (isDesigning) return <DesignView {...shared} onPlay={() => choose(false)} />;
  return (
    <EditableGame
      {...shared}
      order={newOrder}
      onDesign={canWrite ? () => choose(true) : undefined}
    />
  );
}

interface EditableGameProps {
  readonly version: Version;
  readonly host: PreviewHost;
  readonly check: Playable;
  readonly error: Message | undefined;
  readonly focusOn: object | undefined;
  readonly order: Order | undefined;
  /** Undefined if the file cannot be written. */
  readonly onDesign: (() => void) | undefined;
}

function EditableGame(props: EditableGameProps): JSX.Element {
  const { version, host, check, error, focusOn, order, onDesign } = props;
  const player = usePlayer(check, {
    ...host,
    solve: (question, signal) =>
      host.solve({ ...question, field: version.puzzleField.number }, signal),
  });
  const [writer] = useState(() => new FileWriter(player, host, version));
  writer.version = version;
  useLayoutEffect(() => player.follow(check), [player, check, version.document]);
  useLayoutEffect(() => {
    if (order?.action === 'showSolution') player.hints.showSolution('start');
    else if (order) player.closePlayback();
  }, [player, order]);

  return (
    <GameView player={player} error={error} focusOn={focusOn}>
      {onDesign && <AuthorTools player={player} writer={writer} onDesign={onDesign} />}
    </GameView>
  );
}

/** Returns the error that makes the puzzle invalid, as a message with a link to its line. */
function errorOf(puzzleField: DocumentPuzzle, host: PreviewHost): Message | undefined {
  const error = puzzleField.check.blockingError;
  if (!error) return undefined;
  const line = lineInFile(puzzleField, error.line);
  return {
    tone: 'error',
    text: `Line ${line + 1}: ${error.message}`,
    actions: [{ label: 'Go to line', run: () => host.reveal(line) }],
  };
}
