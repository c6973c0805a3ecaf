import listIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import skipIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import type { JSX } from 'preact';
import { withCommas } from '../../../core/diagnostics';
import { Icon } from '../controls/controls';
import { GameView, usePlayer } from '../puzzle/game-view';
import { AdjacencyButton } from '../puzzle/parts/game-toolbar';
import type { Level } from './level';

interface LevelViewProps {
  readonly level: Level;
  /** The number of levels in the pack. */
  readonly levels: number;
}

/** One level of a pack, with links to the list and to the next level. */
export function LevelView({ level, levels }: LevelViewProps): JSX.Element {
  const player = usePlayer(level.check, level.host);
  const { number, name } = level;
  level.record(player);

  const isLast = number === levels;
  const run = (): void => void (location.hash = isLast ? '' : `#${number + 1}`);
  const next = { label: isLast ? 'All levels' : 'Next level', run, isPrimary: true };
  const figures = Object.entries({ Par: level.par, Best: level.best }).map(([label, moves]) => (
    <div key={label}>
      <dt>{label}</dt>
      <dd>{moves === undefined ? '–' : withCommas(moves)}</dd>
    </div>
  ));
  const heading = (
    <header>
      <a class="button labelled" href="#">
        <Icon markup={listIcon} />
        Levels
      </a>
      <h1>
        Level {number} of {levels}
        {name && <small> {name}</small>}
      </h1>
      {!isLast && (
        <a class="button labelled" href={`#${number + 1}`}>
          Skip
          <Icon markup={skipIcon} />
        </a>
      )}
    </header>
  );
  return (
    <GameView player={player} focusOn={player} heading={heading} level={{ figures, next }}>
      {level.options.adjacency && <AdjacencyButton player={player} showsLabel />}
    </GameView>
  );
}
