import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../../core/document';
import { diagnosticsToShow } from '../../../core/ide/diagnostics';
import { anyText, seeded } from '../../support/random-files';

const pile = (count) => 'rect 0 0 1 1\n'.repeat(count);

describe('the diagnostics that an editor shows', () => {
  it('are all of them, while they fit', () => {
    const holds = (text, line) => {
      const document = RectsDocument.parse(text);
      const sorted = (diagnostics) => diagnostics.map((it) => JSON.stringify(it)).sort();
      assert.deepEqual(
        sorted(diagnosticsToShow(document, line)),
        sorted([...document.diagnostics()]),
      );
    };
    fc.assert(fc.property(anyText, fc.nat(50), holds), seeded(200));
    assert.equal(diagnosticsToShow(RectsDocument.parse(pile(500)), 0).at(0).code, 'overlap');
  });

  it('are the nearest that pass a filter, however far that is', () => {
    const document = RectsDocument.parse(pile(200));
    const linesOf = (filter) =>
      [...document.diagnostics({ filter, limit: { count: 4, nearLine: 20 } })].map((it) =>
        it.code === 'left-out' ? it.code : it.line,
      );
    assert.deepEqual(
      linesOf(({ line }) => line % 30 === 5),
      ['left-out', 5, 35, 65],
    );
    assert.deepEqual(
      linesOf(({ line }) => line % 60 === 0),
      [0, 60, 120, 180],
    );
    assert.deepEqual(
      linesOf(() => false),
      [],
    );
  });

  it('are otherwise the errors, the nearest, and a count of the rest', () => {
    const document = RectsDocument.parse(`${pile(1000)}field\n${pile(1000)}oops`);
    const [note, ...shown] = diagnosticsToShow(document, 1000);
    assert.match(note.message, /^1,502 more problems not shown/);
    assert.equal(shown.length, 499);
    assert.deepEqual([shown[0].line, shown.at(-2).line, shown.at(-1).code], [751, 1249, 'syntax']);
  });
});
