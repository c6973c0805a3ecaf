// The checks that only other tools' files have: true shapes, copies and classes.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { allPartners } from '../../../core/document';
import { boxOf, depth, ONE, hasIouAtLeast } from '../../../core/geometry';
import {
  boxShape,
  ellipseShape,
  isUprightBox,
  lineShape,
  pointShape,
  rotateShape,
  shapeDistance,
  shapeIou,
  shapesOverlap,
} from '../../../core/shapes';
import { Layout } from '../../../core/layout';
import { resolveRules, SceneBuilder } from '../../../core/scene';
import { diagnosticsOf, documentOf, importText } from '../../support/importing';
import { seeded } from '../../support/random-files';
import { seededBetween } from '../../support/workloads';

function randomShapes(seed, count) {
  const between = seededBetween(seed);
  const point = () => ({ x: between(0, 8) * ONE, y: between(0, 8) * ONE });
  const box = () => boxOf(point().x, point().y, between(1, 4) * ONE, between(1, 4) * ONE);
  const makers = [
    () => boxShape(box()),
    () => rotateShape(boxShape(box()), between(1, 89), point()),
    () => ellipseShape(box()),
    () => lineShape([point(), point()]),
    () => pointShape(point()),
    () => pointShape(point()),
  ];
  return Array.from({ length: count }, () => makers[between(0, makers.length - 1)]());
}

function layoutOf(shapes, options) {
  const builder = new SceneBuilder();
  for (const it of shapes) builder.add({ box: it.box, shape: isUprightBox(it) ? undefined : it });
  return new Layout(builder.build(undefined, resolveRules(options)));
}

describe('a layout of true shapes', () => {
  const OPTIONS = [{}, { touching: 'overlap' }, { tolerance: ONE }, { gap: ONE }, { iou: ONE / 4 }];

  function codeOf(a, b, { touching, tolerance = 0, gap = 0, iou }) {
    const above = touching ? -1 : tolerance;
    const areUpright = isUprightBox(a) && isUprightBox(b);
    const overlaps = areUpright
      ? depth(a.box, b.box) > above && (!iou || hasIouAtLeast(a.box, b.box, iou))
      : shapesOverlap(a, b, above) && (!iou || shapeIou(a, b) >= iou / ONE - 1e-9);
    const distance = areUpright ? -depth(a.box, b.box) : shapeDistance(a, b);
    return overlaps ? 'overlap' : gap > 0 && distance < gap ? 'too-close' : undefined;
  }

  it('finds the pairs that testing all against all does, under every option', () => {
    const holds = (seed, options) => {
      const shapes = randomShapes(seed, 16);
      const expected = shapes.map((a, n) =>
        shapes.map((b, other) => (n === other ? undefined : codeOf(a, b, options))),
      );
      const layout = layoutOf(shapes, options);
      const found = shapes.map(() => shapes.map(() => undefined));
      layout.forEachPair({ visit: (a, b, code) => !!(found[a][b] = found[b][a] = code) });
      assert.deepEqual(found, expected);
      for (const [n, row] of expected.entries()) {
        for (const code of layout.pairCodes) {
          const partners = [...row.keys()].filter((other) => row[other] === code);
          assert.deepEqual(layout.partners.all(n, code), partners);
          assert.equal(layout.hasPartner(n, code), partners.length > 0);
        }
      }
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom(...OPTIONS), holds), seeded(25));
  });

  it('answers probes, and measures contacts, by the true shape', () => {
    const square = boxShape(boxOf(0, 0, 10 * ONE, 10 * ONE));
    const layout = layoutOf([ellipseShape(square.box), pointShape({ x: 5 * ONE, y: ONE })], {});
    assert.deepEqual(layout.probe(boxOf(0, 0, ONE, ONE)), { overlaps: [], touches: [] });
    assert.deepEqual(layout.probe(boxOf(4 * ONE, 0, ONE, ONE)), { overlaps: [0], touches: [1] });
    assert.equal(layout.countOverlapped(boxOf(0, 0, ONE, ONE)), 0);
    const { kind, shape, region } = layout.contact(0, 1);
    assert.deepEqual([kind, shape.kind, region], ['overlap', 'point', boxOf(5 * ONE, ONE, 0, 0)]);
    assert.equal(layout.contact(0, 1, undefined, boxOf(ONE, ONE, 0, 0)), undefined);
  });
});

describe('duplicates and classes', () => {
  const coco = (annotations, rules = {}) => {
    const categories = ['cat', 'dog'].map((name, id) => ({ id, name }));
    const text = JSON.stringify({
      images: [{ id: 1, file_name: 'street.jpg', width: 100, height: 100 }],
      categories,
      annotations: annotations.map(([category_id, ...bbox], id) => ({
        id,
        image_id: 1,
        category_id,
        bbox,
      })),
    });
    return importText('c.json', text, {}, rules);
  };
  const messagesOf = async (pending) =>
    (await diagnosticsOf(pending)).map((it) => it.replace(/^\S+ /, ''));
  const allow = (...pairs) => ({
    statements: pairs.map((selectors) => ({ kind: 'allow', selectors })),
  });

  it('are reported on the later label, by class and image', async () => {
    const labels = [
      [0, 0, 0, 10, 10],
      [0, 0, 0, 10, 10],
      [0, 50, 0, 25, 10],
      [0, 50, 0, 24, 10],
      [0, 0, 50, 10, 10],
      [1, 0, 50, 10, 9],
      [7, 80, 80, 5, 5],
    ];
    assert.deepEqual(await messagesOf(coco(labels)), [
      'duplicate: cat (id 1) is an exact copy of cat (id 0) in street.jpg.',
      'duplicate: cat (id 3) duplicates cat (id 2) in street.jpg (IoU 0.96).',
      'class-conflict: dog (id 5) marks the same object as cat (id 4) in street.jpg (IoU 0.9).',
      'unknown-class: class 7 (id 6) in street.jpg has a class that the data set does not declare.',
    ]);
  });

  it('include an exact copy unless an allow has its own id, or it is skipped', async () => {
    const twice = [
      [0, 0, 0, 10, 10],
      [0, 0, 0, 10, 10],
    ];
    const count = async (rules) => (await messagesOf(coco(twice, rules))).length;
    assert.equal(await count(allow([null, null], ['cat', 'cat'])), 1);
    assert.equal(await count({ tolerance: 50 * ONE }), 1);
    assert.equal(await count(allow(['id 0', 'dog'])), 1);
    assert.equal(await count(allow(['id 0', 'cat'])), 0);
    assert.equal(await count(allow([null, 'id 1'])), 0);
    assert.equal(await count({ statements: [{ kind: 'skip', selectors: ['cat'] }] }), 0);
  });

  it('are those that comparing all against all finds', async () => {
    const holds = async (seed, iou) => {
      const between = seededBetween(seed);
      const labels = Array.from({ length: 50 }, () => [
        between(0, 1),
        between(0, 2),
        between(0, 1),
        between(8, 9),
        9,
      ]);
      const boxes = labels.map(([, ...numbers]) => boxOf(...numbers.map((it) => it * ONE)));
      const expected = labels.flatMap((label, n) => {
        const where = (test) => [...labels.keys()].filter((it) => it !== n && test(it));
        const isCopy = (other) => labels[other].join() === label.join();
        const matches = (isSame) => (other) =>
          other < n &&
          (labels[other][0] === label[0]) === isSame &&
          hasIouAtLeast(boxes[n], boxes[other], iou);
        const original = where((other) => other < n && isCopy(other)).slice(0, 1);
        return [
          ['duplicate', original.length > 0 || !iou ? original : where(matches(true))],
          ['class-conflict', iou ? where(matches(false)) : []],
          ['overlap', iou ? [] : where((other) => !isCopy(other))],
        ].flatMap(([code, partners]) => (partners.length > 0 ? [[n, code, partners]] : []));
      });
      const document = await documentOf(coco(labels, iou ? { iou } : { tolerance: 0 }));
      const found = [...document.diagnostics()].map((it) => {
        const partners = allPartners(document, it);
        assert.deepEqual(it.subject.partners, partners.slice(0, 5));
        return [it.subject.rect, it.code, partners];
      });
      assert.deepEqual(found, expected);
    };
    const iou = fc.constantFrom(undefined, 0.8 * ONE, 0.6 * ONE);
    await fc.assert(fc.asyncProperty(fc.nat(), iou, holds), seeded(9));
  });
});
