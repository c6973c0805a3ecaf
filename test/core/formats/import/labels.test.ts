import assert from 'node:assert/strict';
import {
  accepted,
  assertRefused,
  documentOf,
  diagnosticsOf,
  importText,
  readImportFixture,
} from '../../../support/importing';

describe('reading COCO', () => {
  const clean = readImportFixture('coco.json');
  const expected = [
    'field a.jpg 20x10',
    'rect 0 0 5 5 tag="7"',
    'field b.jpg 40x30',
    'rect 1.1 0 2.2 10 tag=cat',
    'rect 3.3 0.000001 4 10 tag=cat',
    'rect 5 5 4 4 tag="traffic light"',
    'field empty.jpg 40x30',
  ];

  it('makes a field of each image, and skips crowds', async () => {
    const { lines, notes, text } = await accepted(importText('c.json', clean));
    assert.deepEqual(lines, expected);
    assert.deepEqual(notes, ['Skipped 1 crowd annotation (line 6).']);
    assert.match(text, /tag=cat +\/\/ id 18$/m);
  });

  it('calls an annotation by its id, at its own line', async () => {
    assert.deepEqual(await diagnosticsOf(importText('c.json', clean)), [
      '5:1 overlap: id 20 overlaps id 22 (partly over it, sharing 2.3×4 at 5,5).',
      '7:1 overlap: id 22 overlaps id 20 (partly over it, sharing 2.3×4 at 5,5).',
    ]);
  });

  for (const [how, text] of Object.entries({
    'on one line': JSON.stringify(JSON.parse(clean)),
    indented: JSON.stringify(JSON.parse(clean), null, 2).replaceAll('\n', '\r\n'),
    'with comments and trailing commas': clean
      .replace('"bbox": [0, 0, 5, 5]', '"bbox": [0, 0, 5, 5,] /* } */ // ]\n')
      .replace('"height": 30}]', '"height": 30},] /* } */'),
    'with ids and numbers as strings': clean.replace(/(?<="(?:\w*id|width)": )\d+/g, '"$&"'),
  })) {
    it(`reads the same ${how}`, async () => {
      assert.deepEqual((await accepted(importText('c.json', text))).lines, expected);
    });
  }

  it('reports a wrong value where it is, and checks the rest', async () => {
    for (const [from, to, error] of [
      ['[0, 0, 5, 5]', '[0, 0, NaN, 5]', /^4:60 syntax: .*not valid JSON.*"NaN"/],
      ['[0, 0, 5, 5]', '[0, 0, null, 5]', /^4:53 syntax: "bbox\[2\]" should be a number/],
      ['[0, 0, 5, 5]', '[0, 0, 5]', /^4:53 syntax: "bbox" should be a list of 4/],
      ['[0, 0, 5, 5]', '[0, 0, 5, 1e10]', /^4:1 limit/],
      ['[0, 0, 5, 5]', '[0, 0, 0, 5]', /^4:1 no-area: id 19 has no area: it is 0×5/],
      ['"image_id": 1', '"image_id": 9', /^4:24 unknown-name: No image has the id "9"/],
    ] as const) {
      const found = await diagnosticsOf(importText('c.json', clean.replace(from, to)));
      assert.match(found[0], error);
      assert.equal(found.filter((it) => it.includes('overlap:')).length, 2);
    }
  });

  it('refuses JSON that is broken between its entries', async () => {
    await assertRefused(importText('c.json', clean.replace('5, 5]},', '5, 5]}')), /comma/, 5);
  });
});

describe('reading Pascal VOC', () => {
  const clean = readImportFixture('voc.xml');

  it('adds no 1 to the corners, and takes no part for an object', async () => {
    const { lines, notes } = await accepted(importText('a.xml', clean));
    assert.deepEqual(lines, [
      'field "a & b.jpg" 100x80',
      'rect 10 10 20 60 tag=person',
      'rect 30 50 20.5 20 tag=dog',
    ]);
    assert.deepEqual(notes, ['Skipped 1 part (line 6).']);
  });

  it('has no bounds where the size is written as 0', async () => {
    const { lines } = await accepted(importText('a.xml', clean.replace('>100<', '>0<')));
    assert.equal(lines[0], 'field "a & b.jpg"');
  });

  it('reports a wrong corner where it is', async () => {
    const found = await diagnosticsOf(importText('a.xml', clean.replace('50.5', 'wide')));
    assert.equal(found[0], '14:19 syntax: "xmax" should be a number, not "wide".');
  });
});

describe('reading YOLO', () => {
  const rectsOf = async (text) => (await accepted(importText('a.txt', text))).lines.slice(1);

  it('takes x and y for the centre, and a polygon for the box around it', async () => {
    assert.deepEqual((await accepted(importText('a.txt', readImportFixture('yolo.txt')))).lines, [
      'field a 1x1',
      'rect 0.4 0.3 0.2 0.4 tag="0"',
      'rect 0.1 0.1 0.35 0.25 tag="3"',
    ]);
  });

  it('passes over a confidence and key points', async () => {
    for (const more of ['0.93', '0.1 0.1 2 0 0 0 0.9 0.9 1']) {
      assert.deepEqual(await rectsOf(`0 .5 .5 .2 .4 ${more}`), ['rect 0.4 0.3 0.2 0.4 tag="0"']);
    }
  });

  it('says when a polygon may be a box with more after it, and how to read it so', async () => {
    for (const more of ['0.9 17', '.45 .4 .55 .6', '.45 .4 .98 0 0 .1 .55 .6 .87']) {
      const row = `0 .5 .5 .2 .4 ${more}`;
      const { notes } = await accepted(importText('a.txt', `0 .1 .1 .1 .1\n${row}`));
      const columns = /^Row 2 was read as a polygon.*columns="(.*)"/.exec(notes[0])![1];
      const { lines } = await accepted(importText('a.txt', row, {}, { columns }));
      assert.deepEqual(lines.slice(1), ['rect 0.4 0.3 0.2 0.4 tag="0"']);
    }
    for (const polygon of ['.4 .4 .6 .4 .6 .6 .4 .6', '.5 .4 .6 .5 .5 .6 .4 .5', '0 0 1 0 1 1']) {
      assert.deepEqual((await accepted(importText('a.txt', `0 ${polygon}`))).notes, []);
    }
  });

  it('makes no diagnostic of the rounding at an edge, or between boxes that touch', async () => {
    const rows =
      '0 0.050000 0.5 0.100001 0.2\n0 0.150001 0.5 0.100001 0.2\n0 0.95 0.5 0.100001 0.2';
    assert.deepEqual(await diagnosticsOf(importText('a.txt', rows)), []);
  });

  it('takes an empty file for an image with no object, and classes.txt for no labels', async () => {
    assert.deepEqual(await diagnosticsOf(importText('a.txt', '')), []);
    assert.deepEqual(await diagnosticsOf(importText('classes.txt', 'cat\ndog\n')), []);
  });

  it('reports each wrong row, and calls the others by their rows', async () => {
    const rows = ['0 .5 .5 .2 .2', '', '0 .5 x .2 .2', 'cat .5 .5 .2 .2', '0 .5', '1 .5 .5 .2 .2'];
    const found = await diagnosticsOf(importText('a.txt', rows.join('\n')));
    assert.deepEqual(
      found.map((it) => it.slice(0, 34)),
      [
        '1:1 overlap: row 1 overlaps row 6 ',
        '3:6 syntax: Expected a number, not',
        '4:1 syntax: Expected the number of',
        '5:1 syntax: This row has 2 values.',
        '6:1 overlap: row 6 overlaps row 1 ',
      ],
    );
  });

  it('looks for the image beside it, and in the twin of its labels folder', async () => {
    const paths = (await documentOf(importText('set/labels/train/a.txt', ''))).imagePaths(0);
    assert.equal(paths[0], 'a.jpg');
    assert.ok(paths.includes('../../images/train/a.png'));
  });
});
