import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { titleOf } from '../game/game';
import type { Player } from '../player';

/** The number of rows rendered on each side of the current one. */
const REACH = 150;

/** Lists the start and each turn. Turns that an edit made illegal come last. */
export function MoveList({ player }: { readonly player: Player }): JSX.Element {
  const { turns, made, illegal } = player.game;
  const id = useId();
  const current = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    current.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [made, player.game]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const targets: Partial<Record<string, number>> = {
      ArrowUp: made - 1,
      ArrowLeft: made - 1,
      ArrowDown: made + 1,
      ArrowRight: made + 1,
      Home: 0,
      End: turns.length,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    player.goTo(target);
  };

  const first = Math.max(made - REACH, 0);
  const end = Math.min(made + REACH, turns.length + (illegal?.turns.length ?? 0)) + 1;
  const rowOf = (row: number): JSX.Element => {
    const turn = row > 0 ? turns.at(row - 1) : undefined;
    const lost = row > turns.length ? illegal?.turns[row - turns.length - 1] : undefined;
    const title = turn?.title ?? (lost ? titleOf(lost) : 'Start position');
    // If several slides make one move, only the first shows its number.
    const isNewMove = turn && !turn.isScramble && player.game.movesAfter(row - 1) !== turn.moves;
    return (
      <li
        key={row}
        id={`${id}-${row}`}
        ref={row === made ? current : null}
        role="option"
        class={row > made ? 'undone' : undefined}
        title={title}
        aria-selected={row === made}
        aria-disabled={lost && true}
        onClick={() => lost ?? player.goTo(row)}
      >
        <span class="count">{isNewMove ? `${turn.moves}.` : ''}</span>{' '}
        <span class="title">{title}</span>
      </li>
    );
  };
  return (
    <ul
      class="move-list"
      role="listbox"
      tabIndex={0}
      aria-label="Moves"
      aria-activedescendant={`${id}-${made}`}
      onKeyDown={onKeyDown}
    >
      {Array.from({ length: end - first }, (_, at) => rowOf(first + at))}
    </ul>
  );
}
