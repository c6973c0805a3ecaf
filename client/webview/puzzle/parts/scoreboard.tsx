import type { ComponentChildren, JSX } from 'preact';
import { withCommas } from '../../../../core/diagnostics';
import type { Count } from '../../../../core/puzzle';
import type { Advice } from '../game/adviser';
import type { Player } from '../player';

const ONE_MOVE: Readonly<Record<Count, string>> = {
  slides: 'Each slide is one move.',
  cells: 'Each cell that is slid is one move.',
  pieces: 'Slides of one piece in a row are one move.',
  pushes: 'Each step that pushes something is one move.',
};

interface ScoreboardProps {
  readonly player: Player;
  /** Figures to show in place of the solver's. */
  readonly children?: ComponentChildren;
}

/** Shows the move counter, and the fewest moves from the start and from here. */
export function Scoreboard({ player, children }: ScoreboardProps): JSX.Element {
  const { game, coach } = player;
  const { count } = game.puzzle;
  return (
    <dl class="scoreboard">
      <div title={ONE_MOVE[count]}>
        <dt>{count === 'pushes' ? 'Pushes' : 'Moves'}</dt>
        <dd>{withCommas(game.moves)}</dd>
      </div>
      {children ??
        (coach.isAvailable && (
          <>
            <Figure label="Fewest" advice={coach.fewest} none="Unsolvable" />
            {coach.isEnabled && (
              <Figure label="From here" advice={coach.fromHere} none="Dead end" />
            )}
          </>
        ))}
    </dl>
  );
}

interface FigureProps {
  readonly label: string;
  readonly advice: Advice;
  /** The text to show if there is no solution. */
  readonly none: string;
}

function Figure({ label, advice, none }: FigureProps): JSX.Element {
  const [text, title] = wordsFor(advice, none);
  return (
    <div class={advice.outcome} title={title}>
      <dt>{label}</dt>
      <dd>{text}</dd>
    </div>
  );
}

function wordsFor(advice: Advice, none: string): [text: string, title: string] {
  switch (advice.outcome) {
    case 'solved':
      if (advice.mayBeFewer) return [`≤ ${withCommas(advice.moves)}`, 'Or perhaps one less.'];
      return [withCommas(advice.moves), 'Proven: no solution has fewer moves.'];
    case 'unsolvable':
      return [none, 'Proven: no slides reach the goal.'];
    case 'limit':
      return [`≥ ${withCommas(advice.atLeast)}`, 'Unknown: the solver stopped at its limit.'];
    case 'searching':
      return ['…', 'The solver is searching.'];
    case 'unknown':
    case 'unanswered':
      return ['?', 'Unknown. Hint asks the solver.'];
  }
}
