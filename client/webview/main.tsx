import { render } from 'preact';
import type { ToWebview } from '../messages';
import { consume, isChord, letterOf } from './controls/keys';
import { createLiveRegion } from './controls/live-region';
import { keepFocus } from './frame/focus';
import { Preview } from './frame/preview';
import { Session, type WebviewApi } from './frame/session';

declare function acquireVsCodeApi(): WebviewApi;

const root = document.body.appendChild(document.createElement('main'));
const session = new Session(acquireVsCodeApi(), createLiveRegion());
render(<Preview session={session} />, root);
const focus = keepFocus();
addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  if (data.type === 'focus') focus.expect();
  else session.receive(data);
});
// VS Code would save the preview, which has nothing to save.
document.addEventListener('keydown', (event) => {
  if (!isChord(event) || event.shiftKey || letterOf(event) !== 'S') return;
  session.saveFile();
  consume(event);
});
session.start();
