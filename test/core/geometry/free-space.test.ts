import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boxOf, depth } from '../../../core/geometry/box';
import { largestFreePart, nearestFreePoint } from '../../../core/geometry/free-space';
import { seeded } from '../../support/random-files';

const [place, side] = [fc.integer({ min: -8, max: 4 }), fc.integer({ min: 1, max: 8 })];
const box = fc.tuple(place, place, side, side).map((it) => boxOf(...it));
const obstacles = fc.array(box, { maxLength: 12, size: 'max' });
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const pointsOf = (it) =>
  range(it.left, it.right).flatMap((x) => range(it.top, it.bottom).map((y) => ({ x, y })));

describe('free space', () => {
  it('has its nearest point where trying every point finds it', () => {
    const agrees = (region, all) => {
      const obstacleAt = ({ x, y }) => all.find((it) => depth(it, boxOf(x, y, 0, 0)) > 0);
      const distance = (point) => (point ? point.x ** 2 + point.y ** 2 : Infinity);
      const found = nearestFreePoint(region, obstacleAt);
      assert.equal(found && obstacleAt(found), undefined);
      assert.equal(
        distance(found),
        Math.min(
          ...pointsOf(region)
            .filter((it) => !obstacleAt(it))
            .map(distance),
        ),
      );
    };
    fc.assert(fc.property(box, obstacles, agrees), seeded(500));
  });

  it('has its largest part where trying every part finds it', () => {
    const agrees = (whole, all) => {
      const obstacleIn = (part) => all.find((it) => depth(it, part) > 0);
      const area = (it) => (it ? (it.right - it.left) * (it.bottom - it.top) : 0);
      const parts = pointsOf(whole).flatMap((a) =>
        pointsOf(whole)
          .filter((b) => b.x > a.x && b.y > a.y)
          .map((b) => boxOf(a.x, a.y, b.x - a.x, b.y - a.y)),
      );
      const found = largestFreePart(whole, obstacleIn);
      assert.equal(found && obstacleIn(found), undefined);
      assert.equal(area(found), Math.max(0, ...parts.filter((it) => !obstacleIn(it)).map(area)));
    };
    fc.assert(fc.property(box, obstacles, agrees), seeded(200));
  });
});
