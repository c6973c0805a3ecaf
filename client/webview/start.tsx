import { render } from 'preact';
import 'vscode-jsonrpc/browser';
import type { Message } from 'vscode-jsonrpc';
import { connect } from '../connection';
import { GREETING } from '../messages';
import { consume, isChord, letterOf } from './controls/keys';
import { createLiveRegion } from './controls/live-region';
import { keepFocus } from './frame/focus';
import { Preview } from './frame/preview';
import type { StateApi } from './frame/saved-state';
import { Session } from './frame/session';

export interface WebviewApi extends StateApi {
  postMessage(message: unknown): void;
}

/** Shows the preview in this document, and greets its host. */
export function startPreview(api: WebviewApi): void {
  const extension = connect({
    post: (message) => api.postMessage(message),
    listen: (receive) => {
      const listener = ({ data }: MessageEvent<Message>): void => receive(data);
      addEventListener('message', listener);
      return { dispose: () => removeEventListener('message', listener) };
    },
    onError: (message) => reportError(new Error(message)),
  });
  const root = document.body.appendChild(document.createElement('main'));
  const session = new Session(extension, api, createLiveRegion());
  render(<Preview session={session} />, root);
  keepFocus();
  // VS Code would save the preview, which has nothing to save.
  document.addEventListener('keydown', (event) => {
    if (!isChord(event) || event.shiftKey || letterOf(event) !== 'S') return;
    session.saveFile();
    consume(event);
  });
  api.postMessage(GREETING);
}
