import assert from 'node:assert/strict';
import fc from 'fast-check';
import { planBoxes } from '../../../../core/edits';
import { boxOf } from '../../../../core/geometry/box';
import { fromExact, toExact } from '../../../../core/geometry/exact';
import { documentOf, importText, readImportFixture } from '../../../support/importing';

const parts = Object.fromEntries(
  ['parts/props.xml', 'parts/chest.tj'].map((name) => [name, readImportFixture(name)]),
);

/** The text after rectangle `n` is given a box, which a fresh reading must show, or the refusal. */
async function moved(fileName, text, n, numbers, dependencies = parts) {
  const box = boxOf(...(numbers.map(toExact) as [number, number, number, number]));
  const document = await documentOf(importText(fileName, text, dependencies));
  const plan = planBoxes(document, document.fields[0], new Map([[n, box]]));
  if ('refusal' in plan) return plan.refusal;

  const lines = text.split(/(?<=\n)/);
  const offsetOf = ({ line, character }) => lines.slice(0, line).join('').length + character;
  const after = plan.edits
    .map(({ range, newText }) => [offsetOf(range.start), offsetOf(range.end), newText])
    .reverse()
    .sort(([a], [b]) => b - a)
    .reduce((sofar, [start, end, it]) => sofar.slice(0, start) + it + sofar.slice(end), text);
  const boxesOf = ({ fields: [{ layout }] }) =>
    Array.from({ length: layout.scene.rects.count }, (_, at) => layout.scene.rects.box(at));
  assert.deepEqual(
    boxesOf(await documentOf(importText(fileName, after, dependencies))),
    boxesOf(document).with(n, box),
  );
  return after;
}

describe('writing back to a Tiled map', () => {
  const xml = readImportFixture('level.tmx').replaceAll('\n', '\r\n');
  const map = (object, attributes = '', tileset = '') =>
    `<map ${attributes}><tileset firstgid="1" tilewidth="4" tileheight="2">${tileset}</tileset>
     <objectgroup offsetx="8"><object ${object}/></objectgroup></map>`;

  it('changes one attribute, through the offsets of layer and group', async () => {
    const after = await moved('m.tmx', xml, 1, [151, 20.5, 40, 30]);
    assert.equal(after, xml.replace('x="30"', 'x="41"'));
  });

  it('changes one number of JSON', async () => {
    const json = readImportFixture('level.tmj');
    assert.equal(
      await moved('m.tmj', json, 1, [151, 20.5, 40, 30]),
      json.replace('"x": 30', '"x": 41'),
    );
  });

  it('keeps the quotes and spaces of an attribute, and minds no text that looks like one', async () => {
    const text = map(`name=' x="1"' x = '1.50' y="2" width="3" height="4"`);
    assert.equal(await moved('m.tmx', text, 0, [10, 2, 3, 4]), text.replace('1.50', '2.00'));
  });

  it('moves the anchor of a tile that grows', async () => {
    const text = map('gid="1" x="10" y="20" width="4" height="2"');
    const after = await moved('m.tmx', text, 0, [18, 18, 4, 5]);
    assert.equal(after, map('gid="1" x="10" y="23" width="4" height="5"'));
  });

  it('swaps the sides of a quarter turn', async () => {
    const text = map('x="10" y="20" width="4" height="2" rotation="90"');
    const after = await moved('m.tmx', text, 0, [16, 20, 3, 4]);
    assert.equal(after, map('x="11" y="20" width="4" height="3" rotation="90"'));
  });

  it("leaves a template's size alone in a move, and gives the instance its own in a resize", async () => {
    assert.equal(await moved('m.tmx', xml, 5, [78, 74, 6, 12]), xml.replace('x="80"', 'x="81"'));
    assert.equal(
      await moved('m.tmx', xml, 5, [77, 74, 8, 12]),
      xml.replace('x="80" y="80"', 'x="81" y="80" width="12" height="8"'),
    );
  });

  it('lands every object of any map where it was dropped', () => {
    const side = fc.integer({ min: 1, max: 400 }).map((it) => it / 4);
    const place = fc.integer({ min: -400, max: 400 }).map((it) => it / 4);
    const texts = [
      ['m.tmx', xml],
      ['m.tmj', readImportFixture('level.tmj')],
      ...['orthogonal', 'isometric', 'oblique'].flatMap((orientation) =>
        [0, 90, 180, -90].map((rotation) => [
          'm.tmx',
          map(
            `gid="1" rotation="${rotation}"`,
            `orientation="${orientation}" height="3" tilewidth="64" tileheight="32" skewx="16"`,
            '<tileoffset x="1" y="-3"/>',
          ),
        ]),
      ),
    ];
    const drop = async ([name, text], number, [x, y, ...size]) => {
      const { rects } = (await documentOf(importText(name, text, parts))).fields[0].layout;
      const n = number % rects.count;
      const { left, top, right, bottom } = rects.box(n);
      const kept = [right - left, bottom - top].map(fromExact);
      if (rects.shape(n))
        assert.match(await moved(name, text, n, [x, y, ...size]), /^Only upright/);
      const after = await moved(name, text, n, [x, y, ...(rects.shape(n) ? kept : size)]);
      assert.match(after, /^[<{]/);
    };
    return fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...texts),
        fc.nat(6),
        fc.tuple(place, place, side, side),
        drop,
      ),
      { seed: 1, numRuns: 80 },
    );
  });
});

describe('writing back to a table', () => {
  for (const [what, before, numbers, after] of [
    [
      'corners',
      'xmin,ymin,xmax,ymax\r\n1,2,5,6\r\n',
      [2, 2, 4, 4],
      'xmin,ymin,xmax,ymax\r\n2,2,6,6\r\n',
    ],
    [
      'quoted cells',
      'name,x,y,w,h\n"1,""\n1", "1" ,1,1,1',
      [7, 1, 1, 1],
      'name,x,y,w,h\n"1,""\n1", "7" ,1,1,1',
    ],
    ['decimal commas', 'x;y;w;h\n1,5;2;3;4', [1.5, 2.25, 3, 4], 'x;y;w;h\n1,5;2,25;3;4'],
    [
      'decimal commas between commas',
      'x,y,w,h\n"1,5",2,3,4',
      [1.5, 2.5, 3, 4],
      'x,y,w,h\n"1,5","2,5",3,4',
    ],
    [
      'padded decimals',
      'x\ty\tw\th\n1.0\t2.0\t3.0\t4.0',
      [5, 2, 3, 4],
      'x\ty\tw\th\n5.0\t2.0\t3.0\t4.0',
    ],
    [
      'a quote in a word',
      'name\tx\ty\tw\th\n"a\t1\t2\t3\t4',
      [5, 2, 3, 4],
      'name\tx\ty\tw\th\n"a\t5\t2\t3\t4',
    ],
    ['centres', 'cx,cy,w,h\n5,5,2,2', [4, 4, 4, 2], 'cx,cy,w,h\n6,5,4,2'],
  ] as const) {
    it(`changes only the digits, with ${what}`, async () => {
      assert.equal(await moved('t.csv', before, 0, numbers), after);
    });
  }

  it('moves four corners together, and does not resize them', async () => {
    const text = 'x1,y1,x2,y2,x3,y3,x4,y4\n1,0,2,1,1,2,0,1';
    assert.match(await moved('t.csv', text, 0, [10, 0, 2, 2]), /\n11,0,12,1,11,2,10,1$/);
    assert.match(await moved('t.csv', text, 0, [0, 0, 3, 2]), /can only be moved/);
  });
});

describe('writing back to any other format', () => {
  it('is refused, with the reason', async () => {
    const text = readImportFixture('hero.atlas');
    assert.match(await moved('a.atlas', text, 0, [0, 0, 1, 1]), /libGDX or Spine atlas/);
  });
});
