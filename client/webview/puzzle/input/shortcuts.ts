import { consume, historyStepOf, isChord, letterOf } from '../../controls/keys';
import type { Player } from '../player';

export const SHORTCUTS = 'Z undoes, Y redoes, R resets and H gives a hint.';

/** The keys that work wherever the focus is in the player. */
export function runShortcut(player: Player, event: KeyboardEvent): void {
  const action = actionOf(player, event);
  if (!action) return;
  action();
  consume(event);
}

function actionOf(player: Player, event: KeyboardEvent): (() => void) | undefined {
  // In a list of options, a letter looks for the next one that starts with it.
  const isInList = event.target instanceof HTMLSelectElement;
  if (event.altKey || (isInList && !isChord(event))) return undefined;
  const step = historyStepOf(event);
  if (step) return () => player[step]();
  if (isChord(event)) return undefined;
  const letter = letterOf(event);
  if (letter === 'R') return () => player.goTo(0);
  if (letter === 'H') return () => player.coach.askHint();
  if (letter === 'P' && player.playback) return () => player.togglePlayback();
  if (event.key === 'Escape' && player.playback) return () => player.closePlayback();
  return undefined;
}
