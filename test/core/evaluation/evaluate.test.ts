import assert from 'node:assert/strict';
import { errorsOf, RectsDocument } from '../../../core/document';
import { numbersOf } from '../../../core/geometry/box';
import { formatExact, ONE } from '../../../core/geometry/exact';
import { check, codesOf, diagnosticsOf } from '../../support/check';

/** Each rectangle of the last field as `name left top width height`. */
function rectsOf(text, settings?) {
  const { rects } = RectsDocument.parse(text, settings).fields.at(-1).layout;
  const numbers = (n) => (rects.hasBox(n) ? numbersOf(rects.box(n)).map(formatExact) : []);
  return Array.from({ length: rects.count }, (_, n) =>
    [rects.name(n) ?? '#', ...numbers(n)].join(' '),
  );
}

const resultOf = (formula) => rectsOf(`rect (${formula}) 0 1 1`)[0].split(' ')[1];
const lines = (count, lineOf) => Array.from({ length: count }, (_, n) => `${lineOf(n)}\n`).join('');

describe('a formula', () => {
  it('is computed exactly, and rounded down once', () => {
    const results = {
      '1 / 3 * 3': '1',
      '10 / 6': '1.666666',
      '-10 / 6': '-1.666667',
      '0.1 + 0.2': '0.3',
      '0.000001 * 0.5 * 4': '0.000002',
      '1000000000 * 1000000000 / 1000000000': '1000000000',
      'round(2.5) - round(-2.5)': '6',
      'floor(-0.5) + ceil(1 / 3)': '0',
      'min(3, 1 / 3, 2) * max(1, 3)': '1',
    };
    assert.deepEqual(Object.keys(results).map(resultOf), Object.values(results));
  });

  it('may centre its own rectangle, and a parent may follow its children', () => {
    assert.deepEqual(rectsOf('rect a ((100 - a.width) / 2) 0 30 10'), ['a 35 0 30 10']);
    assert.deepEqual(
      rectsOf(
        'rect p (50 - b.width) 0 9 9\nrect a 1 0 2 1 from=p\nrect b 0 2 (a.right) 1 from=p',
      ).at(-1),
      'b 47 2 3 1',
    );
  });

  it('gets an error at what is wrong in it', () => {
    check(`
      let w = 4
      rect desk 0 0 1 1
      rect a (w-1) 5 1 1
      //      ^^^ unknown-name: write w - 1
      rect b (dsek.right) 5 1 1
      //      ^^^^ unknown-name: Did you mean desk?
      rect c (desk.rigth) 5 1 1
      //      ^^^^^^^^^^ unknown-name: Did you mean desk.right?
      rect d (field.left) 5 1 1
      //      ^^^^^^^^^^ unknown-name: no size
      rect e (1 / (w - 4)) 5 1 1
      //          ^^^^^^^ bad-formula
      rect f 0 5 (w - 4) 1
      //          ^^^^^ bad-size: WIDTH must be above 0, and this formula comes to 0.
      rect g 0 5 1 1 repeat=(w / 3)x1
      //                     ^^^^^ bad-size: whole number
      rect h (w * 1000000000) 5 1 1
      //      ^^^^^^^^^^^^^^ limit
      rect i (desk) 5 1 1
      //      ^^^^ unknown-name: such as desk.right
      gap desk desk (0 - w)
      //            ^^^^^^^ bad-formula
      let w = 5
      //  ^ duplicate-name
    `);
  });

  it('spoils only what mentions it, and silently', () => {
    const text =
      'rect a 0 0 1 (1 +\nrect b (a.left) 2 1 1 repeat=3x1\nrect c 0 0 1 1 from=b\nlet x = c.top\nrect d (x) 4 1 1\nrect e 9 9 1 1';
    assert.deepEqual(codesOf(text), ['1 syntax']);
    assert.deepEqual(rectsOf(text), ['a', 'b', 'c', 'd', 'e 9 9 1 1']);
  });

  it('shows the whole ring on each line of a cycle, and on none that only depends on it', () => {
    check(`
      let x = a.right + c.left
      //  ^ cycle: x depends on itself: x → a.left → x.
      rect a (x) 0 1 1
      //      ^ cycle: a.left depends on itself: a.left → x → a.left.
      rect c (a.left) 5 1 1
      //      ^^^^^^ cycle: c.left → a.left → x → c.left
      rect d (x) 9 1 1
      rect e 0 0 1 1 from=f
      //                  ^ cycle: e would be placed from itself: e → f → e.
      rect f 0 0 1 1 from=e
      //                  ^ cycle
      rect g 20 0 5 5 in=h
      rect h 0 0 1 1 from=g
      //                  ^ cycle: h would be inside itself, by way of g.
    `);
  });

  it("never gets its own line's name as a suggestion", () => {
    const diagnostics = diagnosticsOf('let width = widht\nrect desk 0 0 9 9 in=dsek');
    assert.deepEqual(
      diagnostics.map(({ code, suggestion }) => [code, suggestion]),
      [
        ['unknown-name', undefined],
        ['unknown-name', undefined],
      ],
    );
  });

  it('belongs in no puzzle', () => {
    assert.deepEqual(
      codesOf('field 3x1 slide=step\nrect a (1) 0 1 1\nlet x = 1\nrect b 2 0 1 1 repeat=1x1'),
      ['2 wrong-kind', '3 wrong-kind', '4 wrong-kind'],
    );
  });
});

describe('a value', () => {
  it("above the first field is the file's, and one in a field hides it", () => {
    const text =
      'let w = 2\nfield a\nrect 0 0 (w) 1\nfield b (w)x9\nrect 0 0 (field.width) 1\nlet w = 3';
    assert.equal(RectsDocument.parse(text).fields.length, 2);
    assert.deepEqual(rectsOf(text), ['# 0 0 3 1']);
    assert.deepEqual(rectsOf(text, { values: new Map([['w', 7 * ONE]]) }), ['# 0 0 7 1']);
  });

  it('sees rectangles only inside a field, or in a file with no field line', () => {
    const text = 'let w = a.width\nrect a 0 0 2 1\nrect 5 0 (w) 1\n';
    assert.deepEqual([codesOf(text), codesOf(`${text}field b`)], [[], ['1 unknown-name']]);
    assert.deepEqual(codesOf('let w = 1\n| A .\nfield b'), []);
  });

  it('that is wrong is an error of just the fields that use it', () => {
    const document = RectsDocument.parse(
      'let w = 1 / 0\nfield a\nrect 0 0 (w) 1\nfield b\nrect 0 0 (1) 1',
    );
    assert.deepEqual(
      document.fields.map((it) => errorsOf(document, it).map(({ code }) => code)),
      [['bad-formula'], []],
    );
  });

  it('comes before a rectangle of the same word', () => {
    assert.deepEqual(
      rectsOf('let a.left = 7\nrect a 1 0 1 1\nrect (a.left) ("a".left) 1 1')[1],
      '# 7 1 1 1',
    );
  });
});

describe('a repeat', () => {
  it('gives one diagnostic of each code for its line', () => {
    check(`
      field 5x5
        rect seat 0 0 2 1 repeat=4x1 space=-0.5
        //   ^^^^ overlap: seat[0] overlaps seat[1] (partly over it, sharing 0.5×1 at 1.5,0). 3 other copies are also overlapping something.
        //   ^^^^ out-of-bounds: seat[3] reaches past the 5×5 field by 1.5 on the right.
    `);
  });

  it('is matched whole by its name, and one copy by its own', () => {
    const text = 'rect a 0 0 2 2 repeat=2x1\nrect b 1 1 2 2\n';
    assert.deepEqual(codesOf(`${text}allow a b`), []);
    assert.match(diagnosticsOf(`${text}allow "a[0]" b`)[0].message, /^a\[1\] overlaps b/);
    assert.deepEqual(codesOf(`${text}allow a b\nallow "a[2]" b\nrect 0 9 1 1 from="a[2]"`), [
      '4 unknown-name',
      '5 unknown-name',
    ]);
  });

  it("is refused past the file's limit before any copy is made, and is not counted", () => {
    const huge =
      'rect a 0 0 1 1 repeat=1000000000x1000000000 space=-1\nrect b 0 0 1 1 from=a\nrect c 5 5 1 1';
    assert.deepEqual([codesOf(huge), rectsOf(huge)], [['1 limit'], ['a', 'b', 'c 5 5 1 1']]);
    assert.deepEqual(codesOf('rect 0 0 1000000 1 repeat=2000x1'), ['1 limit']);

    const limits = { rects: 4, cells: 0 };
    const full = RectsDocument.parse(
      'field\nrect 0 0 1 1 repeat=3x1\nfield\nrect 0 0 1 1\nrect 2 0 1 1',
      { limits },
    );
    assert.deepEqual(
      [...full.diagnostics()].map(({ code, line }) => [code, line]),
      [['limit', 4]],
    );
    const fewer = full.edit([
      { range: { start: { line: 1, character: 20 }, end: { line: 1, character: 21 } }, text: '2' },
    ]);
    assert.deepEqual([...fewer.diagnostics()], []);
  });
});

describe('a chain longer than the stack is deep', () => {
  const LONG = 12_000;

  it('of values or of from= is ordinary input', () => {
    const values = lines(LONG, (n) => `let v${n} = v${n + 1} + 1`);
    assert.deepEqual(rectsOf(`${values}let v${LONG} = 0\nrect (v0) 0 1 1`), [`# ${LONG} 0 1 1`]);
    const nested = lines(LONG, (n) => `rect r${n} 1 0 1 1 from=r${n + 1}`);
    assert.equal(rectsOf(`${nested}rect r${LONG} 0 0 1 1`)[0], `r0 ${LONG} 0 1 1`);
  });
});
