// What the toolbar's buttons do, and which file the page starts with.
import { hasImportExtension } from '../../core/formats';
import {
  asFileError,
  BASELINE_FILE_NAME,
  childOf,
  decodeText,
  FileError,
  nameOf,
} from '../../core/project';
import { isRectsFile, isRulesFile } from '../../core/rules';
import { EDITOR_SIZE_LIMIT } from '../../protocol';
import type { BrowserStore } from './files/browser-store';
import { FIRST_SAMPLE, firstFileOf } from './files/first-file';
import { fileInFragment, fragmentFor, LinkError } from './files/link';
import type { Session } from './session';

const LAST_FILE_KEY = 'rects.playground.last';

const NEW_FILE = `// Each line is a rectangle: its name, left, top, width and height.
field plan 100x60
  rect desk 10 10 40 20
`;

export async function createFile(session: Session): Promise<void> {
  if (!(await session.create('untitled.rects', NEW_FILE))) return;
  session.bringToFront('text');
  // On a phone, the text takes the focus only once it is shown.
  requestAnimationFrame(() => session.editor.focusAtEnd());
}

/** Opens the file that the address names or carries, or else the likeliest one. */
export async function followAddress(session: Session): Promise<void> {
  const fragment = location.hash.slice(1);
  // A link's text is no file of the served folder.
  const linked = session.store.savesEachEdit
    ? await fileInFragment(fragment).catch((error: unknown) => error as LinkError)
    : undefined;
  if (linked && !(linked instanceof LinkError)) {
    await session.create(linked.name, linked.text);
    return;
  }
  const named = new URLSearchParams(fragment).get('file');
  const isOpen = named !== null && (await session.open(childOf(session.store.root, named)));
  const failure = linked?.message ?? (named !== null && !isOpen ? session.notice?.text : undefined);
  if (!isOpen && session.current.path === '') await openLikeliest(session);
  if (failure) session.showNotice('error', failure);
}

async function openLikeliest(session: Session): Promise<void> {
  const paths = session.groups.flatMap(({ files }) => files.map(({ path }) => path));
  const last = lastFile();
  const path = paths.find((it) => it === last) ?? (await firstFileOf(session.store, paths));
  if (!path || !(await session.open(path))) await createFile(session);
}

/** Where storage is turned off, the page starts with the first sample. */
function lastFile(): string | null {
  try {
    return localStorage.getItem(LAST_FILE_KEY);
  } catch {
    return null;
  }
}

export function rememberFile(path: string): void {
  try {
    localStorage.setItem(LAST_FILE_KEY, path);
  } catch {
    // The user's text has its own message when it cannot be stored.
  }
}

/** Several files can be opened together, such as a map with its tileset, image and rules. */
export async function openFiles(
  session: Session,
  store: BrowserStore,
  files: readonly File[],
): Promise<void> {
  const failures: string[] = [];
  // The one that is opened last is shown.
  for (const file of files.toSorted(
    (a, b) => Number(isFoundByName(b)) - Number(isFoundByName(a)),
  )) {
    const error = await openFile(session, store, file).catch(asFileError);
    if (error) failures.push(`Cannot open ${file.name}: ${error.reason}.`);
  }
  if (failures.length > 0) session.showNotice('error', failures.join(' '));
}

async function openFile(session: Session, store: BrowserStore, file: File): Promise<void> {
  if (file.size > EDITOR_SIZE_LIMIT.bytes) throw new FileError(EDITOR_SIZE_LIMIT.reason);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (file.type.startsWith('image/')) {
    await session.didChangeOutside(store.addImage(file.name, bytes));
    return;
  }
  const text = decodeText(bytes);
  if (isFoundByName(file)) await replaceIfConfirmed(session, file.name, text);
  await session.create(file.name, text);
}

/** Rules, tilesets, templates and the like. Under another name, nothing would use them. */
function isFoundByName({ name }: File): boolean {
  return (
    isRulesFile(name) ||
    name === BASELINE_FILE_NAME ||
    !(isRectsFile(name) || hasImportExtension(name))
  );
}

async function replaceIfConfirmed(session: Session, name: string, text: string): Promise<void> {
  const { store } = session;
  const path = childOf(store.root, name);
  const expected = (await store.stat(path)) && decodeText(await store.readBytes(path));
  if (expected === undefined || expected === text) return;
  if (!confirm(`Replace the ${name} that this page has already?`)) {
    throw new FileError('the page goes on using the earlier file of that name');
  }
  await store.write(path, { text, expected });
  await session.didChangeOutside(path);
}

export function download({ current }: Session): void {
  const href = URL.createObjectURL(new Blob([current.text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: nameOf(current.path) }).click();
  URL.revokeObjectURL(href);
}

export async function copyLink(session: Session): Promise<void> {
  const { path, text } = session.current;
  const link = new URL(location.href);
  try {
    link.hash = await fragmentFor({ name: nameOf(path), text });
    await navigator.clipboard.writeText(link.href);
    session.showNotice(
      'info',
      'The link is copied. It carries the text itself, so nothing was uploaded.',
    );
  } catch (error) {
    if (error instanceof LinkError) {
      session.showNotice('error', error.message);
    } else {
      history.replaceState(null, '', link);
      session.showNotice('info', 'The browser would not copy the link. It is in the address bar.');
    }
  }
}

/** Restoring a sample can be undone. Deleting a file cannot, so it asks first. */
export async function discardFile(session: Session, store: BrowserStore): Promise<void> {
  const { path } = session.current;
  const isDeleting = store.discarding(path) === 'delete';
  if (isDeleting && !confirm(`Delete ${nameOf(path)} from this browser?`)) return;
  await store.discard(path);
  if (isDeleting) await session.open(childOf(store.root, FIRST_SAMPLE));
  await session.didChangeOutside(path);
}
