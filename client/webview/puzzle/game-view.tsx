import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { counted, withCommas } from '../../../core/findings/prose';
import { Canvas, useViewport } from '../viewport/canvas';
import { BoardScene } from './board-scene';
import { keysFor } from './input/keyboard';
import { runShortcut, SHORTCUTS } from './input/shortcuts';
import { LINK_PIXELS } from './paint/links';
import { GameToolbar } from './parts/game-toolbar';
import { MessageBar } from './parts/message-bar';
import { MoveList } from './parts/move-list';
import { Scoreboard } from './parts/scoreboard';
import { Player, type Message, type Playable, type PlayerHost } from './player';
import './puzzle.css';
import { describeGoals, describeLinks, describeStop, describeWin, HOW_TO_PLAY } from './wording';

/** A player that lasts as long as the component, which renders again whenever it changes. */
export function usePlayer(check: Playable, host: PlayerHost): Player {
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const [player] = useState(() => new Player(check, host, () => render(undefined)));
  useLayoutEffect(() => {
    player.coach.consult();
    return () => player.dispose();
  }, [player]);
  return player;
}

interface GameViewProps {
  readonly player: Player;
  /** What is wrong with the puzzle's text. */
  readonly fault?: Message;
  /** Each new object gives the board the focus. */
  readonly focusOn?: object;
  /** More groups for the toolbar. */
  readonly children?: ComponentChildren;
}

/** The whole player: the same in the preview and in an exported page. */
export function GameView({ player, fault, focusOn, children }: GameViewProps): JSX.Element {
  const { game, coach } = player;
  const { rule, board, pieces } = game.puzzle;
  const [scene] = useState(() => new BoardScene(player));
  const viewport = (scene.viewport = useViewport(scene, player.host));
  const root = useRef<HTMLDivElement>(null);
  const focusBoard = (): void => root.current?.querySelector('canvas')?.focus();

  useLayoutEffect(() => {
    if (viewport.isFitted) viewport.fit();
  }, [viewport, board.width, board.height, scene.largestFit]);
  useLayoutEffect(() => focusOn && focusBoard(), [focusOn]);
  useLayoutEffect(() => {
    const { hint } = coach;
    if (hint?.rule === 'shift') scene.reveal(hint.cell);
    else if (hint && 'piece' in hint) scene.reveal(game.standing.position[hint.piece]);
  }, [coach.hint]);

  /** The cursor shows from when Tab reaches the board until the board loses the focus. */
  const showCursor = ({ target }: Event, isShown: boolean): void => {
    if (!(target instanceof HTMLCanvasElement)) return;
    scene.keyboard.isShown = isShown;
    player.onChange();
  };
  const keys = keysFor(rule, pieces.length);
  return (
    <div
      class={scene.keyboard.isShown ? 'game by-keys' : 'game'}
      ref={root}
      onKeyDown={(event) => runShortcut(player, event)}
      onKeyUp={(event) => event.key === 'Tab' && showCursor(event, true)}
      onFocusOut={(event) => showCursor(event, false)}
    >
      <GameToolbar player={player}>{children}</GameToolbar>
      <div class="table">
        <Scoreboard player={player} />
        <Canvas
          viewport={viewport}
          label={`Puzzle of ${board.width} by ${board.height} cells, with ${counted(pieces.length, 'piece')}. ${describeGoals(game)}`}
          instructions={`${keys} ${SHORTCUTS}`}
        />
        <MoveList player={player} />
      </div>
      <MessageBar
        player={player}
        message={player.message ?? fault ?? standingMessage(player, scene, keys)}
        onDone={focusBoard}
      />
    </div>
  );
}

/** What the bar says when nothing has just happened. */
function standingMessage(player: Player, scene: BoardScene, keys: string): Message {
  const { game, playback } = player;
  const { keyboard, hovered, viewport } = scene;
  const { board, rule } = game.puzzle;
  const stop = describeStop(game);
  const dismiss = { label: 'Dismiss', run: () => player.goTo(game.made) };
  if (stop) return { tone: 'warning', text: stop, actions: [dismiss] };
  if (playback?.failure && game.made === game.turns.length) {
    return { tone: 'error', text: playback.failure };
  }
  const info = (text: string): Message => ({ tone: 'info', text });
  if (playback && !player.isWon) {
    const [made, all] = [game.moves, game.turns.at(-1)?.moves ?? 0].map(withCommas);
    return info(`${playback.title}: move ${made} of ${all}.`);
  }
  if (player.showsLinks && !player.isWon) {
    const cell = keyboard.isShown ? keyboard.cell : hovered;
    if (cell !== undefined && cell < board.walls.length) return info(describeLinks(board, cell));
    const isLegible = (viewport?.camera.scale ?? 0) >= LINK_PIXELS;
    return info(
      `Each cell has its index in the middle, and a link on each side. × is a wall.${isLegible ? '' : ' Zoom in to see them.'}`,
    );
  }
  if (player.isWon) {
    const again = { label: 'Play again', run: () => player.goTo(game.countedFrom) };
    return {
      tone: 'win',
      text: describeWin(game, player.coach.fewest),
      actions: playback ? [] : [again],
    };
  }
  return info(`${describeGoals(game)} ${keyboard.isShown ? keys : HOW_TO_PLAY[rule]}`);
}
