import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { RectsDocument } from '../../../core/document';
import { startBoard } from '../../../core/edits/puzzle';
import { Button, Notice } from '../controls/controls';
import { historyStepOf, isChord, usePageKeys } from '../controls/keys';
import { stepHistory, type PreviewHost } from '../host';

const RULES_NOTE = 'Rules have no picture. Open a file that they apply to, such as a map.';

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
  const isWriting = useRef(false);
  const designPuzzle = async (): Promise<void> => {
    if (isWriting.current) return;
    isWriting.current = true;
    const isWritten = await host.edit(document, startBoard(document));
    isWriting.current = false;
    host.announce(isWritten ? 'Added an empty board.' : 'The file cannot be written.');
  };
  const rulesNote = document.sections.length > 0 ? RULES_NOTE : undefined;
  return (
    <Notice>
      {[...document.diagnostics()].at(0)?.message ?? rulesNote ?? (
        <>
          <p>
            Nothing to draw yet. For a layout, type a line such as <code>rect door 0 0 40 30</code>.
          </p>
          <Button label="Design a puzzle" onClick={() => void designPuzzle()} />
        </>
      )}
    </Notice>
  );
}
