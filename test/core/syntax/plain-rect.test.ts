import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boxOf } from '../../../core/geometry/box';
import { RectLines } from '../../../core/model';
import { parseLine } from '../../../core/syntax/parse-line';
import { PlainRectScanner } from '../../../core/syntax/plain-rect';
import { RectColumns, rectOptionsOf } from '../../../core/syntax/rect-columns';
import { Source } from '../../../core/syntax/source';
import { declaredName, meantKind } from '../../../core/syntax/statements';
import { seeded } from '../../support/random-files';

const mostly = (usual, odd) =>
  fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...usual) },
    { weight: 1, arbitrary: fc.constantFrom(...odd) },
  );
const gap = mostly([' ', '  ', '\t', ', '], ['', 'x', '\u00a0', ';', '=']);
const number = mostly(
  ['1', '25', '007', '0.5', '1.000001', '999999999.999999', '1000000000'],
  [
    '0',
    '-0',
    '-3',
    '.5',
    '5.',
    '1.0000005',
    '1000000000.000001',
    '9'.repeat(400),
    '１',
    '-',
    '1e3',
  ],
);
const line = fc
  .tuple(
    mostly(['rect', '  rect'], ['RECT', 'rects', '\ufeffrect']),
    gap,
    mostly(['', 'a', 'Z_9-x.y', '_'], ['é', 'aé', '"q"', 'a@', '[', '`', '{']),
    ...[gap, number, gap, number, gap, number, gap, number],
    mostly(
      ['', ' tag=t', ' // note', '//', ' '],
      [' 5', ' tag=', 'tag=t', ' =', '.5', 'x2', ' axis=x'],
    ),
  )
  .map((parts) => parts.join(''));

describe('the fast path for rect lines', () => {
  it('agrees exactly with the parser', () => {
    const agrees = (lines) => {
      const table = new RectLines(Source.of(lines.join('\n')));
      const fast = Array.from({ length: table.count }, (_, n) => [
        table.place(n),
        table.name(n),
        table.hasBox(n) && table.box(n),
        table.options(n),
      ]);
      const slow = lines.map(parseLine).flatMap((statement, line) => {
        if (meantKind(statement) !== 'rect') return [];
        const name = declaredName(statement);
        const { start, end } = name ?? statement.keyword;
        const { left, top, width, height } = statement;
        const box =
          statement.kind === 'rect' && boxOf(left.value, top.value, width.value, height.value);
        return [[{ line, start, end }, name?.value, box, rectOptionsOf(statement.options)]];
      });
      assert.deepEqual(fast, slow);
    };
    fc.assert(fc.property(fc.array(line, { maxLength: 30, size: 'max' }), agrees), seeded(400));
  });

  it('takes the usual lines', () => {
    for (const text of ['rect 1 2 3 4', '  rect r-1.b  -1.5,\t2 30 4.25']) {
      assert.ok(
        new PlainRectScanner(text, new RectColumns(text, Int32Array.of(0, text.length))).scan(
          0,
          0,
          text.length,
        ),
        text,
      );
    }
  });
});
