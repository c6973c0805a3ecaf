import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { withCommas } from '../../../core/diagnostics';
import { RULES } from '../../../core/puzzle';
import { GameCanvas } from './game-canvas';
import { describeBoard, describeGoals } from './goal-descriptions';
import { keysFor } from './input/keyboard';
import { describeShortcuts, runShortcut } from './input/shortcuts';
import type { Action, Message } from './message';
import { LINK_PIXELS } from './paint/links';
import { BoardStage, focusBoard } from './parts/board-stage';
import { GameToolbar } from './parts/game-toolbar';
import { MessageBar } from './parts/message-bar';
import { MoveList } from './parts/move-list';
import { PlaybackControls } from './parts/playback-controls';
import { Scoreboard } from './parts/scoreboard';
import type { Playable } from './playable';
import { Player, type PlayerHost } from './player';
import './puzzle.css';
import { describeLinks, describeReplayStop } from './descriptions';

/** Creates a player that lives as long as the component, and renders it again on every change. */
export function usePlayer(check: Playable, host: PlayerHost): Player {
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const [player] = useState(() => new Player(check, host, () => render(undefined)));
  useLayoutEffect(() => {
    player.hints.updateSearches();
    return () => player.dispose();
  }, [player]);
  return player;
}

/** The extra parts of a game that is one level of a pack. */
export interface LevelParts {
  /** Figures to show beside the move counter. */
  readonly figures: ComponentChildren;
  /** The button that is offered after a win. */
  readonly next: Action;
}

interface GameViewProps {
  readonly player: Player;
  /** The error in the puzzle's text, if there is one. */
  readonly error?: Message;
  /** The board takes the focus whenever this is a new object. */
  readonly focusOn?: object;
  readonly heading?: ComponentChildren;
  readonly level?: LevelParts;
  /** More groups for the toolbar. */
  readonly children?: ComponentChildren;
}

/** The whole player: the same in the preview and in an exported page. */
export function GameView(props: GameViewProps): JSX.Element {
  const { player, error, focusOn, heading, level, children } = props;
  const { game, hints, playback } = player;
  const [board] = useState(() => new GameCanvas(player));
  useLayoutEffect(() => {
    const { hint } = hints;
    if (hint && 'cell' in hint) board.reveal(hint.cell);
    else if (hint && 'piece' in hint) board.reveal(game.state.position[hint.piece]);
  }, [hints.hint]);

  /** The cursor shows from when Tab reaches the board until the board loses the focus. */
  const showCursor = ({ target }: Event, isShown: boolean): void => {
    if (!(target instanceof HTMLCanvasElement)) return;
    board.keyboard.isShown = isShown;
    player.onChange();
  };
  return (
    <div class={board.keyboard.isShown ? 'puzzle by-keys' : 'puzzle'}>
      <div
        class="game"
        onKeyUp={(event) => event.key === 'Tab' && showCursor(event, true)}
        onFocusOut={(event) => showCursor(event, false)}
      >
        {heading}
        <GameToolbar player={player} canScramble={!level}>
          {children}
        </GameToolbar>
        <Scoreboard player={player}>{level?.figures}</Scoreboard>
        <BoardStage
          board={board}
          store={player.host}
          label={describeBoard(game)}
          instructions={`${keysFor(game.puzzle)} ${describeShortcuts(player)}`}
          focusOn={focusOn}
          onShortcut={(event) => runShortcut(player, event)}
        />
        <MoveList player={player} />
        <MessageBar
          message={latestMessage(player, level) ?? error ?? idleMessage(player, board, level)}
          // The next Enter puts the piece down, and must not press "Next level" as well.
          leavesFocus={board.keyboard.isCarrying}
          onDone={focusBoard}
        >
          {playback && (
            <PlaybackControls player={player} playback={playback} onClosed={focusBoard} />
          )}
        </MessageBar>
      </div>
    </div>
  );
}

/** Returns the player's message. After a win, it keeps the win's buttons. */
function latestMessage(player: Player, level: LevelParts | undefined): Message | undefined {
  const { message, isWon } = player;
  return message && isWon ? { actions: afterWin(player, level), ...message } : message;
}

function afterWin(player: Player, level: LevelParts | undefined): Action[] {
  const again = { label: 'Play again', run: () => player.goTo(player.game.countedFrom) };
  return player.playback ? [] : [again, ...(level ? [level.next] : [])];
}

/** Returns the message to show when the player has none. */
function idleMessage(player: Player, canvas: GameCanvas, level: LevelParts | undefined): Message {
  const { game, playback, hints } = player;
  const { keyboard, hovered, viewport } = canvas;
  const { board, rule } = game.puzzle;
  const stop = describeReplayStop(game);
  const dismiss = { label: 'Dismiss', run: () => player.goTo(game.made) };
  if (stop) return { tone: 'warning', text: stop, actions: [dismiss] };
  if (player.isWon) {
    return { tone: 'win', text: player.describeWin(), actions: afterWin(player, level) };
  }
  const info = (text: string): Message => ({ tone: 'info', text });
  if (playback) {
    const [made, all] = [game.moves, game.movesAfter(game.turns.length)].map(withCommas);
    return info(`${playback.script.title}: move ${made} of ${all}.`);
  }
  if (player.showsLinks) {
    const cell = keyboard.isShown ? keyboard.cell : hovered;
    if (cell !== undefined && cell < board.walls.length) return info(describeLinks(board, cell));
    const isLegible = (viewport?.camera.scale ?? 0) >= LINK_PIXELS;
    return info(
      `${describeGoals(game)} Each cell shows its index, and its neighbour on each side (× for none).${isLegible ? '' : ' Zoom in to see them.'}`,
    );
  }
  const { howToPlay, keysToPlay } = RULES[rule];
  const hasKeys = keysToPlay !== undefined && !matchMedia('(pointer: coarse)').matches;
  const howTo = keyboard.isShown
    ? keysFor(game.puzzle)
    : hasKeys
      ? `${howToPlay} ${keysToPlay}`
      : howToPlay;
  return hints.deadEnd ?? info(`${describeGoals(game)} ${howTo}`);
}
