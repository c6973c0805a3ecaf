// The mistakes that level designers make, from the file to the warning and its fix.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fixAll } from '../../../../core/fixes';
import { Rules } from '../../../../core/rules';
import {
  diagnosticsOf,
  documentOf,
  importFixture,
  importPath,
  importText,
  readImportFixture,
} from '../../../support/importing';

const rulesOf = (text) => Rules.parse(`files "*" ${text}`).forFile('m');
const codesOf = async (pending) => (await diagnosticsOf(pending)).map((it) => it.split(/[ :]/)[2]);
const map = (objects, attributes = '') =>
  `<map width="4" height="4" tilewidth="8" tileheight="8" ${attributes}>\n <objectgroup>\n${objects}\n </objectgroup>\n</map>\n`;

async function pairsIn(pending) {
  const pairs = [];
  for (const { layout } of (await documentOf(pending)).fields) {
    const nameOf = (n) => layout.rects.name(n) ?? layout.rects.alias(n);
    layout.forEachPair({ visit: (a, b) => pairs.push([a, b].map(nameOf).sort().join(' ')) > 0 });
  }
  return pairs.sort();
}

describe("the guide's village", () => {
  const read = (name) => readFileSync(`docs/examples/village/${name}`, 'utf8');
  const [text, rules] = [
    read('village.tmx'),
    Rules.parse(read('rules.rects')).forFile('village.tmx'),
  ];
  const MISTAKES = [
    [11, 'a pasted warp', 'duplicate'],
    [12, 'a warp in a wall', 'covered'],
    [13, 'a spawn in a wall', 'overlap'],
    [14, 'a warp off the map', 'out-of-bounds'],
    [15, 'a warp off the grid', 'off-grid'],
    [16, 'a point on a warp', 'overlap'],
    [17, 'an object with no size on a warp', 'overlap'],
    [18, 'a rotated box on a warp', 'overlap'],
  ] as const;
  const withOnly = (kept?) =>
    MISTAKES.filter(([id]) => id !== kept).reduce(
      (rest, [id]) =>
        rest.replace(new RegExp(` *<object id="${id}"[^>]*?(/>|>[^]*?</object>)\n`), ''),
      text,
    );

  it('is clean without its mistakes', async () => {
    assert.deepEqual(await diagnosticsOf(importText('village.tmx', withOnly(), {}, rules)), []);
  });

  for (const [id, mistake, code] of MISTAKES) {
    it(`reports ${mistake} as ${code}, at its own line`, async () => {
      const planted = withOnly(id);
      const line = planted.split('\n').findIndex((it) => it.includes(`<object id="${id}"`));
      const found = [
        ...(await documentOf(importText('village.tmx', planted, {}, rules))).diagnostics(),
      ];
      assert.deepEqual(
        found.filter((it) => it.line === line).map((it) => it.code),
        [code],
      );
      assert.ok(found.every((it) => it.code === code));
    });
  }
});

describe('the shapes of a Tiled map', () => {
  it('give the pairs that GEOS finds', async () => {
    for (const { map, pairs } of JSON.parse(readImportFixture('shapes.json'))) {
      const expected = pairs.map((it) => it.split(' ').sort().join(' ')).sort();
      assert.deepEqual(await pairsIn(importText('m.tmx', map)), expected);
    }
  });

  it('are the same in JSON, and through a template', async () => {
    const polygon = [
      { x: 0, y: 0 },
      { x: 8, y: 0 },
      { x: 0, y: 8 },
    ];
    const objects = [
      { name: 'ramp', template: 'ramp.tj', x: 10, y: 0 },
      { name: 'in', point: true, x: 11, y: 1 },
      { name: 'out', point: true, x: 17, y: 7 },
      { name: 'path', polyline: polygon.slice(0, 2), x: 3, y: 5 },
    ];
    const text = JSON.stringify({
      orientation: 'orthogonal',
      layers: [{ type: 'objectgroup', objects }],
    });
    const files = { 'ramp.tj': JSON.stringify({ object: { polygon } }) };
    assert.deepEqual(await pairsIn(importText('m.tmj', text, files)), ['in ramp', 'path ramp']);
  });

  it('get an error past the limits of points and crossings, or for a wrong point', async () => {
    const polygon = (points) =>
      importText('m.tmx', map(`<object><polygon points="${points}"/></object>`));
    const many = Array.from({ length: 10_001 }, (_, n) => `${n},${n % 2}`).join(' ');
    assert.deepEqual(await diagnosticsOf(polygon(many)), [
      '3:9 limit: This shape has 10,001 points, and the limit is 10,000.',
    ]);
    const scrambled = Array.from(
      { length: 3000 },
      (_, n) => `${(n * n) % 997},${(n * n * n) % 991}`,
    );
    assert.match((await diagnosticsOf(polygon(scrambled.join(' '))))[0], /limit: .*crosses itself/);
    for (const points of ['0,0 1', '0,0 1,2,3', '0;0']) {
      assert.deepEqual(await codesOf(polygon(points)), ['syntax']);
    }
  });

  it("have the map's edge as their bounds only under margin=, and not in an infinite map", async () => {
    const codes = (rules, attributes?) =>
      codesOf(
        importText(
          'm.tmx',
          map('<object x="30" width="4" height="4"/>', attributes),
          {},
          rulesOf(rules),
        ),
      );
    assert.deepEqual(await codes(''), []);
    assert.deepEqual(await codes('margin=0'), ['out-of-bounds']);
    assert.deepEqual(await codes('margin=-2'), []);
    assert.deepEqual(await codes('margin=0', 'infinite="1"'), []);
    assert.deepEqual(await codes('margin=0', 'orientation="staggered"'), []);
  });
});

describe('small files that were once misread', () => {
  const misread = (name) => importPath(importFixture(`misreads/${name}`));
  for (const name of ['tiled-slanted.tmx', 'negative-width.tmx', 'ldtk-old.ldtk']) {
    it(`finds one pair in ${name}`, async () =>
      assert.equal((await pairsIn(misread(name))).length, 1));
  }
  for (const name of ['ldtk-odd.ldtkl', 'ldtk-oob.ldtk']) {
    it(`passes ${name}`, async () => assert.deepEqual(await diagnosticsOf(misread(name)), []));
  }
});

describe('an exact copy in a Tiled map', () => {
  const object = (id, inside = '', more = '') =>
    `  <object id="${id}" width="4" height="4" ${more}>\n   <properties>${inside}</properties>\n  </object>`;
  const [a, b] = ['a', 'b'].map((name) => `<property name="${name}" value="1"/>`);
  const fixed = async (name, text) =>
    fixAll(await documentOf(importText(name, text)), { unsafe: true }).document.text;

  it('has the same properties in any order, and the same tile', async () => {
    const tileset = '<tileset firstgid="1" tilewidth="4" tileheight="4"/></map>';
    const codes = (...objects) =>
      codesOf(importText('m.tmx', map(objects.join('\n')).replace('</map>', tileset)));
    assert.deepEqual(await codes(object(1, a + b), object(2, b + a)), ['duplicate']);
    assert.deepEqual(await codes(object(1, a), object(2, b)), ['overlap', 'overlap']);
    assert.deepEqual(await codes(object(1, '', 'gid="1"'), object(2, '', 'gid="2"')), [
      'overlap',
      'overlap',
    ]);
  });

  it('is deleted with its lines, and nothing else is', async () => {
    const text = map([1, 2, 3].map((id) => object(id, a)).join('\n')).replaceAll('\n', '\r\n');
    assert.equal(await fixed('m.tmx', text), map(object(1, a)).replaceAll('\n', '\r\n'));
    const json = (ids) =>
      JSON.stringify(
        {
          orientation: 'orthogonal',
          layers: [
            {
              type: 'objectgroup',
              objects: ids.map((id) => ({ id, x: id > 3 ? 9 : 0, width: 4, height: 4 })),
            },
          ],
        },
        null,
        1,
      );
    assert.equal(await fixed('m.tmj', json([1, 2, 3, 4, 5])), json([1, 4]));
  });

  it('stays if a property refers to it', async () => {
    const reference = '<property name="door" type="object" value="2"/>';
    const text = map([object(1), object(2), object(3, reference, 'x="9"')].join('\n'));
    assert.equal(await fixed('m.tmx', text), text);
    for (const property of [
      { type: 'object', value: 2 },
      { type: 'class', value: { door: 2 } },
    ]) {
      const layers = [
        { type: 'objectgroup', objects: [1, 2].map((id) => ({ id, width: 4, height: 4 })) },
      ];
      const json = JSON.stringify({ orientation: 'orthogonal', properties: [property], layers });
      assert.equal(await fixed('m.tmj', json), json);
    }
  });
});

describe('the levels of an LDtk world', () => {
  const level = (identifier, worldX, worldDepth = 0) => ({
    ...{ identifier, worldX, worldY: 0, worldDepth, pxWid: 64, pxHei: 64, layerInstances: [] },
  });
  const levels = [level('A', 0), level('B', 64), level('C', 100), level('Cellar', 0, -1)];
  const world = (fields, rules?) =>
    importText('w.ldtk', JSON.stringify({ jsonVersion: '1.5.3', ...fields }), {}, rules);

  it('overlap at one depth, where they are placed by hand', async () => {
    assert.deepEqual(await pairsIn(world({ worldLayout: 'Free', levels })), ['B C']);
    assert.deepEqual(
      await pairsIn(world({ levels: [], worlds: [{ worldLayout: 'GridVania', levels }] })),
      ['B C'],
    );
    assert.deepEqual(await pairsIn(world({ worldLayout: 'LinearHorizontal', levels })), []);
  });

  it('may touch, whatever gap or grid the rules ask of entities', async () => {
    const rules = rulesOf('gap=8\ngrid * 48\nallow B C');
    assert.deepEqual(await diagnosticsOf(world({ worldLayout: 'Free', levels }, rules)), []);
  });

  it('are unchecked if their contents are nowhere', async () => {
    const empty = { ...level('A', 0), layerInstances: null };
    assert.deepEqual(await codesOf(world({ levels: [empty] })), ['unchecked']);
  });
});
