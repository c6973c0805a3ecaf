import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { FORMATS, IMPORT_EXTENSIONS } from '../../../../core/formats/import/formats';
import { isRectsText, readDocument, readFrom } from '../../../../core/formats';
import { MAX_DEPENDENCY_BYTES, MAX_TREE_BYTES } from '../../../../core/formats/import/limits';
import {
  accepted,
  assertRefused,
  documentOf,
  importFixture,
  importPath,
  importText,
  readImportFixture,
} from '../../../support/importing';

describe('telling the format of a file', () => {
  it('goes by its extension, in any case, and then by its content', async () => {
    for (const [fixture, name, format] of [
      ['boxes.csv', 'A.CSV', 'csv'],
      ['boxes.csv', 'a.txt', 'csv'],
      ['yolo.txt', 'a.txt', 'yolo'],
      ['boards.txt', 'a.txt', 'rush'],
      ['hero.atlas', 'a.atlas.txt', 'atlas'],
      ['starling.xml', 'a.xml', 'atlas'],
      ['voc.xml', 'a.xml', 'voc'],
      ['edge-cases/tiled-tileoffset.tmx', 'a.xml', 'tiled'],
      ['misreads/cvat.xml', 'a.xml', 'cvat'],
      ['misreads/label-studio-rotation.json', 'a.json', 'label-studio'],
      ['misreads/coco-results.json', 'a.json', 'coco'],
      ['sprites.json', 'a.json', 'atlas'],
      ['coco.json', 'a.json', 'coco'],
      ['parts/Lake.ldtkl', 'a.json', 'ldtk'],
    ]) {
      const text = readImportFixture(fixture);
      assert.equal((await documentOf(importText(name, text))).format, format, fixture);
      assert.equal((await documentOf(importText('-', text, {}, { format }))).format, format);
    }
  });

  it('names the cause when the file is something else', async () => {
    await assertRefused(importText('a.png', 'x'), /Unknown format.*\.tmx.*--from tiled, atlas/);
    await assertRefused(importText('a.json', '{ "name": "a" }'), /Not a Tiled map.*COCO.*--boxes/);
    await assertRefused(importText('a.json', '[]'), /Not a Tiled map/);
    await assertRefused(importText('a.xml', '<html/>'), /Not a Tiled map.*VOC/);
    await assertRefused(importText('a.txt', 'Dear all,'), /Not a YOLO file.*Sokoban/);
    await assertRefused(importText('a.json', '{\n"a": 1\n"b": 2 }'), /JSON: comma expected/, 3);
    await assertRefused(importText('a.json', '{}', {}, { format: 'coco' }), /Not a COCO file/);
    await assertRefused(importText('a.csv', ' \n'), /empty/);
    await assertRefused(importText('a.json', ''), /empty/);
    await assertRefused(importText('a.csv', 'x\0,\0y\0'), /not UTF-8/);
  });

  it('refuses an option that cannot apply', async () => {
    for (const [name, rules, message] of [
      ['world.ldtk', { boxes: '$.levels' }, /--boxes \(boxes=\) does not apply to this LDtk/],
      ['level.tmx', { columns: 'x y w h' }, /--columns .* does not apply to this Tiled map/],
      ['coco.json', { fieldColumn: 'a' }, /--field-column .* only to a table/],
      ['boxes.csv', { boxes: '$' }, /does not apply to this table/],
      ['dashboard.json', { boxes: '$..gridPos', columns: 'x y w h' }, /--columns is for lists/],
    ] as const) {
      await assertRefused(importPath(importFixture(name), rules), message);
    }
  });

  it('has the extensions that the menus of the editor list', () => {
    const manifest = readFileSync(importFixture('../../../../package.json'), 'utf8');
    const lists = [...manifest.matchAll(/resourceExtname =~ [^(]*\(([\w|]+)\)/g)];
    const own = FORMATS.flatMap(({ ownExtensions = [] }) => ownExtensions);
    const allowed = [own, IMPORT_EXTENSIONS].map((list) => list.toSorted().join());
    assert.ok(lists.length > 0);
    for (const [, list] of lists) assert.ok(allowed.includes(list.split('|').sort().join()), list);
  });

  it('takes a file of any other name for ours only if it has a statement near its top', () => {
    for (const text of ['', '// mine', 'Oops\nrect 0 0 1 1', 'rect 0 0', '| A .', 'let a = 1']) {
      assert.ok(isRectsText('-', text), text);
    }
    for (const text of [
      '<svg>\n<rect x="1"/>',
      '1,2,3,4',
      '```\nrect 0 0 1 1',
      '# Notes\n| a | b |\n',
      '{ "a": 1 }',
    ]) {
      assert.ok(!isRectsText('a.md', text), text);
      assert.ok(isRectsText('a.rects', text));
    }
    assert.ok(!isRectsText('a.csv', 'rect 0 0 1 1'));
    assert.ok(!isRectsText('-', 'rect 0 0 1 1', { format: 'csv' }));
  });

  for (const file of ['level.tmx', 'level.tmj', 'sprites.json', 'coco.json', 'voc.xml']) {
    it(`says that ${file} is cut short, wherever the cut is`, async () => {
      const text = readImportFixture(file).trimEnd();
      for (let length = 1; length < text.length; length += 5) {
        await assertRefused(importText(file, text.slice(0, length)), /cut short/);
      }
    });
  }
});

describe('the document of another tool’s file', () => {
  it('can be read again from plain data', async () => {
    const document = await documentOf(importPath(importFixture('level.tmx')));
    assert.deepEqual(document.dependencyPaths.toSorted(), ['parts/chest.tj', 'parts/props.xml']);
    const again = readDocument({
      fileName: 'level.tmx',
      text: readImportFixture('level.tmx'),
      readDependency: readFrom(JSON.parse(JSON.stringify(document.dependencies))),
    });
    assert.equal((await accepted(again)).text, document.toRects().text);
  });

  it('names the dependencies that it lacks', async () => {
    const { dependencyPaths } = await importText('m.tmx', readImportFixture('level.tmx'));
    assert.ok(dependencyPaths.includes('parts/props.xml'));
  });

  it('is one error after an edit that breaks it, and whole after the next', async () => {
    const document = await documentOf(importText('t.csv', 'x,y,w,h\n0,0,1,1'));
    const at = (character) => ({ line: 0, character });
    const broken = document.edit([{ range: { start: at(0), end: at(1) }, text: '' }]);
    assert.deepEqual(
      [broken.fields.length, [...broken.diagnostics({ field: 'none' })].length],
      [0, 1],
    );
    const repaired = broken.edit([{ range: { start: at(0), end: at(0) }, text: 'x' }]);
    assert.deepEqual(
      [repaired.fields.length, [...repaired.diagnostics({ field: 'none' })].length],
      [1, 0],
    );
  });

  it('finds the object at a position, also where many share a line', async () => {
    const text = readImportFixture('coco.json');
    for (const written of [text, text.replaceAll('\n', '')]) {
      const document = await documentOf(importText('c.json', written));
      const wordAt = (found) => {
        const above = written.slice(0, written.indexOf(found)).split('\n');
        const near = document.rectNear({ line: above.length - 1, character: above.at(-1).length });
        return near.field.layout.rects.alias(near.n);
      };
      assert.deepEqual(['2.2', '"id": 19', '"counts"'].map(wordAt), ['id 18', 'id 19', 'id 21']);
    }
  });

  it('has the same diagnostics when it has too many fields to keep their scenes', async () => {
    const rows = Array.from({ length: 1100 }, (_, at) => `i${at % 1050},0,0,${at + 1},1\n`);
    const document = await documentOf(importText('t.csv', `image,x,y,w,h\n${rows.join('')}`));
    const first = document.fields[0].layout;
    const lines = () => [...document.diagnostics()].map(({ line }) => line);
    const inFileOrder = Array.from({ length: 100 }, (_, at) => (at < 50 ? 1 : 1001) + at);
    assert.deepEqual(lines(), inFileOrder);
    assert.notEqual(document.fields[0].layout, first);
    assert.deepEqual(lines(), inFileOrder);
  });

  it('gives one field its own rows with no area, and every error', async () => {
    const rows = 'image,x,y,w,h\na,0,0,1,1\nb,0,0,1,1\na,0,0,0,1\nb,0,0,0,1\nb,?,0,1,1';
    const document = await documentOf(importText('t.csv', rows));
    assert.deepEqual(
      [...document.diagnostics({ field: document.fields[0] })].map(({ line }) => line),
      [3, 5],
    );
  });
});

describe('reading a file at its limits', () => {
  it('refuses a tree past 50 MB, and dependencies past 100 MB', async () => {
    await assertRefused(importText('m.tmx', '<map/>'.padEnd(MAX_TREE_BYTES + 1)), /limit of 50 MB/);
    const map = '<map><objectgroup><object template="a"/></objectgroup></map>';
    const a = ' '.repeat(MAX_DEPENDENCY_BYTES + 1);
    await assertRefused(importText('m.tmx', map, { a }), /limit of 100 MB/);
  });

  it('takes 500 levels', async () => {
    const xml = (levels) =>
      `<map>${'<group>'.repeat(levels - 1)}${'</group>'.repeat(levels - 1)}</map>`;
    const json = (levels) =>
      `{ "frames": [], "a": ${'['.repeat(levels - 1)}${']'.repeat(levels - 1)} }`;
    await accepted(importText('m.tmx', xml(500)));
    await accepted(importText('a.json', json(500)));
    await assertRefused(importText('m.tmx', xml(501)), /limit of 500 levels/);
    await assertRefused(importText('a.json', json(501)), /limit of 500 levels/);
  });

  it('takes the numbers and lines that the language takes', async () => {
    const row = (x, name = 'a') => importText('t.csv', `x,y,w,h,name\n${x},0,1,1,${name}`);
    await accepted(row('-1e9'));
    await assertRefused(row('-1000000000.000001'), /limit of ±1,000,000,000/, 2);
    await assertRefused(row('1e999'), /limit of ±1,000,000,000/, 2);
    await accepted(row(0, 'a'.repeat(9_900)));
    await assertRefused(row(0, 'a'.repeat(10_000)), /limit of 10,000 characters a line/, 2);
  });
});
