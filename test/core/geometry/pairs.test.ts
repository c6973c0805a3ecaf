import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boxAt, depth, hasBoxAt, pickBoxes, type Boxes } from '../../../core/geometry/box';
import { ONE } from '../../../core/geometry/exact';
import { cut } from '../../../core/geometry/join/cut';
import type { Join, Region, Visit } from '../../../core/geometry/join/region';
import { scan } from '../../../core/geometry/join/scan';
import { Scratch } from '../../../core/geometry/scratch';
import { spreadsOf } from '../../../core/geometry/join/spread';
import { sweep } from '../../../core/geometry/join/sweep';
import { forEachPair } from '../../../core/geometry/pairs';
import { fuzzRuns, fuzzSeed } from '../../support/fuzz';
import {
  seededBetween,
  SPARSE_WORKLOADS,
  toBoxes,
  workload,
  type Between,
  type Rect,
} from '../../support/workloads';

/** Each gives a rectangle in millionths, so that edges often coincide or miss by the least step. */
const shapes: Record<string, (between: Between) => Rect> = {
  small: (r) => [r(-150, 150), r(-150, 150), r(0, 9), r(0, 9)],
  crammed: (r) => [r(0, 12), r(0, 12), r(0, 4), r(0, 4)],
  tile: (r) => [4 * r(0, 40), 4 * r(0, 40), 4, 4],
  flat: (r) => [r(-900, 0), r(-900, 900), r(0, 1500), 1],
  upright: (r) => [r(-900, 900), r(-900, 0), 1, r(0, 1500)],
  pinwheel(r) {
    const along = r(0, 999);
    const arms: Rect[] = [
      [0, along, 9000, 1],
      [9000 + along, 0, 1, 9000],
      [1000, 9000 + along, 9000, 1],
      [along, 1000, 1, 9000],
    ];
    return arms[r(0, 3)];
  },
  touchingPiles: (r) => [5 * r(0, 1), 5 * r(0, 1), 5, 5],
  nestedClusters(r) {
    const place = () => r(0, 1) * 1e15 + r(0, 1) * 1e10 + r(0, 1) * 1e5 + r(0, 20);
    return [place() - 1e15, place() - 1e15, r(1, 6), r(1, 6)];
  },
  exponential: (r) => [2 ** r(0, 49), -(2 ** r(0, 49)), 2 ** r(0, 49), 2 ** r(0, 49)],
  extreme: (r) => [r(-1, 1) * 2e15 - r(0, 60), r(-1, 1) * 2e15 - r(0, 60), r(0, 5), r(0, 5)],
  huge: (r) => [-1e15, -1e15, 1e15 + r(0, 99), 1e15 + r(0, 99)],
  absent: () => [NaN, NaN, NaN, NaN],
};

function boxesOf(rects: Rect[]): Boxes {
  return Float64Array.from(rects.flatMap(([x, y, width, height]) => [x, y, x + width, y + height]));
}

/** Mostly boxes of one shape, with some of up to three others among them. */
function layouts(min: number, max: number) {
  return fc
    .record({
      names: fc.array(fc.constantFrom(...Object.keys(shapes)), { minLength: 1, maxLength: 4 }),
      oneIn: fc.constantFrom(1, 3, 100),
      count: fc.noBias(fc.integer({ min, max })),
      seed: fc.integer(),
    })
    .map(({ names, oneIn, count, seed }) => {
      const r = seededBetween(seed);
      const next = () => shapes[names[r(1, oneIn) === 1 ? r(0, names.length - 1) : 0]](r);
      return boxesOf(Array.from({ length: count }, next));
    });
}

const depths = fc.constantFrom(0, 0, -1, 1, 3, 5, -4, 1e15, -1e15);

function collect(run: (visit: Visit) => unknown): Float64Array {
  const pairs: number[] = [];
  run((a, b) => pairs.push(a * 1e6 + b) > 0);
  return Float64Array.from(pairs).sort();
}

function bruteForce(boxes: Boxes, deeperThan: number): Float64Array {
  const all = Array.from({ length: boxes.length / 4 }, (_, n) => boxAt(boxes, n));
  return collect((visit) => {
    for (let a = 0; a < all.length; a++) {
      for (let b = a + 1; b < all.length; b++) if (depth(all[a], all[b]) > deeperThan) visit(a, b);
    }
  });
}

function assertSamePairs(actual: Float64Array, expected: Float64Array) {
  assert.equal(actual.length, expected.length);
  const wrong = actual.findIndex((pair, i) => pair !== expected[i]);
  assert.equal(wrong, -1, `found ${actual[wrong]} in place of ${expected[wrong]}`);
}

function assertFindsAll(boxes: Boxes, deeperThan: number) {
  const found = collect((visit) => assert.ok(forEachPair(boxes, deeperThan, visit)));
  assertSamePairs(found, bruteForce(boxes, deeperThan));
}

describe('forEachPair', () => {
  for (const [min, max, numRuns] of [
    [0, 30, 200],
    [30, 300, 60],
    [300, 900, 10],
  ]) {
    it(`agrees with brute force on ${min} to ${max} boxes`, () => {
      fc.assert(fc.property(layouts(min, max), depths, assertFindsAll), {
        seed: fuzzSeed,
        numRuns: fuzzRuns(numRuns),
      });
    });
  }

  for (const name of SPARSE_WORKLOADS) {
    it(`agrees with brute force on the ${name} workload`, () => {
      const boxes = toBoxes(workload(name, 1200));
      for (const deeperThan of [0, -1, 5 * ONE, -2 * ONE]) assertFindsAll(boxes, deeperThan);
    });
  }

  it('pairs a box thinner than the tolerance with one around it, not with its like', () => {
    const boxes = boxesOf([
      [10, 10, 1, 1],
      [10, 10, 1, 1],
      [0, 0, 20, 20],
    ]);
    assert.deepEqual([...collect((visit) => forEachPair(boxes, 5, visit))], [2, 1e6 + 2]);
  });

  it('finds the neighbours of each tile in a grid too large to scan whole', () => {
    const side = 370;
    const tiles = Array.from({ length: side ** 2 }, (_, n): Rect => {
      return [n % side, Math.floor(n / side), 1, 1];
    });
    const boxes = toBoxes(tiles);
    const touching = collect((visit) => forEachPair(boxes, -1, visit));
    assert.ok(touching.every((pair, i) => pair !== touching[i + 1]));
    assert.equal(touching.length, 2 * side * (side - 1) + 2 * (side - 1) ** 2);
    assert.equal(collect((visit) => forEachPair(boxes, 0, visit)).length, 0);
  });

  it('finds the one pair in a pile under the tolerance, and can stop there', () => {
    const pile: Rect[] = [...workload('pile', 100_000), [90, 0, 30, 30], [95, 0, 30, 30]];
    const visited: number[][] = [];
    const finished = forEachPair(toBoxes(pile), 20 * ONE, (...pair) => visited.push(pair) < 1);
    assert.deepEqual([finished, visited], [false, [[100_000, 100_001]]]);
  });

  it('lets a visitor start a join of its own', () => {
    const [outer, inner] = [toBoxes(workload('uniform', 300)), toBoxes(workload('mixed', 400))];
    const innerPairs = bruteForce(inner, 0);
    const found = collect((visit) =>
      forEachPair(outer, 0, (a, b) => {
        assertSamePairs(
          collect((next) => forEachPair(inner, 0, next)),
          innerPairs,
        );
        return visit(a, b);
      }),
    );
    assert.ok(found.length > 10);
    assertSamePairs(found, bruteForce(outer, 0));
  });

  it('stops when it is told to, and says so', () => {
    const stops = fc.property(layouts(0, 400), depths, fc.nat(), (boxes, deeperThan, pick) => {
      let total = 0;
      forEachPair(boxes, deeperThan, () => ++total > 0);
      const wanted = 1 + (pick % (total + 1));
      let visits = 0;
      const finished = forEachPair(boxes, deeperThan, () => ++visits < wanted);
      assert.deepEqual([finished, visits], [wanted > total, Math.min(wanted, total)]);
    });
    fc.assert(stops, { seed: 2, numRuns: 40 });
  });
});

describe('the steps of the all-pairs join', () => {
  /** Checks a way of joining a region, on the slabs that two rounds of cuts leave. */
  function checkOnSlabs(joinSlab: (join: Join, slab: Region) => void) {
    let slabsWithGuests = 0;
    const agrees = fc.property(layouts(300, 500), depths, (boxes, deeperThan) => {
      const all = new Int32Array(boxes.length / 4).map((_, n) => n);
      const numbers = all.filter((n) => hasBoxAt(boxes, n));
      fc.pre(numbers.length > 0);
      const found = collect((visit) => {
        const join = { deeperThan, visit, scratch: new Scratch() };
        const slabs = [
          { boxes: pickBoxes(boxes, numbers), numbers, left: -Infinity, top: -Infinity },
        ]
          .flatMap((region) => cut(join, region, spreadsOf(join, region)[1]) ?? region)
          .flatMap((region) => cut(join, region, spreadsOf(join, region)[0]) ?? region);
        for (const slab of slabs) {
          const isGuest = (n: number) => boxes[4 * n] < slab.left || boxes[4 * n + 1] < slab.top;
          if (slab.numbers.some(isGuest)) slabsWithGuests++;
          joinSlab(join, slab);
        }
      });
      assertSamePairs(found, bruteForce(boxes, deeperThan));
    });
    fc.assert(agrees, { seed: 3, numRuns: 30 });
    assert.ok(slabsWithGuests > 20, 'too few boxes crossed a cut for this to prove much');
  }

  it('a sweep finds the pairs that belong to its slab', () => {
    checkOnSlabs(sweep);
  });

  it('a sweep stops when it is told to', () => {
    const boxes = toBoxes(workload('pile', 9));
    const numbers = new Int32Array(9).map((_, n) => n);
    let visits = 0;
    const join = { deeperThan: 0, visit: () => ++visits < 5, scratch: new Scratch() };
    assert.deepEqual([sweep(join, { boxes, numbers, left: 0, top: 0 }), visits], [false, 5]);
  });

  it('a scan finds them too, or hands back the boxes that hold the rest', () => {
    const outcomes = { finished: 0, handedBack: 0 };
    checkOnSlabs((join, slab) => {
      const rest = scan(join, slab, spreadsOf(join, slab).reverse(), true);
      outcomes[rest === true ? 'finished' : 'handedBack']++;
      if (typeof rest !== 'boolean') sweep(join, rest);
    });
    assert.ok(outcomes.finished > 10 && outcomes.handedBack > 3, JSON.stringify(outcomes));
  });
});
