import { historyStepOf, isChord, isTyping, letterOf } from '../../controls/keys';
import type { Player } from '../player';

export function describeShortcuts({ hints }: Player): string {
  return hints.isEnabled
    ? 'Z undoes, Y redoes, R resets and H gives a hint.'
    : 'Z undoes, Y redoes and R resets.';
}

/** Whether a key belongs to the focused list or text box, and so is not a shortcut. */
export function isForItsTarget(event: KeyboardEvent): boolean {
  const isInList = event.target instanceof HTMLSelectElement;
  return event.defaultPrevented || event.altKey || isTyping(event) || (isInList && !isChord(event));
}

/**
 * Handles the keys that work wherever the focus is, and returns whether the key was one of them.
 */
export function runShortcut(player: Player, event: KeyboardEvent): boolean {
  const step = historyStepOf(event);
  const letter = letterOf(event);
  if (step) player[step]();
  else if (isChord(event)) return false;
  else if (letter === 'R') player.goTo(0);
  else if (letter === 'H') player.hints.askHint();
  else if (letter === 'P' && player.playback) player.togglePlayback();
  else if (event.key === 'Escape' && player.playback) player.closePlayback();
  else return false;
  return true;
}
