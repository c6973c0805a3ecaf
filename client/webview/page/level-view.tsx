import listIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import skipIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import type { JSX } from 'preact';
import { withCommas } from '../../../core/diagnostics';
import { Icon } from '../controls/controls';
import { GameView, usePlayer } from '../puzzle/game-view';
import type { Level } from './level';

interface LevelViewProps {
  readonly level: Level;
  /** How many the pack has. */
  readonly levels: number;
}

/** One level of a pack, with the ways to the list and to the next. */
export function LevelView({ level, levels }: LevelViewProps): JSX.Element {
  const player = usePlayer(level.check, level.host);
  const { game, coach, playback } = player;
  const { number, name } = level;
  if (game.countedFrom === 0) {
    // A solution that is only watched is no win.
    if (player.isWon && !playback) level.note('best', game.moves);
    if (coach.fewest.outcome === 'solved') level.note('fewest', coach.fewest.moves);
  }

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
  return <GameView player={player} focusOn={player} heading={heading} level={{ figures, next }} />;
}
