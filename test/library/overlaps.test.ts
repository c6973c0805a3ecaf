import assert from 'node:assert/strict';
import { BoxIndex, overlaps, overlapsBetween } from '../../library';
import { seededBetween } from '../support/workloads';

const box = (left, top, width, height) => ({ left, top, width, height });

/** In whole tenths, so that the obvious test is exact. */
function tenths(seed: number, count: number) {
  const between = seededBetween(seed);
  const place = () => between(-count, count);
  return Array.from({ length: count }, () => box(place(), place(), between(0, 40), between(0, 40)));
}

const asDecimals = (it) => box(it.left / 10, it.top / 10, it.width / 10, it.height / 10);

const depth = (a, b) =>
  Math.min(
    a.left + a.width - b.left,
    b.left + b.width - a.left,
    a.top + a.height - b.top,
    b.top + b.height - a.top,
  );

function sharesAQuarter(a, b) {
  const along = (start, size) =>
    Math.max(0, Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]));
  const shared = along('left', 'width') * along('top', 'height');
  return shared > 0 && 4 * shared >= a.width * a.height + b.width * b.height - shared;
}

const RULES = [
  [undefined, (a, b) => depth(a, b) > 0],
  [{ touching: 'overlap' }, (a, b) => depth(a, b) >= 0],
  [{ tolerance: 0.3 }, (a, b) => depth(a, b) > 3],
  [{ gap: 0.7 }, (a, b) => depth(a, b) > -7],
  [{ iou: 0.25 }, sharesAQuarter],
] as const;

describe('overlaps', () => {
  it('matches a brute-force search, in order, from objects and from a typed array', () => {
    for (const [seed, count] of [0, 1, 2, 20, 60, 300].entries()) {
      const whole = tenths(seed, count);
      const boxes = whole.map(asDecimals);
      const flat = Float64Array.from(boxes.flatMap(Object.values));
      for (const [options, isPair] of RULES) {
        const expected = [];
        whole.forEach((a, i) =>
          whole.forEach((b, j) => i < j && isPair(a, b) && expected.push([i, j])),
        );
        assert.ok(count < 300 || expected.length > 0);
        assert.deepEqual(overlaps(boxes, options), expected);
        const visited = [];
        overlaps(flat, options ?? {}, (i, j) => visited.push([i, j]));
        assert.deepEqual(
          visited.sort(([a, b], [c, d]) => a - c || b - d),
          expected,
        );
      }
    }
  });

  it('lets boxes touch that floating point would overlap', () => {
    const thirds = [0, 1, 2, 3].map((n) => box((2 * n) / 3, 0, 2 / 3, 1));
    const far = [box(999_999_990.000001, 0, 2.2, 1), box(999_999_992.200001, 0, 1, 1)];
    for (const boxes of [[box(1.1, 0, 2.2, 1), box(3.3, 0, 1, 1)], thirds, far]) {
      assert.deepEqual(overlaps(boxes), []);
      assert.equal(overlaps(boxes, { touching: 'overlap' }).length, boxes.length - 1);
    }
  });

  it('takes x and y, and the getters of a DOMRect', () => {
    const inherited = Object.create(box(0, 0, 2, 2));
    assert.deepEqual(overlaps([inherited, { x: 1, y: 1, width: 2, height: 2 }]), [[0, 1]]);
  });

  it('stops when the visitor returns false', () => {
    let visits = 0;
    overlaps(new Int32Array(4 * 100).fill(1), () => ++visits < 3);
    assert.equal(visits, 3);
  });

  it('may be called by its own visitor', () => {
    const boxes = tenths(1, 20);
    const { length } = overlaps(boxes);
    let visits = 0;
    overlaps(boxes, () => {
      visits++;
      overlaps(new Float64Array(4 * 20).fill(1));
    });
    assert.equal(visits, length);
  });

  it('names the box and the number that is wrong', () => {
    const good = box(0, 0, 1, 1);
    const cases = [
      [[good, box(NaN, 0, 1, 1)], /^RangeError: Box 1: left .* is NaN/],
      [[good, good, box(0, 0, -1, 1)], /^RangeError: Box 2: width .* from 0 .* is -1/],
      [[box(0, 1e9 + 1, 1, 1)], /^RangeError: Box 0: top .* to 1000000000/],
      [[box(0, 0, 1, '1')], /^TypeError: Box 0: height .* string/],
      [[good, null], /^TypeError: Box 1: left .* missing/],
      [Float32Array.of(0, 0, 1, 1, 0, 0, Infinity, 1), /^RangeError: Box 1: width/],
      [Int32Array.of(0, 0, 1, 1, 0, 0, 1), /^TypeError: Box 1: height .* missing/],
      [new Set([good]), /^TypeError: Expected an array/],
    ];
    for (const [boxes, error] of cases) {
      assert.throws(() => overlaps(boxes), error);
      assert.throws(() => new BoxIndex(boxes), error);
    }
  });

  it('refuses options that a field line would', () => {
    assert.throws(() => overlaps([], { gap: 1, iou: 0.5 }), /gap and iou cannot be used together/);
    assert.throws(() => overlaps([], { gap: -1 }), /gap must be a number from 0/);
    assert.throws(() => overlaps([], { iou: 75 }), /iou must be .* to 1, but is 75/);
    assert.throws(() => overlaps([], { touching: true }), /'ok' or 'overlap'/);
  });
});

describe('overlapsBetween', () => {
  it('returns what trying every pair returns, whichever set is larger', () => {
    const cases = [
      [0, 5],
      [1, 1],
      [30, 7],
      [200, 260],
      [1100, 40],
      [40, 1100],
    ];
    for (const [seed, counts] of cases.entries()) {
      const [a, b] = counts.map((count, at) => tenths(2 * seed + at + 1, count));
      for (const [options, isPair] of RULES) {
        const expected = [];
        a.forEach((x, i) => b.forEach((y, j) => isPair(x, y) && expected.push([i, j])));
        assert.ok(a.length * b.length < 50_000 || expected.length > 0);
        assert.deepEqual(overlapsBetween(a.map(asDecimals), b.map(asDecimals), options), expected);
      }
    }
  });

  it('finds every pair of a pile, and stops when the visitor returns false', () => {
    const pile = (count) => new Int32Array(4 * count).fill(1);
    for (const count of [1, 13, 200, 1500]) {
      let visits = 0;
      overlapsBetween(pile(1500), pile(count), () => visits++);
      assert.equal(visits, 1500 * count);
    }
    let visits = 0;
    overlapsBetween(pile(5), pile(2000), {}, () => ++visits < 3);
    assert.equal(visits, 3);
  });
});

describe('BoxIndex', () => {
  it('matches a brute-force search', () => {
    const whole = tenths(1, 100);
    const index = new BoxIndex(whole.map(asDecimals));
    for (const probe of tenths(2, 100)) {
      const where = (isHit) => [...whole.keys()].filter((n) => isHit(depth(probe, whole[n])));
      assert.deepEqual(index.query(asDecimals(probe)), {
        overlaps: where((deep) => deep > 0),
        touches: where((deep) => deep === 0),
      });
    }
  });

  it('visits what it lists, may be queried by its visitor, and stops when told', () => {
    const boxes = tenths(1, 60);
    const index = new BoxIndex(boxes);
    for (const probe of tenths(2, 60)) {
      const hits = { overlaps: [], touches: [] };
      index.query(probe, (n, overlaps) => {
        index.query(boxes[n]);
        hits[overlaps ? 'overlaps' : 'touches'].push(n);
      });
      for (const list of Object.values(hits)) list.sort((a, b) => a - b);
      assert.deepEqual(hits, index.query(probe));
    }
    let visits = 0;
    index.query(box(-60, -60, 200, 200), () => ++visits < 3);
    assert.equal(visits, 3);
  });

  it('sweeps to the box that moving in small steps meets first', () => {
    const boxes = tenths(3, 150).map((it) => box(it.left, it.top, it.width >> 2, it.height >> 2));
    const index = new BoxIndex(boxes);
    const between = seededBetween(4);
    let hits = 0;
    for (const { left, top } of tenths(5, 150)) {
      const [dx, dy] = [0, 1].map(() => [0, 16, -16, 32, -64][between(0, 4)]);
      // Every impact is at a multiple of 1/64, so a mover overlaps 1/128 after it.
      const hitAt = (step) => {
        const time = (step + 0.5) / 64;
        return boxes.findIndex((it) => depth(box(left + dx * time, top + dy * time, 3, 2), it) > 0);
      };
      const step = [...Array(64).keys()].find((it) => hitAt(it) >= 0);
      const hit = index.sweep(box(left, top, 3, 2), dx, dy);
      assert.deepEqual(
        hit && [hit.index, hit.time],
        step === undefined ? null : [hitAt(step), step / 64],
      );
      hits += Number(hit?.time > 0);
    }
    assert.ok(hits > 20);
  });

  it('names the side that is hit, and lets a box slide along an edge or stop at one', () => {
    const index = new BoxIndex([box(10, 10, 10, 10)]);
    const sweep = (left, top, dx, dy) => index.sweep(box(left, top, 2, 2), dx, dy);
    assert.deepEqual(sweep(0, 12, 16, 0), { index: 0, time: 0.5, side: 'left' });
    assert.deepEqual(sweep(20, 12, -5, 1), { index: 0, time: 0, side: 'right' });
    assert.equal(sweep(12, 0, 0, 100).side, 'top');
    assert.equal(sweep(12, 30, 1, -100).side, 'bottom');
    assert.deepEqual(sweep(12, 19, 0, 0), { index: 0, time: 0, side: 'bottom' });
    assert.deepEqual(
      [sweep(0, 8, 30, 0), sweep(0, 12, 8, 0), sweep(20, 12, 5, 0)],
      [null, null, null],
    );
    assert.throws(() => sweep(0, 0, NaN, 0), /dx must be a number/);
  });

  it('lists the nearest boxes as sorting all of them does', () => {
    const boxes = tenths(6, 200);
    const index = new BoxIndex(boxes);
    for (const probe of tenths(7, 40)) {
      const apart = (it, start, size) =>
        Math.max(it[start] - probe[start] - probe[size], probe[start] - it[start] - it[size], 0);
      const distances = boxes.map(
        (it) => apart(it, 'left', 'width') ** 2 + apart(it, 'top', 'height') ** 2,
      );
      const sorted = [...boxes.keys()].sort((a, b) => distances[a] - distances[b]);
      assert.deepEqual(index.nearest(probe), sorted.slice(0, 1));
      assert.deepEqual(index.nearest(probe, Infinity), sorted);
    }
    assert.throws(() => index.nearest(boxes[0], 1.5), /count must be a whole number/);
  });

  it('refuses options, which it would ignore', () => {
    const [one, options] = [box(0, 0, 1, 1), { gap: 2 }];
    assert.throws(() => new BoxIndex([one], options), /takes no options/);
    const index = new BoxIndex([one]);
    assert.throws(() => index.query(one, options), /takes no options/);
    assert.throws(() => index.query(one, () => {}, options), /takes no options/);
    assert.throws(() => index.sweep(one, 1, 1, options), /takes no options/);
    assert.throws(() => index.nearest(one, 1, options), /takes no options/);
  });

  it('may be empty, and checks its query', () => {
    assert.deepEqual(new BoxIndex([]).query(box(0, 0, 1, 1)), { overlaps: [], touches: [] });
    assert.throws(() => new BoxIndex([]).query(box(0, 0, 1, -1)), /The box: height/);
  });
});
