import { formatDocument, renameSymbol } from '@codemirror/lsp-client';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { nameOf } from '../../../core/project';
import { isRectsFile } from '../../../core/rules';
import { copyLink, createFile, discardFile, download, openFiles } from '../file-actions';
import { BrowserStore } from '../files/browser-store';
import type { Session } from '../session';

export function Toolbar({ session }: { session: Session }): JSX.Element {
  const { store, current, editor } = session;
  const inEditor = (command: typeof formatDocument) => () => {
    session.bringToFront('text');
    editor.view.focus();
    command(editor.view);
  };
  return (
    <header>
      <h1>
        <img src="icon.png" alt="" width="24" height="24" />
        Rects
      </h1>
      <FilePicker session={session} />
      <div class="actions" role="group" aria-label="Actions">
        <button onClick={() => void createFile(session)}>New</button>
        {store instanceof BrowserStore ? (
          <BrowserActions session={session} store={store} />
        ) : (
          <button
            class="primary"
            title="Ctrl+S"
            disabled={!current.isDirty && !current.isMissing}
            onClick={() => void session.save()}
          >
            Save
          </button>
        )}
        <button onClick={() => download(session)}>Download</button>
        {isRectsFile(current.path) && (
          <>
            <button title="Align the columns (Shift+Alt+F)" onClick={inEditor(formatDocument)}>
              Format
            </button>
            <button title="Rename the name at the cursor (F2)" onClick={inEditor(renameSymbol)}>
              Rename
            </button>
          </>
        )}
      </div>
      <div class="pane-switch" role="group" aria-label="View">
        {(['text', 'preview'] as const).map((pane) => (
          <button
            key={pane}
            aria-pressed={session.frontPane === pane}
            onClick={() => session.bringToFront(pane)}
          >
            {pane === 'text' ? 'Text' : 'Preview'}
          </button>
        ))}
      </div>
    </header>
  );
}

function FilePicker({ session }: { session: Session }): JSX.Element {
  const { groups, current, store } = session;
  const listed = new Set(groups.flatMap(({ files }) => files.map(({ path }) => path)));
  const unsaved = session.unsavedPaths;
  const unlisted = [...new Set([current.path, ...unsaved])].filter((path) => !listed.has(path));
  const option = (path: string, label: string): JSX.Element => (
    <option key={path} value={path}>
      {unsaved.includes(path) && !(store.savesEachEdit && listed.has(path))
        ? `${label} (unsaved)`
        : label}
    </option>
  );
  return (
    <select
      aria-label="File"
      value={current.path}
      onChange={({ currentTarget }) => void session.open(currentTarget.value)}
    >
      {unlisted.map((path) => option(path, nameOf(path)))}
      {groups.map(({ label, files }) => (
        <optgroup key={label} label={label}>
          {files.map(({ path, label }) => option(path, label))}
        </optgroup>
      ))}
    </select>
  );
}

function BrowserActions({
  session,
  store,
}: {
  session: Session;
  store: BrowserStore;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const discarding = store.discarding(session.current.path);
  const onPicked = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    void openFiles(session, store, Array.from(currentTarget.files ?? []));
    // Otherwise picking the same file again would do nothing.
    currentTarget.value = '';
  };
  return (
    <>
      <input ref={picker} type="file" multiple hidden onChange={onPicked} />
      <button onClick={() => picker.current?.click()}>Open…</button>
      <button onClick={() => void copyLink(session)}>Copy link</button>
      <button disabled={!discarding} onClick={() => void discardFile(session, store)}>
        {discarding === 'delete' ? 'Delete' : 'Reset'}
      </button>
    </>
  );
}
