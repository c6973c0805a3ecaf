/** Well past the 50 ms that VS Code takes: to be there first would let it disturb the next undo. */
const HANDOVER_MS = 200;

export interface FocusKeeper {
  /** The focus is on its way here. If it does not arrive, it is taken. */
  expect(): void;
}

/**
 * VS Code gives the focus to the webview's window and to nothing in it, as after each undo. This
 * passes it on to what had it last, or to the picture. So does a control that goes away with it.
 */
export function keepFocus(): FocusKeeper {
  let last: HTMLElement | undefined;
  let overdue: number | undefined;
  const take = (): void => (last?.isConnected ? last : document.querySelector('canvas'))?.focus();
  const passOn = (): void => {
    // A click gives the focus to its own target just after this.
    setTimeout(() => {
      if (document.hasFocus() && document.activeElement === document.body) take();
    });
  };
  addEventListener('focusin', ({ target }) => (last = target as HTMLElement));
  addEventListener('focus', () => {
    clearTimeout(overdue);
    passOn();
  });
  new MutationObserver(() => last?.isConnected === false && passOn()).observe(document.body, {
    childList: true,
    subtree: true,
  });
  return {
    expect: () => {
      clearTimeout(overdue);
      if (!document.hasFocus()) overdue = window.setTimeout(take, HANDOVER_MS);
    },
  };
}
