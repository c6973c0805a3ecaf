import assert from 'node:assert/strict';
import {
  accepted,
  assertRefused,
  diagnosticsOf,
  importText,
  readImportFixture,
} from '../../../support/importing';

const dashboard = readImportFixture('dashboard.json');
const read = (boxes, text = dashboard) => importText('d.json', text, {}, { boxes });

describe('reading any JSON through boxes=', () => {
  it('makes a field of the boxes of each array, and one of those in none', async () => {
    assert.deepEqual((await accepted(read('$..gridPos'))).lines, [
      'field d',
      'rect 0 0 2 1',
      'field "$.panels"',
      'rect 0 0 12 8',
      'rect 0 8 24 1',
      'rect 11 0 12 8',
      'field "$.panels[1].panels"',
      'rect 0 0 12 8',
    ]);
  });

  it('calls a box by its path, and takes filters', async () => {
    const [first] = await diagnosticsOf(read("$.panels[?@.title != 'Disks'].gridPos"));
    assert.match(first, /^4:23 overlap: \$.panels\[0\].gridPos overlaps \$.panels\[2\].gridPos/);
  });

  it("reads keys as a table's headings, in a top-level list too", async () => {
    const text =
      '[{ "name": "a", "Label": "cat", "x_min": 1, "y_min": 2, "x_max": 4, "y_max": 6 }]';
    assert.equal((await accepted(read('$[*]', text))).lines[1], 'rect a 1 2 3 4 tag=cat');
  });

  it('says what is wrong with the path', async () => {
    await assertRefused(read('$.panels['), /is no JSONPath/);
    await assertRefused(read('$.panels'), /Add \[\*\]/);
    await assertRefused(read('$.panels[*]'), /needs the keys/, 4);
    assert.match((await accepted(read('$.rows[*]'))).notes[0], /leads to no object/);
  });
});
