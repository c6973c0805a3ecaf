import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../../core/document';
import { Source } from '../../../core/syntax/source';
import { fuzzRuns } from '../../support/fuzz';
import { anyChange, anyText, layoutText, seeded } from '../../support/random-files';
import { seededBetween, toRectsText, workload } from '../../support/workloads';

const summaryOf = (document) => ({
  fields: document.fields.map(({ number, kind, firstLine, parsed }) => [
    number,
    kind,
    firstLine,
    parsed.name,
  ]),
  diagnostics: [...document.diagnostics()],
});

const assertFresh = (document) =>
  assert.deepEqual(summaryOf(document), summaryOf(RectsDocument.parse(document.source.text())));

const lineChange = (line, deleted, text) => ({
  range: { start: { line, character: 0 }, end: { line: line + deleted, character: 0 } },
  text,
});

describe('an edited document', () => {
  it('equals a fresh parse, whichever versions were looked at on the way @long', () => {
    const steps = fc.array(
      fc.tuple(fc.array(anyChange, { minLength: 1, maxLength: 2 }), fc.nat(3)),
      { maxLength: 10, size: 'max' },
    );
    const holds = (text, edits) => {
      const first = RectsDocument.of(Source.of(text, 40));
      assertFresh(first);
      let document = first;
      for (const [changes, die] of edits) {
        document = document.edit(changes);
        if (die > 0) assertFresh(document);
      }
      assertFresh(first);
    };
    fc.assert(fc.property(fc.oneof(layoutText, anyText), steps, holds), seeded(fuzzRuns(100)));
  });

  it('equals a fresh parse after enough edits to rebuild its index', () => {
    const between = seededBetween(7);
    let document = RectsDocument.parse(toRectsText(workload('uniform', 1000)));
    for (let step = 1; step <= 400; step++) {
      const text = between(0, 3) ? `rect ${between(0, 999)} ${between(0, 999)} 20 20\n` : '';
      document = document.edit([lineChange(between(1, 900), between(0, 1), text)]);
      assert.ok(document.fields[0].layout.problems.length > 0);
      if (step % 200 === 0) assertFresh(document);
    }
  });

  it('refuses and admits the last puzzle as the boards above it grow and shrink @long', () => {
    const full = RectsDocument.parse('field 500x500 slide=step\nrect 0 0 1 1\n'.repeat(16));
    const refused = (document) => [...document.diagnostics()].map(({ code, line }) => [code, line]);
    const over = full.edit([lineChange(0, 1, 'field 501x500 slide=step\n')]);
    assert.deepEqual(refused(over), [['limit', 30]]);
    assert.equal(over.fields[14].check, full.fields[14].check);

    const under = over.edit([lineChange(0, 1, 'field 499x500 slide=step\n')]);
    assert.deepEqual(refused(under), []);
    assert.equal(under.fields[15].check.puzzle.pieces.length, 1);
  });

  it('keeps the fields that an edit does not touch', () => {
    const before = RectsDocument.parse('field a\nrect 0 0 1 1\nfield b\n| A .\nfield c\n');
    const after = before.edit([lineChange(1, 0, '\n\n')]);
    assert.deepEqual(
      after.fields.map(({ parsed }, at) => parsed === before.fields[at].parsed),
      [false, true, true],
    );
    assert.deepEqual(
      after.fields.map((it) => it.firstLine),
      [0, 4, 6],
    );
  });
});
