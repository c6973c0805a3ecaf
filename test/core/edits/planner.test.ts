import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { planBoxes, planProbe, planValue } from '../../../core/edits';
import { boxOf, translate } from '../../../core/geometry/box';
import { ONE, toExact } from '../../../core/geometry/exact';
import { Source } from '../../../core/syntax/source';
import { randomComputed } from '../../support/computed-layouts';
import { fuzzRuns } from '../../support/fuzz';
import { seededBetween } from '../../support/workloads';

const box = (...numbers) => boxOf(...numbers.map(toExact));

/** The text after a plan for the file's last field, or else its refusal. */
function after(text, planOf) {
  const document = RectsDocument.parse(text);
  const plan = planOf(document, document.fields.at(-1));
  return plan.refusal ?? plan.document.source.text();
}

const put = (text, n, ...numbers) =>
  after(text, (document, field) => planBoxes(document, field, new Map([[n, box(...numbers)]])));

const moved = (text, numbers, dx) =>
  after(text, (document, field) => {
    const wanted = numbers.map((n) => [n, translate(field.layout.rects.box(n), toExact(dx), 0)]);
    return planBoxes(document, field, new Map(wanted));
  });

describe('the planner', () => {
  it('replaces only the numbers that change, however they are written', () => {
    assert.equal(
      put('field a\nfield b\n\trect "😀 1"  1.50,２  10×12 tag=t // 1.50', 0, 1.5, -0.25, 10, 7),
      'field a\nfield b\n\trect "😀 1"  1.50,-0.25  10×7 tag=t // 1.50',
    );
  });

  it("changes, adds or drops a formula's final term", () => {
    const edits = [
      ['(p + 2)', 3, '(p + 5)'],
      ['(p)', 3, '(p + 3)'],
      ['(p * 2)', -0.5, '(p * 2 - 0.5)'],
      ['(p + 2)', -2, '(p)'],
      ['( p  +  2 )', -3, '( p  -  1 )'],
      ['(p+2)', 1, '(p+3)'],
      ['(p+2)', -3, '(p - 1)'],
      ['(1 + p)', 1, '(1 + p + 1)'],
    ];
    const lineWith = (formula) => `let p = 1\nrect ${formula} 0 1 1`;
    for (const [before, dx, expected] of edits)
      assert.equal(moved(lineWith(before), [0], dx), lineWith(expected));
  });

  it('leaves alone what follows by itself', () => {
    const text =
      'rect a 0 0 2 2\nrect b (a.right + 1) 0 2 2\nrect c 1 1 1 1 from=b\nrect d 0 0 1 1 in=a';
    assert.equal(
      moved(text, [3, 2, 1, 0], 5),
      text.replace('a 0 0', 'a 5 0').replace('d 0 0', 'd 5 0'),
    );
  });

  it('makes up for a number that depends on another of its line, or on the pitch of its copies', () => {
    assert.equal(
      put('rect a ((10 - a.width) / 2) 0 4 1', 0, 3, 0, 6, 1),
      'rect a ((10 - a.width) / 2 + 1) 0 6 1',
    );
    assert.equal(put('rect a 0 0 2 1 repeat=3x1', 2, 4, 0, 3, 1), 'rect a -2 0 3 1 repeat=3x1');
  });

  it('says why it cannot', () => {
    assert.match(put('rect a 1 2', 0, 0, 0, 1, 1), /The line of a has an error/);
    assert.match(put('rect a 0 0 1 1', 0, 1e9 + 1, 0, 1, 1), /past ±1,000,000,000/);
    assert.match(
      moved('rect a 0 0 1 1\nrect b 0 5 (4 - a.left) 1', [0], 4),
      /^Line 2 would have an error: WIDTH/,
    );
  });

  it('moves probes and sets values in the same way', () => {
    const text = 'let a = -1 // one\nfield\nlet b = a * 2\nprobe (b) 0 1 1';
    const set = (name, to) =>
      after(text, (document, field) => planValue(document, field, name, to * ONE));
    assert.equal(set('a', 4), text.replace('-1', '4'));
    assert.equal(set('b', 1), text.replace('* 2', '* 2 + 3'));
    assert.equal(
      after(text, (document, field) =>
        planProbe(document, field, field.probes[0], box(0, 1, 1, 1)),
      ),
      text.replace('(b) 0', '(b + 2) 1'),
    );
  });

  it('lands any drag where it was dropped, with every formula kept, or refuses it', () => {
    const outcomes = { landed: 0, refused: 0 };
    for (let seed = 0; seed < fuzzRuns(100); seed++) {
      const between = seededBetween(seed);
      const { text } = randomComputed(seed);
      const document = RectsDocument.of(Source.of(text, 60));
      const [field] = document.fields;
      const { layout } = field;
      const n = between(0, layout.rects.count - 1);
      if (!layout.rects.hasBox(n)) continue;
      const [dx, dy] = [between(-3, 3) * ONE, between(1, 3) * ONE];
      const wanted = new Map(
        [...layout.withDescendants([n])].map((it) => [it, translate(layout.rects.box(it), dx, dy)]),
      );
      const plan = planBoxes(document, field, wanted);
      outcomes[plan.refusal ? 'refused' : 'landed']++;
      if (plan.refusal) continue;
      const edited = plan.document.source.text();
      const { rects } = RectsDocument.parse(edited).fields[0].layout;
      assert.deepEqual(rects.box(rects.names.first(layout.rects.name(n))), wanted.get(n), edited);
      const wordsOf = (it) => it.match(/[a-z][\w.-]*|[()*/]/g);
      assert.deepEqual(wordsOf(edited), wordsOf(text));
    }
    assert.ok(
      outcomes.landed > 10 * outcomes.refused && outcomes.refused > 0,
      JSON.stringify(outcomes),
    );
  });
});
