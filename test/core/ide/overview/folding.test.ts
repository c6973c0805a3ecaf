import assert from 'node:assert/strict';
import { RectsDocument } from '../../../../core/document';
import { foldingRangesOf } from '../../../../core/ide';

const folds = (text: string, limit?: number) =>
  foldingRangesOf(RectsDocument.parse(text), limit).map(({ startLine, endLine, kind }) =>
    [`${startLine}-${endLine}`, kind ?? []].flat().join(' '),
  );

describe('folding', () => {
  const text = `field plan
    layer a
      rect 0 0 1 1
    layer empty

    // about
    // the next field
    field puzzle
      | A .
      | . .
      test t
        expect
        | A .
        | . .
    `;

  it('folds fields, layers, comments, pictures and tests', () => {
    assert.deepEqual(folds(text), ['0-3', '1-2', '5-6 comment', '7-13', '8-9', '10-13', '11-13']);
  });

  it('folds the sections of rules', () => {
    assert.deepEqual(folds('files "a"\nskip a\n\nfiles "b"\nskip a\nskip b'), ['0-1', '3-5']);
  });

  it('keeps the fields when there is not room for all', () => {
    assert.deepEqual(folds(text, 2), ['0-3', '7-13']);
    assert.equal(folds('field\nrect 0 0 1 1\n'.repeat(6000)).length, 5000);
  });
});
