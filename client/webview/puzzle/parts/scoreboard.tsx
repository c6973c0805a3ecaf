import type { ComponentChildren, JSX } from 'preact';
import { withCommas } from '../../../../core/diagnostics';
import type { Count } from '../../../../core/puzzle';
import type { PositionVerdict } from '../game/verdict-cache';
import type { Player } from '../player';

const ONE_MOVE: Readonly<Record<Count, string>> = {
  slides: 'Each slide is one move.',
  cells: 'Each cell that a piece travels is one move.',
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
  const { game, hints } = player;
  const { count } = game.puzzle;
  return (
    <dl class="scoreboard">
      <div title={ONE_MOVE[count]}>
        <dt>{count === 'pushes' ? 'Pushes' : 'Moves'}</dt>
        <dd>{withCommas(game.moves)}</dd>
      </div>
      {children ??
        (hints.isAvailable && (
          <>
            <Figure label="Fewest" verdict={hints.fewest} none="Unsolvable" />
            {hints.isEnabled && (
              <Figure label="From here" verdict={hints.fromHere} none="Dead end" />
            )}
          </>
        ))}
    </dl>
  );
}

interface FigureProps {
  readonly label: string;
  readonly verdict: PositionVerdict;
  /** The text to show if there is no solution. */
  readonly none: string;
}

function Figure({ label, verdict, none }: FigureProps): JSX.Element {
  const [text, title] = wordsFor(verdict, none);
  return (
    <div class={verdict.outcome} title={title}>
      <dt>{label}</dt>
      <dd>{text}</dd>
    </div>
  );
}

function wordsFor(verdict: PositionVerdict, none: string): [text: string, title: string] {
  switch (verdict.outcome) {
    case 'solved':
      if (verdict.mayBeFewer)
        return [`≤ ${withCommas(verdict.moves)}`, 'A solution with one move less may exist.'];
      return [withCommas(verdict.moves), 'Proven: no solution has fewer moves.'];
    case 'unsolvable':
      return [none, 'Proven: no slides reach the goal.'];
    case 'limit':
      return [`≥ ${withCommas(verdict.atLeast)}`, 'Unknown: the solver stopped at its limit.'];
    case 'searching':
      return ['…', 'The solver is searching.'];
    case 'unknown':
    case 'unanswered':
      return ['?', 'Unknown. Hint asks the solver.'];
  }
}
