import assert from 'node:assert/strict';
import { readDocument } from '../../../../core/formats';
import { fromExact } from '../../../../core/geometry';
import {
  accepted,
  assertRefused,
  diagnosticsOf,
  documentOf,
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

  it("gives a level's art from the bottom up, with flips, offsets and entities' tiles", async () => {
    const tiles = (__tilesetRelPath, more) => ({ __tilesetRelPath, __gridSize: 8, ...more });
    const hero = {
      px: [0, 0],
      width: 16,
      height: 32,
      __pivot: [0, 1],
      __tile: { tilesetUid: 1, x: 8, y: 0, w: 8, h: 8 },
    };
    const layerInstances = [
      { entityInstances: [hero] },
      tiles('top.png', { __pxTotalOffsetX: 2, gridTiles: [{ px: [8, 0], src: [16, 8], f: 1 }] }),
      tiles('hidden.png', { visible: false, gridTiles: [{ px: [0, 0], src: [0, 0] }] }),
      tiles('floor.png', { autoLayerTiles: [{ px: [0, 8], src: [0, 0], f: 2 }] }),
    ];
    const defs = { tilesets: [{ uid: 1, relPath: 'hero.png' }] };
    const text = JSON.stringify({
      jsonVersion: '1',
      defs,
      levels: [{ pxWid: 32, pxHei: 32, layerInstances }],
    });
    const [{ art }] = (await documentOf(readDocument({ fileName: 'w.ldtk', text, withArt: true })))
      .fields;
    const shown = [...art.background().stamps, ...art.objects].map(
      ({ sprite: { image, crop, matrix }, x, y }) =>
        `${image} ${crop(64)} ${matrix.map(fromExact)} at ${[x, y].map(fromExact)}`,
    );
    assert.deepEqual(shown, [
      'floor.png 0,0,8,8 1,0,0,-1,0,8 at 0,8',
      'top.png 16,8,8,8 -1,0,0,1,8,0 at 10,0',
      'hero.png 8,0,8,8 2,0,0,2,0,0 at 0,16',
    ]);
  });

  it('says which level is missing or wrong', async () => {
    await assertRefused(importText('w.ldtk', project), /"parts\/Lake.ldtkl". There is no such/, 17);
    const wrong = {
      'parts/Lake.ldtkl': dependencies['parts/Lake.ldtkl'].replace('[30, 16]', '[30]'),
    };
    await assertRefused(importText('w.ldtk', project, wrong), /On its line 6: "px" should/, 17);
  });
});
