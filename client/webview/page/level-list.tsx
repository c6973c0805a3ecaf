import checkIcon from '@vscode/codicons/src/icons/check.svg';
import starIcon from '@vscode/codicons/src/icons/star-full.svg';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted, withCommas } from '../../../core/diagnostics';
import { Icon } from '../controls/controls';
import type { Level } from './level';
import { Thumbnail } from './thumbnail';

interface LevelListProps {
  readonly title: string;
  readonly levels: readonly Level[];
  /** The level that the player has just come from. */
  readonly last: Level | undefined;
  readonly isProgressKept: boolean;
}

/** The front page of a pack. */
export function LevelList({ title, levels, last, isProgressKept }: LevelListProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.querySelector<HTMLElement>('[aria-current]')?.focus(), []);
  const solved = levels.filter(({ best }) => best !== undefined).length;
  const perfect = levels.filter(({ isPerfect }) => isPerfect).length;
  const next = levels.find(({ best }) => best === undefined);
  const tally = next
    ? `${withCommas(solved)} of ${counted(levels.length, 'level')} solved`
    : `All ${counted(levels.length, 'level')} solved`;
  return (
    <div class="levels" ref={root}>
      <header>
        <h1>{title}</h1>
        <p>
          {tally}
          {perfect > 0 && `, ${withCommas(perfect)} at par`}.
          {!isProgressKept && ' This browser keeps your progress only until you close the page.'}
        </p>
        <progress aria-label="Levels solved" value={solved} max={levels.length} />
        {next && (
          <a class="button labelled primary" href={`#${next.number}`}>
            {solved > 0 ? `Continue with level ${next.number}` : 'Play'}
          </a>
        )}
      </header>
      <ol aria-label="Levels">
        {levels.map((level) => (
          <li key={level.number}>
            <LevelLink level={level} isLast={level === last} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function LevelLink({
  level,
  isLast,
}: {
  readonly level: Level;
  readonly isLast: boolean;
}): JSX.Element {
  const { number, name, best, par, isPerfect } = level;
  const figures = Object.entries({ best, par }).flatMap(([word, moves]) =>
    moves === undefined ? [] : `${word} ${withCommas(moves)}`,
  );
  const state = isPerfect ? 'perfect' : best === undefined ? 'open' : 'solved';
  return (
    <a href={`#${number}`} class={state} aria-current={isLast || undefined}>
      <Thumbnail check={level.check} />
      <b>
        <span class="offscreen">Level </span>
        {number}
      </b>{' '}
      {name && <span class="name">{name} </span>}
      {best !== undefined && (
        <>
          <Icon markup={isPerfect ? starIcon : checkIcon} />
          <span class="offscreen">{isPerfect ? 'solved at par, ' : 'solved, '}</span>
        </>
      )}
      <small>{figures.join(' · ') || '\u00a0'}</small>
    </a>
  );
}
