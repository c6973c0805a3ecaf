import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { fixesFor } from '../../../core/fixes';
import { ONE } from '../../../core/geometry';
import { CHECKS } from '../../../core/layout';
import { check, codesOf } from '../../support/check';

describe('the table of checks', () => {
  it('has a bit for each row', () => {
    const { problems } = RectsDocument.parse('rect 0 0 1 1').fields[0].layout;
    assert.ok(CHECKS.length <= 8 * problems.BYTES_PER_ELEMENT);
  });
});

describe('when=covered', () => {
  it('reports a rectangle that several others cover together, on any layer', () => {
    check(`
      collide sign wall when=covered
      layer signs
        rect sign 2 2 4 2
        //   ^^^^ covered: sign is completely covered by 2 rectangles: a and b.
      layer wall
        rect a 0 0 4 9
        rect b 4 0 4 9
    `);
  });

  it('is exact, and is accepted only by an allow with its own name', () => {
    const text = (left, allow) =>
      `rect a 2 2 4 2 tag=t\nlayer L\nrect 0 0 4 9\nrect ${left} 0 4 9\ncollide t L when=covered\n${allow}`;
    assert.deepEqual(codesOf(text(4.000001, '')), []);
    assert.deepEqual(codesOf(text(4, 'allow t L')), ['1 covered', '6 unused-allow']);
    assert.deepEqual(codesOf(text(4, 'allow a L')), []);
  });

  it('follows an edit to what covers it', () => {
    const before = RectsDocument.parse(
      'rect a 2 2 1 1\nlayer L\nrect 0 0 4 4\ncollide a L when=covered',
    );
    const move = (document, left) => {
      const range = { start: { line: 2, character: 5 }, end: { line: 2, character: 6 } };
      return document.edit([{ range, text: String(left) }]);
    };
    const count = (document) => [...document.diagnostics()].length;
    assert.equal(count(before), 1);
    const away = move(before, 9);
    assert.equal(count(away), 0);
    assert.equal(count(move(away, 1)), 1);
  });
});

describe('a grid line', () => {
  it('names the edges that are off it, and every line that matches applies', () => {
    check(`
      grid * 2
      grid b 3x1
      rect a 1 0 3 2
      //   ^ off-grid: a is off the grid of 2: its left is at 1.
      rect b 8 0 4 2
      //   ^ off-grid: b is off the grid of 6×2: its left is at 8.
    `);
  });

  it('has a fix that keeps at least one cell', () => {
    const document = RectsDocument.parse('grid * 4\nrect a 5 -1 0.5 9');
    const [fix] = fixesFor(document, [...document.diagnostics()][0]);
    assert.equal(document.withEdits(fix.edits).lineText(1), 'rect a 4 0 4 8');
    assert.deepEqual(document.fields[0].layout.gridOf(0), { width: 4 * ONE, height: 4 * ONE });
  });
});

describe('a negative margin', () => {
  it('allows that much overhang', () => {
    check(`
      field 10x10 margin=-2
        rect a -2 0 4 4
        rect b 9 5 4 4
        //   ^ out-of-bounds: b reaches past the 10×10 field by 3 on the right, and the margin allows 2.
    `);
  });
});

describe('the copies of a line', () => {
  it('are not said to have the same partner as the first', () => {
    check(`
      rect seat 0 0 2 2 repeat=2x1 space=8
      //   ^^^^ overlap: seat[0] overlaps a (partly over it, sharing 1×1 at 1,1). 1 other copy is also overlapping something.
      rect a 1 1 2 2
      //   ^ overlap
      rect b 11 1 2 2
      //   ^ overlap
    `);
  });
});
