import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { depth, ONE, union } from '../../../core/geometry';
import { Slider } from '../../../core/layout/arranging';
import { findRoutes, RouteBudget } from '../../../core/routes';
import { seededBetween } from '../../support/workloads';
import { boxAt, canTurn, centreOf, isFree, isInContact, lengthsOnLattice, sizeOf } from './lattice';

const layoutOf = (text) => RectsDocument.parse(text).fields[0].layout;

/** The first rectangle is the mover, and the second is the target. */
function routeIn(text, options = {}) {
  const result = findRoutes(layoutOf(text), {
    mover: 0,
    targets: [1],
    arrival: 'into',
    ...options,
  });
  return result.outcome === 'searched' ? result.targets[0] : result;
}

/** The mover is 3 by 4 or 4 by 3 when it turns, at twice that size, so its diagonal is whole. */
function randomCase(seed) {
  const between = seededBetween(seed);
  const pick = (...choices) => choices[between(0, choices.length - 1)];
  const turn = between(0, 3) === 0;
  const [width, height] = turn ? pick([6, 8], [8, 6]) : [pick(2, 4, 6), pick(2, 4, 6)];
  const wall = () => {
    const [long, thin] = [between(2, 22), between(1, 3)];
    const size = pick(`${long} ${thin}`, `${thin} ${long}`);
    const traits = pick('', '', '', '', '', 'tag=soft', 'tag=hot', turn ? '' : 'ignore=overlap');
    return `rect ${between(0, 26)} ${between(0, 26)} ${size} ${traits}`;
  };
  const target = () => `rect ${between(8, 22)} ${between(8, 22)} ${between(3, 9)} ${between(3, 9)}`;
  const size = pick('30x30', '30x30', '30x30 margin=1', '30x30', '30x30', '');
  const text = [
    `field ${size} ${pick('', '', 'gap=1', 'tolerance=1')}`,
    `rect mover ${between(1, 4)} ${between(1, 18)} ${width} ${height}`,
    target(),
    `${target()} ${pick('', 'tag=soft')}`,
    ...Array.from({ length: between(2, turn ? 4 : 8) }, wall),
    'rect 0 0 1 1 tag=soft tag=hot',
    'allow mover soft',
    pick('', 'gap mover hot 2'),
    `layer above\n${wall()}`,
  ].join('\n');
  const query = { mover: 0, targets: [1, 2], arrival: pick('to', 'into'), turn };
  return { text, query, layout: layoutOf(text) };
}

/** Under a gap, a mover that overlaps a rectangle with `ignore=overlap` cannot leave it. */
function isTethered(layout) {
  const holds = (n) =>
    layout.reportsPair(0, n, 'too-close') && depth(layout.rects.box(0), layout.rects.box(n)) > 0;
  return [...Array(layout.rects.count).keys()].some(holds);
}

function assertReplays({ text, layout, query }, { target, path, length }) {
  const boxes = path();
  assert.deepEqual(boxes[0], layout.rects.box(query.mover));
  const ignored = new Set([query.mover, ...(query.arrival === 'into' ? query.targets : [])]);
  const slider = new Slider(layout, new Set([query.mover]), ignored, ONE);
  const offsetOf = ({ left, top }) => ({ x: left - boxes[0].left, y: top - boxes[0].top });
  let travelled = 0;
  boxes.slice(1).forEach((to, at) => {
    const from = boxes[at];
    const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
    const distance = Math.abs(toX - x) + Math.abs(toY - y);
    travelled += distance;
    if (distance === 0) return assert.ok(canTurn(layout, query, from));
    assert.ok(x === toX || y === toY);
    assert.deepEqual(sizeOf(from), sizeOf(to));
    assert.ok(isFree(layout, query, union(from, to)));
    // Slide mode cannot turn a rectangle, and stops one that is tethered sooner than it must.
    if (isTethered(layout) || sizeOf(to)[0] !== sizeOf(boxes[0])[0]) return;
    assert.deepEqual(slider.slide(offsetOf(from), offsetOf(to)), offsetOf(to), text);
  });
  assert.equal(travelled, length);
  assert.ok(isInContact(layout, query, boxes.at(-1), target));
}

describe('findRoutes', () => {
  const cases = Array.from({ length: 120 }, (_, seed) => randomCase(seed + 1));

  it('agrees with a search of every position, and returns routes that can be slid @long', () => {
    const outcomes = { collides: 0, reached: 0, blocked: 0, 'too-large': 0 };
    for (const { text, query, layout } of cases) {
      const start = layout.rects.box(0);
      const result = findRoutes(layout, query);
      assert.equal(result.outcome === 'collides', !isFree(layout, query, start), text);
      if (result.outcome === 'collides') outcomes.collides++;
      if (result.outcome !== 'searched') continue;
      const lengths = lengthsOnLattice(layout, query, start);
      for (const found of result.targets) {
        outcomes[found.outcome]++;
        assert.equal(found.length, lengths.get(found.target), `${JSON.stringify(query)}\n${text}`);
        if (found.outcome === 'reached') assertReplays({ text, layout, query }, found);
      }
    }
    for (const count of Object.values(outcomes)) assert.ok(count > 10, JSON.stringify(outcomes));
  });

  it('lets a mover through that is smaller by the missing width, and none that is larger', () => {
    let bottlenecks = 0;
    for (const { text, query, layout } of cases) {
      const start = layout.rects.box(0);
      // A rectangle that the mover may overlap but not leave has no opening to name.
      if (isTethered(layout)) continue;
      const { targets = [] } = findRoutes(layout, query);
      for (const [at, found] of targets.entries()) {
        const bottleneck = found.bottleneck?.();
        if (!bottleneck) continue;
        const shrunk = (by) => sizeOf(start).map((side) => Math.max(side - by, 1));
        const passes = (by) => {
          const [width, height] = shrunk(by);
          const result = findRoutes(layout, { ...query, size: { width, height } });
          return result.targets[at].outcome === 'reached';
        };
        const where = `${JSON.stringify([query, at, bottleneck])}\n${text}`;
        if (bottleneck === 'sealed') {
          assert.ok(!passes(Infinity), where);
          continue;
        }
        bottlenecks++;
        const { missing, opening } = bottleneck;
        assert.deepEqual([passes(missing), passes(missing - 1)], [true, false], where);
        if (!query.turn && missing % (2 * ONE) === 0 && Math.min(...shrunk(missing)) > 1) {
          const smaller = boxAt(...centreOf(start), ...shrunk(missing));
          assert.ok(lengthsOnLattice(layout, query, smaller).has(found.target), where);
        }
        // Under a tolerance, a small enough mover passes through a thin wall.
        if (!opening && text.includes('tolerance')) continue;
        assert.ok(opening, where);
        if (!opening.isTurn)
          assert.ok(Math.abs(opening.needed - opening.width - missing) <= 1, where);
      }
    }
    assert.ok(bottlenecks > 10);
  });

  const flat = (door) => `field 100x60
    rect sofa 10 40 30 18
    rect study 60 0 40 60
    rect above 50 0 2 20
    rect below 50 ${20 + door} 2 ${40 - door}`;

  it('passes a door of exactly its width, with two bends at most', () => {
    const { length, path } = routeIn(flat(18));
    assert.equal(length, 70 * ONE);
    const corners = path().map(({ left, top }) => [left / ONE, top / ONE]);
    assert.deepEqual(corners, [
      [10, 40],
      [10, 20],
      [60, 20],
    ]);
  });

  it('is blocked by a door that is one millionth too narrow', () => {
    assert.equal(routeIn(flat(17.999999)).bottleneck().missing, 1);
  });

  it('names both sides of the bottleneck, and its width', () => {
    assert.deepEqual(routeIn(flat(16)).bottleneck(), {
      missing: 2 * ONE,
      opening: {
        between: [
          { kind: 'rect', n: 2 },
          { kind: 'rect', n: 3 },
        ],
        axis: 'y',
        box: { left: 50 * ONE, top: 20 * ONE, right: 52 * ONE, bottom: 36 * ONE },
        width: 16 * ONE,
        needed: 18 * ONE,
        isTurn: false,
      },
    });
  });

  it('names the opening that it cannot go around, and not one that is as narrow', () => {
    const text = `field 100x60
      rect sofa 0 0 10 10
      rect study 80 0 20 60
      rect 20 8 2 30
      rect 60 0 2 20
      rect 60 28 2 32`;
    const { between } = routeIn(text).bottleneck().opening;
    assert.deepEqual([between[0].n, between[1].n], [3, 4]);
  });

  it('says when the target is sealed off, and covers all that can be reached', () => {
    const query = { mover: 0, targets: [1], arrival: 'into' };
    const { targets, reachable } = findRoutes(layoutOf(flat(0)), query);
    assert.equal(targets[0].bottleneck(), 'sealed');
    const all = { left: 0, top: 0, right: 50 * ONE, bottom: 60 * ONE };
    assert.deepEqual(reachable().reduce(union), all);
  });

  it('goes around everything in a field with no bounds', () => {
    const { length } = routeIn('rect 0 0 2 2\nrect 10 0 2 2\nrect 5 -100 1 200');
    assert.equal(length, 210 * ONE);
  });

  it('has no length for a mover that starts on its target', () => {
    const { length, path } = routeIn('rect 1 1 2 2\nrect 0 0 5 5');
    assert.deepEqual([length, path().length], [0, 1]);
  });

  it('does not count a corner as facing the target', () => {
    const text = 'field 4x4\nrect 0 0 2 2\nrect 2 2 2 2\nrect 2 0 2 2\nrect 0 2 2 2';
    assert.equal(routeIn(text, { arrival: 'to' }).outcome, 'blocked');
  });

  it('stays a millionth away where touching is an overlap', () => {
    const text = 'field touching=overlap\nrect 0 0 2 2\nrect 10 0 2 2';
    const last = routeIn(text, { arrival: 'to' }).path().at(-1);
    assert.equal(depth(last, layoutOf(text).rects.box(1)), -1);
  });

  it('stays inside its parent, and ignores its own children', () => {
    const text = (left) => `rect cart 0 0 2 2 in=room\nrect ${left} 0 2 2
      rect room 0 0 10 2\nrect 0 0 1 1 in=cart`;
    assert.equal(routeIn(text(8)).length, 8 * ONE);
    const { between } = routeIn(text(9)).bottleneck().opening;
    assert.deepEqual([between[0].kind, between[1].kind], ['target', 'parent']);
  });

  it('needs a square as wide as its diagonal to turn', () => {
    const text = (width) => `field ${width}x20\nrect 0 0 4 3\nrect 0 10 3 4`;
    assert.equal(routeIn(text(5), { turn: true }).outcome, 'reached');
    const { opening } = routeIn(text(4.5), { turn: true }).bottleneck();
    assert.deepEqual([opening.isTurn, opening.width, opening.needed], [true, 4.5 * ONE, 5 * ONE]);
  });

  it('stops at its limit', () => {
    const query = { mover: 0, targets: [1], arrival: 'into' };
    assert.deepEqual(findRoutes(layoutOf(flat(18)), query, new RouteBudget(100)), {
      outcome: 'limit',
    });
  });
});
