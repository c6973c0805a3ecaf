import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Notice } from '../controls/controls';
import { LayoutView } from '../layout/layout-view';
import { PuzzleView } from '../puzzle/puzzle-view';
import { EmptyFile } from './empty-file';
import { FieldPicker } from './field-picker';
import { FileNote } from './file-note';
import { ImportedPuzzle } from './imported-puzzle';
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
      {typeof shown === 'object' && <FileView key={shown.uri} session={session} shown={shown} />}
    </>
  );
}

interface FileProps {
  readonly session: Session;
  readonly shown: Shown;
}

function FileView({ session, shown }: FileProps): JSX.Element {
  const { generation, document, fault, settings, cursors, order } = shown;
  const fields = document?.fields ?? [];
  const number = Math.min(shown.field, fields.length - 1);
  const host = useMemo(() => session.hostFor(shown, number), [session, generation, number]);
  const placed = fields.at(number);
  if (document?.rects && !placed) return <EmptyFile document={document.rects} host={host} />;
  if (!document) return <Notice>{fault ?? 'Reading the file…'}</Notice>;
  if (!placed) {
    return (
      <Notice>
        {fault ?? [...document.diagnostics()].at(0)?.message ?? 'This file has no rectangles.'}
      </Notice>
    );
  }

  const key = `${generation} ${number}`;
  const { rects } = document;
  const pick = (field: number): void => {
    session.pickField(field);
    const place = document.startOf(fields[field]);
    if (place) host.reveal(place.line, place.start);
  };
  return (
    <>
      {fields.length > 1 && <FieldPicker document={document} current={number} onPick={pick} />}
      {!rects && <FileNote fault={fault} readOnlyReason={document.readOnlyReason} />}
      {placed.kind === 'layout' ? (
        <LayoutView key={key} {...{ field: placed, document, host, settings, cursors }} />
      ) : rects ? (
        <PuzzleView key={key} {...{ puzzleField: placed, document: rects, host, order }} />
      ) : (
        <ImportedPuzzle key={key} {...{ placed, document, host }} />
      )}
    </>
  );
}
