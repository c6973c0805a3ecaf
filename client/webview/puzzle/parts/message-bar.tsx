import checkIcon from '@vscode/codicons/src/icons/check.svg';
import closeIcon from '@vscode/codicons/src/icons/close.svg';
import previousIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import errorIcon from '@vscode/codicons/src/icons/error.svg';
import infoIcon from '@vscode/codicons/src/icons/info.svg';
import playIcon from '@vscode/codicons/src/icons/play.svg';
import starIcon from '@vscode/codicons/src/icons/star-full.svg';
import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import type { JSX } from 'preact';
import { Button, Group, Icon } from '../../controls/controls';
import type { Message, Player } from '../player';

const ICONS = {
  info: infoIcon,
  win: starIcon,
  success: checkIcon,
  warning: warningIcon,
  error: errorIcon,
};

interface MessageBarProps {
  readonly player: Player;
  readonly message: Message;
  /** Called after a button that goes away with its message, so that the focus is not lost. */
  readonly onDone: () => void;
}

export function MessageBar({ player, message, onDone }: MessageBarProps): JSX.Element {
  const { tone, text, undoEdit } = message;
  const { playback, game } = player;
  const undo = undoEdit ? [{ label: 'Undo edit', run: () => player.undo() }] : [];
  const andDone = (run: () => void) => (): void => {
    run();
    onDone();
  };
  return (
    <div class={`message-bar ${tone}`}>
      <Icon markup={ICONS[tone]} />
      <p>{text}</p>
      <div class="actions">
        {[...(message.actions ?? []), ...undo].map(({ label, run }) => (
          <Button key={label} label={label} onClick={andDone(run)} />
        ))}
        {playback && (
          <Group label="Playback">
            <Button
              icon={previousIcon}
              label="Step back"
              disabled={game.made === 0}
              onClick={() => player.goTo(game.made - 1)}
            />
            <Button
              icon={playback.isRunning ? pauseIcon : playIcon}
              label={playback.isRunning ? 'Pause' : 'Play'}
              keys="P"
              onClick={() => player.togglePlayback()}
            />
            <Button
              icon={nextIcon}
              label="Step forward"
              disabled={game.made === game.turns.length}
              onClick={() => player.redo()}
            />
            <Button
              icon={closeIcon}
              label="Back to your game"
              keys="Escape"
              onClick={andDone(() => player.closePlayback())}
            />
          </Group>
        )}
      </div>
    </div>
  );
}
