import assert from 'node:assert/strict';
import {
  barriersOf,
  blockOutline,
  goalMarksOf,
  pieceLooks,
  textSpotOf,
} from '../../../core/drawing';
import { firstPuzzleOf } from '../../support/puzzles';

const puzzleOf = (text: string) => firstPuzzleOf(text).check.puzzle!;

function looksOf(text: string) {
  const { puzzle, sources } = firstPuzzleOf(text).check;
  return pieceLooks(puzzle!, sources);
}

describe('the looks of pieces', () => {
  it('make circles of codes, each in its own colour, and blocks of names', () => {
    const looks = looksOf('| 1 2 3 4 1 A');
    assert.deepEqual(
      looks.map(({ shape, text }) => shape[0] + text),
      ['c1', 'c2', 'c3', 'c4', 'c1', 'bA'],
    );
    assert.equal(new Set(looks.map(({ fill }) => fill)).size, 5);
  });

  it('do not depend on where the pieces stand, and keep names apart from codes', () => {
    const looks = looksOf('field slide=shift\n| a b 1');
    assert.deepEqual(looksOf('field slide=shift\n| 1 b a').reverse(), looks);
    assert.equal(new Set(looks.map(({ fill }) => fill)).size, 3);
  });

  it('follow the names of colours and their initials', () => {
    const fillsOf = (row) => looksOf(`field slide=shift\n| ${row}`).map(({ fill }) => fill);
    assert.deepEqual(fillsOf('R G B'), fillsOf('red green blue'));
    assert.equal(new Set(fillsOf('A red')).size, 2);
  });

  it('keep clear of a colour that another piece was given', () => {
    const [red, blue] = looksOf('| 1 2');
    const [other] = looksOf('field slide=shift\n| A Z\npiece Z color=red');
    assert.notEqual(other.fill, red.fill);
    assert.equal(other.fill, blue.fill);
  });

  it('take color=, with ink that shows on it', () => {
    const looks = looksOf(
      '| A B C\npiece A color=navy\npiece B color=#ff0\npiece C color=transparent',
    );
    assert.deepEqual(
      looks.map(({ fill, ink }) => `${fill} ${ink}`),
      ['navy #ffffff', '#ff0 #14161a', 'transparent #808080'],
    );
  });
});

describe('the shape of a block', () => {
  it('has a loop for each part and hole, and a curve at each corner', () => {
    for (const [picture, corners] of [
      ['| AA\n| AA', [4]],
      ['| .A\n| AA', [6]],
      ['| AAA\n| A.A\n| AAA', [4, 4]],
      ['| A.\n| .A', [4, 4]],
    ] as const) {
      const { board, pieces } = puzzleOf(picture);
      const loops = blockOutline(board, pieces[0]).split('M').slice(1);
      assert.deepEqual(
        loops.map((loop) => loop.split('Q').length - 1),
        corners,
        picture,
      );
    }
  });

  it('has its text on its longest row', () => {
    const { board, pieces } = puzzleOf('| A.A\n| AAA');
    assert.deepEqual(textSpotOf(board, pieces[0]), { x: 1.5, y: 1.5, width: 3 });
  });
});

describe('the marks on a board', () => {
  it('have each fence once, and each door on the side that it is left by', () => {
    const { board } = puzzleOf('| . . .\nfence 1 0 left\ndoor 2 0 left');
    assert.deepEqual(barriersOf(board), {
      fences: [{ cell: 0, side: 1 }],
      doors: [{ cell: 2, side: 3 }],
    });
  });

  it('show every form of goal that has a place', () => {
    const marksOf = (goal: string) =>
      goalMarksOf(puzzleOf(`| A A 1 . .\n${goal}`)).map(({ wants, cell }) => `${wants} ${cell}`);
    assert.deepEqual(marksOf('goal A at 3 0\ngoal 1 at 0 0\ngoal * at 1 0'), [
      'piece 3',
      'piece 0',
      'any-piece 1',
    ]);
    assert.deepEqual(marksOf('goal\n| . ? 1 A A'), ['empty 0', 'piece 2', 'piece 3']);
    assert.deepEqual(marksOf('goal\n| ? ? ? ? A'), ['part 4']);
  });
});
