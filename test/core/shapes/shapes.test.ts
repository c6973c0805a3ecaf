import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boxOf, ONE, TOUCHING } from '../../../core/geometry';
import {
  boxShape,
  capsuleShape,
  ellipseShape,
  isCovered,
  isUprightBox,
  lineShape,
  outlineOf,
  pointShape,
  polygonShape,
  rotateShape,
  shapeArea,
  shapeContains,
  shapeDistance,
  shapeIou,
  shapesOverlap,
  sharedRegion,
  translateShape,
} from '../../../core/shapes';
import { fuzzRuns } from '../../support/fuzz';
import { seeded } from '../../support/random-files';

const RUNS = fuzzRuns(200);

const at = (x, y) => ({ x: x * ONE, y: y * ONE });
const rect = (x, y, width, height) => boxShape(boxOf(x * ONE, y * ONE, width * ONE, height * ONE));

// The oracle works in whole units, shares no code with the product, and tries every edge.

const edges = ({ kind, paths }) =>
  paths.flatMap((path) =>
    path
      .map((p, n) => [p, path[(n + 1) % path.length]].flatMap(({ x, y }) => [x / ONE, y / ONE]))
      .slice(0, kind === 'line' ? -1 : undefined),
  );

const heightsAt = (all, x) =>
  all
    .filter(([x1, , x2]) => x1 <= x !== x2 <= x)
    .map(([x1, y1, x2, y2]) => y1 + ((x - x1) * (y2 - y1)) / (x2 - x1));

const isInside = (shape, x, y) => heightsAt(edges(shape), x).filter((it) => it < y).length % 2 > 0;

/** How far along the first edge the second one's line crosses it. */
function crossing([x1, y1, x2, y2], [x3, y3, x4, y4]) {
  const across = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3);
  return ((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / across;
}

const along = ([x1, y1, x2, y2], t) => [x1 + t * (x2 - x1), y1 + t * (y2 - y1)];
const sorted = (numbers) => [...new Set<number>(numbers)].sort((a, b) => a - b);
const gapsOf = (numbers) =>
  numbers.slice(1).map((to, n) => [(numbers[n] + to) / 2, to - numbers[n]]);

/** Where other edges cross an edge, and where their corners lie beside it. */
function cutsOf(edge, all) {
  const [dx, dy] = [edge[2] - edge[0], edge[3] - edge[1]];
  const cutters = all.flatMap(([x, y, ...end]) => [
    [x, y, ...end],
    [x, y, x - dy, y + dx],
  ]);
  return sorted([0, 1, ...cutters.map((it) => crossing(edge, it)).filter((t) => t > 0 && t < 1)]);
}

/** Cuts the plane into trapezoids that no edge crosses, and adds up those that pass a test. */
function areaWhere(shapes, test) {
  const all = shapes.flatMap(edges);
  const xs = sorted(
    all.flatMap((edge) =>
      [0, ...all.map((it) => crossing(edge, it)).filter((t) => t > 0 && t < 1)].map(
        (t) => along(edge, t)[0],
      ),
    ),
  );
  let area = 0;
  for (const [x, width] of gapsOf(xs)) {
    for (const [y, height] of gapsOf(sorted(heightsAt(all, x)))) {
      if (test(shapes.map((shape) => isInside(shape, x, y)))) area += width * height;
    }
  }
  return area;
}

function distanceToEdges(shape, x, y) {
  const distances = edges(shape).map((edge) => {
    const [dx, dy] = [edge[2] - edge[0], edge[3] - edge[1]];
    const t = ((x - edge[0]) * dx + (y - edge[1]) * dy) / (dx * dx + dy * dy) || 0;
    const [nearX, nearY] = along(edge, Math.max(0, Math.min(1, t)));
    return Math.hypot(x - nearX, y - nearY);
  });
  return Math.min(...distances);
}

const depthIn = (shape, x, y) => (isInside(shape, x, y) ? distanceToEdges(shape, x, y) : 0);

// On so small a lattice, flush edges and shared corners are common.
const corner = fc.tuple(fc.nat(5), fc.nat(5)).map(([x, y]) => at(x, y));
const side = fc.integer({ min: 1, max: 4 });
const area = fc
  .oneof(
    fc.array(corner, { minLength: 3, maxLength: 7 }).map((ring) => polygonShape(ring)),
    fc.tuple(fc.nat(4), fc.nat(4), side, side).map((numbers) => rect(...numbers)),
  )
  .filter(({ kind }) => kind === 'area');
const line = fc.array(corner, { minLength: 1, maxLength: 4 }).map(lineShape);

/** Rotating and moving every shape alike changes no answer, but rounds every corner. */
const motion = fc
  .tuple(fc.constantFrom(0, 90, 30, 45, 0.001, -77.7, 133), fc.constantFrom(0, 7, 9e8))
  .map(
    ([degrees, far]) =>
      (shape) =>
        translateShape(rotateShape(shape, degrees), far * ONE, -far * ONE),
  );

describe('shapes, against a slow oracle', () => {
  it('overlap when they share area, and share as much', () => {
    const seen = { overlapping: 0, touching: 0 };
    const check = (a, b, move) => {
      const shared = areaWhere([a, b], ([inA, inB]) => inA && inB);
      const either = areaWhere([a, b], ([inA, inB]) => inA || inB);
      assert.equal(shapesOverlap(move(a), move(b)), shared > 1e-9);
      const region = sharedRegion(move(a), move(b));
      assert.ok(Math.abs((region ? shapeArea(region) : 0) / ONE ** 2 - shared) < 1e-4);
      if (either > 1e-9) assert.ok(Math.abs(shapeIou(move(a), move(b)) - shared / either) < 1e-4);
      if (shared > 1e-9) seen.overlapping++;
      else if (shapesOverlap(move(a), move(b), TOUCHING)) seen.touching++;
    };
    fc.assert(fc.property(area, area, motion, check), seeded(RUNS));
    assert.ok(seen.overlapping > 20 && seen.touching > 5, JSON.stringify(seen));
  });

  it('overlap a point or line that is partly strictly inside', () => {
    const check = (thin, shape, move) => {
      const middles = edges(thin).flatMap((edge) =>
        gapsOf(cutsOf(edge, edges(shape))).map(([t]) => along(edge, t)),
      );
      const expected = middles.some(([x, y]) => depthIn(shape, x, y) > 1e-9);
      assert.equal(shapesOverlap(move(thin), move(shape)), expected);
      assert.equal(sharedRegion(move(shape), move(thin))?.kind, expected ? thin.kind : undefined);
    };
    fc.assert(fc.property(line, area, motion, check), seeded(RUNS));
  });

  it('pass a shared region that is at most as wide as the tolerance', () => {
    const step = 0.125;
    const check = (a, b, tolerance) => {
      let radius = 0;
      for (let x = 0; x < 8; x += step) {
        for (let y = 0; y < 8; y += step) {
          if (isInside(b, x, y))
            radius = Math.max(radius, Math.min(depthIn(a, x, y), depthIn(b, x, y)));
        }
      }
      const overlaps = shapesOverlap(a, b, tolerance * ONE);
      if (2 * radius > tolerance + 1e-3) assert.ok(overlaps);
      if (2 * (radius + step) < tolerance) assert.ok(!overlaps);
    };
    fc.assert(fc.property(area, area, fc.constantFrom(0.5, 1, 1.5), check), seeded(RUNS / 40));
  });

  it('are as far apart as their nearest corner and edge', () => {
    const check = (a, shape, dx) => {
      const b = translateShape(shape, dx * ONE, 0);
      const between = (from, to) =>
        edges(from).flatMap((edge) =>
          cutsOf(edge, edges(to)).map((t) => {
            const [x, y] = along(edge, t);
            return to.kind === 'area' && isInside(to, x, y) ? 0 : distanceToEdges(to, x, y);
          }),
        );
      const expected = Math.min(...between(a, b), ...between(b, a));
      assert.ok(Math.abs(shapeDistance(a, b) - expected * ONE) <= 1);
    };
    const any = fc.oneof(area, line);
    fc.assert(fc.property(any, any, fc.nat(7), check), seeded(RUNS));
  });

  it('are covered when nothing is left outside the others', () => {
    let coveredByMany = 0;
    const check = (shape, others, move) => {
      const outside = (covers) =>
        areaWhere([shape, ...covers], ([own, ...rest]) => own && !rest.includes(true));
      fc.pre(outside([]) > 1e-9);
      const expected = outside(others) < 1e-9;
      assert.equal(isCovered(move(shape), others.map(move)), expected);
      if (expected && others.every((it) => outside([it]) > 1e-9)) coveredByMany++;
    };
    const half = fc.constantFrom(rect(0, 0, 3, 5), rect(3, 0, 2, 5), rect(0, 2, 5, 3));
    const others = fc.array(fc.oneof(area, half), { minLength: 3, maxLength: 5 });
    fc.assert(fc.property(area, others, motion, check), seeded(RUNS / 4));
    assert.ok(coveredByMany > 0);
  });
});

describe('shapes', () => {
  it('only touch where they share a sliver under 0.00001 wide', () => {
    const check = (degrees, length, slide) => {
      const overlapsBy = (millionths) => {
        const other = translateShape(rect(slide, 16, length, 16), 0, -millionths);
        const [a, b] = [rect(0, 0, length, 16), other].map((it) => rotateShape(it, degrees));
        return shapesOverlap(a, b);
      };
      assert.deepEqual([-3, 0, 3, 6, 16, 40].map(overlapsBy), [
        false,
        false,
        false,
        false,
        true,
        true,
      ]);
    };
    const degrees = fc.integer({ min: -3600, max: 3600 }).map((it) => it / 10);
    fc.assert(fc.property(degrees, fc.constantFrom(16, 5000), fc.nat(15), check), seeded(RUNS / 4));
  });

  it('only touch along a bent sliver', () => {
    const ell = polygonShape([at(0, 0), at(8, 0), at(8, 4), at(4, 4), at(4, 8), at(0, 8)]);
    const nested = (millionths) => translateShape(rect(4, 4, 4, 4), -millionths, -millionths);
    assert.ok(!shapesOverlap(ell, nested(5)));
    assert.ok(shapesOverlap(ell, nested(ONE)));
    assert.ok(!shapesOverlap(ell, nested(ONE), 1.2 * ONE));
  });

  it('overlap as points only at one place, and never as lines', () => {
    const diagonal = lineShape([at(0, 0), at(2, 2)]);
    assert.ok(shapesOverlap(pointShape(at(1, 1)), rect(1, 1, 0, 0)));
    assert.ok(!shapesOverlap(pointShape(at(1, 1)), pointShape({ x: ONE + 1, y: ONE })));
    assert.ok(!shapesOverlap(diagonal, pointShape(at(1, 1))));
    assert.ok(!shapesOverlap(diagonal, diagonal));
  });

  it('cover a point or line on a seam, but not one that sticks out', () => {
    const walls = [rect(0, 0, 2, 2), rect(2, 0, 2, 2)];
    assert.ok(isCovered(pointShape(at(2, 1)), walls));
    assert.ok(isCovered(lineShape([at(2, 0), at(2, 2), at(4, 2)]), walls));
    assert.ok(!isCovered(lineShape([at(1, 1), at(5, 1)]), walls));
  });

  it('are covered by many strips, unless any one is missing', () => {
    const turned = (shape) => rotateShape(shape, 30);
    const strips = Array.from({ length: 100 }, (_, x) => turned(rect(x, -1, 1, 9)));
    for (const shape of [rect(0, 0, 100, 5), lineShape([at(0, 1), at(100, 1)])].map(turned)) {
      assert.ok(isCovered(shape, strips));
      for (const gap of [0, 7, 50, 99]) assert.ok(!isCovered(shape, strips.toSpliced(gap, 1)));
    }
  });

  it('contain the points of their edges', () => {
    const triangle = polygonShape([at(0, 0), at(3, 0), at(0, 3)]);
    assert.ok(shapeContains(triangle, at(1, 2)));
    assert.ok(!shapeContains(triangle, { x: ONE + 1, y: 2 * ONE }));
  });

  it('keep ellipses and capsules within 0.2% of their larger radius', () => {
    const box = boxOf(0, 0, 2000 * ONE, 600 * ONE);
    for (let turn = 0; turn < 2 * Math.PI; turn += 0.05) {
      const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
      assert.ok(distanceToEdges(ellipseShape(box), 1000 + 1000 * cos, 300 + 300 * sin) < 2);
      const center = cos > 0 ? 1700 : 300;
      assert.ok(distanceToEdges(capsuleShape(box), center + 300 * cos, 300 + 300 * sin) < 0.6);
    }
    assert.deepEqual([ellipseShape(box).box, capsuleShape(box).box], [box, box]);
  });

  it('stay upright boxes through quarter turns only', () => {
    const turned = [90, -180, 630, 45].map((it) => isUprightBox(rotateShape(rect(1, 2, 3, 4), it)));
    assert.deepEqual(turned, [true, true, true, false]);
    assert.ok(!isUprightBox(polygonShape([at(0, 0), at(2, 0), at(0, 2), at(2, 2)])));
  });

  it('have one outline that fills the same area as their rings', () => {
    const rings = [rect(0, 0, 5, 5), rect(1, 1, 1, 1), rect(7, 0, 2, 2)].map((it) => it.paths[0]);
    assert.equal(
      areaWhere([polygonShape(outlineOf(polygonShape(...rings)))], ([it]) => it),
      28,
    );
  });

  it('give the same answers when they have enough edges to be indexed', () => {
    const comb = polygonShape([
      ...Array.from({ length: 400 }, (_, n) => at(n, n % 2 ? 10 : 0)),
      at(399, -1),
      at(0, -1),
    ]);
    const flush = translateShape(rotateShape(comb, 180), 400 * ONE + ONE, 10 * ONE);
    assert.ok(!shapesOverlap(comb, flush));
    assert.ok(shapesOverlap(comb, translateShape(flush, 0, -ONE)));
    assert.ok(shapeContains(comb, at(201, 5)) && !shapeContains(comb, at(200, 5)));
    assert.equal(shapeDistance(comb, pointShape(at(201, 13))), 3 * ONE);
  });
});
