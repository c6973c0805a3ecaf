import assert from 'node:assert/strict';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { boxOf, fromExact, numbersOf, ONE } from '../../../../core/geometry';
import { boxShape, lineShape, shapeArea } from '../../../../core/shapes';
import { assertRefused, diagnosticsOf, documentOf, importText } from '../../../support/importing';
import { seeded } from '../../../support/random-files';

const collide = (word) => ({ statements: [{ kind: 'collide', selectors: ['hero', word] }] });
const all = () => true;

const TILESET = `<tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="1" type="lava"/></tileset>`;
const map = (layers, attributes = '', tileset = TILESET) =>
  `<map width="3" height="2" tilewidth="8" tileheight="8" ${attributes}>${tileset}\n${layers}</map>`;
const layer = (data, size = 'width="3" height="2"') =>
  `<layer name="walls" ${size}>${data}</layer>`;
const csv = (cells) => `<data encoding="csv">\n${cells}\n</data>`;
const base64 = (text, compression = '') =>
  `<data encoding="base64" compression="${compression}">\n ${text}\n</data>`;
const jsonMap = (fields, more = {}) =>
  JSON.stringify({
    ...{ orientation: 'orthogonal', width: 3, height: 2, tilewidth: 8, tileheight: 8, ...more },
    tilesets: [{ firstgid: 1, tilewidth: 8, tileheight: 8 }],
    layers: [{ type: 'tilelayer', name: 'walls', width: 3, height: 2, ...fields }],
  });

const CELLS = [1, 0, 2, 0, 2 ** 31 + 1, 0];
const BYTES = Buffer.from(Uint32Array.from(CELLS).buffer);
/** The same cells, and three million zeros, as the `zstd` command compresses them. */
const ZSTD = 'KLUv/SQYpQAAYAEAAgABAACAAAAAAAIAYOABYAFIuT0m';
const ZSTD_ZEROS = `KLUv/QRYVAAAEAAAAQD7/znAAg${'IAEAACABAAAgAQAA'.repeat(7)}M2DgADya/W`;

async function layersIn(text, word = 'walls', name = 'm.tmx', files = {}) {
  const document = await documentOf(importText(name, text, files, collide(word)));
  assert.deepEqual([...document.diagnostics()], []);
  return document.fields[0].layout.scene.tiles;
}

async function solidsIn(...input: Parameters<typeof layersIn>) {
  const boxes = (await layersIn(...input)).flatMap((it) => it.solidsNear(undefined, all));
  return boxes.map(({ box }) => numbersOf(box).map(fromExact).join(' '));
}

const problemsIn = (text, word = 'walls', name = 'm.tmx') =>
  diagnosticsOf(importText(name, text, {}, collide(word)));

describe('the solid tiles of a Tiled map', () => {
  it('are the same in every encoding', async () => {
    const encoded = {
      '': BYTES.toString('base64'),
      gzip: gzipSync(BYTES).toString('base64'),
      zlib: deflateSync(BYTES).toString('base64'),
      zstd: ZSTD,
    };
    const texts = [
      map(layer(csv(CELLS.join(', ')))),
      map(
        layer(
          `<data>${CELLS.map((it) => (it ? `<tile gid="${it}"/>` : '<tile/>')).join('\n')}</data>`,
        ),
      ),
      jsonMap({ data: CELLS }),
      ...Object.entries(encoded).flatMap(([compression, data]) => [
        map(layer(base64(data, compression))),
        jsonMap({ encoding: 'base64', compression, data }),
      ]),
    ];
    for (const text of texts) {
      assert.deepEqual(await solidsIn(text), ['0 0 8 8', '16 0 8 8', '8 8 8 8'], text);
    }
  });

  it('are read from the chunks of an infinite map, which may have none', async () => {
    const chunks = [
      { x: 2, y: 0, width: 2, height: 1, data: [0, 1] },
      { x: -2, y: -1, width: 2, height: 1, data: [1, 1] },
    ];
    const xml = chunks.map(
      ({ x, y, data }) => `<chunk x="${x}" y="${y}" width="2" height="1">${data}</chunk>`,
    );
    const expected = ['-16 -8 16 8', '24 0 8 8'];
    assert.deepEqual(await solidsIn(map(layer(csv(xml.join(''))), 'infinite="1"')), expected);
    assert.deepEqual(await solidsIn(jsonMap({ chunks }, { infinite: true })), expected);
    assert.deepEqual(await solidsIn(map(layer(csv('')), 'infinite="1"')), []);
    assert.deepEqual(await solidsIn(jsonMap({ chunks: [] }, { infinite: true })), []);
  });

  it('may stand in a comment, hold an entity, and have errors after them', async () => {
    const comment = '<!-- <data encoding="csv">1,1 -->';
    assert.deepEqual(await solidsIn(map(comment + layer(csv('1,&#48;,0,0,0,0')))), ['0 0 8 8']);
    await assertRefused(importText('m.tmx', map(layer(csv('1,&x;')))), /undefined entity/, 3);
    await assertRefused(
      importText('m.tmx', map(`${layer(csv(CELLS))}\n<a></b>`)),
      /Invalid XML/,
      5,
    );
  });

  it('move with the offsets of their layer and groups', async () => {
    const moved = layer(csv('0,0,0,0,0,1'), 'width="3" height="2" offsety="0.5"');
    assert.deepEqual(await solidsIn(map(`<group offsetx="3">${moved}</group>`)), ['19 8.5 8 8']);
  });

  it('are read only if a collide rule names the layer, a class or a tile in it', async () => {
    const text = map(layer(csv(CELLS)) + layer(csv('1,1,1,1,1,1')).replace('walls', 'floor'));
    const namesFor = async (word) => (await layersIn(text, word)).map(({ name }) => name);
    const found = await Promise.all(['walls', 'lava', 'tile 0', 'tile 7', null].map(namesFor));
    assert.deepEqual(found, [['walls'], ['walls'], ['walls', 'floor'], [], []]);
    assert.deepEqual((await layersIn(text))[0].kinds.slice(0, 2), [
      ['walls', 'tile 0'],
      ['walls', 'lava', 'tile 1'],
    ]);
    assert.deepEqual(await problemsIn(map(layer(csv('broken'))), 'floor'), []);
  });

  it('are only the collision shapes, once a tile in the layer has any', async () => {
    const shape = { x: 0, y: 0, width: 2, height: 4 };
    const tiles = [{ id: 0, objectgroup: { objects: [shape] } }];
    const files = { 't.tsj': JSON.stringify({ tilewidth: 8, tileheight: 8, tiles }) };
    const solids = (cells) =>
      solidsIn(
        map(layer(csv(cells)), '', '<tileset firstgid="1" source="t.tsj"/>'),
        'walls',
        'm.tmx',
        files,
      );
    assert.deepEqual(await solids(CELLS), ['0 0 2 4', '14 8 2 4']);
    assert.deepEqual(await solids([2 ** 29 + 2 ** 30 + 1, 0, 0, 0, 0, 0]), ['0 6 4 2']);
    assert.deepEqual(await solids('2,0,0,0,0,0'), ['0 0 8 8']);
  });

  it("follow an isometric tileset's grid", async () => {
    const tileset = `<tileset firstgid="1" tilewidth="16" tileheight="24">
      <grid orientation="isometric" width="16" height="8"/>
      <tile id="0"><objectgroup><object x="2" width="6" height="4"/></objectgroup></tile></tileset>`;
    const text = map(layer(csv('0,1,0,0,0,0')), 'orientation="isometric"', tileset);
    assert.deepEqual(await solidsIn(text.replace('tilewidth="8"', 'tilewidth="16"')), ['10 0 6 4']);
  });

  it('are unchecked in a hexagonal map, or where a tileset is missing', async () => {
    const [hexagonal] = await problemsIn(map(layer(csv(CELLS)), 'orientation="hexagonal"'));
    assert.match(
      hexagonal,
      /^2:1 unchecked: The tile layer walls is not checked.* hexagonal.*skip walls$/,
    );
    const text = map(layer(csv(CELLS)), '', '<tileset firstgid="1" source="t.tsx"/>');
    assert.match(
      (await problemsIn(text, 'lava'))[0],
      /^1:\d+ unchecked: .*"t.tsx". There is no such file.*skip t.tsx$/,
    );
  });

  for (const [title, data, message, size] of [
    ['too few cells', csv('1,0,2'), /wrong size: 3 × 2 is 6, and it has 3 cells/],
    ['too many cells', csv([...CELLS, 1]), /wrong size: 3 × 2 is 6, and it has more/],
    ['an empty cell', csv('1,,2,0,0,0'), /other than a gid in cell 2/],
    ['a missing comma', csv('1,0,2\n0,0,0,0'), /other than a gid in cell 3/],
    ['a gid past 32 bits', csv([2 ** 32, ...CELLS.slice(1)]), /other than a gid in cell 1/],
    ['no data', '', /is missing/],
    ['half a cell', base64(BYTES.subarray(0, 22).toString('base64')), /middle of a cell/],
    ['bad base64', base64('a*b'), /not base64/],
    [
      'truncated gzip',
      base64(gzipSync(BYTES).subarray(0, 16).toString('base64'), 'gzip'),
      /cut short/,
    ],
    [
      'truncated zlib',
      base64(deflateSync(BYTES).subarray(0, 9).toString('base64'), 'zlib'),
      /cut short/,
    ],
    ['truncated zstd', base64(ZSTD.slice(0, 24), 'zstd'), /cut short/],
    [
      'zlib that inflates too far',
      base64(deflateSync(Buffer.alloc(3e6)).toString('base64'), 'zlib'),
      /has more/,
    ],
    ['zstd that inflates too far', base64(ZSTD_ZEROS, 'zstd'), /has more/],
    [
      'zstd with a window of 2 GB',
      base64(Buffer.from('28b52ffd00a0010000', 'hex').toString('base64'), 'zstd'),
      /too large for the layer/,
    ],
    [
      'zstd with a damaged count of sequences',
      base64(Buffer.from(Buffer.from(ZSTD, 'base64').with(22, 202)).toString('base64'), 'zstd'),
      /not zstd/,
    ],
    ['an unknown compression', base64('', 'lzma'), /unknown compression "lzma"/],
    ['a huge size', csv(CELLS), /limit: .* 32,000,000 cells/, 'width="99999" height="99999"'],
  ] as const) {
    it(`get one error at their layer for ${title}`, async () => {
      const problems = await problemsIn(map(layer(data, size)));
      assert.equal(problems.length, 1);
      assert.match(problems[0], /^2:1 (syntax|limit): /);
      assert.match(problems[0], message);
    });
  }

  it('are one region, which a shape overlaps if it does so in a picture of the cells', async () => {
    const cells = fc.array(fc.constantFrom(0, 1, 1, 2), { minLength: 6, maxLength: 6 });
    const steps = fc.tuple(fc.nat(6), fc.nat(4), fc.nat(3), fc.nat(3));
    const check = async (gids, [x, y, width, height]) => {
      const [walls] = await layersIn(map(layer(csv(gids))));
      // In half cells. A shape with no width is inside only if the cells on both sides are solid.
      const isSolid = (across, down) =>
        across >= 0 && across < 6 && gids[3 * (down >> 1) + (across >> 1)] === 1;
      const groups = (start, length) =>
        length === 0 ? [[start - 1, start]] : Array.from({ length }, (_, n) => [start + n]);
      const expected = groups(x, width).some((xs) =>
        groups(y, height).some((ys) =>
          xs.every((across) => ys.every((down) => isSolid(across, down))),
        ),
      );
      const shape = boxShape(
        boxOf(...([x, y, width, height].map((it) => 4 * it * ONE) as [0, 0, 0, 0])),
      );
      const found = walls.firstOverlap(shape, (words) => !words.includes('lava'));
      assert.equal(found !== undefined, expected);
      if (found) assert.equal(gids[3 * found.cell.row + found.cell.column], 1);
    };
    await fc.assert(fc.asyncProperty(cells, steps, check), seeded(200));
  });

  it('give the first cell and the whole shared region of a shape that meets very many', async () => {
    const checkered = Array.from({ length: 1600 }, (_, at) => (at + Math.floor(at / 40)) % 2);
    const [walls] = await layersIn(map(layer(csv(checkered), 'width="40" height="40"')));
    const box = boxOf(20 * ONE, 4 * ONE, 280 * ONE, 280 * ONE);
    const { cell, region } = walls.firstOverlap(boxShape(box), all);
    assert.deepEqual([cell.column, cell.row, region.box], [3, 0, box]);
    assert.equal(shapeArea(region), (280 * ONE) ** 2 / 2);
    assert.equal(walls.firstOverlap(boxShape(box), all, 8 * ONE), undefined);
  });

  it('may be lines, which only areas overlap', async () => {
    const tileset = `<tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="0"><objectgroup>
      <object y="2"><polyline points="0,0 8,0"/></object></objectgroup></tile></tileset>`;
    const [walls] = await layersIn(map(layer(csv('1,1,0,0,0,0')), '', tileset));
    const box = boxOf(9 * ONE, ONE, ONE, 2 * ONE);
    assert.equal(walls.firstOverlap(boxShape(box), all).cell.column, 1);
    assert.equal(
      walls.firstOverlap(
        lineShape([
          { x: ONE, y: 0 },
          { x: ONE, y: 5 * ONE },
        ]),
        all,
      ),
      undefined,
    );
  });
});

describe('the solid tiles of an LDtk level', () => {
  const level = (fields) => ({
    ...{ identifier: 'L', pxWid: 24, pxHei: 16 },
    layerInstances: [
      {
        ...{ __identifier: 'Collisions', __type: 'IntGrid', layerDefUid: 4, __pxTotalOffsetX: 1 },
        ...{ __cWid: 3, __cHei: 2, __gridSize: 8, ...fields },
      },
    ],
  });
  const defs = { layers: [{ uid: 4, intGridValues: [{ value: 1, identifier: 'walls' }] }] };
  const project = (fields) =>
    JSON.stringify({ jsonVersion: '1.5.3', defs, levels: [level(fields)] });
  const intGridCsv = [1, 0, 0, 0, 2, 2];

  it('are the cells of an IntGrid, in the current form and the one before 0.8', async () => {
    const intGrid = [0, 4, 5].map((coordId) => ({ coordId, v: intGridCsv[coordId] - 1 }));
    for (const fields of [{ intGridCsv }, { intGrid }]) {
      for (const word of ['walls', 'Collisions', 'tile 2']) {
        assert.deepEqual(await solidsIn(project(fields), word, 'w.ldtk'), ['1 0 8 8', '9 8 16 8']);
      }
    }
    assert.deepEqual(await layersIn(project({ intGridCsv }), 'water', 'w.ldtk'), []);
  });

  it("take their identifiers from the project beside a level's folder", async () => {
    const text = JSON.stringify(level({ intGridCsv }));
    const [found] = await layersIn(text, 'walls', 'game/w/L.ldtkl', { '../w.ldtk': project({}) });
    assert.deepEqual(found.kinds[0], ['Collisions', 'walls', 'tile 1']);
  });

  it('get an error for the wrong size, or a wrong value', async () => {
    const problem = async (fields) => (await problemsIn(project(fields), 'walls', 'w.ldtk')).join();
    assert.match(await problem({ intGridCsv: [1] }), /syntax: .*3 × 2 is 6, and it has 1 cell\./);
    assert.match(await problem({ intGridCsv: [1, 0, 0, 0, 0, -1] }), /not a whole number/);
    assert.match(await problem({ intGrid: [{ coordId: 6, v: 0 }] }), /outside its grid/);
    assert.match(await problem({ intGrid: [], __cWid: 1e8 }), /limit: /);
  });
});
