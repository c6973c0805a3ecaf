// The script of an exported page: the preview's player, with the solver beside it.
import { render, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RectsDocument } from '../../../core/document';
import { PAGE_DATA_ID, type PageData } from '../../../core/formats';
import { createLiveRegion } from '../controls/live-region';
import { GameView, usePlayer } from '../puzzle/game-view';
import { AdjacencyButton } from '../puzzle/parts/game-toolbar';
import { isPlayable } from '../puzzle/playable';
import { Level } from './level';
import { LevelList } from './level-list';
import { LevelView } from './level-view';
import './page.css';
import { BrowserStorage } from './storage';

const storage = new BrowserStorage();

function readLevels(): Level[] {
  const data = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? '') as PageData;
  const { fields } = RectsDocument.parse(data.text);
  const announce = createLiveRegion();
  const puzzles = data.levels.map((number) => fields[number]).filter((it) => it.kind === 'puzzle');
  // Names such as `ice-1` and `ice-2` would only repeat the numbers, or contradict them.
  const stemOf = (name = ''): string => name.replace(/[\s_-]*\d*$/, '');
  const areNumbered = new Set(puzzles.map(({ name }) => stemOf(name))).size === 1;
  return puzzles.flatMap(({ name, check }, at) => {
    const isTelling = !areNumbered && !/^(level)?$/i.test(stemOf(name));
    return isPlayable(check)
      ? new Level(at + 1, isTelling ? name : undefined, check, storage, announce, data)
      : [];
  });
}

function SinglePuzzle({ level }: { readonly level: Level }): JSX.Element {
  const player = usePlayer(level.check, level.host);
  const heading = (
    <header>
      <h1>{document.title}</h1>
    </header>
  );
  return (
    <GameView player={player} focusOn={player} heading={heading}>
      {level.options.adjacency && <AdjacencyButton player={player} showsLabel />}
    </GameView>
  );
}

/** The URL's hash selects the level, so that reloading and the Back button work. */
function Pack({ levels }: { readonly levels: readonly Level[] }): JSX.Element {
  const addressed = (): Level | undefined => levels.find((it) => location.hash === `#${it.number}`);
  const [[level, last], setShown] = useState<(Level | undefined)[]>([addressed()]);
  useLayoutEffect(() => {
    addEventListener('hashchange', () => setShown(([shown]) => [addressed(), shown]));
  }, []);
  useLayoutEffect(
    () => level?.host.announce(`Level ${level.number} of ${levels.length}.`),
    [level],
  );
  if (level) return <LevelView key={level.number} level={level} levels={levels.length} />;
  return (
    <LevelList
      title={document.title}
      levels={levels}
      last={last}
      isProgressKept={storage.isLasting}
    />
  );
}

const root = document.body.appendChild(document.createElement('main'));
const levels = readLevels();
render(levels.length > 1 ? <Pack levels={levels} /> : <SinglePuzzle level={levels[0]} />, root);
