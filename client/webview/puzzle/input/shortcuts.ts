import type { Player } from '../player';

export const SHORTCUTS = 'Z undoes, Y redoes, R resets and H gives a hint.';

/** The keys that work wherever the focus is in the player. */
export function runShortcut(player: Player, event: KeyboardEvent): void {
  const action = actionOf(player, event);
  if (!action) return;
  action();
  event.preventDefault();
  // VS Code would run its own binding for any key that reaches the window.
  event.stopPropagation();
}

function actionOf(player: Player, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const isChord = event.ctrlKey || event.metaKey;
  // In a list of options, a letter looks for the next one that starts with it.
  if (event.altKey || (!isChord && event.target instanceof HTMLSelectElement)) return undefined;
  if (key === 'y' || (key === 'z' && event.shiftKey)) return () => player.redo();
  if (key === 'z') return () => player.undo();
  if (isChord) return undefined;
  if (key === 'r') return () => player.goTo(0);
  if (key === 'h') return () => player.coach.askHint();
  if (key === 'p' && player.playback) return () => player.togglePlayback();
  if (key === 'escape' && player.playback) return () => player.closePlayback();
  return undefined;
}
