import assert from 'node:assert/strict';
import { RectsDocument, type RectsLayout } from '../../../../core/document';
import {
  copyOf,
  familyOf,
  linesOf,
  planDeletion,
  planDuplicate,
} from '../../../../core/edits/layout';
import { planNewProbe, planNewRect, planPaste } from '../../../../core/edits/layout';
import { boxOf } from '../../../../core/geometry/box';
import { ONE } from '../../../../core/geometry/exact';

const BOX = boxOf(ONE, 2 * ONE, 3 * ONE, 4 * ONE);

/** The text after a plan for its last field, or the refusal. */
function after(text: string, planned) {
  const document = RectsDocument.parse(text);
  const plan = planned(document, document.fields.at(-1) as RectsLayout);
  return 'refusal' in plan ? plan.refusal : document.withEdits(plan.edits).source.text();
}

const drawn = (text, layer) =>
  after(text, (document, field) => planNewRect(document, field, layer, BOX));
const deleted = (text, ...numbers) =>
  after(text, (document, field) =>
    planDeletion(document, field, linesOf(field, familyOf(field, numbers))),
  );
const duplicated = (text, ...numbers) =>
  after(text, (document, field) => planDuplicate(document, field, familyOf(field, numbers), ONE));
const pasted = (text, clipboard) =>
  after(text, (document, field) => planPaste(document, field, () => 0, clipboard, ONE));

describe('a new line', () => {
  it("has its neighbour's indentation, and the file's line ends", () => {
    assert.equal(drawn('field', 0), 'field\n  rect 1 2 3 4');
    assert.equal(
      after('field\r\n\trect 0 0 1 1 // a\r\n', (document, field) =>
        planNewProbe(document, field, BOX),
      ),
      'field\r\n\trect 0 0 1 1 // a\r\n\tprobe 1 2 3 4\r\n',
    );
    const family = 'field\n  rect a 0 0 9 9\n    rect 0 0 1 1 from=a repeat=2x1';
    assert.equal(drawn(family, 0), `${family}\n  rect 1 2 3 4`);
  });

  it('goes at the end of its layer, also of an empty one', () => {
    const text = 'layer a\nlayer b\n  rect 0 0 1 1\nallow a b';
    assert.equal(drawn(text, 0), `rect 1 2 3 4\n${text}`);
    assert.equal(drawn(text, 1), text.replace('layer b', '  rect 1 2 3 4\nlayer b'));
    assert.equal(drawn(text, 2), text.replace('allow', '  rect 1 2 3 4\nallow'));
  });
});

describe('a deletion', () => {
  it('removes lines, but not their comments', () => {
    const text = 'rect 0 0 1 1\n  rect 1 1 1 1 // why\nrect 2 2 1 1\nrect 3 3 1 1';
    assert.equal(deleted(text, 0, 1, 3), '  // why\nrect 2 2 1 1\n');
  });

  it("takes a copy's whole line, with all that is in any of its copies", () => {
    const text = 'field\nrect bay 0 0 5 5 repeat=3x1\nrect 0 0 1 1 from=bay\nrect 1 1 1 1 in=bay\n';
    assert.equal(deleted(text, 2), 'field\n');
  });

  it('is refused while a rule names it, but not for a test that it makes fail', () => {
    const text = 'field\nrect a 0 0 5 5\nrect b 9 0 5 5\n';
    for (const rule of ['allow a b', 'gap b a 2']) {
      assert.equal(deleted(text + rule, 0), `This line still refers to it: ${rule}`);
    }
    assert.equal(
      deleted(`${text}probe 0 0 1 1 hits=1`, 0),
      'field\nrect b 9 0 5 5\nprobe 0 0 1 1 hits=1',
    );
  });

  it('is refused while a formula that stays needs the rectangle', () => {
    const text = 'field\nrect a 0 0 5 5\nrect b (a.right) 0 1 1\n';
    assert.equal(deleted(text, 0), 'This line still refers to it: rect b (a.right) 0 1 1');
    assert.equal(deleted(text, 0, 1), 'field\n');
  });
});

describe('a duplicate', () => {
  it('gets a fresh name, and the first free place beside its original', () => {
    const text =
      'field 30x30 gap=1\nrect desk09 20 0 9 9 tag=t // by the door\nrect desk10 0 0 1 1';
    assert.equal(duplicated(text, 0), `${text}\nrect desk11 20 10 9 9 tag=t`);
  });

  it('lies aslant where there is no room, and never on top of its original', () => {
    assert.equal(duplicated('field 8x8\nrect 0 0 8 8', 0), 'field 8x8\nrect 0 0 8 8\nrect 2 2 8 8');
    assert.match(duplicated('rect 0 0 8 8 ignore=overlap', 0), /\nrect 8 0 8 8 /);
  });

  it('keeps formulas, and those among its lines mention the new names', () => {
    const lines = [
      'rect "a b" (pad) 0 4 4 repeat=2x1',
      '  rect seat 1 1 (pad) 1 from="a b"',
      'rect lamp ("a b[1]".right) 0 1 4',
    ];
    const copies = [
      'rect "a b-2" (pad + 9) 0 4 4 repeat=2x1',
      '  rect seat-2 1 1 (pad) 1 from="a b-2"',
      'rect lamp-2 ("a b-2[1]".right) 0 1 4',
    ];
    const text = ['let pad = 2', ...lines].join('\n');
    assert.equal(duplicated(text, 1, 4), [text, ...copies].join('\n'));
  });

  it("stays on its original's layer", () => {
    assert.equal(
      duplicated('layer L\n  rect a 0 0 4 4\nlayer M\n  rect b 1 1 1 1 in=a', 0),
      'layer L\n  rect a 0 0 4 4\n  rect a-2 4 0 4 4\nlayer M\n  rect b 1 1 1 1 in=a\n  rect b-2 5 1 1 1 in=a-2',
    );
  });
});

describe('a paste', () => {
  it('keeps names and places that are free', () => {
    const [source] = RectsDocument.parse('field\n    rect a 1 1 2 2 // mine').fields;
    assert.equal(
      pasted('field', copyOf(source as RectsLayout, [0]).text),
      'field\n  rect a 1 1 2 2 // mine',
    );
  });

  it('is refused, with the cause, if it would make an error', () => {
    assert.match(pasted('field', 'rect (pad) 0 1 1'), /pad/);
    assert.equal(
      pasted('field', 'rect 0 0 1 1\r\nDear all,'),
      'Only rect lines can be pasted here, not: Dear all,',
    );
    assert.equal(pasted('field', '\n'), 'The clipboard holds no rect line.');
  });
});
