import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { RectsDocument, type DocumentField } from '../../../core/document';
import { Notice } from '../controls/controls';
import type { PreviewDocument } from '../host';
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
  if (document instanceof RectsDocument && !placed)
    return <EmptyFile document={document} host={host} />;
  if (!document) return <Notice>{fault ?? 'Reading the file…'}</Notice>;
  if (!placed) {
    return (
      <Notice>
        {fault ?? document.strayDiagnostics.at(0)?.message ?? 'This file has no rectangles.'}
      </Notice>
    );
  }

  const key = `${generation} ${number}`;
  const isOwn = document instanceof RectsDocument;
  const pick = (field: number): void => {
    session.pickField(field);
    const place = startOf(document, fields[field]);
    if (place) host.reveal(place.line, place.start);
  };
  return (
    <>
      {fields.length > 1 && <FieldPicker fields={fields} current={number} onPick={pick} />}
      {!isOwn && <FileNote fault={fault} readOnlyReason={document.readOnlyReason} />}
      {placed.kind === 'layout' ? (
        <LayoutView key={key} {...{ placed, document, host, settings, cursors }} />
      ) : isOwn ? (
        <PuzzleView key={key} {...{ placed, document, host, order }} />
      ) : (
        <ImportedPuzzle key={key} {...{ placed, document, host }} />
      )}
    </>
  );
}

/** Where a field is in the text. In another tool's file, that is at its first rectangle. */
function startOf(
  document: PreviewDocument,
  placed: DocumentField,
): { line: number; start?: number } | undefined {
  if (document instanceof RectsDocument) return { line: placed.firstLine };
  if (placed.kind === 'puzzle') return document.originOf(placed.firstLine);
  return placed.layout.rects.count > 0 ? placed.origins.place(0) : undefined;
}
