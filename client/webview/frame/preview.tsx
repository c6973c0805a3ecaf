import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Notice } from '../controls/controls';
import { LayoutView } from '../layout/layout-view';
import { PuzzleView } from '../puzzle/puzzle-view';
import { EmptyFile } from './empty-file';
import { FieldPicker } from './field-picker';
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
  const { generation, document, order } = shown;
  const { fields } = document;
  const number = Math.min(shown.field, fields.length - 1);
  const host = useMemo(() => session.hostFor(shown, number), [session, generation, number]);
  const key = `${generation} ${number}`;
  const placed = fields.at(number);
  if (!placed) return <EmptyFile document={document} host={host} />;
  const pick = (field: number): void => {
    session.pickField(field);
    host.reveal(fields[field].firstLine);
  };
  return (
    <>
      {fields.length > 1 && <FieldPicker fields={fields} current={number} onPick={pick} />}
      {placed.kind === 'layout' ? (
        <LayoutView
          key={key}
          placed={placed}
          document={document}
          host={host}
          settings={shown.settings}
          cursors={shown.cursors}
        />
      ) : (
        <PuzzleView key={key} placed={placed} document={document} host={host} order={order} />
      )}
    </>
  );
}
