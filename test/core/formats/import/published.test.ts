import assert from 'node:assert/strict';
import { documentOf, importPath } from '../../../support/importing';
import { describeWithSharedData, sharedData } from '../../../support/shared-data';

async function countsIn(name: string, rules?) {
  const { fields } = await documentOf(importPath(sharedData('layouts', name), rules));
  const counts = { rects: 0, pairs: 0 };
  for (const { layout } of fields) {
    counts.rects += layout.scene.rects.count;
    layout.forEachPair({ withAllowed: true, visit: () => ++counts.pairs > 0 });
  }
  return counts;
}

describeWithSharedData('reading published files', () => {
  for (const [name, rects, pairs, duplicates] of [
    // 21 entities, and the 3 levels of its world.
    ['Typical_TopDown_example.ldtk', 24, 0, 0],
    ['starling.xml', 23, 0, 0],
    ['spineboy-pro.atlas', 40, 0, 0],
    ['coco.json', 273, 165, 0],
    ['yolo.txt', 10, 7, 0],
    ['voc.xml', 20, 17, 0],
    ['blood-cells.csv', 4886, 3352, 8],
  ] as const) {
    it(`reads the counts of ${name}`, async () => {
      assert.deepEqual(await countsIn(`more/${name}`, { tolerance: 0 }), { rects, pairs });
      assert.equal((await countsIn(`more/${name}`, { iou: 750_000 })).pairs, duplicates);
    });
  }
});
