import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Notice } from '../controls/controls';
import { usePageKeys } from '../controls/keys';
import { LayoutView } from '../layout/layout-view';
import { PuzzleView } from '../puzzle/puzzle-view';
import { EmptyFile } from './empty-file';
import { FieldPicker, type Choices } from './field-picker';
import { FileNote } from './file-note';
import { ImportedPuzzle } from './imported-puzzle';
import { isLabelSet } from './review';
import type { Session, Shown } from './session';

export function Preview({ session }: { readonly session: Session }): JSX.Element {
  const [shown, setShown] = useState(session.shown);
  useLayoutEffect(() => {
    session.onChange = () => setShown(session.shown);
  }, [session]);
  return (
    <>
      <h1 class="offscreen">Rects preview</h1>
      {shown === 'closed' && (
        <Notice>The file is closed. Open a .rects file to see it here.</Notice>
      )}
      {typeof shown === 'object' && <Picker session={session} shown={shown} />}
      {typeof shown === 'object' && <FileView key={shown.uri} session={session} shown={shown} />}
    </>
  );
}

interface FileProps {
  readonly session: Session;
  readonly shown: Shown;
}

/** It stays on the page from one file of a label set to the next, with its filter and the focus. */
function Picker({ session, shown }: FileProps): JSX.Element | null {
  const { review } = session;
  const { uri, document, generation } = shown;
  const files = review.filesAround(uri);
  const choices = useMemo((): Choices | undefined => {
    const hasOwnProblems = (field: number): boolean =>
      !document ||
      document.fields.slice(field, field + 1).some((it) => review.hasProblems(document, it));
    if (files) {
      const others = new Set(files.withProblems);
      const hasProblems = (at: number): boolean =>
        at === files.current && document ? hasOwnProblems(0) : others.has(at);
      return { noun: 'image', names: files.names, hasProblems };
    }
    if (!document) return undefined;
    const names = document.fields.map(({ name }) => name);
    return { noun: isLabelSet(document) ? 'image' : 'field', names, hasProblems: hasOwnProblems };
  }, [uri, document, generation, files?.names]);
  if (!choices || choices.names.length < 2) return null;

  const pick = (index: number): void => {
    if (files) {
      session.openImageFile(files.names[index]);
      return;
    }
    session.pickField(index);
    const place = document?.startOf(document.fields[index]);
    if (place) session.hostFor(shown, index).reveal(place.line, place.start);
  };
  const current = files?.current ?? Math.min(shown.field, choices.names.length - 1);
  return (
    <FieldPicker key={files ? 'files' : uri} choices={choices} current={current} onPick={pick} />
  );
}

function FileView({ session, shown }: FileProps): JSX.Element {
  const { generation, document, error, settings, cursors, order, arrival } = shown;
  const fields = document?.fields ?? [];
  const number = Math.min(shown.field, fields.length - 1);
  const host = useMemo(() => session.hostFor(shown, number), [session, generation, number]);
  const field = fields.at(number);
  // A label file that cannot be read has no picture, but F8 must still lead on from it.
  usePageKeys(({ key, shiftKey }) => {
    const isStuck = key === 'F8' && !field && (error ?? document) !== undefined;
    if (isStuck) void host.leaveField?.(shiftKey ? -1 : 1);
    return isStuck;
  });
  if (document?.rects && !field) return <EmptyFile document={document.rects} host={host} />;
  if (!document) return <Notice>{error ?? 'Reading the file…'}</Notice>;
  if (!field) {
    return (
      <Notice>
        {error ?? [...document.diagnostics()].at(0)?.message ?? 'This file has no rectangles.'}
      </Notice>
    );
  }

  const key = `${generation} ${number}`;
  const { rects } = document;
  return (
    <>
      {!rects && <FileNote error={error} readOnlyReason={document.readOnlyReason} />}
      {field.kind === 'layout' ? (
        <LayoutView key={key} {...{ field, document, host, settings, cursors, arrival }} />
      ) : rects ? (
        <PuzzleView key={key} {...{ puzzleField: field, document: rects, host, order }} />
      ) : (
        <ImportedPuzzle key={key} {...{ field, document, host }} />
      )}
    </>
  );
}
