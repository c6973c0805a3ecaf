import scrambleIcon from '@vscode/codicons/src/icons/arrow-swap.svg';
import resetIcon from '@vscode/codicons/src/icons/debug-restart.svg';
import undoIcon from '@vscode/codicons/src/icons/discard.svg';
import hintIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import solutionIcon from '@vscode/codicons/src/icons/play.svg';
import redoIcon from '@vscode/codicons/src/icons/redo.svg';
import adjacencyIcon from '@vscode/codicons/src/icons/symbol-numeric.svg';
import type { ComponentChildren, JSX } from 'preact';
import { Button, Group, Toolbar } from '../../controls/controls';
import type { Player } from '../player';

interface GameToolbarProps {
  readonly player: Player;
  readonly canScramble: boolean;
  /** More groups for the toolbar. */
  readonly children: ComponentChildren;
}

export function GameToolbar({ player, canScramble, children }: GameToolbarProps): JSX.Element {
  const { game, hints } = player;
  return (
    <Toolbar label="Puzzle">
      <Group label="History">
        <Button
          icon={undoIcon}
          label="Undo"
          showsLabel
          keys="Z"
          disabled={game.made === 0}
          onClick={() => player.undo()}
        />
        <Button
          icon={redoIcon}
          label="Redo"
          showsLabel
          keys="Y"
          disabled={game.made === game.turns.length}
          onClick={() => player.redo()}
        />
        <Button
          icon={resetIcon}
          label="Reset"
          showsLabel
          keys="R"
          disabled={game.made === 0}
          onClick={() => player.goTo(0)}
        />
      </Group>
      {(hints.isEnabled || canScramble) && (
        <Group label="Play">
          {hints.isEnabled && (
            <>
              <Button
                icon={hintIcon}
                label="Hint"
                showsLabel
                keys="H"
                disabled={!hints.isAvailable}
                onClick={() => hints.askHint()}
              />
              <Button
                icon={solutionIcon}
                label="Solve"
                showsLabel
                disabled={!hints.isAvailable}
                onClick={() => hints.showSolution('here')}
              />
            </>
          )}
          {canScramble && (
            <Button
              icon={scrambleIcon}
              label="Scramble"
              showsLabel
              onClick={() => player.scramble()}
            />
          )}
        </Group>
      )}
      {children}
    </Toolbar>
  );
}

/** Turns the overlay of the adjacency table on and off. */
export function AdjacencyButton({
  player,
  showsLabel = false,
}: {
  readonly player: Player;
  readonly showsLabel?: boolean;
}): JSX.Element {
  return (
    <Button
      icon={adjacencyIcon}
      label={showsLabel ? 'Adjacency' : 'Show cell indices and links'}
      showsLabel={showsLabel}
      pressed={player.showsLinks}
      onClick={() => player.toggleLinks()}
    />
  );
}
