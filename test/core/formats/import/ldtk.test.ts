import assert from 'node:assert/strict';
import {
  accepted,
  assertRefused,
  diagnosticsOf,
  importFixture,
  importPath,
  importText,
  readImportFixture,
} from '../../../support/importing';

describe('reading LDtk', () => {
  const project = readImportFixture('world.ldtk');
  const dependencies = { 'parts/Lake.ldtkl': readImportFixture('parts/Lake.ldtkl') };
  const lake = ['field Lake 32x32', 'layer Things', 'rect Boat 26 14 8 4 tag=Boat'];

  it('places entities by their pivots and their layers’ offsets, in all levels', async () => {
    assert.deepEqual((await accepted(importPath(importFixture('world.ldtk')))).lines, [
      'field Cave 128x64',
      'layer Things',
      'rect Hero 17 14 15 24 tag=Hero tag=actor',
      'rect Coin 28 28 8 8 tag=Coin',
      'rect Coin-2 96 24 8 8 tag=Coin',
      ...lake,
    ]);
  });

  it('reads a level file alone, and the levels of several worlds', async () => {
    const level = dependencies['parts/Lake.ldtkl'];
    const worlds = `{ "jsonVersion": "1", "levels": [], "worlds": [{ "levels": [${level}] }] }`;
    assert.deepEqual((await accepted(importText('a.ldtkl', level))).lines, lake);
    assert.deepEqual((await accepted(importText('a.json', worlds))).lines, lake);
  });

  it('reads the entities of a layer whatever its type is called', async () => {
    const level = dependencies['parts/Lake.ldtkl'].replace('"Entities"', '"entities"');
    assert.deepEqual((await accepted(importText('a.ldtkl', level))).lines, lake);
  });

  it("puts what it finds in a level's own file on the path to that", async () => {
    const found = await diagnosticsOf(importText('w.ldtk', project, dependencies));
    assert.match(found[0], /^10:\d+ overlap: Hero \(id a1\) overlaps Coin/);
    assert.match(found[2], /^17:\d+ out-of-bounds: Boat/);
  });

  it('says which level is missing or wrong', async () => {
    await assertRefused(importText('w.ldtk', project), /"parts\/Lake.ldtkl". There is no such/, 17);
    const wrong = {
      'parts/Lake.ldtkl': dependencies['parts/Lake.ldtkl'].replace('[30, 16]', '[30]'),
    };
    await assertRefused(importText('w.ldtk', project, wrong), /On its line 6: "px" should/, 17);
  });
});
