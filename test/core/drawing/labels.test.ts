import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument, type RectsLayout } from '../../../core/document';
import { placeLabels, type DrawnRoute } from '../../../core/drawing';
import { boxOf, contains, depth, grow, ONE, type Box } from '../../../core/geometry';
import { seeded } from '../../support/random-files';

const AREA = boxOf(0, 0, 500, 500);

/** One unit of the layout is a pixel. */
function labelsOf(text: string, routes: DrawnRoute[] = []) {
  const { rects } = (RectsDocument.parse(text).fields[0] as RectsLayout).layout;
  const project = ({ left, top, right, bottom }: Box) => ({
    left: left / ONE,
    top: top / ONE,
    right: right / ONE,
    bottom: bottom / ONE,
  });
  const areaOf = ({ box }) => (box.right - box.left) * (box.bottom - box.top);
  const boxes = Array.from({ length: rects.count }, (_, n) => project(rects.box(n)));
  const targets = boxes.map((box, n) => ({ n, box })).sort((a, b) => areaOf(b) - areaOf(a));
  const widthOf = (it: string) => 0.6 * it.length;
  const scene = {
    table: rects,
    targets,
    area: AREA,
    hatched: [],
    reserved: [],
    routes,
    limit: 400,
    project,
    widthOf,
  };
  return { rects, boxes, labels: placeLabels(scene).sort((a, b) => a.n - b.n) };
}

const only = (text: string) => labelsOf(text).labels[0];

describe('the labels of a layout', () => {
  it('shrink, wrap or turn a name that does not fit', () => {
    assert.equal(only('rect meeting-room 0 0 200 40').size, 12);
    assert.equal(only('rect meeting-room 0 0 80 40').size, 10);
    assert.deepEqual(only('rect meeting-room 0 0 64 40').lines, ['meeting-', 'room']);
    assert.ok(only('rect wall 0 0 14 200').isUpright);
  });

  it('stand beside a small rectangle, in place of its number', () => {
    const { lines, leader, box } = only('rect printer 50 50 12 12');
    assert.deepEqual(lines, ['printer']);
    assert.ok(leader && box.bottom < 50);
  });

  it('name only the first of many small copies', () => {
    const { labels } = labelsOf('rect chair 50 50 8 8 repeat=10x4 space=30');
    assert.deepEqual(
      labels.map(({ n, lines }) => [n, lines]),
      [[0, ['chair']]],
    );
  });

  it('stand on the same side of all copies in a row', () => {
    const { labels } = labelsOf('rect bin 50 50 8 8 repeat=4x1 space=50\nrect 100 20 30 25');
    const bins = labels.filter(({ n }) => n < 4);
    assert.deepEqual(
      bins.map(({ box }) => box.top > 58),
      [true, true, true, true],
    );
  });

  it('give only the index after the first copy of a tight row', () => {
    const { labels } = labelsOf('rect bin 50 50 8 8 repeat=3x1 space=22');
    assert.deepEqual(
      labels.flatMap(({ lines }) => lines),
      ['bin[0]', '[1]', '[2]'],
    );
  });

  it("keep off a route's line, except in its mover", () => {
    const text = 'rect cart 0 80 60 40\nrect hall 100 50 200 100\nrect bin 350 112 8 8';
    const path = [boxOf(0, 80, 60, 40), boxOf(420, 80, 60, 40)];
    const isStruck = ({ box }) => box.top < 100 && box.bottom > 100;
    assert.deepEqual(labelsOf(text).labels.map(isStruck), [true, true, true]);
    const { labels } = labelsOf(text, [{ mover: 0, path }]);
    assert.deepEqual(labels.map(isStruck), [true, false, false]);
  });

  it("keep off a child, or else hide the child's lines", () => {
    assert.ok(only('rect room 0 0 200 100\nrect 0 0 200 30 in=room').box.top >= 30);
    assert.ok(only('rect room 0 0 500 500\nrect 0 0 20 20 from=room repeat=25x25').needsBacking);
  });

  it('are whole, apart, in the picture, and never struck through', () => {
    const [place, side] = [fc.nat(300), fc.integer({ min: 4, max: 200 })];
    const name = fc.constantFrom('a', 'sofa', 'conference-table', 'north_wall_of_the_hall');
    const rect = fc.tuple(name, place, place, side, side).map((it) => `rect ${it.join(' ')}`);
    const seen = new Set<string>();
    const check = (lines: string[]) => {
      const { rects, boxes, labels } = labelsOf(lines.join('\n'));
      for (const label of labels) {
        assert.equal(label.lines.join(''), rects.name(label.n));
        assert.ok(contains(grow(AREA, 0.1), label.box));
        assert.ok(labels.every((other) => other === label || depth(label.box, other.box) <= 0));
        const crosses = (box: Box) =>
          depth(box, label.box) > 0 && !contains(grow(box, 0.6), label.box);
        assert.ok(label.needsBacking || !boxes.some(crosses));
        seen.add(label.needsBacking ? 'backed' : label.leader ? 'beside' : 'inside');
      }
    };
    fc.assert(
      fc.property(fc.array(rect, { minLength: 1, maxLength: 25, size: 'max' }), check),
      seeded(60),
    );
    assert.equal(seen.size, 3);
  });
});
