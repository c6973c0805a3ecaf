import assert from 'node:assert/strict';
import { parseLine } from '../../../core/syntax';
import { codesOf, diagnosticsOf } from '../../support/check';

/** A statement with its tokens reduced to their values. */
function meaningOf(line) {
  const isPlace = (key) => ['start', 'end', 'keyword', 'keySpan'].includes(key);
  const reduce = (key, it) =>
    isPlace(key)
      ? undefined
      : it?.key
        ? [it.key, it.value]
        : it?.end && 'value' in it
          ? (it.value ?? '*')
          : it;
  return JSON.parse(JSON.stringify(parseLine(line), reduce));
}

describe('parsing a line', () => {
  const SAME = {
    'rect a 1 2 30 4 tag=t color=red': [
      'RECT a 1,2 30x4 TAG = t Color=RED',
      '\ufeff\trect\u00a0"a"\u3000１ 2.0 ３０×4,tag=t, color =red// note',
      'rect "\\u0061" 1X2 30.0000004 4 tag="t" color=red',
    ],
    'fence 1 2 top': ['Fence 1,2 UP'],
    '| A . 1 #': ['|A.1#', '|A.1#|', '| "A", ., 01, # | // note'],
    'rect 0 0 1 1 repeat=2x3 space=1': ['rect 0 0 1 1 Repeat = 2,3 SPACE=1×1'],
    'files "a/*.tmx" format=tiled field="-"': ['FILES a/*.tmx format=Tiled field=-'],
    'goal A at 1 3': ['GOAL A AT 1,3'],
  };
  for (const [clean, others] of Object.entries(SAME)) {
    it(`reads other spellings of ${clean}`, () => {
      assert.notEqual(parseLine(clean).kind, 'broken');
      for (const other of others) assert.deepEqual(meaningOf(other), meaningOf(clean), other);
    });
  }

  it('reserves no word', () => {
    assert.equal(meaningOf('rect door 0 0 1 1').name, 'door');
    assert.deepEqual(meaningOf('move left left'), {
      kind: 'move',
      options: [],
      who: 'left',
      direction: 'left',
    });
    assert.equal(meaningOf('move left').who, undefined);
    assert.equal(meaningOf('goal match at 1 2').clause.label, 'match');
    assert.deepEqual(meaningOf('goal match 3').clause, { form: 'match', length: 3 });
    assert.deepEqual(meaningOf('goal match gone').clause, { form: 'gone', label: 'match' });
    assert.deepEqual(meaningOf('expect blocked kept').clause, { form: 'kept', label: 'blocked' });
    assert.equal(meaningOf('expect blocked gone left').clause.who, 'gone');
    assert.equal(meaningOf('expect blocked at 1 2').clause.label, 'blocked');
    assert.deepEqual(meaningOf('expect blocked at left').clause, {
      form: 'blocked',
      who: 'at',
      direction: 'left',
    });
    assert.deepEqual(meaningOf('allow * "*"').selectors, ['*', '*']);
    assert.deepEqual(
      parseLine('allow * "*"').selectors.map((it) => it.value),
      [undefined, '*'],
    );
  });

  it('tells a cell from a code in a move', () => {
    assert.deepEqual(meaningOf('move 3 4 down 2').who, { x: 3, y: 4 });
    assert.equal(meaningOf('move 3 down').who, 3);
  });

  it('keeps // and = inside quotes', () => {
    assert.equal(meaningOf('layer "a // b=\\"c\\"\t|" // note').name, 'a // b="c"\t|');
  });

  it('takes a letter and its accent for one cell', () => {
    assert.deepEqual(
      meaningOf('|e\u0301𝒜').cells.map((it) => it.label),
      ['e\u0301', '𝒜'],
    );
  });

  // The line, the code, the text pointed at, and part of the message.
  const WRONG = [
    ['# note', 'syntax', '#', 'Comments start with //'],
    ['rect 0 0 1 1 #note', 'syntax', '#', 'Comments start with //'],
    ['rect 0 0 1 1 tag=t # a=b', 'syntax', '#', 'Comments start with //'],
    ['rcet a 0 0 1 1', 'syntax', 'rcet', 'Did you mean rect?'],
    ['rectangle a 0 0 1 1', 'syntax', 'rectangle', 'Did you mean rect?'],
    ['hello there', 'syntax', 'hello', 'Expected field, rect'],
    ['{76, 3, 17, 31},', 'syntax', '{76, 3, 17, 31}', 'rect [NAME] LEFT TOP'],
    ['rect', 'syntax', 'rect', 'Expected a number for LEFT'],
    ['rect a 1 2 3', 'syntax', '3', 'Expected a number for HEIGHT'],
    ['rect a 1,5 2 3 4', 'syntax', '4', 'a point, not a comma'],
    ['rect a 1;2;3;4', 'syntax', '1;2;3;4', 'not semicolons'],
    ['rect 10px 0 1 1', 'syntax', '10px', 'no unit'],
    ['rect a 1e3 0 1 1', 'syntax', '1e3', 'exponent'],
    ['rect a −1 0 1 1', 'syntax', '−1', 'minus sign'],
    ['rect my box 0 0 1 1', 'syntax', 'box', 'double quotes'],
    ['field my level', 'syntax', 'level', 'double quotes'],
    ['rect a x y 1 1', 'syntax', 'x', 'a number for LEFT'],
    ['rect 1a 0 0 1 1', 'syntax', '1a', 'double quotes'],
    ['rect “a” 0 0 1 1', 'syntax', '“a”', 'straight double quotes'],
    ['rect "a 0 0 1 1', 'syntax', '"a 0 0 1 1', 'closing quote'],
    ['rect a\u200b 0 0 1 1', 'syntax', 'a\u200b', '<U+200B>'],
    ['rect a 0 0 0 1', 'bad-size', '0', 'WIDTH must be above 0'],
    ['rect a 0 0 1 0.0000004', 'bad-size', '0.0000004', 'HEIGHT must be above 0'],
    ['probe 0 0 -1 0', 'bad-size', '-1', 'at least 0'],
    ['rect a 1000000000.000001 0 1 1', 'limit', '1000000000.000001', '±1,000,000,000'],
    ['rect a 0 0 1 1 colour=red', 'syntax', 'colour', 'Did you mean color?'],
    ['rect a 0 0 1 1 color=gren', 'syntax', 'gren', 'Did you mean'],
    ['rect a 0 0 1 1 color=#12', 'syntax', '#12', '#rrggbb'],
    ['rect a 0 0 1 1 color red', 'syntax', 'color', 'color=COLOR'],
    ['rect a 0 0 1 1 in=b in=c', 'syntax', 'in', 'given twice'],
    ['rect a 0 0 1 1 tag=t,u', 'syntax', 'u', 'its own tag='],
    ['rect a 0 0 1 1 tag=', 'syntax', 'tag', 'Expected a tag'],
    ['rect a 0 0 1 1 __proto__=1', 'syntax', '__proto__', 'rect takes tag='],
    ['field gap=1 tolerance=1', 'syntax', 'tolerance', 'only one of'],
    ['field gap=-1', 'syntax', '-1', 'at least 0'],
    ['field 10', 'syntax', '10', 'HEIGHT'],
    ['field slide=stp', 'syntax', 'stp', 'Did you mean step?'],
    ['test two words', 'syntax', 'words', 'double quotes'],
    ['fence 1.5 0 top', 'syntax', '1.5', 'whole number'],
    ['move A', 'syntax', 'A', 'direction'],
    ['move A left 0', 'syntax', '0', 'at least 1'],
    ['| A | B |', 'syntax', '|', 'only at its start and its end'],
    ['|', 'syntax', '|', 'Expected a cell'],
    ['allow #0 #1', 'syntax', '#0', 'Give it one'],
    ['rect 0 0 1 1 in=#12', 'syntax', '#12', 'Give it one'],
    ['gap rack[1][2] a 1', 'syntax', 'rack[1][2]', 'in quotes'],
    ['expect solvd', 'syntax', 'solvd', 'Did you mean solved?'],
    ['goal A gon', 'syntax', 'gon', 'Did you mean gone?'],
    ['goal A here', 'syntax', 'here', 'goal PIECE gone or goal PIECE kept'],
    ['let a 3', 'syntax', '3', 'let NAME = FORMULA'],
    ['let a =', 'syntax', '=', 'Expected a formula'],
    ['let a = 1 +', 'syntax', '+', 'after this'],
    ['let a = 1,5', 'syntax', ',', 'a point, not a comma'],
    ['let a = 2 b', 'syntax', 'b', '+, -, * or /'],
    ['let a = 2px', 'syntax', '2px', 'no unit'],
    ['let a = 1)', 'syntax', ')', 'No bracket is open'],
    ['let a = min(1)', 'syntax', 'min', 'two or more'],
    ['let a = round(1, 2)', 'syntax', 'round', 'one number'],
    ['let a = flor(1)', 'syntax', 'flor', 'Did you mean floor?'],
    ['let a = "b c".rigth', 'syntax', 'rigth', 'Did you mean right?'],
    ['let a = b[1].left', 'syntax', '[', 'in quotes'],
    ['let a = 1000000001', 'limit', '1000000001', '±1,000,000,000'],
    ['rect a 0 0 1 (b', 'syntax', '(', 'not closed'],
    ['rect a () 0 1 1', 'syntax', ')', 'a number, a name or a bracket'],
    ['rect a (b)+1 0 1 1', 'syntax', '+', 'one pair of brackets'],
    ['rect a b.right + 2 0 1 1', 'syntax', 'b.right', 'round brackets'],
    ['rect a 0 0 pad*2 1', 'syntax', 'pad*2', 'round brackets'],
    ['rect a 0 0 pad 1', 'syntax', 'pad', 'round brackets'],
    ['rect a b.right 0 1 1', 'syntax', 'b.right', 'round brackets'],
    ['rect 0 0 1 1 in=a from=b', 'syntax', 'from', 'only one of in= and from='],
    ['rect 0 0 1 1 space=2', 'syntax', 'space', 'needs repeat='],
    ['rect 0 0 1 1 repeat=3', 'syntax', 'repeat', 'repeat=COLUMNSxROWS'],
    ['rect 0 0 1 1 repeat=0x2', 'bad-size', '0', 'whole number from 1'],
    ['rect 0 0 1 1 repeat=2x1.5', 'bad-size', '1.5', 'whole number from 1'],
    ['gap a b -1', 'syntax', '-1', 'at least 0'],
    ['field iou=0', 'syntax', '0', 'above 0'],
    ['field iou=1.1', 'syntax', '1.1', 'at most 1'],
    ['field iou=1 gap=1', 'syntax', 'gap', 'only one of'],
    ['field clear=1', 'syntax', '1', 'at least 2'],
    ['hole (a) 1', 'wrong-kind', '(a)', 'Formulas belong in layouts'],
    ['probe 0 0 1 1 hits=(a)', 'syntax', '(a)', 'a typed number'],
    ['files "*.tmx" gap=(a)', 'syntax', '(a)', 'a typed number'],
    ['exit 0 0 left 0', 'bad-size', '0', 'LENGTH must be at least 1'],
  ];
  for (const [line, code, pointedAt, says] of WRONG) {
    it(`explains ${line}`, () => {
      const { error } = parseLine(line);
      assert.deepEqual([error.code, line.slice(error.start, error.end)], [code, pointedAt]);
      assert.ok(error.message.includes(says), error.message);
    });
  }
});

describe('guessing at a wrong word', () => {
  it('never hides an overlap', () => {
    for (const line of [
      'player 50 50 5 5',
      'player hero',
      'laser beam',
      'layers 2',
      'layr 50 50 5 5',
      'layertop',
      'yield 50 50',
      'fiend',
      'filed 50 50 5 5',
      'tiles "a.png"',
    ]) {
      const text = `rect a 0 0 2 2\n${line}\nrect b 1 1 2 2`;
      assert.deepEqual(codesOf(text), ['1 overlap', '2 syntax', '3 overlap'], line);
    }
    for (const option of ['tolerence=5', 'io=1', 'glide=step']) {
      const text = `field ${option}\nrect a 0 0 2 2\nrect b 1 1 2 2`;
      assert.deepEqual(codesOf(text), ['1 syntax', '2 overlap', '3 overlap'], option);
    }
  });

  it('still opens the section that an obvious typo meant', () => {
    for (const line of ['layr top', 'lyaer top', 'feild next', 'field8x5']) {
      assert.deepEqual(codesOf(`rect a 0 0 2 2\n${line}\nrect b 1 1 2 2`), ['2 syntax'], line);
    }
  });

  it('lists only what this kind of field takes', () => {
    assert.doesNotMatch(diagnosticsOf('rect 0 0 1 1 size=2')[0].message, /axis=/);
    assert.doesNotMatch(diagnosticsOf('rect 0 0 1 1 axs=x')[0].message, /axis/);
    assert.match(
      diagnosticsOf('| . .\nrect 0 0 1 1 size=2')[0].message,
      /takes color=, axis= and push=/,
    );
    assert.doesNotMatch(diagnosticsOf('rect 0 0 1 1\nhello there')[0].message, /fence/);
  });
});
