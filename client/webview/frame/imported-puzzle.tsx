import type { JSX } from 'preact';
import type { Document, DocumentPuzzle } from '../../../core/document';
import type { PreviewHost } from '../host';
import { solveInSlices } from '../puzzle/in-slices';
import { isPlayable } from '../puzzle/playable';
import { PuzzleView } from '../puzzle/puzzle-view';

interface Props {
  readonly document: Document;
  readonly field: DocumentPuzzle;
  readonly host: PreviewHost;
}

/** A level of a collection. The server does not know that file, so it is solved in the page. */
export function ImportedPuzzle({ document, field, host }: Props): JSX.Element | null {
  const { puzzles, readOnlyReason } = document;
  const { check } = field;
  const inCollection: PreviewHost = {
    ...host,
    reveal: (line) => host.reveal(document.placeOfPuzzleLine(line).line),
    solve: (question, signal) =>
      isPlayable(check) ? solveInSlices(check.puzzle, question, signal) : Promise.resolve(null),
  };
  if (!puzzles) return null;
  return (
    <PuzzleView
      document={puzzles}
      puzzleField={field}
      host={inCollection}
      order={undefined}
      readOnlyReason={readOnlyReason}
    />
  );
}
