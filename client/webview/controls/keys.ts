import { useLayoutEffect } from 'preact/hooks';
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

/** Whether an event belongs to a box that the user is typing in. */
export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement && ['text', 'search', 'number'].includes(target.type);
}

/** Offers a component every key that nothing in the page has used. True means that it used it. */
export function usePageKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (onKey(event)) consume(event);
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  });
}

/** VS Code listens on the window, and would act on the key a second time. */
export function consume(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
