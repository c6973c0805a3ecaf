import type { HistoryStep } from '../../messages';

/** The key in capitals. On a keyboard with no Latin letters, its place decides. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
}

/** Ctrl, or Cmd on macOS. With Alt too it may be AltGr, which types a character. */
export function isChord({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey;
}

/** Whether or not it is a chord. */
export function historyStepOf(event: KeyboardEvent): HistoryStep | undefined {
  const letter = letterOf(event);
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' && !event.shiftKey ? 'redo' : undefined;
}

/** VS Code listens on the window, and would act on the key a second time. */
export function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
