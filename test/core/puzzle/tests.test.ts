import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RectsDocument } from '../../../core/document';
import { legalSlides, moveLines, pictureRows, picturesOfTest, play } from '../../../core/puzzle';
import { check } from '../../support/check';

const checkOf = (text) => RectsDocument.parse(text).fields[0].check;

/** What a test of these lines says: its message, or `passed`. */
function resultOf(field, ...lines) {
  const { result } = checkOf([field, 'test t', ...lines].join('\n')).tests[0];
  return result.diagnostic?.message ?? result.outcome;
}

describe('a test', () => {
  const yard = `
    | A . . B
    | . # . .
    | C C . .
    piece B axis=x
    fence 0 0 bottom
    door 3 2 left
    goal A at 2 0`;

  const results = {
    'move A right 2': 'passed',
    'move A right 3': 'A cannot move right 3: B is in the way after 2 cells.',
    'move A right 1000000000': 'A cannot move right 1000000000: B is in the way after 2 cells.',
    'move A up': 'A cannot move up: the top edge is in the way.',
    'move A down': 'A cannot move down: the fence at the bottom of 0 0 is in the way.',
    'move B down': 'B cannot move down: axis= lets it move only left and right.',
    'move 1 2 up': 'C cannot move up: the wall at 1 1 is in the way.',
    'move C right 2':
      'C cannot move right 2: the one-way door at the right of 2 2 is in the way after 1 cell.',
    'move 1 0 right': 'There is no piece at 1 0.',
    'expect blocked 1 0 right': 'There is no piece at 1 0.',
    'expect blocked A right 3\nexpect A at 0 0': 'passed',
    'expect blocked A right 2': 'A can move right 2: nothing blocks it.',
    'expect C at 1 2': 'Expected C at 1 2, but it is at 0 2.',
    'expect * at 1 2': 'passed',
    'expect * at 1 1': 'Expected a piece at 1 1, but that cell is a wall.',
    'expect\n| ####\n| ?..?\n| *C??': 'passed',
    'expect\n| .A??\n| ????\n| ????':
      '2 cells differ: 0 0 holds A (expected no piece), 1 0 is empty (expected A).',
    'expect unsolved': 'passed',
    'expect solved': 'The puzzle is not solved. Expected A at 2 0, but it is at 0 0.',
    'move A right 2\nexpect unsolved': 'The puzzle is solved here.',
  };
  for (const [lines, result] of Object.entries(results)) {
    it(`says of ${JSON.stringify(lines)}: ${result}`, () =>
      assert.equal(resultOf(yard, lines), result));
  }

  it('is neither solved nor unsolved without a goal', () => {
    assert.match(resultOf('| A .', 'expect solved'), /no goal/);
    assert.match(resultOf('| A .', 'expect unsolved'), /no goal/);
  });

  it('starts afresh, and fails on its first bad line only', () =>
    check(`
      | A .
      test one
      move A right
      move A right // again
    //^^^^^^^^^^^^ test-failed
      move A right
      test two
      move A right`));

  it('must word its slides as the rule does', () =>
    check(`
      field a slide=glide
      | 1 1 A .
      test t
      move A right 1
      //           ^ wrong-rule: as far as it can
      move right
      //   ^^^^^ wrong-rule: say what moves
      move 1 right
      //   ^ ambiguous-name: 2 pieces
      move 4 0 right
      //   ^^^ out-of-bounds
      field b slide=tilt
      | A .
      test t
      move A right
      //   ^ wrong-rule: only a direction`));

  it('shifts by more than a run is long, but not on a wall or in a run of one', () => {
    const field = 'field slide=shift\n| R G R # G';
    assert.equal(resultOf(field, 'move 0 0 right 1000000000', 'expect', '| RRG#G'), 'passed');
    assert.equal(resultOf(field, 'expect blocked 3 0 left', 'expect blocked 4 0 left'), 'passed');
  });

  it('finds a match across a door but not a fence, and only among codes', () => {
    const isMatch = (field) => resultOf(`${field}\ngoal match 3`, 'expect solved') === 'passed';
    assert.ok(isMatch('| 1 1 1\ndoor 0 0 right'));
    assert.ok(isMatch('field slide=shift\n| R\n| R\n| R'));
    assert.ok(!isMatch('| 1 1 1\nfence 0 0 right'));
    assert.ok(!isMatch('| A A A'));
    assert.ok(!isMatch('| . 1 1\n| 1 . .'));
  });

  it('has the expected and the actual picture of its failure', () => {
    const { puzzle, tests } = checkOf(
      '| A . . #\ngoal A at 2 0\ntest t\nmove A right\nexpect solved',
    );
    assert.deepEqual(picturesOfTest(puzzle, tests[0]), {
      expected: ['| ? ? A #'],
      actual: ['| . A . #'],
    });
  });
});

describe('slides and positions, written out', () => {
  const crowd = `
    | left "a b" . 1 .
    | .    L     . 1 .
    | L    L     . 2 #
    | .    .     . . .
    rect 4 0 1 1
    rect left 0 3 1 1
    rect "" 3 3 1 1`;
  const fields = [
    ...['step', 'glide', 'tilt', 'shift'].map((rule) => `field slide=${rule}${crowd}`),
    'field 1x4 slide=step\nrect long 0 0 1 1\nrect "7" 0 2 1 1',
  ];

  for (const field of fields) {
    it(`pass as a test of ${field.split('\n')[0]}`, () => {
      const { puzzle } = checkOf(field);
      const property = fc.property(fc.array(fc.nat(), { maxLength: 12 }), (choices) => {
        let position = puzzle.start;
        const slides = choices.map((choice) => {
          const legal = [...legalSlides(puzzle, position)];
          position = play(puzzle, position, legal[choice % legal.length]).position;
          return legal[choice % legal.length];
        });
        const lines = [...moveLines(puzzle, slides), 'expect', ...pictureRows(puzzle, position)];
        const [test] = checkOf([field, 'test t', ...lines].join('\n')).tests;
        assert.deepEqual([test.result, test.slides], [{ outcome: 'passed' }, slides]);
      });
      fc.assert(property, { seed: 1, numRuns: 50 });
    });
  }
});
