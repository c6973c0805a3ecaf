import assert from 'node:assert/strict';
import { SaxesParser } from 'saxes';
import { readPlainXml } from '../../../../core/formats/import/parsing/plain-xml';
import { fuzzRuns, fuzzSeed } from '../../../support/fuzz';
import { seededBetween } from '../../../support/workloads';

const PLAIN = `<?xml version="1.0" encoding="UTF-8"?>
<map a="1"\tb.c="x &amp;lt; é">\r
 <data>a > b &quot;</data>
 <object  __proto__="" x="2" /><o a="'"></o >
</map>
`;
const SLIPS = [
  ...`<>/&"'= \n\t\0\u0085\u00a0:;-1ax😀`,
  ']]>',
  ' a="2"',
  '<!--a-->',
  '&#9;',
  '<a/>',
];

/** Throws on an error, as saxes does with no handler for one. */
function eventsOfSaxes(text: string) {
  const events = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const end = parser.position;
    events.push([name, attributes, { start: text.lastIndexOf('<', end - 1), end }]);
  });
  parser.on('closetag', () => events.push(parser.position));
  parser.write(text).close();
  return events;
}

describe('the fast path for plain XML', () => {
  it('reads what saxes reads, or gives up', () => {
    const between = seededBetween(fuzzSeed);
    const runs = fuzzRuns(3000);
    let taken = 0;
    for (let run = 0; run < runs; run++) {
      let text = PLAIN;
      for (let slips = 1 + (run % 2); slips > 0; slips--) {
        const at = between(0, text.length);
        text = text.slice(0, at) + (SLIPS[between(0, 40)] ?? '') + text.slice(at + between(0, 3));
      }
      const events = [];
      const listener = { open: (...event) => events.push(event), close: (end) => events.push(end) };
      if (!readPlainXml(text, listener)) continue;
      assert.deepEqual(events, eventsOfSaxes(text), JSON.stringify(text));
      if (text !== PLAIN) taken++;
    }
    assert.ok(taken > runs / 50 && taken < runs / 2, `It took ${taken} changed texts.`);
  });
});
