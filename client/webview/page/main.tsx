// The script of an exported page: the preview's player, with the solver beside it.
import { render, type JSX } from 'preact';
import { RectsDocument } from '../../../core/document/document';
import { PAGE_DATA_ID, type PageData } from '../../../core/formats/export/html';
import { createLiveRegion } from '../controls/live-region';
import { GameView, usePlayer } from '../puzzle/game-view';
import { isPlayable, type Playable, type PlayerHost } from '../puzzle/player';
import './page.css';
import { solveInSlices } from './solve-in-slices';

function Page({
  check,
  host,
}: {
  readonly check: Playable;
  readonly host: PlayerHost;
}): JSX.Element {
  const player = usePlayer(check, host);
  return (
    <>
      <h1>{document.title}</h1>
      <GameView player={player} focusOn={player} />
    </>
  );
}

const { text } = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as PageData;
const placed = RectsDocument.parse(text).fields.at(0);
if (placed?.kind === 'puzzle' && isPlayable(placed.check)) {
  const { check } = placed;
  const host: PlayerHost = {
    // A page keeps nothing: each visit is a new game.
    load: () => undefined,
    save: () => undefined,
    announce: createLiveRegion(),
    solve: (question, signal) => solveInSlices(check.puzzle, question, signal),
  };
  const root = document.body.appendChild(document.createElement('main'));
  const { width, height } = check.puzzle.board;
  root.style.setProperty('--board-width', `${width * check.cellSize}px`);
  root.style.setProperty('--board-height', `${height * check.cellSize}px`);
  render(<Page check={check} host={host} />, root);
}
