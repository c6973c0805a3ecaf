import testIcon from '@vscode/codicons/src/icons/beaker.svg';
import startIcon from '@vscode/codicons/src/icons/pin.svg';
import linksIcon from '@vscode/codicons/src/icons/symbol-numeric.svg';
import type { JSX } from 'preact';
import { shortened } from '../../../../core/findings/prose';
import type { PuzzleTest } from '../../../../core/puzzle/tests';
import { showName } from '../../../../core/syntax/names';
import { Button, Group } from '../../controls/controls';
import type { Editing } from '../editing';
import type { Player } from '../player';

interface DesignToolsProps {
  readonly player: Player;
  readonly editing: Editing;
}

/** The buttons that only a puzzle's author has. */
export function DesignTools({ player, editing }: DesignToolsProps): JSX.Element {
  const { game, check } = player;
  const cannotWrite = game.made === 0;
  const watch = ({ name, slides, result }: PuzzleTest): void => {
    const failure =
      result.outcome === 'passed' ? undefined : `The test stops here. ${result.finding.message}`;
    player.watch(`Test ${showName(name ?? '')}`, slides, 0, failure);
  };
  return (
    <>
      <Group label="Write to the file">
        <Button
          icon={testIcon}
          label="Save as test"
          showsLabel
          disabled={cannotWrite}
          onClick={() => void editing.saveAsTest()}
        />
        <Button
          icon={startIcon}
          label="Use as start"
          showsLabel
          disabled={cannotWrite}
          onClick={() => editing.useAsStart()}
        />
      </Group>
      <Group label="Inspect">
        <Button
          icon={linksIcon}
          label="Show cell indices and links"
          pressed={player.showsLinks}
          onClick={() => player.toggleLinks()}
        />
        <select
          class="test-picker"
          aria-label="Play a test"
          disabled={!check.isSound || check.tests.length === 0}
          onChange={({ currentTarget: picker }) => {
            if (picker.selectedIndex > 0) watch(check.tests[picker.selectedIndex - 1]);
          }}
          // While it keeps the focus, the arrow keys go on from the test that was picked.
          onBlur={({ currentTarget: picker }) => (picker.selectedIndex = 0)}
        >
          <option>Play a test…</option>
          {check.tests.map(({ name, result }, at) => (
            <option key={at}>
              {result.outcome === 'passed' ? '✓' : '✗'} {shortened(name ?? '')}
            </option>
          ))}
        </select>
      </Group>
    </>
  );
}
