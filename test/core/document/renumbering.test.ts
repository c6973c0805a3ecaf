import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { renumbering } from '../../../core/document/renumbering';

const documentOf = (names: string) =>
  RectsDocument.parse(Array.from(names, (name) => `field ${name}\nrect 0 0 1 1\n`).join(''));

describe('renumbering fields', () => {
  for (const after of ['xabc', 'axbc', 'abcx', 'bc', 'ac', 'ab', 'xbyc', 'xcby', '']) {
    it(`follows abc to ${after || 'nothing'}`, () => {
      const numberAfter = renumbering(documentOf('abc'), documentOf(after));
      assert.deepEqual(
        [0, 1, 2].map((field) => numberAfter(field) ?? -1),
        Array.from('abc', (name) => after.indexOf(name)),
      );
    });
  }
});
