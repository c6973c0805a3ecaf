// Connects the page's key and clipboard events to a layout's editor.
import { useLayoutEffect } from 'preact/hooks';
import { historyStepOf, isChord, isTyping, usePageKeys } from '../../controls/keys';
import type { Viewport } from '../../viewport/viewport';
import type { LayoutEditor } from '../editor';

/** Makes the canvas's keys work wherever the focus is, unless the control there needs them. */
export function useShortcuts(viewport: Viewport): void {
  usePageKeys((event) => !belongsToControl(event) && viewport.pressKey(event));
}

function belongsToControl(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (key === 'F8') return false;
  // A number box takes Undo itself while it holds typing.
  if (isChord(event) && historyStepOf(event)) {
    return target instanceof HTMLInputElement && target.type === 'search' && target.value !== '';
  }
  if (isTyping(event) || target instanceof HTMLCanvasElement) return true;
  if (target instanceof HTMLSelectElement) return !isChord(event);
  // Delete on a slider must not reach a selection that the user has long forgotten.
  if (target instanceof HTMLInputElement && target.type === 'range') return key.length > 1;
  return key === 'Enter' && target instanceof HTMLButtonElement;
}

/** Uses the browser's own events, which the keys, VS Code's menus and its commands all fire. */
export function useClipboard(editor: LayoutEditor): void {
  useLayoutEffect(() => {
    const listener = (event: ClipboardEvent): void => {
      const { type, clipboardData } = event;
      if (!clipboardData || isTyping(event)) return;
      // Text that is selected in a panel is copied as usual.
      const isOnPicture = document.activeElement instanceof HTMLCanvasElement;
      if (type !== 'paste' && !isOnPicture && !getSelection()?.isCollapsed) return;
      const { clipboard, queue, model } = editor;
      if (type === 'paste') clipboard.paste(clipboardData.getData('text/plain'));
      // The event's data can only be set while it is being dispatched.
      else if (queue.isBusy)
        clipboard.copy((it) => navigator.clipboard.writeText(it), type === 'cut');
      else if (model.state.selection.rects.size === 0) return;
      else clipboard.copy((it) => clipboardData.setData('text/plain', it), type === 'cut');
      event.preventDefault();
    };
    const removal = new AbortController();
    for (const type of ['copy', 'cut', 'paste'] as const) {
      document.addEventListener(type, listener, { signal: removal.signal });
    }
    return () => removal.abort();
  }, [editor]);
}
