import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../../../core/document';
import { refactoringsIn } from '../../../../core/ide';
import { applyEdits, atCursor } from '../../../support/cursor';
import { computedText, seeded } from '../../../support/random-files';

/** The text after a refactoring at the cursor, with `length` characters selected. */
function refactored(title: string, fixture: string, length = 0) {
  const { document, position: start, text } = atCursor(fixture);
  const range = { start, end: { ...start, character: start.character + length } };
  const action = refactoringsIn(document, range).find((it) => it.title.startsWith(title));
  return action && applyEdits(text, action.edits);
}

describe('extracting a value', () => {
  const extracted = (fixture, length?) => refactored('Extract', fixture, length);

  it('names a number after its rectangle, at the top of the field', () => {
    assert.equal(
      extracted('field\r\n  rect "big desk" 0 0 1‸2x5 // note'),
      'field\r\n  let big-desk-width = 12\r\n  rect "big desk" 0 0 (big-desk-width)x5 // note',
    );
    assert.equal(extracted('// plan\nrect ‸-3 0 1 1'), '// plan\nlet left = -3\nrect (left) 0 1 1');
    assert.equal(extracted('field 9x9 gap=‸2\n'), 'field 9x9 gap=(gap)\nlet gap = 2\n');
    assert.equal(extracted('field 9x‸8'), 'field 9x(height)\nlet height = 8');
  });

  it('takes a selected part of a formula, and a name that is free', () => {
    assert.equal(
      extracted('let value = 1\nrect (2 * ‸(value + 3)) 0 1 1', 11),
      'let value = 1\nlet value2 = value + 3\nrect (2 * value2) 0 1 1',
    );
  });

  it('is not offered where the value would differ', () => {
    assert.equal(extracted('rect (3 * ‸(1 / 3)) 0 1 1', 7), undefined);
    assert.equal(extracted('rect a 5 5 9 9\nrect (‸a.right - 2) 0 1 1 from=a'), undefined);
    assert.equal(extracted('| . .\nrect ‸0 0 1 1'), undefined);
  });
});

describe('turning in= into from=', () => {
  const room = 'rect room 10 20 50 50\nrect desk 12 22 5 5\nlet pad = 15\n';
  const measured = (line) => refactored('Measure', room + line)?.slice(room.length);

  it('keeps the rectangle where it is, and its formulas', () => {
    assert.equal(measured('rect ‸a 14 25 1 1 in=room // a'), 'rect a 4 5 1 1 from=room // a');
    assert.equal(
      measured('rect ‸a (pad) (desk.bottom + 1) 1 1 in=room'),
      'rect a (pad - 10) (desk.bottom + 1) 1 1 from=room',
    );
  });

  it('is not offered where the rectangle would be repeated', () => {
    assert.equal(measured('rect r 0 0 5 5 repeat=2x1\nrect ‸1 1 1 1 in=r'), undefined);
  });
});

describe('refactorings', () => {
  it('never move a rectangle', () => {
    const boxesOf = (text) => RectsDocument.parse(text).fields.map((it) => it.layout.rects.boxes);
    let count = 0;
    const holds = (text, line, character) => {
      const start = { line, character };
      for (const { edits } of refactoringsIn(RectsDocument.parse(text), { start, end: start })) {
        assert.deepEqual(boxesOf(applyEdits(text, edits)), boxesOf(text));
        count++;
      }
    };
    const [line, character] = [fc.integer({ min: 2, max: 9 }), fc.integer({ min: 7, max: 16 })];
    fc.assert(fc.property(computedText, fc.noBias(line), fc.noBias(character), holds), seeded(50));
    assert.ok(count > 10, `only ${count} were offered`);
  });
});
