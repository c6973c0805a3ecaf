import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument, type PlacedLayout } from '../../../core/document/document';
import { boxOf, contains, depth, grow, intersection } from '../../../core/geometry/box';
import { ONE } from '../../../core/geometry/exact';
import {
  moveBy,
  Rearrangement,
  withDescendants,
} from '../../../core/layout/arranging/rearrangement';
import { resizeBy } from '../../../core/layout/arranging/resize';
import { Slider } from '../../../core/layout/arranging/slide';
import { snap } from '../../../core/layout/arranging/snap';
import { roundStep, unitOf } from '../../../core/layout/arranging/steps';
import { overlapGroups } from '../../../core/layout/overlap-groups';
import { layoutHeader, layoutLine, seeded } from '../../support/random-files';
import { toRectsText, workload } from '../../support/workloads';

const layoutOf = (text: string) => (RectsDocument.parse(text).fields[0] as PlacedLayout).layout;
const box = (...numbers: number[]) =>
  boxOf(...(numbers.map((it) => it * ONE) as Parameters<typeof boxOf>));
const offset = (x: number, y: number) => ({ x: x * ONE, y: y * ONE });
const ORIGIN = offset(0, 0);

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
    const code = shown.layout.findingBetween(n, other, shown.box(n), shown.box(other));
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
    fc.assert(fc.property(layouts, picks, offsets, fc.boolean(), regions, check), seeded(500));
  });

  it('takes children along at any depth, wherever they are declared', () => {
    const layout = layoutOf(
      'rect c 2 2 1 1 in=b\nrect a 0 0 9 9\nrect b 1 1 5 5 in=a\nrect 0 0 1 1',
    );
    assert.deepEqual([...withDescendants(layout, [1])].sort(), [0, 1, 2]);
    assert.deepEqual([...withDescendants(layout, [2])].sort(), [0, 2]);
  });

  it('stops resizing when the narrowest has the least size', () => {
    const layout = layoutOf('rect 0 0 10 10\nrect 20 0 4 10');
    const shown = resizeBy(layout, new Set([0, 1]), ['right'], offset(-50, 7), ONE);
    assert.deepEqual([shown.box(0), shown.box(1)], [box(0, 0, 7, 10), box(20, 0, 1, 10)]);
  });
});

describe('slide mode', () => {
  const slide = (text: string, ...path: [number, number][]) => {
    const layout = layoutOf(text);
    const slider = new Slider(layout, withDescendants(layout, [0]), unitOf(layout));
    const { x, y } = path.reduce((at, to) => slider.slide(at, offset(...to)), ORIGIN);
    return [x / ONE, y / ONE];
  };
  const SOFA_AND_WALL = 'rect sofa 0 0 10 10\nrect wall 30 -1000 1 2000';

  it('stops flush at a thin wall, however far the pointer jumps, and glides along it', () => {
    assert.deepEqual(slide(SOFA_AND_WALL, [1e8, 0]), [20, 0]);
    assert.deepEqual(slide(SOFA_AND_WALL, [500, 77]), [20, 77]);
  });

  it('keeps the distance that the field asks for', () => {
    assert.deepEqual(slide(`field gap=2.5\n${SOFA_AND_WALL}`, [99, 0]), [17.5, 0]);
    assert.deepEqual(slide(`field touching=overlap\n${SOFA_AND_WALL}`, [99, 0]), [19, 0]);
    assert.deepEqual(slide(`field tolerance=3\n${SOFA_AND_WALL}`, [99, 0]), [20, 0]);
  });

  it('gets through a door just as wide, and not through a narrower one', () => {
    const door = (width) => `rect sofa 0 0 10 10\nrect 30 -99 1 119\nrect 30 ${20 + width} 1 99`;
    assert.deepEqual(slide(door(10), [50, 0], [50, 20]), [50, 20]);
    assert.deepEqual(slide(door(9.999999), [50, 0], [50, 20]), [20, 20]);
  });

  it('passes what it may overlap, and stops at the bounds', () => {
    assert.deepEqual(slide(`field 60 60\n${SOFA_AND_WALL}\nallow sofa wall`, [99, -5]), [50, 0]);
  });

  it('never makes a new overlap, nor comes too close to what was far enough', () => {
    const check = (text, choices, path) => {
      const layout = layoutOf(text.replace(/ ignore=overlap/g, ''));
      const moved = withDescendants(layout, picked(layout, choices));
      const slider = new Slider(layout, moved, unitOf(layout));
      const shownAt = ({ x, y }) => new Rearrangement(layout, moved, moveBy(x, y));
      let at = ORIGIN;
      for (const to of path) {
        const next = slider.slide(at, to);
        for (const n of moved) {
          const before = partnersOf(shownAt(at), n);
          for (const { other, code } of partnersOf(shownAt(next), n)) {
            const was = before.find((it) => it.other === other)?.code;
            assert.ok(was === 'overlap' || was === code, `${code} of ${n} and ${other}`);
          }
        }
        at = next;
      }
    };
    fc.assert(fc.property(layouts, picks, fc.array(offsets, { maxLength: 4 }), check), seeded(600));
  });

  it('ends one jump along an axis where many small steps end', () => {
    const check = (text, choices, steps, sign) => {
      const layout = layoutOf(text);
      const moved = picked(layout, choices.slice(0, 1));
      const [n] = moved;
      fc.pre(!/ignore=/.test(text) && layout.marks[n] === 0);
      const slider = new Slider(layout, moved, unitOf(layout));
      let at = ORIGIN;
      for (let step = 1; step <= steps; step++) at = slider.slide(at, offset(sign * step, 0));
      assert.deepEqual(slider.slide(ORIGIN, offset(sign * steps, 0)), at);
    };
    const steps = fc.integer({ min: 1, max: 20 });
    fc.assert(fc.property(layouts, picks, steps, fc.constantFrom(1, -1), check), seeded(300));
  });
});

describe('snapping', () => {
  const snapX = (wanted: number, magnets = {}, edges: ('left' | 'right')[] = ['left', 'right']) =>
    snap(box(3, 0, 10, 10), 'x', edges, wanted * ONE, {
      neighbours: [box(41, 0, 6, 10)],
      bounds: undefined,
      reach: ONE,
      clearance: 0,
      grid: 5 * ONE,
      step: ONE,
      ...magnets,
    }).distance / ONE;

  it("prefers a neighbour's edge to the grid", () => {
    assert.deepEqual([snapX(27.4), snapX(11.4), snapX(11.4, { grid: undefined })], [28, 12, 11]);
  });

  it('leaves the gap only between edges that face each other', () => {
    const gap = { clearance: 2 * ONE };
    assert.deepEqual([snapX(26.4, gap), snapX(38.4, gap)], [26, 38]);
  });

  it('does not pull a box onto the grid along an axis that it is not dragged on', () => {
    assert.deepEqual([snapX(0.6), snapX(20, {}, [])], [0, 0]);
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
    fc.assert(fc.property(layouts, check), seeded(500));
  });

  for (const name of ['pile', 'lattice'] as const) {
    it(`takes a ${name} of 100,000 for one group`, () => {
      const groups = [...overlapGroups(layoutOf(toRectsText(workload(name, 100_000))))];
      assert.deepEqual(
        groups.map((group) => group.length),
        [100_000],
      );
    });
  }
});
