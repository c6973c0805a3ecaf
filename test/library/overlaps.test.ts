import assert from 'node:assert/strict';
import { BoxIndex, overlaps } from '../../library';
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
  it('gives what trying every pair gives, in order, from objects and from a typed array', () => {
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

describe('BoxIndex', () => {
  it('gives what trying every box gives', () => {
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

  it('may be empty, and checks its query', () => {
    assert.deepEqual(new BoxIndex([]).query(box(0, 0, 1, 1)), { overlaps: [], touches: [] });
    assert.throws(() => new BoxIndex([]).query(box(0, 0, 1, -1)), /The box: height/);
  });
});
