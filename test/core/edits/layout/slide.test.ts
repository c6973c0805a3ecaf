import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument, type RectsLayout } from '../../../../core/document';
import { Move } from '../../../../core/edits/layout';
import { depth, intersection } from '../../../../core/geometry/box';
import { ONE } from '../../../../core/geometry/exact';
import type { Layout } from '../../../../core/layout';
import { NO_OFFSET, unitOf } from '../../../../core/layout/arranging';
import { documentOf, importText } from '../../../support/importing';
import { computedText, layoutLine, seeded } from '../../../support/random-files';

const offset = (x: number, y: number) => ({ x: x * ONE, y: y * ONE });

function moveIn(text: string, chosen: (layout: Layout) => number[] = () => [0]) {
  const document = RectsDocument.parse(text);
  const field = document.fields[0] as RectsLayout;
  const { layout } = field;
  return { layout, move: new Move(document, field, chosen(layout), unitOf(layout)) };
}

/** Slides the first rectangle along a path, and gives how far it got. */
function slide(text: string, ...path: [number, number][]) {
  const { move } = moveIn(text);
  const { x, y } = path.reduce((at, to) => move.slide(at, offset(...to)), NO_OFFSET);
  return [x / ONE, y / ONE];
}

const SOFA_AND_WALL = 'rect sofa 0 0 10 10\nrect wall 30 -1000 1 2000';

describe('slide mode', () => {
  it('stops flush at a thin wall, however far the pointer jumps, and glides along it', () => {
    assert.deepEqual(slide(SOFA_AND_WALL, [1e8, 0]), [20, 0]);
    assert.deepEqual(slide(SOFA_AND_WALL, [500, 77]), [20, 77]);
  });

  it('keeps the distance that the field or a gap line asks for', () => {
    assert.deepEqual(slide(`field gap=2.5\n${SOFA_AND_WALL}`, [99, 0]), [17.5, 0]);
    assert.deepEqual(slide(`field touching=overlap\n${SOFA_AND_WALL}`, [99, 0]), [19, 0]);
    assert.deepEqual(slide(`field tolerance=3\n${SOFA_AND_WALL}`, [99, 0]), [23, 0]);
    assert.deepEqual(slide(`field gap=1\n${SOFA_AND_WALL}\ngap sofa wall 4`, [99, 0]), [16, 0]);
    assert.deepEqual(slide('field 60x60 margin=3\nrect 5 5 10 10', [99, -99]), [42, -2]);
  });

  it('gets through a door just as wide, and not through a narrower one', () => {
    const door = (width) => `rect sofa 0 0 10 10\nrect 30 -99 1 119\nrect 30 ${20 + width} 1 99`;
    assert.deepEqual(slide(door(10), [50, 0], [50, 20]), [50, 20]);
    assert.deepEqual(slide(door(9.999999), [50, 0], [50, 20]), [20, 20]);
  });

  it('passes what it may overlap, or could never share enough with', () => {
    assert.deepEqual(slide(`field 60 60\n${SOFA_AND_WALL}\nallow sofa wall`, [99, -5]), [50, 0]);
    assert.deepEqual(slide(`field iou=0.5\n${SOFA_AND_WALL}\nrect 50 1 10 10`, [99, 0]), [40, 0]);
  });

  it('stops at solid tiles, and passes between them', async () => {
    const map = `<map orientation="orthogonal" width="4" height="3" tilewidth="10" tileheight="10">
      <tileset firstgid="1" name="set" tilewidth="10" tileheight="10" tilecount="1" columns="1"/>
      <layer name="Walls" width="4" height="3"><data encoding="csv">0,0,1,0,0,0,0,0,0,0,1,0</data></layer>
      <objectgroup name="things"><object id="1" name="hero" x="0" y="0" width="10" height="10"/></objectgroup>
    </map>`;
    const statements = [{ kind: 'collide', selectors: ['hero', 'Walls'] }];
    const document = await documentOf(importText('cave.tmx', map, {}, { statements }));
    const move = new Move(document, document.fields[0], [0], ONE);
    assert.deepEqual(move.slide(NO_OFFSET, offset(30, 0)), offset(10, 0));
    assert.deepEqual(move.slide(offset(0, 10), offset(30, 10)), offset(30, 10));
  });

  it('keeps a child in its parent', () => {
    assert.deepEqual(slide('rect 2 2 5 5 in=room\nrect room 0 0 20 20', [99, -99]), [13, -2]);
  });

  it('lets what is in trouble glide along or away, and no further in', () => {
    const inWall = SOFA_AND_WALL.replace('0 0', '21 0');
    assert.deepEqual(
      [slide(inWall, [50, 7]), slide(inWall, [-5, 0])],
      [
        [0, 7],
        [-5, 0],
      ],
    );
    const atDoor = 'field gap=2\nrect sofa 19 0 10 10\nrect 30 -99 1 98\nrect 30 11 1 99';
    assert.deepEqual(slide(atDoor, [50, 0]), [0, 0]);
    const stickingOut = 'field 20x20\nrect 15 0 10 10';
    assert.deepEqual(
      [slide(stickingOut, [9, 4]), slide(stickingOut, [-3, 0], [9, 0])],
      [
        [0, 4],
        [-3, 0],
      ],
    );
  });

  it('stops when what follows by a formula meets something', () => {
    const withWall = (follower) => `${SOFA_AND_WALL}\nrect ${follower}`;
    assert.deepEqual(slide(withWall('(sofa.right + 2) 0 5 5'), [99, 0]), [13, 0]);
    assert.deepEqual(slide(withWall('0 50 (sofa.right * 2) 5'), [99, 7]), [5, 7]);
  });

  it('stops at what follows it along the other axis', () => {
    const sofa = 'rect sofa 10 20 20 18';
    assert.deepEqual(slide(`${sofa}\nrect tv 50 (sofa.top) 4 18`, [99, 5]), [20, 5]);
    const door = (width) =>
      `${sofa}\nrect 50 (sofa.top - 50) 2 50\nrect 50 (sofa.top + ${width}) 2 50`;
    assert.deepEqual(
      [slide(door(16), [99, 0]), slide(door(18), [99, 0])],
      [
        [20, 0],
        [99, 0],
      ],
    );
  });

  it('lets nothing that follows it jump a wall, or another follower', () => {
    const [sofa, fast] = ['rect sofa 0 0 10 10', 'rect (sofa.left * 3) 50 2 2'];
    assert.deepEqual(slide(`${sofa}\n${fast}\nrect 32 40 1 20`, [99, 0]), [10, 0]);
    assert.deepEqual(slide(`${sofa}\n${fast}\nrect (42 - sofa.left) 50 2 2`, [99, 0]), [10, 0]);
  });

  const header = fc.constantFrom(
    ...[
      '',
      ' 14x14',
      ' 20x20 margin=1.5',
      ' gap=2',
      ' tolerance=1',
      ' touching=overlap',
      ' iou=0.2',
    ],
  );
  const gapLine = fc.constantFrom('gap a * 1.5', 'gap t b 3', 'gap * c 0', '');
  const typedText = fc
    .tuple(header, fc.array(layoutLine, { minLength: 4, maxLength: 14 }), gapLine)
    .map(([options, lines, gap]) => [`field${options}`, ...lines, gap].join('\n'));
  const halves = fc.integer({ min: -30, max: 30 }).map((it) => it / 2);
  const paths = fc.array(fc.tuple(halves, halves), { minLength: 1, maxLength: 3 });
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 2 });
  const boxed = ({ rects }: Layout) =>
    [...Array(rects.count).keys()].filter((n) => rects.hasBox(n));
  const picked = (choices: number[]) => (layout: Layout) => {
    const all = boxed(layout);
    fc.pre(all.length > 0 && all.length < 40);
    return choices.map((it) => all[it % all.length]);
  };

  /** How bad each diagnostic is, by a double loop. */
  function troubleIn(layout: Layout) {
    const trouble = new Map<string, number[]>();
    for (const n of boxed(layout)) {
      const box = layout.rects.box(n);
      const parent = layout.confiningParent(n);
      const home = parent === undefined ? undefined : layout.rects.box(parent);
      [layout.confiningBounds(n), home].forEach((limit, which) => {
        for (const [edge, sign] of Object.entries({ left: -1, top: -1, right: 1, bottom: 1 })) {
          const past = limit ? sign * (box[edge] - limit[edge]) : 0;
          if (past > 0) trouble.set(`${n} past limit ${which} at its ${edge}`, [past]);
        }
      });
      for (const other of boxed(layout).filter((it) => layout.diagnosticBetween(n, it))) {
        const { left, top, right, bottom } = intersection(box, layout.rects.box(other));
        const area = Math.max(right - left, 0) * Math.max(bottom - top, 0);
        trouble.set(`${n} and ${other}`, [depth(box, layout.rects.box(other)), area]);
      }
    }
    return trouble;
  }

  for (const [kind, texts, runs] of [
    ['typed', typedText, 120],
    ['computed', computedText, 80],
  ] as const) {
    it(`never makes a diagnostic or deepens one, in ${kind} layouts`, () => {
      let [stopped, troubled] = [0, 0];
      const check = (text: string, choices, path) => {
        fc.pre(RectsDocument.parse(text).fields[0]?.kind === 'layout');
        const { layout, move } = moveIn(text, picked(choices));
        let [at, before] = [NO_OFFSET, troubleIn(layout)];
        for (const [x, y] of path) {
          at = move.slide(at, offset(x, y));
          const plan = move.plan(at);
          assert.ok('field' in plan);
          const after = troubleIn(plan.field.layout);
          for (const [what, measures] of after) {
            assert.ok(
              measures.every((it, i) => it <= (before.get(what)?.[i] ?? -Infinity)),
              what,
            );
          }
          stopped += Number(at.x !== x * ONE);
          troubled += Number(before.size > 0 && at.x !== 0);
          before = after;
        }
      };
      fc.assert(fc.property(texts, picks, paths, check), seeded(runs));
      assert.ok(stopped > 10 && troubled > 10);
    });
  }

  it('ends one jump along an axis where many small steps end', () => {
    const check = (text, choices, steps, sign) => {
      const { move } = moveIn(text, picked(choices));
      let at = NO_OFFSET;
      for (let step = 1; step <= steps; step++) at = move.slide(at, offset(sign * step, 0));
      assert.deepEqual(move.slide(NO_OFFSET, offset(sign * steps, 0)), at);
    };
    const steps = fc.integer({ min: 1, max: 20 });
    fc.assert(fc.property(typedText, picks, steps, fc.constantFrom(1, -1), check), seeded(80));
  });
});
