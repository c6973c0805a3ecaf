import testIcon from '@vscode/codicons/src/icons/beaker.svg';
import designIcon from '@vscode/codicons/src/icons/edit.svg';
import startIcon from '@vscode/codicons/src/icons/pin.svg';
import type { JSX } from 'preact';
import { shortened } from '../../../../core/diagnostics';
import type { PuzzleTest } from '../../../../core/puzzle';
import { showName } from '../../../../core/scene';
import { Button, Group } from '../../controls/controls';
import type { FileWriter } from '../file-writer';
import type { Script } from '../playback';
import type { Player } from '../player';
import { AdjacencyButton } from './game-toolbar';

interface AuthorToolsProps {
  readonly player: Player;
  readonly writer: FileWriter;
  readonly onDesign: () => void;
}

/** The buttons that only a puzzle's author has. */
export function AuthorTools({ player, writer, onDesign }: AuthorToolsProps): JSX.Element {
  const { game, check } = player;
  const cannotWrite = game.made === 0;
  return (
    <div class="author-tools">
      <Group label="Write to the file">
        <Button
          icon={testIcon}
          label="Save as test"
          showsLabel
          disabled={cannotWrite}
          onClick={() => void writer.saveAsTest()}
        />
        <Button
          icon={startIcon}
          label="Use as start"
          showsLabel
          disabled={cannotWrite}
          onClick={() => writer.useAsStart()}
        />
      </Group>
      <Group label="Inspect">
        <AdjacencyButton player={player} />
        <select
          class="test-picker"
          aria-label="Play a test"
          disabled={!check.isValid || check.tests.length === 0}
          onChange={({ currentTarget: { selectedIndex } }) => {
            if (selectedIndex > 0) player.watch(scriptOf(check.tests[selectedIndex - 1]), 0);
          }}
          // While the list has the focus, the arrow keys continue from the selected test.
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
      <Group label="Mode">
        <Button icon={designIcon} label="Design" showsLabel onClick={onDesign} />
      </Group>
    </div>
  );
}

function scriptOf({ name = '', slides, blocked, result }: PuzzleTest): Script {
  const title = `Test ${showName(name)}`;
  return {
    title,
    slides,
    blocked,
    ending:
      result.outcome === 'passed'
        ? { tone: 'success', text: `${title} passed.` }
        : { tone: 'error', text: `${title} fails here. ${result.diagnostic.message}` },
  };
}
