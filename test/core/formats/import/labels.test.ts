import assert from 'node:assert/strict';
import {
  accepted,
  assertRefused,
  codesOf,
  geometryOf,
  diagnosticsOf,
  importText,
  readImportFixture,
} from '../../../support/importing';

describe('what a label set leaves out', () => {
  const coco = (image, label) =>
    `{"images": [{"id": 1${image}}], "categories": [{"id": 1, "name": "cat"}],
      "annotations": [{"id": 4, "image_id": 1, "bbox": [1, 1, 5, 5]${label}}]}`;

  it('warns of an image with no size, unless a rule skips that', async () => {
    for (const [name, text] of [
      ['c.json', coco(', "width": 9', ', "category_id": 1')],
      ['voc.xml', '<annotation><filename>a.jpg</filename></annotation>'],
      ['cvat.xml', '<annotations><image id="0" name="a.jpg"/></annotations>'],
    ]) {
      assert.match(
        (await diagnosticsOf(importText(name, text))).join(),
        /^1:\d+ unchecked: This image has no size, [^,]*, add the rule: skip image-size$/,
      );
      const skipping = { statements: [{ kind: 'skip', selectors: ['image-size'] }] };
      assert.deepEqual(await codesOf(importText(name, text, {}, skipping)), []);
    }
  });

  it('reports a label with no class, where classes are declared', async () => {
    const text = coco(', "width": 9, "height": 9', '');
    assert.deepEqual(await diagnosticsOf(importText('c.json', text)), [
      '2:23 unknown-class: id 4 in image 1 has no class.',
    ]);
    assert.deepEqual(await codesOf(importText('c.json', text.replace('categories', 'x'))), []);
  });
});

describe('reading COCO', () => {
  const clean = readImportFixture('coco.json');
  const valid = clean.replace('"category_id": 7', '"category_id": 1');
  const expected = [
    'field a.jpg 20x10',
    'rect 0 0 5 5 tag="7"',
    'field b.jpg 40x30',
    'rect 1.1 0 2.2 10 tag=cat',
    'rect 3.3 0.000001 4 10 tag=cat',
    'rect 0 0 40 30 tag=cat tag=crowd',
    'rect 5 5 4 4 tag="traffic light"',
    'field empty.jpg 40x30',
  ];

  const everyOverlap = { tolerance: 0, statements: [{ kind: 'skip', selectors: ['crowd'] }] };

  it('makes a field of each image, and tags crowds', async () => {
    const { lines, notes, text } = await accepted(importText('c.json', clean));
    assert.deepEqual(lines, expected);
    assert.deepEqual(notes, []);
    assert.match(text, /tag=cat +\/\/ id 18$/m);
  });

  it('reports only near copies by default, and every overlap under tolerance=0', async () => {
    assert.deepEqual(await codesOf(importText('c.json', valid)), []);
    const found = await codesOf(importText('c.json', valid, {}, everyOverlap));
    assert.deepEqual(found, ['5 overlap', '7 overlap']);
  });

  it('reads polygons where there is no bbox, and warns where there is only a mask', async () => {
    const read = (members) => importText('c.json', valid.replace('"bbox": [0, 0, 5, 5]', members));
    const [outline] = await geometryOf(read('"bbox": [], "segmentation": [[0, 0, 4, 0, 0, 3]]'));
    assert.equal(outline, '0,0 4,0 0,3');
    assert.match(
      (await diagnosticsOf(read('"segmentation": {}'))).join(),
      /^4:1 unchecked.*skip mask$/,
    );
    assert.deepEqual(await codesOf(read('"caption": "a cat"')), ['4 unchecked']);
    assert.deepEqual(await codesOf(read('"segmentation": [[0, 0, 4]]')), ['4 syntax']);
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
      ['[0, 0, 5, 5]', '[0, 0, NaN, 5]', /^4:60 syntax: .*Invalid JSON.*"NaN"/],
      ['[0, 0, 5, 5]', '[0, 0, null, 5]', /^4:53 syntax: "bbox\[2\]" should be a number/],
      ['[0, 0, 5, 5]', '[0, 0, 5]', /^4:53 syntax: "bbox" should be a list of 4/],
      ['[0, 0, 5, 5]', '[0, 0, 5, 1e10]', /^4:1 limit/],
      [
        '[0, 0, 5, 5]',
        '[0, 0, 0, 5]',
        /^4:1 no-area: cat \(id 19\) in a.jpg has no area: it is 0×5/,
      ],
      ['"image_id": 1', '"image_id": 9', /^4:24 unknown-name: No image has the id "9"/],
    ] as const) {
      const found = await diagnosticsOf(
        importText('c.json', valid.replace(from, to), {}, everyOverlap),
      );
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
    assert.match(notes.join(), /^Line 6: The parts .* skip part$/);
  });

  it('has no bounds where the size is written as 0', async () => {
    const pending = importText('a.xml', clean.replace('>100<', '>0<'));
    const { lines } = await accepted(pending);
    assert.deepEqual(await codesOf(pending), ['3 unchecked', '6 unchecked']);
    assert.equal(lines[0], 'field "a & b.jpg"');
  });

  it('reports a wrong corner where it is', async () => {
    const found = await diagnosticsOf(importText('a.xml', clean.replace('50.5', 'wide')));
    assert.equal(found[1], '14:19 syntax: "xmax" should be a number, not "wide".');
  });
});

describe('reading CVAT', () => {
  const read = (shapes, meta = '') =>
    importText(
      'a.xml',
      `<annotations><version>1.1</version>${meta}<image name="a.jpg" width="20" height="20">\n${shapes.join('\n')}\n</image></annotations>`,
    );

  it('reads each kind of shape, and rotates clockwise about the centre', async () => {
    const [ellipse, ...others] = await geometryOf(
      read([
        '<ellipse label="a" cx="10" cy="10" rx="4" ry="2" rotation="90"/>',
        '<box label="a" xtl="2" ytl="4" xbr="8" ybr="6" rotation="90.00"/>',
        '<box label="a" xtl="0" ytl="0" xbr="10" ybr="20" rotation="36.869898"/>',
        '<polygon label="a" points="1,1;5.5,1;1,5"/>',
        '<polyline label="a" points="1,1;1,5"/>',
        '<points label="a" points="3,4"/>',
        '<mask label="a" rle="0, 6" left="1" top="2" width="3" height="2"/>',
        '<tag label="outdoors"/>',
      ]),
    );
    assert.match(ellipse, /^10,14 .* 8,10 .* 10,6 .* 12,10 /);
    assert.deepEqual(others, [
      [4, 2, 2, 6],
      '7,-1 15,5 3,21 -5,15',
      '1,1 5.5,1 1,5',
      '1,1 1,5',
      '3,4',
      [1, 2, 3, 2],
    ]);
  });

  it('reports what it cannot check, what has no area, and what is invalid', async () => {
    const shapes = [
      '<cuboid label="a"/>',
      '<points label="a" points="1,1;2,2"/>',
      '<box label="a" xtl="5" ytl="0" xbr="2" ybr="2" rotation="10"/>',
      '<polygon label="a" points="1,1;2"/>',
    ];
    const expected = ['2 unchecked', '3 unchecked', '4 no-area', '5 syntax'];
    assert.deepEqual(await codesOf(read(shapes)), expected);
    await assertRefused(read([], '<track id="0"/>'), /CVAT for images/, 1);
  });
});

describe('reading Label Studio', () => {
  const size = { original_width: 200, original_height: 100 };
  const region = (value, more?) => ({ type: 'rectanglelabels', ...size, value, ...more });
  const box = { x: 10, y: 10, width: 20, height: 10 };
  const read = (...sets) => {
    const data = { image: '/data/upload/3/a.jpg?v=2' };
    const task = { id: 1, data, annotations: sets.map((result) => ({ result })), predictions: [7] };
    return importText('a.json', JSON.stringify([task]));
  };

  it('scales percentages to pixels before it rotates a box about its top left', async () => {
    const [ellipse, ...others] = await geometryOf(
      read([
        region({ x: 50, y: 50, radiusX: 10, radiusY: 10, rotation: 0 }),
        region({ ...box, rotation: 90 }),
        region({
          points: [
            [0, 0],
            [50, 0],
            [0, 50],
          ],
        }),
        region({ x: 25, y: 25, width: 0.3 }),
        region({ x: 100 / 3, y: 0, width: 200 / 3, height: 100 }),
      ]),
    );
    assert.match(ellipse, /^120,50 .* 100,60 .* 80,50 .* 100,40 /);
    assert.deepEqual(others, [
      [10, 10, 10, 40],
      '0,0 100,0 0,50',
      '50,25',
      [66.666667, 0, 133.333333, 100],
    ]);
  });

  it('joins the results of one region, and keeps annotators apart', async () => {
    const first = [
      region(box, { id: 'r', type: 'rectangle', from_name: 'box' }),
      region({ ...box, labels: ['cat'] }, { id: 'r', type: 'labels', from_name: 'label' }),
      { type: 'choices', value: { choices: ['day'] } },
    ];
    const pending = read(first, [region({ ...box, rectanglelabels: ['dog'] })]);
    assert.deepEqual((await accepted(pending)).lines, [
      'field a.jpg 200x100',
      'layer "annotation 1"',
      'rect 20 10 40 10 tag=cat',
      'layer "annotation 2"',
      'rect 20 10 40 10 tag=dog',
    ]);
    assert.deepEqual(await codesOf(pending), []);
  });

  it('warns of a brush, and of a rotation that it cannot scale', async () => {
    const results = [
      { type: 'brushlabels', value: { rle: [1] } },
      { value: { ...box, rotation: 30 } },
    ];
    assert.deepEqual(await codesOf(read(results)), ['1 unchecked', '1 unchecked']);
  });
});
