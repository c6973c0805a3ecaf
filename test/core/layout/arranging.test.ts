import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument, type RectsLayout } from '../../../core/document';
import { boxOf, contains, depth, grow, intersection } from '../../../core/geometry/box';
import { ONE } from '../../../core/geometry/exact';
import { extentOf, overlapGroups } from '../../../core/layout';
import { moveBy, neighboursOf, Rearrangement, resizeBy } from '../../../core/layout/arranging';
import { roundStep, snap, unitOf } from '../../../core/layout/arranging';
import { layoutHeader, layoutLine, seeded } from '../../support/random-files';
import { toRectsText, workload } from '../../support/workloads';

const layoutOf = (text: string) => (RectsDocument.parse(text).fields[0] as RectsLayout).layout;
const box = (...numbers: number[]) =>
  boxOf(...(numbers.map((it) => it * ONE) as Parameters<typeof boxOf>));
const offset = (x: number, y: number) => ({ x: x * ONE, y: y * ONE });

const layouts = fc
  .tuple(layoutHeader, fc.array(layoutLine, { minLength: 4, maxLength: 30 }))
  .map(([header, lines]) => [header, ...lines].join('\n'));
const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
const halves = fc.integer({ min: -30, max: 30 }).map((it) => it / 2);
const offsets = fc.tuple(halves, halves).map(([x, y]) => offset(x, y));

const numbersOf = ({ rects }) => [...Array(rects.count).keys()].filter((n) => rects.hasBox(n));

function picked(layout, choices: number[]) {
  const all = numbersOf(layout);
  fc.pre(all.length > 0);
  return new Set(choices.map((it) => all[it % all.length]));
}

/** The slow, obvious way. */
function partnersOf(shown: Rearrangement, n: number) {
  return numbersOf(shown.layout).flatMap((other) => {
    const code = shown.layout.diagnosticBetween(n, other, shown.box(n), shown.box(other));
    return code ? [{ other, code }] : [];
  });
}

describe('a rearrangement', () => {
  it('finds what a double loop over the shifted boxes finds', () => {
    const regions = fc.tuple(halves, halves).map(([x, y]) => box(x, y, 9, 9));
    const check = (text, choices, by, isResize, region) => {
      const layout = layoutOf(text);
      const numbers = picked(layout, choices);
      const shown = isResize
        ? resizeBy(layout, numbers, ['left', 'bottom'], by, 1)
        : new Rearrangement(layout, numbers, moveBy(by.x, by.y));

      const inRegion: number[] = [];
      shown.forEachIn(region, (n) => inRegion.push(n) > 0);
      const expected = numbersOf(layout).filter((n) => depth(shown.box(n), region) >= 0);
      assert.deepEqual(
        inRegion.sort((a, b) => a - b),
        expected,
      );

      for (const n of inRegion) {
        const within = (area) => {
          const found: object[] = [];
          shown.forEachPartner(n, area, (other, code) => found.push({ other, code }) > 0);
          return found.map((it) => JSON.stringify(it)).sort();
        };
        const all = partnersOf(shown, n);
        assert.deepEqual(within(shown.box(n)), all.map((it) => JSON.stringify(it)).sort());
        const inView = all.filter(({ other }) =>
          contains(region, grow(intersection(shown.box(n), shown.box(other)), 3 * ONE)),
        );
        for (const it of inView) assert.ok(within(region).includes(JSON.stringify(it)));
      }
    };
    fc.assert(fc.property(layouts, picks, offsets, fc.boolean(), regions, check), seeded(150));
  });

  it('takes children along at any depth, wherever they are declared', () => {
    const layout = layoutOf(
      'rect c 2 2 1 1 in=b\nrect a 0 0 9 9\nrect b 1 1 5 5 in=a\nrect 0 0 1 1',
    );
    assert.deepEqual([...layout.withDescendants([1])].sort(), [0, 1, 2]);
    assert.deepEqual([...layout.withDescendants([2])].sort(), [0, 2]);
  });

  it('stops resizing when the narrowest has the least size', () => {
    const layout = layoutOf('rect 0 0 10 10\nrect 20 0 4 10');
    const shown = resizeBy(layout, new Set([0, 1]), ['right'], offset(-50, 7), ONE);
    assert.deepEqual([shown.box(0), shown.box(1)], [box(0, 0, 7, 10), box(20, 0, 1, 10)]);
  });
});

describe('the neighbours of a rectangle', () => {
  it('are the nearest straight across from each side', () => {
    const check = (text, choices) => {
      const layout = layoutOf(text);
      const [n] = picked(layout, choices);
      const own = layout.rects.box(n);
      const expected = ['left', 'right', 'top', 'bottom'].flatMap((side) => {
        const across = numbersOf(layout).flatMap((other) => {
          const it = layout.rects.box(other);
          const { left, top, right, bottom } = intersection(own, it);
          const distance = {
            left: own.left - it.right,
            right: it.left - own.right,
            top: own.top - it.bottom,
            bottom: it.top - own.bottom,
          }[side]!;
          const faces = side === 'left' || side === 'right' ? bottom > top : right > left;
          return faces && distance >= 0 ? { side, n: other, distance } : [];
        });
        return across.sort((a, b) => a.distance - b.distance).slice(0, 1);
      });
      const extent = extentOf(layout, []);
      assert.deepEqual(
        neighboursOf(new Rearrangement(layout), n, extent, () => true),
        expected,
      );
    };
    fc.assert(fc.property(layouts, picks, check), seeded(150));
  });
});

describe('snapping', () => {
  const snapX = (wanted: number, magnets = {}, edges: ('left' | 'right')[] = ['left', 'right']) =>
    snap(box(3, 0, 10, 10), 'x', edges, wanted * ONE, {
      neighbours: [{ box: box(41, 0, 6, 10), clearance: 0 }],
      bounds: undefined,
      reach: ONE,
      isRelative: false,
      grid: 5 * ONE,
      step: ONE,
      ...magnets,
    }).distance / ONE;

  it("prefers a neighbour's edge to the grid", () => {
    assert.deepEqual([snapX(27.4), snapX(11.4), snapX(11.4, { grid: undefined })], [28, 12, 11]);
  });

  it('leaves the gap only between edges that face each other', () => {
    const gap = { neighbours: [{ box: box(41, 0, 6, 10), clearance: 2 * ONE }] };
    assert.deepEqual([snapX(26.4, gap), snapX(38.4, gap)], [26, 38]);
  });

  it('does not pull a box onto the grid along an axis that it is not dragged on', () => {
    assert.deepEqual([snapX(0.6), snapX(20, {}, [])], [0, 0]);
  });

  it('gives a formula a round distance, wherever that leaves the box', () => {
    const third = [{ box: box(41.333333, 0, 6, 10), clearance: 0 }];
    assert.equal(snapX(28.4, { isRelative: true, neighbours: third }), 30);
  });

  it('goes by round steps, no finer than the layout is written', () => {
    assert.deepEqual([1, 2, 5, 6, 51].map(roundStep), [1, 5, 5, 10, 100]);
    assert.equal(unitOf(layoutOf('rect 0 0 20 10\nrect broken')), ONE);
    assert.equal(unitOf(layoutOf('rect -0.25 0 2 1')), ONE / 100);
  });
});

describe('groups of overlaps', () => {
  it('are the connected parts of the graph of reported pairs', () => {
    const check = (text) => {
      const layout = layoutOf(text);
      const shown = new Rearrangement(layout);
      const expected: number[][] = [];
      for (const first of numbersOf(layout)) {
        const group = new Set([first]);
        for (const n of group) {
          for (const { other, code } of partnersOf(shown, n))
            if (code === 'overlap') group.add(other);
        }
        const sorted = [...group].sort((a, b) => a - b);
        if (sorted.length > 1 && sorted[0] === first) expected.push(sorted);
      }
      assert.deepEqual([...overlapGroups(layout)], expected);
    };
    fc.assert(fc.property(layouts, check), seeded(150));
  });

  for (const name of ['pile', 'lattice'] as const) {
    it(`takes a ${name} of 20,000 for one group`, () => {
      const groups = [...overlapGroups(layoutOf(toRectsText(workload(name, 20_000))))];
      assert.deepEqual(
        groups.map((group) => group.length),
        [20_000],
      );
    });
  }
});
