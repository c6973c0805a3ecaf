import assert from 'node:assert/strict';
import fc from 'fast-check';
import { formatText } from '../../../core/syntax/format/format';
import { parseLine } from '../../../core/syntax/parse-line';
import { wordsOf } from '../../../core/syntax/words';
import { mutated } from '../../support/mutate';
import { anyText, seeded } from '../../support/random-files';

const formats = (before, after) =>
  assert.equal(formatText(before.join('\n')), `${after.join('\n')}\n`);

/** For each line what it says and its comment, or the line itself where it is broken. */
function meaningOf(text) {
  const withoutPlaces = (key, value) => (key === 'start' || key === 'end' ? undefined : value);
  const meanings = text.split(/\r\n?|\n/).map((line) => {
    const statement = parseLine(line);
    if (statement?.kind === 'broken') return line;
    const comment = line.slice(wordsOf(line).comment?.start ?? line.length).trimEnd();
    return (JSON.stringify(statement, withoutPlaces) ?? '') + comment;
  });
  return meanings.join('\n').trimEnd();
}

describe('the formatter', () => {
  it('aligns columns, wide characters too, and indents sections', () => {
    formats(
      [
        '  field  s 100x100 gap = 1',
        'rect header 0 0 100 12 //top',
        'rect 部屋 5,20 8x8 tag = t // room',
        'rect 1 2 3 4',
        '',
        'layer up',
        '// why',
        'rect a 0 0 1 1',
        'allow  a   *',
      ],
      [
        'field s 100x100 gap=1',
        '  rect header 0  0 100 12        //top',
        '  rect 部屋   5 20   8  8 tag=t  // room',
        '  rect        1  2   3  4',
        '',
        '  layer up',
        '    // why',
        '    rect a 0 0 1 1',
        '  allow a *',
      ],
    );
  });

  it('aligns pictures, and keeps compact ones compact', () => {
    formats(
      [
        'field p',
        '|1 12 .',
        '| 3 4 15 |',
        'goal',
        '|曹曹.',
        '|A.A',
        'test t',
        'expect',
        '|AB.',
        '|..#',
        'goal A at 1,3',
      ],
      [
        'field p',
        '  |  1 12  . |',
        '  |  3  4 15 |',
        '  goal',
        '  | 曹 曹 .',
        '  | A  .  A',
        '  test t',
        '    expect',
        '    | AB.',
        '    | ..#',
        '  goal A at 1,3',
      ],
    );
  });

  it('spaces formulas, and indents a rectangle under the one that it is from', () => {
    formats(
      [
        'let  pad=min( 1,2 )*-a-b',
        'field (pad*2)x9',
        'rect bay ( pad ) 0 10 10 repeat=(2+1)x1',
        'rect rack 0 0 5 5 from=bay',
        'rect box 0 0 1 1 from=rack',
        'rect door 0 ("a+b".top -1) 1 1 from=bay',
        'rect a 100 0 1 1',
        'rect bb (pad+10) 0 1 1 from=bay',
        'gap bay * (pad)',
        'gap a rack 2',
      ],
      [
        'let pad = min(1, 2) * -a-b',
        'field (pad * 2)x9',
        '  rect bay (pad) 0 10 10 repeat=(2 + 1)x1',
        '    rect rack 0 0 5 5 from=bay',
        '      rect box 0 0 1 1 from=rack',
        '    rect door 0 ("a+b".top - 1) 1 1 from=bay',
        '  rect a  100        0 1 1',
        '  rect bb (pad + 10) 0 1 1 from=bay',
        '  gap bay *    (pad)',
        '  gap a   rack 2',
      ],
    );
  });

  it('aligns only the names where formulas would make a table too wide', () => {
    const long = '(office.right + office.width + 2 * aisle)';
    const lines = [`rect a   ${long} 0 1 1`, `rect bcd 0 ${long} 1 1`];
    formats(lines, lines);
  });

  it('aligns the floor of a puzzle, and indents the sections of rules', () => {
    formats(
      [
        'wall 1 1',
        'hole 10 2',
        'door 0 0 top',
        'exit 5 12 right 2 for = A',
        ' files  "a" gap=1',
        'skip  b',
      ],
      [
        'wall  1 1',
        'hole 10 2',
        'door 0  0 top',
        'exit 5 12 right 2 for=A',
        'files "a" gap=1',
        '  skip b',
      ],
    );
  });

  it('keeps broken lines, line ends and a byte order mark', () => {
    assert.equal(
      formatText('\ufefffield  a\r\n   rect  b 1  \r\nrect 0 0 1 1'),
      '\ufefffield a\r\n   rect  b 1  \r\n  rect 0 0 1 1\r\n',
    );
    assert.equal(formatText(''), '');
  });

  it('leaves a line as it is rather than push it past the limit', () => {
    const long = `rect 0 0 1 1 //${'x'.repeat(9985)}`;
    formats(['field', long], ['field', long]);
  });

  it('keeps the meaning, and changes nothing on a second run', () => {
    const holds = (text) => {
      const formatted = formatText(text);
      assert.equal(meaningOf(formatted), meaningOf(text));
      assert.equal(formatText(formatted), formatted);
    };
    fc.assert(fc.property(fc.oneof(anyText, anyText.chain(mutated)), holds), seeded(50));
  });
});
