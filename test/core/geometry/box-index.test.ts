import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boxAt, depth } from '../../../core/geometry/box';
import { BoxChanges } from '../../../core/geometry/box-changes';
import { BoxIndex } from '../../../core/geometry/box-index';
import { seeded } from '../../support/random-files';
import { SPARSE_WORKLOADS, toBoxes, workload } from '../../support/workloads';

const side = fc.oneof(fc.nat(4), fc.nat(100));
const item = fc
  .tuple(fc.integer({ min: -40, max: 40 }), fc.nat(40), side, side, fc.nat(2), fc.nat(20))
  .map(([x, y, w, h, group, die]) => ({
    edges: die === 0 ? [NaN, NaN, NaN, NaN] : [x, y, x + w, y + h],
    group,
  }));
const items = fc.array(item, { maxLength: 200, size: 'max' });
const query = fc.record({
  box: item
    .map(({ edges }) => boxAt(Float64Array.from(edges), 0))
    .filter((it) => it.left <= it.right),
  deeperThan: fc.integer({ min: -5, max: 5 }),
  atMost: fc.option(fc.nat(3), { nil: undefined }),
  group: fc.option(fc.nat(3), { nil: undefined }),
});

const columnsOf = (all) => [
  Float64Array.from(all.flatMap((it) => it.edges)),
  Int32Array.from(all, (it) => it.group),
];

function found(index, search) {
  const numbers = [];
  index.search({ ...search, visit: (n) => numbers.push(n) > 0 });
  return numbers.sort((a, b) => a - b);
}

function scanned(all, { box, deeperThan, atMost = Infinity, group }) {
  const [boxes] = columnsOf(all);
  return [...all.keys()].filter((n) => {
    const deep = depth(box, boxAt(boxes, n));
    return deep > deeperThan && deep <= atMost && (group ?? all[n].group) === all[n].group;
  });
}

describe('the box index', () => {
  it('finds what a scan finds', () => {
    const agrees = (all, search) =>
      assert.deepEqual(found(BoxIndex.of(...columnsOf(all)), search), scanned(all, search));
    fc.assert(fc.property(items, query, agrees), seeded(400));
  });

  it('finds what a scan finds after updates, and leaves its original as it was', () => {
    const splices = fc.array(fc.tuple(fc.nat(200), fc.nat(5), items), { maxLength: 6 });
    const agrees = (first, edits, search) => {
      const original = BoxIndex.of(...columnsOf(first));
      let [all, index] = [first, original];
      for (const [start, count, inserted] of edits) {
        const next = all.toSpliced(start, count, ...inserted.map((it) => ({ ...it })));
        const removed = [...all.keys()].filter((n) => !next.includes(all[n]));
        const added = [...next.keys()].filter((n) => !all.includes(next[n]));
        const [boxes, groups] = columnsOf(next);
        const list = { count: next.length, boxes, box: (n) => boxAt(boxes, n) };
        const changes = new BoxChanges(
          Math.min(start, all.length),
          next.length - all.length,
          removed,
          added,
        );
        [all, index] = [
          next,
          index.updated(changes, list, { column: groups, groupOf: (n) => groups[n] }),
        ];
        assert.deepEqual(found(index, search), scanned(all, search));
      }
      assert.deepEqual(found(original, search), scanned(first, search));
    };
    fc.assert(fc.property(items, splices, query, agrees), seeded(100));
  });

  for (const name of SPARSE_WORKLOADS) {
    it(`looks at few nodes for each of 20,000 boxes: ${name}`, () => {
      const boxes = toBoxes(workload(name, 20_000));
      const index = BoxIndex.of(boxes);
      let nodes = 0;
      for (let n = 0; n < 20_000; n += 20) {
        index.search({
          box: boxAt(boxes, n),
          deeperThan: 0,
          skips: () => ++nodes < 0,
          visit: () => true,
        });
      }
      assert.ok(nodes / 1000 < 40, `${nodes / 1000} nodes for each search`);
    });
  }
});
