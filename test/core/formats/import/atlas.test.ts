import assert from 'node:assert/strict';
import { readDocument } from '../../../../core/formats';
import {
  accepted,
  assertRefused,
  codesOf,
  documentOf,
  geometryOf,
  diagnosticsOf,
  importFixture,
  importPath,
  importText,
} from '../../../support/importing';

const frame = (x: number, w = 1) => `{ "frame": { "x": ${x}, "y": 0, "w": ${w}, "h": 1 } }`;
const importHash = (entries: string[], meta = {}) =>
  importText(
    'a.json',
    `{ "frames": {\n${entries.join(',\n')}\n}, "meta": ${JSON.stringify(meta)} }`,
  );

describe('importing an atlas', () => {
  it('makes a field of each page, turns rotated frames and allows aliases', async () => {
    const { lines, notes } = await accepted(importPath(importFixture('sprites.json')));
    assert.deepEqual(lines, [
      'field sprites-0.png 64x32',
      'rect idle 0 0 16 32 tag=alias1',
      'rect wait 0 0 16 32 tag=alias1',
      'rect "walk/1" 16 0 48 16',
      'allow alias1 alias1',
      'field sprites-1.png 32x32',
      'rect jump 0 0 20 20',
      'rect fall 18 0 14 20',
    ]);
    assert.deepEqual(notes, []);
  });

  it("keeps a hash's order, its repeated keys and their lines", async () => {
    const names = ['10', '2', '__proto__', '2'];
    const { lines, document } = await accepted(
      importHash(names.map((it, x) => `"${it}": ${frame(x)}`)),
    );
    assert.deepEqual(lines, [
      'field',
      'rect "10" 0 0 1 1',
      'rect "2" 1 0 1 1',
      'rect __proto__ 2 0 1 1',
      'rect "2-2" 3 0 1 1',
    ]);
    assert.deepEqual(document.fields[0].origins.place(2), {
      line: 3,
      start: 0,
      end: `"__proto__": ${frame(2)}`.length,
    });
  });

  it('gives aliases a tag that is not a name, since allow matches both', async () => {
    const entries = [`"a": ${frame(0)}`, `"b": ${frame(0)}`, `"alias1": ${frame(0, 2)}`];
    assert.equal((await accepted(importHash(entries))).lines.at(-1), 'allow alias2 alias2');
  });

  it('says what it leaves out', async () => {
    const meta = { slices: [{}], related_multi_packs: ['b.json'] };
    assert.deepEqual((await accepted(importHash([`"a": ${frame(0, 0)}`], meta))).notes, [
      'Skipped 2 in all: 1 frame with no area (line 2) and 1 slice (line 3).',
      'The atlas has more pages in other files, which are not read with it.',
    ]);
  });

  it('warns of each frame with no area', async () => {
    assert.deepEqual(
      await diagnosticsOf(importHash([`"a": ${frame(0, 0)}`, `"b": ${frame(0, -1)}`])),
      ['2:1 no-area: a has no area: it is 0×1.', '3:1 no-area: b has no area: it is -1×1.'],
    );
  });

  it('reads a frame that is packed as a polygon as that polygon', async () => {
    assert.deepEqual(await geometryOf(importPath(importFixture('edge-cases/atlas-polygon.json'))), [
      '30,0 0,30 0,0',
      '34,34 4,34 34,4',
    ]);
    assert.deepEqual(await codesOf(importPath(importFixture('edge-cases/atlas-polygon.json'))), []);
  });

  it('takes the outline of a polygon from its triangles, whatever the order of its vertices', async () => {
    const entry = (triangles) =>
      `"a": { ${frame(0).slice(1, -1)}, "verticesUV": [[0,0],[4,4],[4,0],[0,5]], "triangles": ${triangles} }`;
    const [outline] = await geometryOf(importHash([entry('[[0,2,1],[0,1,3]]')]));
    assert.equal(outline, '4,0 4,4 0,5 0,0');
    await assertRefused(importHash([entry('[[0,2,4]]')]), /three indexes/, 2);
  });

  describe('with its image', () => {
    const png = Buffer.from('89504e470d0a1a0a0000000d49484452000000080000000408060000', 'hex');
    const read = (size, bytes: Uint8Array | null = png, rules?) =>
      readDocument({
        fileName: 'a.atlas',
        text: `a.png\n${size}\nwide\n  bounds: 0,0,9,4\n`,
        rules,
        readBytes: async () => bytes ?? undefined,
      });

    it('takes the size that a page does not state', async () => {
      assert.deepEqual(await codesOf(read('format: RGBA8888')), ['3 out-of-bounds']);
      assert.deepEqual(await codesOf(read('size: 0,0')), ['3 out-of-bounds']);
    });

    it('warns of a stated size that differs', async () => {
      assert.deepEqual(await diagnosticsOf(read('size: 16,4')), [
        '1:1 image-size: The page is 16×4, but "a.png" is 8×4.',
      ]);
    });

    it('says that the bounds are unchecked if neither has a size, and records the path', async () => {
      for (const bytes of [null, png.subarray(0, 18), new Uint8Array(0)]) {
        assert.deepEqual(await codesOf(read('pma: true\nfilter: Linear', bytes)), ['1 unchecked']);
      }
      assert.deepEqual(await codesOf(read('size: 16,4', null)), []);
      assert.deepEqual((await documentOf(read('size: 16,4', null))).dependencyPaths, ['a.png']);
    });
  });

  it('tells a name with a colon from a key of a region', async () => {
    const lines = ['C:/a.png', 'size:8,8', 'ui:ok', 'own:1', 'bounds:0,0,1,1', 'more:2'];
    const text = [...lines.toSpliced(3, 1), 'b', 'own:1', 'bounds:1,0,1,1'].join('\n');
    assert.deepEqual((await accepted(importText('a.atlas', text))).lines, [
      'field "C:/a.png" 8x8',
      'rect "ui:ok" 0 0 1 1',
      'rect b 1 0 1 1',
    ]);
    await assertRefused(importText('a.atlas', `${text}\nbounds:2,0,1,1`), /"bounds" twice/, 9);
  });

  it("takes Starling's sizes as they lie on the sheet, whatever encoding it declares", async () => {
    const { lines, document } = await accepted(importPath(importFixture('starling.xml')));
    assert.deepEqual(lines, [
      'field sheet.png 64x32',
      'rect idle 0 0 16 32 tag=alias1',
      'rect wait 0 0 16 32 tag=alias1',
      'rect épée 16 0 48 16',
      'allow alias1 alias1',
    ]);
    assert.deepEqual(document.imagePaths(0), ['sheet.png']);
  });

  it("refuses another packer's XML with the same root", async () => {
    const text = '<TextureAtlas>\n<sprite n="a" x="0" y="0" w="3" h="3"/></TextureAtlas>';
    await assertRefused(importText('a.xml', text), /no <SubTexture>/, 2);
  });

  it('reads the pages of libGDX and Spine, in the old form and the new', async () => {
    assert.deepEqual((await accepted(importPath(importFixture('hero.atlas')))).lines, [
      'field hero.png 64x32',
      'rect head 2 4 10 20',
      'rect arm 12 4 18 6',
      'field hero2.png 32x32',
      'rect leg 1 2 4 3',
      'rect leg-2 10 2 3 4',
      'rect foot 20 2 4 3',
    ]);
  });

  it('says what is wrong in a region of theirs', async () => {
    const page = (...lines) => importText('a.atlas', ['a.png', 'size: 8,8', ...lines].join('\n'));
    assert.deepEqual(await diagnosticsOf(page('a', ' bounds: 0,0,1', 'b', ' xy: 0,0')), [
      '4:10 syntax: "bounds" should have 4 numbers, with commas between.',
      '5:1 syntax: "b" needs "bounds:", or "xy:" and "size:". Is the file cut short?',
    ]);
    await assertRefused(page('', 'a', 'bounds: 0,0,1,1'), /blank line starts a page/, 4);
  });

  it('names what a frame lacks', async () => {
    await assertRefused(importHash(['"a": { "x": 0 }']), /"a" has no "frame"/, 2);
    await assertRefused(
      importHash(['"a": { "frame": { "x": 0, "y": 0, "w": 1 } }']),
      /"h" is missing/,
      2,
    );
    await assertRefused(importText('a.json', '{ "frames": [[0, 0, 1, 1]] }'), /list of objects/);
  });
});
