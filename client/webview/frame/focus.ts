import { consume } from '../controls/keys';

/** Sees to it that keys go on reaching the part of the page that the user is working in. */
export function keepFocus(): void {
  passOnFocus();
  // VS Code sees neither a drag nor the keys that the page uses, so it would take each Alt-drag and
  // Alt+arrow for a tap on Alt, which gives the focus to the menu bar.
  for (const type of ['keydown', 'keyup'] as const) {
    document.addEventListener(type, (event) => event.key === 'Alt' && consume(event));
  }
}

/**
 * VS Code gives the focus to the webview's window and to nothing in it. This passes it on to what
 * had it last, or to the picture. So does a control that goes away with it.
 */
function passOnFocus(): void {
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
