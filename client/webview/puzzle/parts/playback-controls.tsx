import previousIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import closeIcon from '@vscode/codicons/src/icons/close.svg';
import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import playIcon from '@vscode/codicons/src/icons/play.svg';
import type { JSX } from 'preact';
import { Button, Group } from '../../controls/controls';
import type { Playback } from '../playback';
import type { Player } from '../player';

interface PlaybackControlsProps {
  readonly player: Player;
  readonly playback: Playback;
  readonly onClosed: () => void;
}

export function PlaybackControls({
  player,
  playback,
  onClosed,
}: PlaybackControlsProps): JSX.Element {
  const { made } = player.game;
  return (
    <Group label="Playback">
      <Button
        icon={previousIcon}
        label="Step back"
        disabled={made === 0}
        onClick={() => player.goTo(made - 1)}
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
        disabled={playback.isOver}
        onClick={() => player.redo()}
      />
      <Button
        icon={closeIcon}
        label="Back to your game"
        keys="Escape"
        onClick={() => {
          player.closePlayback();
          onClosed();
        }}
      />
    </Group>
  );
}
