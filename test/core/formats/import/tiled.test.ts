import assert from 'node:assert/strict';
import { ONE } from '../../../../core/geometry';
import { boxShape, outlineOf } from '../../../../core/shapes';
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

const map = (body: string, orientation = 'orthogonal') =>
  `<map orientation="${orientation}">\n${body}\n</map>`;
const layer = (...objects: string[]) =>
  `<objectgroup name="l">\n${objects.join('\n')}\n</objectgroup>`;
const importMap = (body: string, dependencies?) => importText('m.tmx', map(body), dependencies);
const rectsOf = async (pending) =>
  (await accepted(pending)).lines.filter((line) => line.startsWith('rect'));

const leftOut = (count) => `Left out ${count}: a .rects file holds only upright rectangles.`;

const grid = (attributes = '') =>
  `<tileset firstgid="1" tilewidth="4" tileheight="2" ${attributes}/>`;

describe('importing a Tiled map', () => {
  for (const [file, hallLine] of [
    ['level.tmx', 13],
    ['level.tmj', 11],
  ] as const) {
    it(`places the objects of ${file}`, async () => {
      const { lines, notes } = await accepted(importPath(importFixture(file)));
      assert.deepEqual(lines, [
        'field level',
        'layer rooms',
        'rect hall 110 0.5 40 30 tag=room',
        'rect cellar 140 20.5 40 30 tag=room',
        'rect sign 110 60.5 20 5',
        'layer things',
        'rect 45 40 10 20 tag=barrel',
        'rect 0 0 16 16 tag=grass',
        'rect chest 77 74 6 12 tag=loot',
      ]);
      assert.deepEqual(notes, [leftOut('1 shape')]);
    });

    it(`traces a rectangle to its line of ${file}, and keeps its id`, async () => {
      const { text, document } = await accepted(importPath(importFixture(file)));
      assert.match(text, /hall.*\/\/ id 1$/m);
      const { line, start } = document.fields[0].origins.place(0);
      assert.equal(line + 1, hallLine);
      assert.match(readImportFixture(file).split('\n')[line].slice(start), /^(<object|\{) .*hall/);
    });
  }

  it('anchors tile objects as objectalignment says', async () => {
    const corners = {
      topleft: '10 20',
      top: '8 20',
      topright: '6 20',
      left: '10 19',
      center: '8 19',
      right: '6 19',
      bottomleft: '10 18',
      bottom: '8 18',
      bottomright: '6 18',
      unspecified: '10 18',
    };
    for (const [alignment, corner] of Object.entries(corners)) {
      const body =
        grid(`objectalignment="${alignment}"`) + layer('<object gid="1" x="10" y="20"/>');
      assert.deepEqual(await rectsOf(importMap(body)), [`rect ${corner} 4 2`], alignment);
    }
  });

  it('turns an object about its anchor', async () => {
    const turned = (rotation, more = '') =>
      `<object x="10" y="20" width="4" height="2" rotation="${rotation}" ${more}/>`;
    const objects = [90, -270, 180, -90, 720].map((angle) => turned(angle));
    assert.deepEqual(await rectsOf(importMap(grid() + layer(...objects, turned(90, 'gid="1"')))), [
      'rect 8 20 2 4',
      'rect 8 20 2 4',
      'rect 6 18 4 2',
      'rect 10 16 2 4',
      'rect 10 20 4 2',
      'rect 10 20 2 4',
    ]);
  });

  it('adds offsets exactly, and reads exponents', async () => {
    const object = '<object x="2.2" y="5e-07" width="1.5E+1" height="0.1"/>';
    const body = `<group offsetx="1"><group offsetx="0.1">${layer(object)}</group></group>`;
    assert.deepEqual(await rectsOf(importMap(body)), ['rect 3.3 0.000001 15 0.1']);
  });

  it('counts the shapes that it leaves out', async () => {
    const shapes = ['ellipse', 'ellipse', 'capsule', 'point'].map(
      (shape) => `<object width="1" height="1"><${shape}/></object>`,
    );
    const others = ['<object width="1"/>', '<object width="1" height="1" rotation="45"/>'];
    assert.deepEqual((await accepted(importMap(layer(...shapes, ...others)))).notes, [
      leftOut('6 shapes'),
    ]);
  });

  it('moves a tile object by its tileoffset, which grows and turns with it', async () => {
    assert.deepEqual(
      await diagnosticsOf(importPath(importFixture('edge-cases/tiled-tileoffset.tmx'))),
      [
        '4:1 overlap: sign overlaps east (identical, sharing 16×16 at 16,0).',
        '6:1 overlap: east overlaps sign (identical, sharing 16×16 at 16,0).',
      ],
    );
    const tileset = JSON.stringify({ tilewidth: 4, tileheight: 2, tileoffset: { x: 1, y: 3 } });
    const objects = layer(
      '<object gid="1" width="8" height="2"/>',
      '<object gid="1" rotation="90"/>',
    );
    const read = importMap(`<tileset firstgid="1" source="t.tsj"/>${objects}`, {
      't.tsj': tileset,
    });
    assert.deepEqual(await rectsOf(read), ['rect 2 1 8 2', 'rect -3 1 2 4']);
  });

  describe('with slanted axes', () => {
    const slanted = (attributes, body) =>
      importText(
        'm.tmx',
        `<map height="2" tilewidth="8" tileheight="4" ${attributes}>${body}</map>`,
      );
    const objects = layer(
      '<object gid="1" x="8" y="4"/>',
      '<object x="8" y="4" width="1" height="2"/>',
      '<object x="8" y="4" width="1" height="2"><text/></object>',
      '<object width="1" height="2" rotation="90"/>',
    ).replace('name="l"', 'name="l" offsetx="8"');

    it("turns a layer's offset into stored units", async () => {
      const { lines } = await accepted(
        importPath(importFixture('edge-cases/tiled-iso-offset.tmx')),
      );
      assert.deepEqual([lines[2], lines[4]], ['rect p 64 32 32 32', 'rect q 64 32 32 32']);
    });

    it('puts tiles and text on a layer of their own, upright on the screen', async () => {
      const cornersIn = async (attributes) => {
        const [{ layout }] = (await documentOf(slanted(attributes, grid() + objects))).fields;
        return [0, 1, 2, 3].map((n) => {
          const corners = outlineOf(layout.rects.shape(n) ?? boxShape(layout.rects.box(n)));
          const shown = corners.map(({ x, y }) => `${x / ONE},${y / ONE}`);
          return `${layout.layers.all[layout.layers.of(n)].name} ${shown.join(' ')}`;
        });
      };
      assert.deepEqual(await cornersIn('orientation="isometric"'), [
        'l 12,0 13,0 13,2 12,2',
        'l 4,-4 4.75,-2.75 2.25,-4.25 1.5,-5.5',
        'l.upright 9,-1 11,-3 13,-1 11,1',
        'l.upright 12,0 12.5,-0.5 14.5,1.5 14,2',
      ]);
      assert.deepEqual((await cornersIn('orientation="oblique" skewx="2"')).slice(2), [
        'l.upright 17,2 21,2 20,4 16,4',
        'l.upright 16,4 17,4 16,6 15,6',
      ]);
    });

    it('finds a tile that was placed twice', async () => {
      const [found] = await diagnosticsOf(
        importPath(importFixture('edge-cases/tiled-iso-duplicate.tmx')),
      );
      assert.match(found, /tree overlaps copy \(identical/);
    });
  });

  it('calls an object with no name by its id, which is the one that Tiled gives where it has none', async () => {
    const object = (id) => `<object ${id} width="1" height="1"/>`;
    const [own] = await diagnosticsOf(importMap(layer(object('id="18"'), object('id="7"'))));
    assert.match(own, /: id 7 is an exact copy of id 18\./);
    const [given] = await diagnosticsOf(importMap(layer('<object/>', object(''), object(''))));
    assert.match(given, /: id 3 is an exact copy of id 2\./);
  });

  it('reports a wrong value at that value, and checks the rest', async () => {
    const object = (x) => `<object id="1" x="${x}" width="1" height="1"/>`;
    const found = await diagnosticsOf(importMap(layer(object(0), object('left'), object(0.5))));
    assert.equal(found[1], '4:19 syntax: "x" should be a number, not "left".');
    assert.equal(found.length, 3);
  });

  it('keeps layers and objects of one name apart', async () => {
    const named = (name) => `<object name="${name}" width="1" height="1"/>`;
    const body = `<group name="g">${layer()}</group>${layer()}${layer(...['a', 'a', 'a-2'].map(named))}<objectgroup/>`;
    assert.deepEqual((await accepted(importMap(body))).lines.slice(1), [
      'layer g.l',
      'layer l',
      'layer l-2',
      'rect a 0 0 1 1',
      'rect a-3 0 0 1 1',
      'rect a-2 0 0 1 1',
      'layer objects',
    ]);
  });

  it('keeps names of any text', async () => {
    const object = '<object name="a &quot;b&quot;&#10;// 部屋" type="*" width="1" height="1"/>';
    assert.deepEqual(await rectsOf(importMap(layer(object))), [
      String.raw`rect "a \"b\"\n// 部屋" 0 0 1 1 tag="*"`,
    ]);
  });

  it('reads the tiles of an old JSON tileset, which are keyed by id', async () => {
    const tiles = { 1: { image: 'a.png', imagewidth: 3, imageheight: 5, type: 'old' } };
    const body = '<tileset firstgid="1" source="t.json"/>' + layer('<object gid="2"/>');
    const dependencies = { 't.json': JSON.stringify({ tilewidth: 9, tileheight: 9, tiles }) };
    assert.deepEqual(await rectsOf(importMap(body, dependencies)), ['rect 0 -5 3 5 tag=old']);
  });

  describe('with templates', () => {
    const dependencies = {
      '../t/a.tx': `\ufeff<template><tileset firstgid="1" source="..\\s.tsx"/>
        <object name="a" gid="1" x="99" width="6" height="8"/></template>`,
      '../s.tsx': '<tileset objectalignment="topleft"><tile id="0" class="c"/></tileset>',
      'round.tx': '<template><object width="1" height="1"><ellipse/></object></template>',
      'self.tx': '<template>\n<object template="self.tx"/></template>',
    };
    const instance = (attributes) =>
      rectsOf(
        importMap(grid() + layer(`<object template="../t/a.tx" ${attributes}/>`), dependencies),
      );

    it('inherits all but the position', async () => {
      assert.deepEqual(await instance('y="1"'), ['rect a 0 1 6 8 tag=c']);
    });

    it('overrides the size only as a whole', async () => {
      assert.deepEqual(await instance('width="2"'), ['rect a 0 0 6 8 tag=c']);
      assert.deepEqual(await instance('width="2" height="3" name="b" type="d"'), [
        'rect b 0 0 2 3 tag=d',
      ]);
    });

    it("looks an instance's own gid up in the map's tilesets", async () => {
      assert.deepEqual(await instance('gid="1"'), ['rect a 0 -8 6 8']);
    });

    it('inherits the shape', async () => {
      const { notes } = await accepted(
        importMap(layer('<object template="round.tx"/>'), dependencies),
      );
      assert.deepEqual(notes, [leftOut('1 shape')]);
    });

    it('refuses one that refers to itself', async () => {
      const result = importMap(layer('<object template="self.tx"/>'), dependencies);
      await assertRefused(
        result,
        /"self.tx". On its line 2: A template cannot refer to a template/,
        3,
      );
    });

    it('reads each file once', async () => {
      let reads = 0;
      const counting = {
        get 'round.tx'() {
          return (reads++, dependencies['round.tx']);
        },
      };
      await accepted(
        importMap(
          layer('<object template="round.tx"/>', '<object template="./round.tx"/>'),
          counting,
        ),
      );
      assert.equal(reads, 1);
    });
  });

  describe('with a tileset in another file', () => {
    const body = (object) => `<tileset firstgid="5" source="t.tsx"/>\n${layer(object)}`;

    it('does without it while no object needs it', async () => {
      assert.deepEqual(await rectsOf(importMap(body('<object width="1" height="1"/>'))), [
        'rect 0 0 1 1',
      ]);
    });

    it('says what is wrong with it, at the object that needs it', async () => {
      const needing = (dependencies) => importMap(body('<object gid="5"/>'), dependencies);
      await assertRefused(needing({}), /needs the tileset "t.tsx". There is no such file/, 4);
      await assertRefused(needing({ 't.tsx': '<tileset>' }), /"t.tsx".*cut short/, 4);
      await assertRefused(needing({ 't.tsx': '<map/>' }), /That file is a map/, 4);
      await assertRefused(
        needing({ 't.tsx': '<tileset source="t.tsx"/>' }),
        /refers to another/,
        4,
      );
      await assertRefused(importMap(body('<object gid="4"/>')), /No tileset is listed/, 4);
    });
  });

  it('reads JSON that starts with a comment', async () => {
    await accepted(importText('m.tmj', '// mine\n{ "orientation": "orthogonal", "layers": [] }'));
  });

  it('names a value that is not a number', async () => {
    const json = readImportFixture('level.tmj').replace('"offsety": 0.5', '"offsety": null');
    const parts = Object.fromEntries(
      ['parts/props.xml', 'parts/chest.tj'].map((it) => [it, readImportFixture(it)]),
    );
    await assertRefused(
      importText('m.tmj', json, parts),
      /"offsety" should be a number, not "null"/,
      9,
    );
    await assertRefused(
      importMap(layer('<object x="1,5" width="1" height="1"/>')),
      /"x".*"1,5"/,
      3,
    );
    await assertRefused(importMap(layer('<object gid="4294967297"/>')), /"gid".*32 bits/, 3);
  });

  it('names the kind of a file that is not a map', async () => {
    await assertRefused(importText('m.tmx', '<tileset/>'), /Not a Tiled map: it is a tileset/);
    await assertRefused(importText('m.tmx', '<html/>'), /starts with "<html>"/);
    await assertRefused(importText('m.tmx', 'version https://git-lfs'), /neither XML nor JSON/);
    await assertRefused(importText('m.tmx', map('<a></b>')), /Invalid XML/, 2);
  });

  it('says so when a map has nothing to import', async () => {
    assert.deepEqual((await accepted(importMap('<layer/>'))).notes, [
      'The map has no object layer.',
    ]);
  });

  it('accepts a DOCTYPE, and expands none of its entities', async () => {
    const doctype =
      '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "c.txt">]>';
    await accepted(importText('m.tmx', doctype + map(layer())));
    for (const entity of ['&b;', '&c;', '&constructor;']) {
      const result = importText('m.tmx', doctype + map(layer(entity)), { 'c.txt': 'c' });
      await assertRefused(result, /undefined entity/, 3);
    }
  });
});
