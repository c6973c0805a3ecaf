import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { hasSlowRoutes, RectsDocument, routeReports } from '../../../core/document';
import { formatText } from '../../../core/syntax';
import { check, codesOf, diagnosticsOf } from '../../support/check';
import { fuzzRuns } from '../../support/fuzz';
import { seededBetween } from '../../support/workloads';

const flat = (door, route = 'route sofa into study', header = '') => `field flat 100x60 ${header}
  rect wall-above 50 0 2 20
  rect wall-below 50 ${20 + door} 2 ${40 - door}
  rect study 60 0 40 60
  rect sofa 10 40 30 18
  ${route}`;
const reportsOf = (text) => routeReports(RectsDocument.parse(text));
const resultOf = (text) => reportsOf(text).map(({ hint, message }) => `${hint}: ${message}`)[0];

describe('a route line', () => {
  it('passes with its length', () => {
    assert.deepEqual(diagnosticsOf(flat(18)), []);
    assert.equal(resultOf(flat(18)), 'length 70: The shortest route from sofa to study is 70.');
  });

  it('names the bottleneck on its own line, and links to both sides', () => {
    check(`${flat(16, '')}
      route sofa into study within=120
    //^^^^^^^^^^^^^^^^^^^^^ test-failed: sofa cannot reach study: the widest way is 16, between wall-above and wall-below, and it needs 18.`);
    const [{ related }] = diagnosticsOf(`// A comment\n${flat(16)}`);
    assert.deepEqual(
      related.map(({ line }) => line),
      [2, 3],
    );
  });

  const failures = {
    [flat(16, undefined, 'unit=cm')]:
      '2 cm too narrow: sofa cannot reach study: the widest way is 16 cm, between wall-above and wall-below, and it needs 18 cm.',
    [flat(0)]: 'sealed off: sofa cannot reach study: it is sealed off.',
    [flat(18, 'let most = 60\nroute sofa into study within=(most + 9)')]:
      '1 too long: sofa reaches study, but the shortest route is 70, and not within 69.',
    [flat(18, 'route sofa into study expect=blocked')]:
      'not blocked: sofa should be blocked, but reaches study by a route of 70.',
    [flat(18, 'route sofa into wall-above')]: 'does not fit: sofa does not fit into wall-above.',
    [flat(18, 'route sofa into study size=60x10')]:
      "starts in a collision: sofa cannot start: it collides with the field's edge.",
    [flat(16, 'rect 90 0 1 1 tag=t in=study\nrect 95 0 1 1 tag=t\nroute sofa to t')]:
      '2 too narrow: sofa cannot reach #4: the widest way is 16, between wall-above and wall-below, and it needs 18. 1 more route of this line fails.',
    [flat(18, 'route sofa to sofa')]:
      'not tested: The route has no target: sofa matches no rectangle other than the mover.',
    [flat(18, 'layer empty\nroute empty to sofa')]:
      'not tested: The route has no mover: empty matches no rectangle.',
  };
  for (const [text, result] of Object.entries(failures)) {
    it(`fails: ${result.split(':')[0]}`, () => {
      const allowed = text.includes('tag=t') ? `${text}\nallow study *` : text;
      assert.equal(resultOf(allowed), result);
      assert.equal(codesOf(allowed).filter((it) => it.endsWith('test-failed')).length, 1);
    });
  }

  it('gives a use to an allow for its mover', () => {
    assert.deepEqual(codesOf(flat(0, 'allow sofa wall-below\nroute sofa into study')), []);
    assert.deepEqual(codesOf(flat(0, 'allow sofa wall-below')), ['6 unused-allow']);
  });

  it('is an error under iou=', () => {
    assert.match(diagnosticsOf(flat(18, undefined, 'iou=0.5'))[0].message, /under iou=/);
  });

  it('passes where it should be blocked, where it starts on its target, and with no bounds', () => {
    assert.match(resultOf(flat(16, 'route sofa into study expect=blocked')), /^blocked, as exp/);
    assert.match(resultOf('rect a 1 1 1 1\nrect b 0 0 5 5\nroute a into b'), /^length 0:/);
    assert.match(resultOf(flat(0).replace('100x60', '')), /^length 88:/);
  });

  it('tests each mover against each other target', () => {
    const text = 'rect a 0 0 1 1 repeat=20x1 space=3\nroute a to a';
    assert.match(resultOf(text), /^380 routes, up to 76: All 380 routes pass/);
  });

  it('gets one error for one mistake', () => {
    assert.deepEqual(codesOf(flat(18, 'route sofa into stdy')), ['6 unknown-name']);
    assert.deepEqual(codesOf(flat(18, 'route sofa to study within=(x)')), ['6 unknown-name']);
    assert.deepEqual(codesOf(flat(18, 'route sofa to study within=1 expect=blocked')), [
      '6 syntax',
    ]);
    const sealed = flat(0, 'route sofa into study expect=blocked');
    assert.deepEqual(codesOf(sealed.replace('50 0 2 20', '50 0 2')), ['2 syntax']);
    assert.deepEqual(codesOf(sealed.replace('30 18', '30')), ['5 syntax']);
  });

  it('spoils only its own line, however it is mistyped', () => {
    const whole = 'route sofa into study within=(2 * 60) turn=quarter size=30x18';
    const words = [...whole.split(' '), 'to', '*', '"', '=', '(', '7', 'expect=blocked', 'size=0'];
    const between = seededBetween(1);
    const jumbled = () => Array.from({ length: between(1, 6) }, () => words[between(0, 16)]);
    const lines = [
      ...Array.from(whole, (_, at) => whole.slice(0, at + 1)),
      ...Array.from({ length: fuzzRuns(60) }, () => `route ${jumbled().join(' ')}`),
    ];
    for (const line of lines) {
      const text = `${flat(18, line)}\nroute sofa into study within=1`;
      const others = codesOf(text).filter((it) => !it.startsWith('6 '));
      assert.deepEqual(others, ['7 test-failed'], line);
      assert.deepEqual(codesOf(formatText(text)), codesOf(text), line);
    }
  });

  it('is left out of a quick query if it is slow', () => {
    const text = `field\nrect post 0 0 1 1 repeat=90x90 space=2\nrect cart 1.2 1.2 1 1
      rect bay 900 0 1 1\nrect lid 899 -1 3 3\nallow bay lid\nroute cart into bay`;
    const document = RectsDocument.parse(text);
    assert.deepEqual([...document.diagnostics({ routes: 'quick' })], []);
    assert.ok(hasSlowRoutes(document));
    assert.equal([...document.diagnostics()].length, 1);
    assert.ok(!hasSlowRoutes(document) && !hasSlowRoutes(RectsDocument.parse(flat(16))));
  });
});

describe('the plans that a lattice search solved', () => {
  const text = readFileSync(`${__dirname}/fixtures/plans.rects`, 'utf8');

  it('all pass', () => {
    const reports = reportsOf(text);
    assert.equal(reports.length, text.match(/^ +route /gm).length);
    assert.deepEqual(
      reports.filter(({ passes }) => !passes),
      [],
    );
  });

  it('fail where within= is 0.1 less', () => {
    const tighter = text.replace(/within=(\d[\d.]*)/g, 'within=($1 - 0.1)');
    const failed = reportsOf(tighter).filter(({ hint }) => /^(0.1|just) too long/.test(hint));
    assert.equal(failed.length, text.match(/^ +route .*within=/gm).length);
  });
});
