import type { JSX } from 'preact';
import type { RectsDocument } from '../../../core/document/document';
import { Notice } from '../controls/controls';
import { historyStepOf, isChord, usePageKeys } from '../controls/keys';
import { stepHistory, type PreviewHost } from '../host';

interface Props {
  readonly document: RectsDocument;
  readonly host: PreviewHost;
}

/** Stands for a file with no field. Undo works here too, as a deletion may have emptied it. */
export function EmptyFile({ document, host }: Props): JSX.Element {
  usePageKeys((event) => {
    const step = isChord(event) ? historyStepOf(event) : undefined;
    if (step) void stepHistory(host, step);
    return step !== undefined;
  });
  return (
    <Notice>
      {document.strayErrors.at(0)?.message ?? (
        <>
          Nothing to draw yet. Type a line such as <code>rect door 0 0 40 30</code>.
        </>
      )}
    </Notice>
  );
}
