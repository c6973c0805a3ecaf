import { useLayoutEffect } from 'preact/hooks';
import { isTyping } from '../../controls/keys';
import type { Actions } from '../actions';
import type { LineActions } from '../line-actions';

/** By the browser's own events, which the keys, VS Code's menus and its commands all lead to. */
export function useClipboard(actions: Actions, lines: LineActions): void {
  useLayoutEffect(() => {
    const ended = new AbortController();
    const on = (
      type: 'copy' | 'cut' | 'paste',
      use: (clipboard: DataTransfer) => boolean,
    ): void => {
      const listener = (event: ClipboardEvent): void => {
        if (!isTyping(event) && event.clipboardData && use(event.clipboardData))
          event.preventDefault();
      };
      document.addEventListener(type, listener, { signal: ended.signal });
    };
    const copy = (clipboard: DataTransfer): boolean => {
      // Words that are selected in a panel are copied as usual.
      const isOnPicture = document.activeElement instanceof HTMLCanvasElement;
      const text = isOnPicture || getSelection()?.isCollapsed ? lines.copy() : undefined;
      if (text !== undefined) clipboard.setData('text/plain', text);
      return text !== undefined;
    };
    on('copy', copy);
    on('cut', (clipboard) => {
      const isCopied = copy(clipboard);
      if (isCopied) actions.inTurn(() => lines.deleteSelection());
      return isCopied;
    });
    on('paste', (clipboard) => {
      const text = clipboard.getData('text/plain');
      actions.inTurn(() => lines.paste(text));
      return true;
    });
    return () => ended.abort();
  }, [actions, lines]);
}
