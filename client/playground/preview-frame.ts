// The entry of the frame that shows the preview. It stands in for VS Code's webview API.
import type { SavedPreview } from '../messages';
import { startPreview } from '../webview/start';

const STATE_KEY = 'rects.playground.preview';

// Any window can post to a frame, and so can a browser's extensions, which post strings.
addEventListener('message', (event) => {
  if (event.source !== parent || typeof event.data !== 'object') event.stopImmediatePropagation();
});

startPreview({
  postMessage: (message) => parent.postMessage(message, location.origin),
  getState: () =>
    ifStorageWorks(
      () => JSON.parse(sessionStorage.getItem(STATE_KEY) ?? 'null') as SavedPreview | null,
    ) ?? undefined,
  setState: (state) =>
    ifStorageWorks(() => sessionStorage.setItem(STATE_KEY, JSON.stringify(state))),
});

/** Without storage, a reload loses the zoom and the game, and nothing else. */
function ifStorageWorks<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
