import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { Source } from '../../../core/syntax/source';
import { randomComputed, writtenOut } from '../../support/computed-layouts';
import { fuzzRuns } from '../../support/fuzz';
import { seededBetween } from '../../support/workloads';

function sceneOf({ layout }) {
  const { rects, problems } = layout;
  const pairs = [];
  layout.forEachPair({ visit: (...pair) => pairs.push(pair.join()) > 0 });
  const rectOf = (n) => [
    rects.name(n),
    rects.hasBox(n) && [rects.box(n), layout.parentOf(n)],
    problems[n],
  ];
  return { rects: Array.from(problems, (_, n) => rectOf(n)), pairs: pairs.sort() };
}

const summaryOf = (document) => ({
  scenes: document.fields.map(sceneOf),
  diagnostics: [...document.diagnostics()],
});

describe('a computed layout', () => {
  it('equals the same layout written out in typed numbers', () => {
    const seen = { copies: 0, wrong: 0 };
    for (let seed = 0; seed < fuzzRuns(120); seed++) {
      const { text, lines } = randomComputed(seed);
      const [computed] = RectsDocument.of(Source.of(text, 60)).fields;
      const [typed] = RectsDocument.parse(writtenOut(lines)).fields;
      assert.deepEqual(sceneOf(computed), sceneOf(typed), text);
      seen.copies += Number(computed.origins.hasCopies);
      seen.wrong += Number(computed.diagnostics.length > 0);
    }
    assert.ok(seen.copies > 40 && seen.wrong > 12, JSON.stringify(seen));
  });

  it('equals a fresh parse after any edits', () => {
    for (let seed = 0; seed < fuzzRuns(25); seed++) {
      const between = seededBetween(seed);
      const others = [
        ...randomComputed(-1 - seed).text.split('\n'),
        'field (v0)x30 gap=(r0.width)',
        'gap r1 * (v1)',
      ];
      let document = RectsDocument.of(Source.of(`let v1 = 2\n${randomComputed(seed).text}`, 30));
      for (let step = 0; step < 8; step++) {
        const line = between(0, document.source.lineCount - 1);
        const start = { line, character: between(0, 1) * between(0, 30) };
        const change = start.character
          ? {
              range: { start, end: { line, character: start.character + between(0, 1) } },
              text: ['', '1', '0'][between(0, 2)],
            }
          : {
              range: { start, end: { line: line + between(0, 1), character: 0 } },
              text: between(0, 3) ? `${others[between(0, others.length - 1)]}\n` : '',
            };
        document = document.edit([change]);
        const text = document.source.text();
        assert.deepEqual(summaryOf(document), summaryOf(RectsDocument.parse(text)), text);
      }
    }
  });
});
