import assert from 'node:assert/strict';
import { RectsDocument } from '../../../../core/document';
import { flattened, outlineOf } from '../../../../core/ide';
import { TRICKY_NAMES } from '../../../support/cursor';

const outline = (text: string) => outlineOf(RectsDocument.parse(text));
const names = (text: string) => flattened('', outline(text)).map(({ name }) => name);

const tree = (symbols, indent = '') =>
  symbols.flatMap(({ name, detail, range, children = [] }) => [
    `${indent}${name} ${range.start.line}-${range.end.line}${detail ? `: ${detail}` : ''}`,
    ...tree(children, `${indent}  `),
  ]);

describe('the outline', () => {
  const text = `field plan 9x9
    rect hall 0 0 9 9
    layer "top floor"
      rect 1 1 2 2
      probe 0 0 1 1
      rect broken 1

    // about the next field
    field
      | A A 1 .
      test t
        move 1 right`;

  it('nests what is in each field and layer', () => {
    assert.deepEqual(tree(outline(text)), [
      'plan 0-5: 3 rectangles',
      '  hall 1-1: 9×9 at 0,0',
      '  top floor 2-5',
      '    #1 3-3: 2×2 at 1,1',
      '    probe 4-4: 1×1 at 0,0',
      '    broken 5-5',
      'field 1 8-11: 4×1 step puzzle',
      '  A 9-9: 2×1',
      '  t 10-11',
    ]);
  });

  it('has values, one entry for a repeated line, and the sections of rules', () => {
    const computed =
      'let w = 2\nfield f\nlet h = w + 1\nrect a 0 0 (w) (h) repeat=2x2\nfiles "*.tmx"\nskip a';
    assert.deepEqual(tree(outlineOf(RectsDocument.parse(computed, { isRulesFile: true }))), [
      'w 0-0: 2',
      'f 1-3: 4 rectangles',
      '  h 2-2: 3',
      '  a 3-3: 4 copies of 2×3 at 0,0',
      '*.tmx 4-5',
    ]);
  });

  it('can be flat', () => {
    const containers = flattened('', outline(text)).map((it) => it.containerName);
    assert.deepEqual(containers.slice(0, 4), [undefined, 'plan', 'plan', 'top floor']);
  });

  it('has no entry for a field with no field line', () => {
    assert.deepEqual(names('rect a 0 0 1 1'), ['a']);
    assert.deepEqual(names('// nothing'), []);
  });

  it('shows a name as its characters, and never a blank one', () => {
    for (const name of TRICKY_NAMES) {
      assert.deepEqual(names(`layer "${name}"`), [name.replace('$(', '$\u2060(')]);
    }
    assert.deepEqual(names('layer ""\nlayer " "\nlayer "a\\nb"'), ['""', '" "', '"a\\nb"']);
  });

  it('lists the fields first when it cannot list all, and says so', () => {
    const cut = names(`field a\n${'rect 0 0 1 1\n'.repeat(5000)}field z`);
    assert.deepEqual(cut.slice(-3), ['#1997', 'z', 'The outline stops at 2,000 entries']);
    assert.equal(names('rect 0 0 1 1\n'.repeat(1999)).at(-1), '#1998');
    const fields = names('field\nrect 0 0 1 1\n'.repeat(3000));
    assert.deepEqual(fields.slice(-2), ['field 1999', 'The outline stops at 2,000 entries']);
  });
});
