// Small files that are easy to misread, or to pass with nothing checked.
import assert from 'node:assert/strict';
import { Rules } from '../../../../core/rules';
import { runRects } from '../../../support/cli';
import {
  accepted,
  assertRefused,
  codesOf,
  documentOf,
  geometryOf,
  importFixture,
  importPath,
  readImportFixture,
} from '../../../support/importing';

const read = (name, rules?) => importPath(importFixture(`misreads/${name}`), rules);

async function pairsIn(name, rules?) {
  const document = await documentOf(read(name, { tolerance: 0, ...rules }));
  assert.deepEqual(
    [...document.diagnostics()].filter((it) => it.severity === 'error'),
    [],
  );
  let pairs = 0;
  for (const { layout } of document.fields) layout.forEachPair({ visit: () => ++pairs > 0 });
  return pairs;
}

describe('files that are easy to misread', () => {
  for (const [name, pairs, rules] of [
    ['jsonpath.json', 1, { boxes: '$.items[?@.floor[0]==1]' }],
    ['jsonpath.json', 0, { boxes: "$.items[?@.type=='wall' && @.visible==true && @.solid==true]" }],
    ['boxes-path-finds-none.json', 1, { boxes: '$.items[*].box', columns: 'x y w h' }],
    ['voc-wrapped.xml', 1],
    ['colon-in-name.atlas', 1],
    ['two-spellings.csv', 1],
    ['yolo-track-confidence.txt', 0],
    ['yolo-track-1.txt', 0, { columns: 'class cx cy w h' }],
    ['yolo-pose-predicted.txt', 0, { columns: 'class cx cy w h' }],
    ['yolo-oriented.txt', 0],
    ['frame-in-polygon.json', 1],
    ['coco-results.json', 1],
    ['coco-panoptic.json', 1],
    ['coco-all-crowd.json', 1],
    ['coco-no-bbox.json', 1],
    ['cvat.xml', 1],
    ['label-studio-rotation.json', 1],
  ] as const) {
    it(`${name} has ${pairs} pair(s)`, async () => assert.equal(await pairsIn(name, rules), pairs));
  }

  for (const [name, codes, rules] of [
    ['blank-image-cell.csv', ['3 syntax']],
    ['blank-image-size.csv', ['3 out-of-bounds']],
    ['bad-first-row.csv', ['1 syntax'], { columns: 'image x1 y1 x2 y2 class' }],
    ['angle-column.csv', ['2 unchecked']],
    ['layers-out-of-order.csv', ['2 overlap', '3 overlap', '4 overlap', '5 overlap']],
    ['sokoban-one-bad-level.xsb', ['9 syntax']],
  ] as const) {
    it(`${name} gets ${codes.join(', ')}`, async () =>
      assert.deepEqual(await codesOf(read(name, rules)), codes));
  }

  for (const [name, message, rules] of [
    ['boxes-path-finds-none.json', /finds no box.*single values/, { boxes: '$.items[*].box[*]' }],
    ['boxes-path-finds-none.json', /--columns "x y w h"/, { boxes: '$.items[*].box' }],
    ['no-row-has-a-box.csv', /No row has a box/],
    ['thousands.tsv', /may or may not mean 1024/],
    ['yolo-track-1.txt', /could be a polygon, or a box with a confidence and a track id/],
    ['yolo-pose-predicted.txt', /could be a polygon, or a box with key points/],
    ['yolo-pentagon.txt', /columns="class polygon"/],
  ] as const) {
    it(`${name} is refused: ${message.source}`, () => assertRefused(read(name, rules), message));
  }

  it('centre-or-corner.csv is refused with the columns= for each reading', async () => {
    const { message } = await read('centre-or-corner.csv');
    const readings = [...message.matchAll(/columns="(.*?)"/g)].map(([, columns]) =>
      geometryOf(read('centre-or-corner.csv', { columns })),
    );
    assert.deepEqual(
      (await Promise.all(readings)).map(([first]) => first),
      [
        [0.1, 0.1, 0.4, 0.4],
        [0.3, 0.3, 0.4, 0.4],
      ],
    );
  });

  it('colon-in-name.atlas has three regions', async () => {
    assert.equal(
      (await accepted(read('colon-in-name.atlas'))).lines.at(3),
      'rect "ui:cancel" 40 40 10 10',
    );
  });

  it('yolo-pentagon.txt is a polygon when the rules say so', async () => {
    assert.deepEqual(await geometryOf(read('yolo-pentagon.txt', { columns: 'class polygon' })), [
      '0.5,0.9 0.6,0.6 0.9,0.5 1,0.6 0.7,1',
    ]);
  });

  it('yolo-set has one unknown class, and its rule matches the classes by name', async () => {
    const rules = Rules.parse(readImportFixture('misreads/yolo-set/rules.rects'));
    const name = 'labels/train/a.txt';
    assert.deepEqual(await codesOf(read(`yolo-set/${name}`, rules.forFile(name))), [
      '3 unknown-class',
    ]);
    assert.deepEqual(await codesOf(read(`yolo-set/${name}`)), [
      '2 class-conflict',
      '3 unknown-class',
    ]);
  });

  it('coco-no-bbox.json has its crowd out of bounds', async () => {
    assert.ok((await codesOf(read('coco-no-bbox.json'))).includes('1 out-of-bounds'));
  });

  it('sokoban-one-bad-level.xsb still has its first level solved', async () => {
    const args = ['solve', importFixture('misreads/sokoban-one-bad-level.xsb'), '--field', '0'];
    assert.match((await runRects(args)).stdout, /Solvable in 2 /);
  });
});
