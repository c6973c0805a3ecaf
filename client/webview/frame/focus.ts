/**
 * VS Code gives the focus to the webview's window and to nothing in it, as after each undo. This
 * passes it on to what had it last, or to the picture. So does a control that goes away with it.
 */
export function keepFocus(): void {
  let last: HTMLElement | undefined;
  const passOn = (): void => {
    // A click gives the focus to its own target just after this.
    setTimeout(() => {
      if (!document.hasFocus() || document.activeElement !== document.body) return;
      (last?.isConnected ? last : document.querySelector('canvas'))?.focus();
    });
  };
  addEventListener('focusin', ({ target }) => (last = target as HTMLElement));
  addEventListener('focus', passOn);
  new MutationObserver(() => last?.isConnected === false && passOn()).observe(document.body, {
    childList: true,
    subtree: true,
  });
}
