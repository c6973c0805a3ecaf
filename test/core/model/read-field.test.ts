import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { check, codesOf } from '../../support/check';

const fieldsOf = (text) =>
  RectsDocument.parse(text).fields.map((it) => `${it.number} ${it.kind} ${it.parsed.name}`);

describe('fields', () => {
  it('are none in an empty file, or one of comments', () => {
    assert.deepEqual([fieldsOf(''), fieldsOf('// note\n\n'), codesOf('')], [[], [], []]);
  });

  it('start with a nameless one only where statements stand above the first field line', () => {
    assert.deepEqual(fieldsOf('rect 0 0 1 1\nfield a'), ['0 layout undefined', '1 layout a']);
    assert.deepEqual(fieldsOf('# note\nfield a\n| A .'), ['0 puzzle a']);
    assert.deepEqual(codesOf('# note\nfield a'), ['1 syntax']);
  });

  it('are independent of each other, but for their own names', () => {
    check(`
      field one
        rect a 0 0 1 1
      field one
      //    ^^^ duplicate-name: Field 0 is already called one.
        rect a 0 0 1 1
    `);
  });

  it('refuse what belongs in the other kind', () => {
    check(`
      field plan par=3
      //         ^^^ wrong-kind: par= belongs in a puzzle
        rect a 0 0 1 1 axis=x
        //             ^^^^ wrong-kind
        fence 0 0 top
      //^^^^^ wrong-kind: this field is a layout
      field game 2 1 slide=step
        rect a 0 0 1 1 tag=t
        //             ^^^ wrong-kind: tag= belongs in a layout
        allow * *
      //^^^^^ wrong-kind
    `);
  });
});

describe('a wrong line', () => {
  it('keeps its number, its name and its tags', () => {
    check(`
      rect room 0 0 9 tag=big
      //            ^ syntax: HEIGHT
      rect sofa 1 1 2 2 in=room
      //   ^^^^ overlap: #2
         rect   1 1 2 2
      // ^^^^ overlap: sofa
      allow big sofa
    `);
  });

  it('keeps the field or layer that it opens', () => {
    const rect = 'rect 0 0 1 1\n';
    assert.deepEqual(codesOf(`${rect}feild b\n${rect}layer\n${rect}layr c\n${rect}`), [
      '2 syntax',
      '4 syntax',
      '6 syntax',
    ]);
  });

  it("keeps a field's size and kind", () => {
    assert.deepEqual(codesOf('field 5 5 gap=x\nrect 4 4 2 2'), ['1 syntax', '2 out-of-bounds']);
    assert.deepEqual(codesOf('field 3 1 slid=step\nrect A 0 0 1 1\ngoal A at 2 0'), ['1 syntax']);
    assert.deepEqual(codesOf('layer a\nrect 0 0 1 1\n|'), ['3 syntax']);
  });
});
