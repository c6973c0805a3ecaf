import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { RectsDocument } from '../../../core/document';
import { isPosition, WALL } from '../../../core/puzzle';
import { contentsOf, parseLine } from '../../../core/syntax';
import { check, codesOf, diagnosticsOf } from '../../support/check';
import { root } from '../../support/cli';

const checkOf = (text) => RectsDocument.parse(text).fields[0].check;
const lines = (...all) => all.join('\n');
const picture = (side, wordAt) =>
  Array.from({ length: side }, (_, y) => {
    return `| ${Array.from({ length: side }, (_, x) => wordAt(x, y)).join(' ')}\n`;
  }).join('');

describe('the adjacency table', () => {
  const linksOf = ({ adjacency }, cell) => [...adjacency.subarray(4 * cell, 4 * cell + 4)];

  it('links the cells of the slide board', () => {
    const { board } = checkOf(
      readFileSync(path.join(root, 'samples/slide-board.rects'), 'utf8'),
    ).puzzle;
    assert.deepEqual(linksOf(board, 12), [7, 13, 17, 11]);
    assert.deepEqual(linksOf(board, 14), [9, WALL, 19, 13]);
  });

  it('takes cell 999 for a cell like any other', () => {
    const start = picture(100, (x, y) => (100 * y + x === 999 ? 2 : 1));
    const test = lines(
      'test t',
      'move 99 0 down',
      'expect 2 at 99 10',
      'move 2 up 101',
      'expect 2 at 99 9',
    );
    const { puzzle, diagnostics, tests } = checkOf(`field slide=shift\n${start}${test}`);
    assert.deepEqual(linksOf(puzzle.board, 999), [899, WALL, 1099, 998]);
    assert.equal(linksOf(puzzle.board, 998)[1], 999);
    assert.deepEqual([diagnostics, tests[0].result.outcome], [[], 'passed']);
  });

  it('loses one link for a door, two for a fence and all for a wall', () => {
    const text = lines('field 5x1 slide=step', 'door 0 0 right', 'fence 2 0 left', 'wall 4 0');
    const { board } = checkOf(text).puzzle;
    assert.deepEqual(
      [0, 1, 2, 3, 4].map((cell) => linksOf(board, cell)[1]),
      [1, WALL, 3, WALL, WALL],
    );
    assert.deepEqual(
      [0, 1, 2, 3, 4].map((cell) => linksOf(board, cell)[3]),
      [WALL, WALL, WALL, 2, WALL],
    );
  });
});

describe('a mistaken puzzle', () => {
  it('has the odd row blamed, even if it is the first', () =>
    check(`
      | A .
    //^^^^^ bad-size: This row has 2 cells, but the picture is 3 wide
      | A . B
      | . . .
      goal B at 2 2`));

  it('gets one error for a row that lacks its bar', () =>
    check(`
      | 1 2 3 4
        5 6 7 8
      //^ syntax: A row of a picture starts with |
      | A A . .
        #..#
      //^^^^ syntax: starts with |
      | . . . .
        B B . .
      //^ syntax: starts with |
      field other
      | A . . .
        goal A at 9
      //          ^ syntax: Expected a number`));

  it('is warned of a par= with no goal to prove it by', () =>
    check(`
      field par=3
      //        ^ par: this puzzle has no goal
      | A .`));

  it('needs a size, which its picture must agree with', () =>
    check(`
      field none slide=step
      //    ^^^^ bad-size: needs a picture
      field other 3x3
      //          ^^^ bad-size: its picture is 2x1
      | A .
      goal A at 2 2
      field half 2.5 3 slide=step
      //         ^^^ bad-size: whole number`));

  it('has one start, without wildcards', () =>
    check(`
      field a
      | A ? *
      //  ^ bad-picture: start position
      field b
      | A .
      fence 0 0 top
      | . B
    //^^^^^ bad-picture: already has a start
      goal B at 1 1`));

  it('has goals on the board, for pieces that are there', () =>
    check(`
      | red red .
      goal red at 3 0
      //          ^^^ out-of-bounds: run from 0 0 to 2 0
      goal red at 2 0
      //          ^^^ out-of-bounds: red is 2x1
      goal rad at 0 0
      //   ^^^ unknown-name: Did you mean red?
      goal
      | 7 7 ?
    //  ^ unknown-name: the code 7
      goal
    //^^^^ bad-size: This picture is 2x1, but the board is 3x1
      | ? ?
      goal
    //^^^^ bad-picture: Expected a picture below`));

  it('has errors for whatever stands on top of a piece', () =>
    check(`
      | A A . . . #
      | . . . . . .
      rect B 1 0 1 2
      //   ^ overlap: B overlaps A at 1 0
      rect C 2 0 2 2
      //   ^ overlap: C overlaps #2 at 3 1
      rect 3 1 2 1
    //^^^^ overlap: #2 overlaps C at 3 1
      rect D 5 0 1 1
      //   ^ overlap: a wall
      rect E 5 1 2 1
      //   ^ out-of-bounds
      wall 0 0 1 2
    //^^^^^^^^^^^^ overlap: This wall overlaps A at 0 0
      fence 1 0 left
    //^^^^^^^^^^^^^^ overlap: runs through A
      goal E at 0 0`));

  it('may have a piece across a door, but not across two that make a fence', () =>
    check(`
      | A A B B .
      door 0 0 right
      door 2 0 right
      door 3 0 left
    //^^^^^^^^^^^^^ overlap: make a fence that runs through B
      door 4 0 right
    //^^^^^^^^^^^^^^ out-of-bounds: exit 4 0 right
      fence 4 0 right`));

  it('gets a diagnostic for what its rule does not support', () =>
    check(`
      field 3x3 slide=shift count=pieces axis=x
      //                          ^^^^^^ wrong-rule: slides or cells
      //                                 ^^^^^^ wrong-rule
      rect 0 0 2 1
      //       ^^^ wrong-rule: one cell
      door 1 1 left
    //^^^^ wrong-rule`));

  it('is warned of a name in two parts, or on two pieces', () =>
    check(`
      | A . A 1 . 1 .
      //    ^ not-joined
      rect A 4 0 1 1
      //   ^ duplicate-name
      test first
      expect A at 0 0`));

  it('gets a hint where nothing can move', () =>
    check(`
      field full
      //    ^^^^ stuck: glide, tilt, shift and push
      | 1 2`));

  it('gets no verdict and no test results, unless the error is in a test', () => {
    const valid = lines('| A .', 'goal A at 1 0', 'test t', 'move A left', 'test u', 'move Z');
    const outcomes = (text) => checkOf(text).tests.map(({ result }) => result.outcome);
    assert.deepEqual([checkOf(valid).isValid, outcomes(valid)], [true, ['failed', 'error']]);
    const invalid = `${valid}\nwall 9 9`;
    assert.deepEqual([checkOf(invalid).isValid, outcomes(invalid)], [false, ['error', 'error']]);
    assert.ok(!codesOf(invalid).includes('4 test-failed'));
  });
});

describe('a line that means nothing', () => {
  it('costs only its test', () =>
    assert.ok(checkOf(lines('| A .', 'goal A at 1 0', 'test t', 'zzz', 'move A right')).isValid));

  it('costs the verdict where a goal or the start may have lost a row to it', () => {
    assert.ok(!checkOf(lines('| A .', 'test t', 'goal', 'zzz')).isValid);
    assert.ok(!checkOf(lines('| A .', 'test t', 'goal', '| . A', 'zzz', '| . .')).isValid);
    assert.ok(!checkOf(lines('goal A at 1 1', 'test t', 'zzz', '| A .')).isValid);
  });
});

describe('one typo in a puzzle', () => {
  const valid = lines(
    'field marbles 3x3 slide=tilt',
    '| A A .',
    '| . B .',
    '| . B #',
    'rect C 0 2 1 1',
    'goal C at 0 1',
    'goal',
    '| ? A A',
    '| ? B ?',
    '| ? ? ?',
    'test t',
    'move right',
    'expect B at 1 1',
  );
  const typos = [
    ['slide=tilt', 'slide=tlit'],
    ['field', 'feild'],
    ['3x3', '3x'],
    ['3x3', '3x4'],
    ['| A A .', 'A A .'],
    ['| A A .', '| A A $'],
    ['| . B .', '| . B'],
    ['| . B .', '| . B .\n# note'],
    ['| . B .', 'wall 2 2\n| . B .'],
    ['C 0 2 1 1', 'C 0 2 1'],
    ['C 0 2 1 1', 'C 0 2 1 1.5'],
    ['goal\n', 'gaol\n'],
    ['goal\n', 'target\n'],
    ['goal\n', ''],
    ['| ? B ?', '? B ?'],
    ['test t', 'tset t'],
    ['test t', 'test'],
    ['test t\n', ''],
    ['move right', 'move rihgt'],
  ];

  it('is none in the valid one', () => assert.deepEqual(codesOf(valid), []));
  for (const [from, to] of typos) {
    it(`is one error where ${JSON.stringify(from)} becomes ${JSON.stringify(to)}`, () => {
      const found = diagnosticsOf(valid.replace(from, to));
      assert.deepEqual(
        found.map((it) => it.severity),
        ['error'],
        found.map((it) => it.message).join('\n'),
      );
    });
  }

  it('leaves the start picture to a field whose goal above it is half typed', () =>
    assert.equal(checkOf(lines('goal A at', '| A .')).puzzle.pieces.length, 1));
});

describe('the pieces of a puzzle', () => {
  it('take their axis and colour from their own line, or else the field', () => {
    const text = lines(
      'field axis=long',
      '| A A B 1 .',
      '| C . B 1 .',
      'piece 1 axis=x color=red',
      'rect 4 0 1 2 axis=both color=#00f',
    );
    const { puzzle, sources } = checkOf(text);
    assert.deepEqual(
      sources.map(({ title, color }, at) => [title, puzzle.pieces[at].axis, color]),
      [
        ['A', 'x', undefined],
        ['B', 'y', undefined],
        ['1', 'x', 'red'],
        ['C', 'both', undefined],
        ['1', 'x', 'red'],
        ['#0', 'both', '#00f'],
      ],
    );
  });

  it('overlap just where a search of all cells says so, and the rest can still be played', () => {
    const size = fc.integer({ min: 1, max: 3 });
    const blocks = fc.array(
      fc.tuple(fc.constantFrom('rect', 'rect', 'wall'), fc.nat(5), fc.nat(5), size, size),
    );
    const meet = ([, x, y, w, h], [, x2, y2, w2, h2]) =>
      x < x2 + w2 && x2 < x + w && y < y2 + h2 && y2 < y + h;
    const property = fc.property(blocks, (all) => {
      const { diagnostics, puzzle } = checkOf(
        lines('field 8x8 slide=step', ...all.map((it) => it.join(' '))),
      );
      const expected = all.flatMap((it, at) =>
        it[0] === 'rect' && all.some((other, n) => n !== at && meet(it, other)) ? at + 1 : [],
      );
      assert.deepEqual(
        diagnostics.filter((it) => it.code === 'overlap').map((it) => it.line),
        expected,
      );
      assert.ok(isPosition(puzzle, puzzle.start));
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });
});

describe('the largest puzzles', () => {
  it('have 512 cells a side', () => {
    assert.deepEqual(codesOf('field 512x512 slide=step\nrect 0 0 1 1'), []);
    assert.deepEqual(codesOf('field 512x513 slide=step\nrect 0 0 1 1'), ['1 limit']);
    assert.deepEqual(codesOf(`| ${'.'.repeat(513)}`), ['1 limit']);
    assert.deepEqual(codesOf('| .\n'.repeat(513)), ['513 limit']);
  });

  it('tilt thousands of pieces at once', () => {
    const start = picture(128, (x, y) => ((x + y) % 2 ? '.' : 1));
    const test = lines('test t', 'move right', 'expect 1 at 64 7', 'expect blocked right');
    assert.deepEqual(codesOf(`field slide=tilt\n${start}${test}`), []);
  });

  it('take 2,000 walls and pieces that each cover the board', () => {
    const text = `field 512x512 slide=step\n${'wall 0 0 512 511\nrect 0 1 512 511\n'.repeat(1000)}`;
    assert.equal(checkOf(text).diagnostics.length, 1000);
  });
});

describe('a long row', () => {
  it('has the cells that it would have if it were short', () => {
    const plain = ['.', '#', '12', 'a_1', '?', '*', '0'];
    const rows = [
      `| ${plain.join(' ')} `,
      `  |  ${plain.join('  ')} `,
      `|${'.#1a_?*'}`,
      `| ${plain.join(', ')} "é f" 3x4 `,
    ];
    for (const row of rows) {
      const body = row.slice(row.indexOf('|') + 1);
      const short = parseLine(row).cells.map(({ kind, label }) => [kind, label]);
      for (const end of ['', '|', ' // note']) {
        const long = parseLine(row + body.repeat(19) + end);
        const expected = Array(20).fill(short).flat();
        assert.equal(long.width, expected.length);
        for (const cells of [contentsOf(long), long.cells]) {
          assert.deepEqual(
            cells.map(({ kind, label }) => [kind, label]),
            expected,
          );
        }
      }
    }
    assert.equal(parseLine(`| ${'1 '.repeat(80)}$`).kind, 'broken');
  });
});

describe('a rect line with an error of its own', () => {
  for (const option of ['from=A', 'in=A', 'repeat=2x1', 'tag=x', 'push=1']) {
    it(`gets no other error for where it lies, with ${option}`, () => {
      for (const place of ['0 0', '1 0', '2 0', '9 9']) {
        const text = `field 3x1 slide=step\nrect A 0 0 1 1\nwall 1 0\nhole 2 0\nrect B ${place} 1 1 ${option}\ngoal B at 0 0`;
        const codes = [...RectsDocument.parse(text).diagnostics()].map(({ code }) => code);
        assert.deepEqual(codes, [option === 'push=1' ? 'wrong-rule' : 'wrong-kind']);
      }
    });
  }
});
