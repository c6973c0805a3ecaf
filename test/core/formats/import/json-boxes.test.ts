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
    await assertRefused(read('$.panels['), /not a valid JSONPath/);
    await assertRefused(read('$.panels'), /Add \[\*\]/);
    await assertRefused(read('$.panels[*]'), /needs the keys/, 4);
    await assertRefused(read('$.rows[*]'), /finds no box. It matches nothing/);
  });

  const named = (...names) =>
    JSON.stringify(names.map((name, x) => ({ name, x, y: 0, w: 1, h: 1 })));
  const namesAt = async (path, text) =>
    (await accepted(read(path, text))).lines.slice(1).map((line) => line.split(' ')[1]);

  it('matches whole strings and searches parts of them, as RFC 9535 says', async () => {
    const text = named('ab', 'abc', 'Éb', 'a\rb');
    assert.deepEqual(await namesAt("$[?match(@.name, 'a.|x')]", text), ['ab']);
    assert.deepEqual(await namesAt("$[?search(@.name, 'a.?b')]", text), ['ab', 'abc']);
    assert.deepEqual(await namesAt("$[?match(@.name, '\\\\p{Lu}[b.]')]", text), ['Éb']);
    await assertRefused(read("$[?match(@.name, '(')]", text), /not a valid JSONPath/);
  });

  it('cannot be made to hang by a pattern or a path', async () => {
    const text = named(`${'a'.repeat(100)}!`, 'b');
    assert.deepEqual(await namesAt("$[?match(@.name, '(a+)+b|b')]", text), ['b']);
    assert.deepEqual(await namesAt("$[?search(@.name, '(a|aa)*b')]", text), ['b']);
    const nested = `${'['.repeat(40)}${']'.repeat(40)}`;
    await assertRefused(read(`$${'[0,0]'.repeat(38)}.a`, nested), /too many steps/);
  });

  it('warns of matches that are not boxes', async () => {
    const text = `[${named('a').slice(1, -1)}, "0 0 1 1", null]`;
    assert.match((await diagnosticsOf(read('$[*]', text))).join(), /^1:1 unchecked/);
  });
});
