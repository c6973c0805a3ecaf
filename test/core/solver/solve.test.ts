import assert from 'node:assert/strict';
import { traitsOf } from '../../../core/puzzle';
import { analyze, finish, solve, type Limit, type Progress } from '../../../core/solver';
import { spaceOf } from '../../../core/solver/space';
import { assertVerdict } from './plain-search';
import { puzzleIn } from './puzzles-in';

function check(text: string, moves: number, limit: Limit = 'quick') {
  const puzzle = puzzleIn(text);
  assertVerdict(puzzle, finish(solve(puzzle, limit)), moves);
}

const picture = (side: number, cellAt: (cell: number) => string | number) =>
  Array.from({ length: side }, (_, y) =>
    ['|', ...Array.from({ length: side }, (_, x) => cellAt(y * side + x))].join(' '),
  ).join('\n');

/** Numbered tiles that start in this order, and must end in the order of their numbers. */
const tiles = (options: string, side: number, start: (cell: number) => number, gap = -1) => `
  field ${options}
  ${picture(side, (cell) => (start(cell) === gap ? '.' : start(cell)))}
  goal
  ${picture(side, (cell) => (cell === gap ? '.' : cell))}`;

const swapping = (a: number, b: number) => (cell: number) => ({ [a]: b, [b]: a })[cell] ?? cell;

describe('solve', () => {
  it('needs no move where the start is solved', () => check('| A .\ngoal A at 0 0', 0, 1));

  it('writes steps in a row as one slide', () => {
    const verdict = finish(solve(puzzleIn('field count=cells\n| A . . .\ngoal A at 3 0'), 'quick'));
    const solution = [{ rule: 'step', piece: 0, direction: 1, cells: 3 }];
    assert.deepEqual(verdict, { outcome: 'solved', moves: 3, solution });
  });

  it('handles a board with no piece', () => {
    for (const rule of ['step', 'glide', 'tilt', 'shift', 'push']) {
      check(`field 2x2 slide=${rule}\ngoal * at 0 0`, Infinity);
    }
  });

  it('keeps a piece from closing around a fence, or backing over a door', () => {
    const board = (size: string, barrier: string, goal: string) =>
      `field 4x2 slide=step\nrect A 0 0 ${size}\n${barrier}\ngoal A at ${goal}`;
    check(board('1 2', 'fence 1 0 bottom', '3 0'), Infinity);
    check(board('1 2', 'door 1 0 bottom', '3 0'), 1);
    check(board('2 2', 'door 1 0 left', '2 0'), Infinity);
  });

  it('takes a mirror image for its position only where everything is symmetric', () => {
    const isSymmetric = (puzzle) => traitsOf(puzzle).symmetric;
    const board = (rows: string, rest = '') =>
      puzzleIn(`| ${rows.replaceAll('/', '\n| ')}\ngoal A at 1 2\n${rest}`);
    assert.ok(isSymmetric(board('A../BB./...')));
    assert.ok(isSymmetric(board('A../.../#.#', 'door 0 0 right\ndoor 2 0 left')));
    assert.ok(!isSymmetric(board('A../.../...', 'door 0 0 right\ndoor 1 0 right')));
    assert.ok(!isSymmetric(board('A../.../#..')));
    assert.ok(!isSymmetric(board('AB./BB./...')));
    assert.ok(!isSymmetric(board('AA./.../...')));
    assert.ok(!isSymmetric(board('A../.../...', 'goal * at 0 0')));
  });

  describe('proves without a search', () => {
    const proves = (text: string) => check(text, Infinity, 1);
    const crowd = `field slide=step\n${picture(9, (cell) => ['.', 1, '.', 2][cell % 4])}`;

    it('a 15 puzzle with two tiles swapped', () => {
      proves(tiles('count=cells', 4, swapping(13, 14), 15));
      proves(tiles('slide=glide count=pieces', 30, swapping(1, 500), 0));
    });
    it('a shift board of odd runs with two tiles swapped', () => {
      proves(tiles('slide=shift', 5, swapping(0, 1)));
    });
    it('a match that is too long', () => proves(`${crowd}\ngoal match 10`));
    it('two codes in one cell', () => proves(`${crowd}\ngoal 1 at 4 4\ngoal 2 at 4 4`));
    it('too few pieces of a code', () => proves(`${crowd}\ngoal\n${picture(9, () => 1)}`));
    it('a goal behind a door', () => {
      proves(`${crowd}\ndoor 0 0 right\nfence 0 0 bottom\ngoal 1 at 0 0`);
    });
  });

  describe('on the largest board', () => {
    it('brings two pieces round a wall, cell by cell', () => {
      const pieces = 'rect A 0 0 1 1\nrect B 5 5 2 2\nwall 100 0 1 500';
      const goals = 'goal A at 511 0\ngoal B at 300 300';
      const moves = 500 + 511 + 500 + (495 + 295 + 200);
      check(`field 512x512 slide=step count=cells\n${pieces}\n${goals}`, moves);
    });

    it('pauses inside a single move that reaches most cells', () => {
      const text = 'field 512x512 slide=step count=pieces\nrect A 0 0 1 1\ngoal A at 511 511';
      assert.ok([...solve(puzzleIn(text), 'quick')].length > 5);
      check(text, 1);
    });

    it('shifts and tilts', () => {
      check('field 512x512 slide=shift\nrect A 0 0 1 1\ngoal A at 500 300', 2);
      check('field 512x512 slide=tilt\nrect A 0 0 3 2\ngoal A at 509 510', 2);
    });
  });

  it('keeps a kind of hundreds of pieces in order', () => {
    const stripes = picture(20, (cell) => 1 + ((cell + Math.floor(cell / 20)) % 2));
    check(`field slide=shift\n${stripes}\ngoal match 3`, 1);
  });
});

describe('the limit', () => {
  // Reversing 24 tiles around a gap in the middle is an even permutation, and so can be undone.
  const hard = () => puzzleIn(tiles('count=cells', 5, (cell) => 24 - cell, 12));

  it('ends a search with the bound that it proved, the same each time', () => {
    const verdict = finish(solve(hard(), 20_000));
    const distances = 120;
    assert.ok(verdict.outcome === 'limit' && verdict.atLeast >= distances);
    assert.deepEqual(finish(solve(hard(), 20_000)), verdict);
  });

  it('is approached with progress that never goes back', () => {
    const reports: Progress[] = [...solve(hard(), 600_000)];
    assert.ok(reports.length > 3);
    reports.forEach(({ positions, limit, atLeast }, i) => {
      assert.equal(limit, 600_000);
      assert.ok(positions <= limit);
      assert.ok(i === 0 || positions >= reports[i - 1].positions);
      assert.ok(i === 0 || atLeast >= reports[i - 1].atLeast);
    });
  });

  const costly = () =>
    puzzleIn(
      `field slide=shift\n${picture(100, (cell) => 1 + ((cell * cell) % 97))}\ngoal match 60`,
    );

  it('shrinks where positions are costly', () => {
    const analysis = finish(analyze(costly(), 'quick'));
    assert.equal(analysis.outcome, 'limit');
    assert.ok(analysis.positions > 10 && analysis.positions < 10_000);
  });

  it('is never more than fits in memory', () => {
    for (const puzzle of [hard(), costly()]) {
      const { budget, packing } = spaceOf(puzzle, 'solutions', Number.MAX_SAFE_INTEGER);
      assert.ok(budget.positions * 4 * (packing.words + 4) < 1.5e9);
    }
  });
});
