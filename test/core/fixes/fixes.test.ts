import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../../core/document';
import { allowRules, bulkSafety, fixAll, fixesFor } from '../../../core/fixes';
import { ONE } from '../../../core/geometry';
import { quickFixesIn } from '../../../core/ide';
import { documentOf, importText } from '../../support/importing';
import { anyText, seeded } from '../../support/random-files';
import { seededBetween } from '../../support/workloads';

const table = (rows, rules = { iou: 0.8 * ONE }) =>
  documentOf(importText('t.csv', ['image,class,x,y,w,h', ...rows, ''].join('\n'), {}, rules));
const rowsOf = ({ text }) => text.split('\n').slice(1, -1);

/** Each label is `[class, left, top, width, height]`, on an image of 100×100. */
function coco(labels) {
  const annotations = labels.map(([category_id, ...bbox], id) => ({
    id,
    image_id: 1,
    category_id,
    bbox,
  }));
  const images = [{ id: 1, file_name: 'a.jpg', width: 100, height: 100 }];
  const categories = ['cat', 'dog'].map((name, id) => ({ id, name }));
  return documentOf(importText('c.json', JSON.stringify({ images, categories, annotations })));
}
const labelsOf = ({ text }) =>
  JSON.parse(text).annotations.map((it) => [it.category_id, ...it.bbox]);

function map(objects, rules = {}) {
  const text = `<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
<objectgroup name="things">\n${objects.map((it) => `${it}\n`).join('')}</objectgroup>\n</map>\n`;
  return documentOf(importText('m.tmx', text, {}, rules));
}
const object = (id, x, y, width = 16, height = 16, body = '') =>
  `<object id="${id}" type="warp" x="${x}" y="${y}" width="${width}" height="${height}">${body}</object>`;

/** For each diagnostic, its code and then its fixes. */
const offersOf = (document) =>
  [...document.diagnostics()].map((it) => [
    it.code,
    ...fixesFor(document, it).map(({ safety, title }) => `${safety}: ${title}`),
  ]);
const codesOf = (document) => [...document.diagnostics()].map(({ code }) => code);

describe('the fixes of labels', () => {
  const LABELS = [
    [0, 0, 0, 10, 10],
    [0, 0, 0, 10, 10],
    [0, 20, 0, 10, 10],
    [0, 20, 0, 10, 9],
    [0, 40, 0, 10, 10],
    [1, 40, 0, 10, 9],
    [0, 90, 20, 10.5, 10],
    [0, 90, 40, 15, 10],
    [0, 120, 60, 10, 10],
    [0, 50, 50, 0, 10],
  ];

  it('are Delete and Clamp, each as safe as it is', async () => {
    assert.deepEqual(offersOf(await coco(LABELS)), [
      ['duplicate', 'safe: Delete cat (id 1)'],
      ['duplicate', 'unsafe: Delete cat (id 3)', 'manual: Delete cat (id 2)'],
      ['class-conflict', 'manual: Delete dog (id 5)', 'manual: Delete cat (id 4)'],
      [
        'out-of-bounds',
        'safe: Clamp cat (id 6) to the image (10×10 at 90,20)',
        'manual: Delete cat (id 6)',
      ],
      [
        'out-of-bounds',
        'unsafe: Clamp cat (id 7) to the image (10×10 at 90,40)',
        'manual: Delete cat (id 7)',
      ],
      ['out-of-bounds', 'manual: Delete cat (id 8)'],
      ['no-area', 'unsafe: Delete cat (id 9)'],
    ]);
  });

  it('are applied in bulk up to the safety that is asked for', async () => {
    const document = await coco(LABELS);
    assert.deepEqual(
      [...document.diagnostics()].map((it) => bulkSafety(document, it)),
      ['safe', 'unsafe', undefined, 'safe', 'unsafe', undefined, 'unsafe'],
    );
    const [safe, all] = [fixAll(document), fixAll(document, { unsafe: true })];
    assert.deepEqual([safe.fixed, all.fixed], [2, 5]);
    assert.deepEqual(labelsOf(safe.document), LABELS.with(6, [0, 90, 20, 10, 10]).toSpliced(1, 1));
    assert.deepEqual(codesOf(all.document), ['class-conflict', 'out-of-bounds']);
    assert.equal(fixAll(document, { skips: ({ code }) => code === 'duplicate' }).fixed, 1);
  });

  it('never move or trim one', async () => {
    const document = await table(['a,cat,0,0,9,9', 'a,dog,5,5,9,9'], {});
    assert.deepEqual(offersOf(document), [['overlap'], ['overlap']]);
  });

  it('are offered for just the object at the cursor, where all are on one line', async () => {
    const document = await coco(LABELS);
    const titlesAt = (text) => {
      const start = { line: 0, character: document.text.indexOf(text) };
      return quickFixesIn(document, { start, end: start }).map(({ title }) => title);
    };
    assert.deepEqual(titlesAt('[20,0,10,9]'), ['Delete cat (id 3)', 'Delete cat (id 2)']);
    assert.deepEqual(titlesAt('[50,50,0,10]'), ['Delete cat (id 9)']);
    assert.deepEqual(titlesAt('[20,0,10,10]'), []);
  });

  it('keep the more confident of two predictions', async () => {
    const result = (score, width) => ({
      image_id: 1,
      category_id: 1,
      bbox: [0, 0, width, 9],
      score,
    });
    const text = JSON.stringify([result(0.5, 20), result(0.9, 21), result(0.7, 22)]);
    const { document } = fixAll(await documentOf(importText('r.json', text)), { unsafe: true });
    assert.deepEqual(JSON.parse(document.text), [result(0.9, 21)]);
  });

  it('keep a label whose only match is deleted', async () => {
    const chain = ['a,cat,0,0,10,1', 'a,cat,1,0,10,1', 'a,cat,2,0,10,1'];
    const { document } = fixAll(await table(chain), { unsafe: true });
    assert.deepEqual(rowsOf(document), [chain[0], chain[2]]);
  });

  it('do not clamp two labels into a new duplicate, but still clamp the others', async () => {
    const labels = [
      [0, 90, 0, 40, 10],
      [0, 90, 0, 20, 10],
      [0, 90, 50, 20, 10],
    ];
    const { document } = fixAll(await coco(labels), { unsafe: true });
    assert.deepEqual(labelsOf(document), labels.with(2, [0, 90, 50, 10, 10]));
  });

  it('do not shift a row that a rule names by its number', async () => {
    const rows = ['a,cat,0,0,9,9', 'a,cat,0,0,9,9', 'b,cat,0,0,9,9', 'b,dog,0,0,9,9'];
    const statements = [{ kind: 'allow', selectors: ['row 4', 'row 5'] }];
    const document = await table([...rows, rows[0]], { iou: 0.8 * ONE, statements });
    assert.deepEqual(rowsOf(fixAll(document, { unsafe: true }).document), rows);
  });

  it('add no warning, and leave nothing for a second run', async () => {
    const holds = async (seed, unsafe) => {
      const between = seededBetween(seed);
      const label = () => [
        between(0, 1),
        between(88, 91),
        between(0, 1),
        between(0, 4) * 4 + 0.5,
        9,
      ];
      const before = await coco(Array.from({ length: 14 }, label));
      const keysOf = (document) =>
        [...document.diagnostics()].map((it) => `${it.code} ${/id \d+/.exec(it.message)}`);
      const { document } = fixAll(before, { unsafe });
      assert.deepEqual(
        keysOf(document).filter((it) => !keysOf(before).includes(it)),
        [],
      );
      assert.equal(fixAll(document, { unsafe }).fixed, 0);
    };
    await fc.assert(fc.asyncProperty(fc.nat(), fc.boolean(), holds), seeded(20));
  });
});

describe('the fixes in a map', () => {
  it('delete a copy only as an unsafe fix, and not if something refers to it', async () => {
    const copies = [object(1, 0, 0), object(2, 0, 0)];
    assert.deepEqual(offersOf(await map(copies)), [['duplicate', 'unsafe: Delete warp (id 2)']]);
    const link = '<properties><property name="to" type="object" value="2"/></properties>';
    const linked = await map([...copies, object(3, 32, 0, 16, 16, link)]);
    assert.equal(fixAll(linked, { unsafe: true }).fixed, 0);
  });

  it('snap to a grid, unless that makes an overlap or leaves the map', async () => {
    const statements = [{ kind: 'grid', selectors: ['warp'], width: 16 * ONE, height: 16 * ONE }];
    const objects = [
      object(1, 1, 15),
      object(2, 32, 32),
      object(3, 33, 27, 14, 4),
      object(4, 58, 0, 6, 16),
    ];
    const before = await map([...objects, object(5, 62, 48, 2, 16)], { statements });
    assert.equal(fixAll(before).fixed, 0);
    const { document } = fixAll(before, { unsafe: true });
    assert.ok(document.text.includes(object(1, 0, 16)));
    assert.ok(document.text.includes(object(4, 48, 0)));
    assert.deepEqual(codesOf(document), []);
    const blocked = await map([object(1, 0, 0), object(2, 16, 0, 2, 2), object(3, 18, 2, 14, 14)], {
      statements,
    });
    assert.deepEqual(codesOf(fixAll(blocked, { unsafe: true }).document), ['off-grid', 'off-grid']);
  });

  it('never move an object off the map', async () => {
    const [[, move]] = offersOf(await map([object(1, 48, 0, 16, 64), object(2, 30, 0, 20, 64)]));
    assert.equal(move, 'manual: Move warp (id 1) to the nearest free place (34 left)');
  });

  it('move an object, or a point, out of solid tiles', async () => {
    const tiles = `<tileset firstgid="1" tilewidth="16" tileheight="16"/>
<layer name="walls" width="4" height="4"><data encoding="csv">1,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0</data></layer>`;
    const point = '<object id="2" type="warp" x="16" y="30"><point/></object>';
    const statements = [{ kind: 'collide', selectors: ['warp', 'walls'] }];
    const { text } = await map([object(1, 20, 0), point]);
    const walled = text.replace('<objectgroup', `${tiles}<objectgroup`);
    const document = await documentOf(importText('m.tmx', walled, {}, { statements }));
    assert.deepEqual(
      offersOf(document).map(([, move]) => move),
      [
        'manual: Move warp (id 1) to the nearest free place (12 right)',
        'manual: Move warp (id 2) to the nearest free place (3 down)',
      ],
    );
    const [first] = document.diagnostics();
    assert.deepEqual(
      allowRules(document, first).map(({ pairs }) => pairs.join()),
      ['id 1,walls', 'warp,walls'],
    );
  });

  it('separate two points', async () => {
    const point = (id, name) => `<object id="${id}" name="${name}" x="8" y="8"><point/></object>`;
    const [[, move]] = offersOf(await map([point(1, 'a'), point(2, 'b')]));
    assert.match(move, /^manual: Move a to the nearest free place \(1 \w+\)$/);
  });
});

describe('the allow lines for another tool’s file', () => {
  const pairsOf = (document) =>
    allowRules(document, [...document.diagnostics()][0]).map(({ pairs }) => pairs.join(' '));

  it('name objects by id, and then by class', async () => {
    const document = await map([object(1, 0, 0), object(2, 8, 0)]);
    assert.deepEqual(pairsOf(document), ['id 1,id 2', 'warp,warp']);
    assert.deepEqual(pairsOf(await map([object(1, 0, 0), object(2, 0, 0)])), ['id 2,id 1']);
  });

  it('never name a row by its number', async () => {
    assert.deepEqual(pairsOf(await table(['a,cat,0,0,9,9', 'a,dog,5,5,9,9'], {})), ['cat,dog']);
    assert.deepEqual(pairsOf(await table(['a,cat,0,0,9,9', 'a,cat,0,0,9,9'])), []);
  });
});

describe('the bulk fixes in a .rects file', () => {
  const fixed = (text, options) => fixAll(RectsDocument.parse(text), options).document.text;

  it('turn # into //, where nothing else can be meant', () => {
    assert.equal(
      fixed('# the hall\nrect a 0 0 1 1 # a desk'),
      '// the hall\nrect a 0 0 1 1 // a desk',
    );
    for (const text of [
      'rect a 0 0 1 1 #fade00',
      'rect a 0 0 # and so on',
      'field\n| A .\n# . abc #',
    ]) {
      assert.equal(fixed(text, { unsafe: true }), text);
    }
  });

  it('snap to a grid only as an unsafe fix, and never move to remove an overlap', () => {
    const text = 'grid * 4\nrect a 1 0 4 4\nrect b 8 0 8 4\nrect c 12 0 8 4';
    assert.equal(fixed(text), text);
    assert.equal(fixed(text, { unsafe: true }), text.replace('a 1', 'a 0'));
  });

  it('leave nothing for a second run, in any file', () => {
    const holds = (text) => {
      const once = fixed(text, { unsafe: true });
      assert.equal(fixed(once, { unsafe: true }), once);
    };
    fc.assert(fc.property(anyText, holds), seeded(40));
  });
});
