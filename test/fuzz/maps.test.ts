import assert from 'node:assert/strict';
import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { fixesFor } from '../../core/fixes';
import { exportSvg, readDocument } from '../../core/formats';
import { Rules } from '../../core/rules';
import { fuzz } from '../support/fuzz';
import { mutated } from '../support/mutate';

const rules = Rules.parse(
  `files "*" margin=0
  collide hero walls
  collide * lava
  collide door walls when=covered
  collide door * when=covered
  gap hero walls 2
  grid door 8`,
).forFile('m');

const WORDS = [
  'isometric',
  'hexagonal',
  'oblique',
  'zstd',
  'gzip',
  'base64',
  'csv',
  'chunk',
  'polygon',
  'IntGrid',
  '4294967295',
  '65536',
];

const CELLS = [1, 0, 2, 2 ** 31 + 1, 0, 2 ** 29 + 2];
const BYTES = Buffer.from(Uint32Array.from(CELLS).buffer);
const COMPRESSED = {
  zlib: deflateSync(BYTES),
  gzip: gzipSync(BYTES),
  zstd: Buffer.from('KLUv/SQYpQAAYAEAAgABAACAAAAAAAIAYOABYAFIuT0m', 'base64'),
};

const xml = (
  compression = 'zlib',
  bytes = COMPRESSED.zlib,
) => `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8" margin="1"><image source="t.png"/><tileoffset x="1" y="2"/>
<grid orientation="isometric" width="8" height="4"/>
<tile id="1" type="lava"><objectgroup><object x="1" y="1" rotation="10"><polygon points="0,0 6,0 3,5"/></object></objectgroup></tile>
</tileset>
<layer name="walls" width="3" height="2" offsetx="1"><data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data></layer>
<layer name="walls" width="3" height="2"><data encoding="csv"><chunk x="-1" y="0" width="2" height="1">1,1</chunk></data></layer>
<layer name="walls" width="2" height="1"><data><tile gid="1"/><tile/></data></layer>
<imagelayer><image source="sky.png"/></imagelayer>
<objectgroup>
<object id="1" name="hero" x="3" y="3"><point/></object>
<object id="2" type="door" x="2" y="1" width="5" height="4" rotation="20"><ellipse/></object>
<object id="3" type="door" x="9" y="9"><polygon points="0,0 8,8 8,0 0,8"/></object>
<object id="4" name="hero" x="1" y="9"><polyline points="0,0 20,-4 3,3"/></object>
<object id="5" gid="2" x="8" y="16" width="-8" height="8"/>
</objectgroup>
</map>`;

const json = JSON.stringify(
  {
    ...{ orientation: 'isometric', width: 3, height: 2, tilewidth: 16, tileheight: 8 },
    tilesets: [
      {
        firstgid: 1,
        tilewidth: 16,
        tileheight: 8,
        image: 't.png',
        tiles: [{ id: 1, type: 'lava' }],
      },
    ],
    layers: [
      { type: 'tilelayer', name: 'walls', width: 3, height: 2, data: CELLS },
      {
        type: 'tilelayer',
        name: 'walls',
        chunks: [{ x: 0, y: 0, width: 1, height: 1, data: [1] }],
      },
      {
        type: 'objectgroup',
        objects: [
          {
            name: 'hero',
            x: 3,
            y: 3,
            polygon: [
              { x: 0, y: 0 },
              { x: 9, y: 0 },
              { x: 0, y: 9 },
            ],
            rotation: 30,
          },
          { type: 'door', x: 2, y: 1, width: 4, height: 2, capsule: true },
          { gid: 1, x: 8, y: 8 },
        ],
      },
    ],
  },
  null,
  1,
);

const level = (identifier, worldX) => ({
  ...{ identifier, worldX, worldY: 0, pxWid: 24, pxHei: 16, bgRelPath: 'sky.png' },
  __bgPos: { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 9, 9] },
  layerInstances: [
    {
      __identifier: 'Things',
      __type: 'Entities',
      entityInstances: [
        {
          __identifier: 'hero',
          defUid: 1,
          px: [4, 8],
          __tile: { tilesetUid: 3, x: 0, y: 0, w: 8, h: 8 },
        },
      ],
    },
    {
      ...{ __identifier: 'Grid', __type: 'IntGrid', layerDefUid: 2, __tilesetDefUid: 3 },
      ...{ __cWid: 3, __cHei: 2, __gridSize: 8, intGridCsv: [1, 0, 0, 0, 2, 1] },
      autoLayerTiles: [{ px: [0, 0], src: [8, 0], f: 1 }],
    },
  ],
});
const ldtk = JSON.stringify(
  {
    ...{ jsonVersion: '1.5.3', worldLayout: 'Free', levels: [level('A', 0), level('B', 20)] },
    defs: {
      entities: [{ uid: 1, width: 5, height: 6, pivotX: 0.5, pivotY: 1 }],
      layers: [{ uid: 2, intGridValues: [{ value: 1, identifier: 'walls' }] }],
      tilesets: [{ uid: 3, relPath: 't.png', tileGridSize: 8 }],
    },
  },
  null,
  1,
);

/** Whatever the text, nothing throws, and no message or picture holds a broken number. */
async function check(fileName, text) {
  const read = await readDocument({ fileName, text, rules, withArt: true });
  if (read.outcome === 'refused') return [];
  const { document } = read;
  const diagnostics = [...document.diagnostics()];
  for (const found of diagnostics) {
    if (!/NaN|1e999/.test(text)) assert.doesNotMatch(found.message, /NaN|Infinity|undefined/);
    fixesFor(document, found);
  }
  for (const field of document.fields) {
    field.art?.background();
    assert.doesNotMatch([...exportSvg(document, field)].join(''), /="[^"]*(NaN|Infinity)/);
  }
  return diagnostics;
}

describe('fuzzing shapes, tiles and art', () => {
  for (const [fileName, text] of Object.entries({
    'm.tmx': xml(),
    'm.tmj': json,
    'm.ldtk': ldtk,
  })) {
    it(`survives mutations of ${fileName}`, async () => {
      const clean = await check(fileName, text);
      assert.ok(clean.some(({ message }) => message.includes('solid tile')));
      assert.ok(clean.every(({ severity }) => severity !== 'error'));
      await fuzz(20, mutated(text, WORDS), async (it) => void (await check(fileName, it)));
    });
  }

  it('survives damage to compressed tile data', () =>
    fuzz(
      20,
      fc.tuple(fc.constantFrom(...Object.entries(COMPRESSED)), fc.nat(), fc.nat(255)),
      async ([[name, bytes], at, byte]) => {
        await check('m.tmx', xml(name, Buffer.from(bytes.with(at % bytes.length, byte))));
      },
    ));
});
