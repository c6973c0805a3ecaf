import assert from 'node:assert/strict';
import { traitsOf } from '../../../core/puzzle';
import { MECHANICS } from '../../../core/puzzle/mechanics';
import { analyze, finish, solve, study, type Limit, type Progress } from '../../../core/solver';
import { spaceOf } from '../../../core/solver/space';
import { assertVerdict } from './plain-search';
import { puzzleIn } from './puzzles-in';

function check(text: string, moves: number, limit: Limit = 'quick') {
  const puzzle = puzzleIn(text);
  assertVerdict(puzzle, finish(solve(puzzle, limit)), moves);
}

const picture = (side: number, cellAt: (cell: number) => string | number, height = side) =>
  Array.from({ length: height }, (_, y) =>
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

  describe('on a large board', () => {
    it('brings two pieces round a wall, cell by cell', () => {
      const pieces = 'rect A 0 0 1 1\nrect B 5 5 2 2\nwall 20 0 1 90';
      const goals = 'goal A at 99 0\ngoal B at 60 60';
      check(
        `field 100x100 slide=step count=cells\n${pieces}\n${goals}`,
        90 + 99 + 90 + (85 + 55 + 30),
      );
    });

    it('pauses inside a single move that reaches most cells', () => {
      const text = 'field 256x256 slide=step count=pieces\nrect A 0 0 1 1\ngoal A at 255 255';
      assert.ok([...solve(puzzleIn(text), 'quick')].length > 5);
    });

    it('drops a piece from the last cell there can be', () => {
      check('field 512x512 slide=tilt\nrect A 0 0 3 2\nhole 509 510 3 2\ngoal A gone', 2);
    });

    it('starts no move that would take longer than the limit allows', () => {
      const hook = { 0: 'L', 1: 'L', 512: 'L' };
      const rows = picture(512, (cell) => hook[cell] ?? (cell % 3 ? '.' : 1), 20);
      const puzzle = puzzleIn(`field slide=tilt\n${rows}\nstop 2 0\ngoal L at 9 9`);
      assert.deepEqual(finish(solve(puzzle, 'quick')), { outcome: 'limit', atLeast: 1 });
    });
  });

  it('takes no shortcut with a mechanic that vouches for nothing', () => {
    const swapped = () => puzzleIn(tiles('count=cells', 3, swapping(0, 1), 8));
    assert.equal(finish(solve(swapped(), 50)).outcome, 'unsolvable');
    MECHANICS.unheardOf = { isIn: () => true, keeps: [] };
    try {
      assert.equal(spaceOf(swapped(), 'solutions', 1).moves.constructor.name, 'RuleMoves');
      // The parity is no proof now, and the distances are no bound.
      assert.equal(finish(solve(swapped(), 50)).outcome, 'limit');
      const far = puzzleIn('field 9x1 slide=step count=cells\nrect A 0 0 1 1\ngoal A at 8 0');
      assert.deepEqual(finish(solve(far, 2)), { outcome: 'limit', atLeast: 2 });
    } finally {
      delete MECHANICS.unheardOf;
    }
  });

  it('counts the positions that free steps join as one, in a limit', () => {
    for (const push of [1, 2]) {
      const text = `field slide=push count=pushes\n| P . . .\n| . . . .\n| . . 1 .\npiece P push=${push}\ngoal 1 at 0 2`;
      check(text, 2, 4);
      const analysis = finish(analyze(puzzleIn(text), 4));
      assert.deepEqual([analysis.outcome, analysis.positions], ['complete', 44]);
    }
  });

  it('returns the same verdict whether or not it has kept its tables', () => {
    const shuffled = puzzleIn(tiles('count=cells', 4, (cell) => (cell * 5) % 16, 0));
    const [first, second] = [1, 2].map(() => finish(solve(shuffled, 30_000)));
    assert.deepEqual(first, second);
  });

  it('keeps a kind of hundreds of pieces in order', () => {
    const stripes = picture(20, (cell) => 1 + ((cell + Math.floor(cell / 20)) % 2));
    check(`field slide=shift\n${stripes}\ngoal match 3`, 1);
  });
});

describe('a rating', () => {
  const rate = (text: string, limit: Limit = 'quick') =>
    finish(study({ puzzle: puzzleIn(text), limit, rate: true })).rating;

  it('names the pieces that the fewest moves do not depend on', () => {
    // B stops the glide, C is in nobody's way, and the goal needs A.
    assert.deepEqual(
      rate('field slide=glide\n| A . B\n| # # #\n| C . .\ngoal A at 1 0')?.spare,
      [2],
    );
    assert.deepEqual(rate('| 1 . .\n| 1 . 2\ngoal 1 at 2 0')?.spare, [1, 2]);
  });

  it('counts dead ends among all positions', () => {
    const walk = rate('field count=cells\n| . A . .\ndoor 1 0 left\ngoal A at 3 0')?.walk;
    assert.deepEqual(walk, { solutions: 1, deadEndShare: 1 / 4 });
  });

  it('counts more solutions than it could list', () => {
    const walk = rate('field 21x21 slide=step count=cells\nrect A 0 0 1 1\ngoal A at 20 20')?.walk;
    assert.equal(walk?.solutions, 137_846_528_820); // 40 choose 20
  });

  it('claims nothing that the limit kept it from proving', () => {
    const rating = rate('field count=cells\n| A B . .\n| . # . .\n| . . . .\ngoal A at 1 0', 6);
    assert.deepEqual(rating?.walk, undefined);
    assert.equal(rate('| A # .\ngoal A at 2 0'), undefined);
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
      const { budget, packer } = spaceOf(puzzle, 'solutions', Number.MAX_SAFE_INTEGER);
      assert.ok(budget.positions * 4 * (packer.words + 4) < 1.5e9);
    }
  });
});
