// The entry of the playground: the static page, and the page of `rects preview`.
import { render } from 'preact';
import { FOLDER_ATTRIBUTE } from '../../protocol';
import '../webview/theme.css';
import { LANGUAGE_FEATURES } from './editor/text-editor';
import { followAddress, rememberFile } from './file-actions';
import { BrowserStore } from './files/browser-store';
import { ServedStore } from './files/served-store';
import { startLanguageServer } from './language-server';
import { Page } from './parts/page';
import './playground.css';
import { Session } from './session';

async function start(): Promise<void> {
  const folder = document.documentElement.getAttribute(FOLDER_ATTRIBUTE);
  const store = folder === null ? new BrowserStore() : new ServedStore(decodeURIComponent(folder));
  const session = new Session(store, await startLanguageServer(store, LANGUAGE_FEATURES));
  await session.listFiles();
  await followAddress(session);
  document.body.replaceChildren();
  render(<Page session={session} />, document.body);

  addEventListener('hashchange', () => void followAddress(session));
  addEventListener('pagehide', () => rememberFile(session.current.path));
  addEventListener('beforeunload', (event) => {
    if (session.unsavedPaths.length > 0) event.preventDefault();
  });
  addEventListener('keydown', (event) => {
    const action = shortcutOf(event, session);
    if (action) event.preventDefault();
    action?.();
  });
}

function shortcutOf(
  { key, ctrlKey, metaKey }: KeyboardEvent,
  session: Session,
): (() => void) | undefined {
  if (key === 'F8') return () => document.getElementById('next-problem')?.click();
  if (!ctrlKey && !metaKey) return undefined;
  if (key === '.') return () => document.querySelector<HTMLElement>('#fixes button')?.focus();
  return key.toLowerCase() === 's' ? () => void session.save() : undefined;
}

start().catch((error: unknown) => {
  const cause =
    location.protocol === 'file:'
      ? 'It must come from a web server, not from a file.'
      : String(error);
  document.body.textContent = `The page could not start. ${cause}`;
});
