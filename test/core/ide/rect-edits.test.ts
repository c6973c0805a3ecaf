import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { RectsDocument, type PlacedLayout } from '../../../core/document/document';
import { boxOf } from '../../../core/geometry/box';
import { toExact } from '../../../core/geometry/exact';
import { addBoxLine, isWritable, removeStatements } from '../../../core/ide/rect-edits';

const box = (...numbers: number[]) => boxOf(...(numbers.map(toExact) as Parameters<typeof boxOf>));

/** Edits the file's last field. */
function edited(text: string, editsOf) {
  const edits = [editsOf(RectsDocument.parse(text).fields.at(-1) as PlacedLayout)].flat();
  return TextDocument.applyEdits(TextDocument.create('', 'rects', 0, text), edits);
}

describe('edits of rectangles', () => {
  it('add a line with the indentation of its neighbour', () => {
    const add = (line) => (placed) => addBoxLine(placed, line, 'probe', box(1, 2, 0, 4), '\r\n');
    assert.equal(edited('field', add(0)), 'field\r\n  probe 1 2 0 4');
    assert.equal(
      edited('field\r\n\trect 0 0 1 1 // a\r\n', add(1)),
      'field\r\n\trect 0 0 1 1 // a\r\n\tprobe 1 2 0 4\r\n',
    );
  });

  it('remove lines, but not their comments', () => {
    const text = 'rect 0 0 1 1\n  rect 1 1 1 1 // why\nrect 2 2 1 1\nrect 3 3 1 1';
    assert.equal(
      edited(text, (placed) => removeStatements(placed, [0, 1, 3])),
      '  // why\nrect 2 2 1 1\n',
    );
  });

  it('know the limit of a number', () => {
    assert.ok(isWritable(box(1e9, -1e9, 1e9, 1)));
    assert.ok(!isWritable(box(0, -1e9 - 1, 1, 1)));
  });
});
