import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { RectsDocument } from '../../core/document';
import { finish, solve } from '../../core/solver';
import { codesOf } from '../support/check';
import { root, runRects, spawnRects } from '../support/cli';
import { corridor, deadEnd, hugePuzzle } from '../support/puzzles';

async function solveJson(input, ...flags) {
  const { status, stdout, stderr } = await runRects(['solve', '-', '--format', 'json', ...flags], {
    input,
  });
  assert.equal(stderr, '');
  return { status, fields: JSON.parse(stdout).fields };
}

describe('rects solve', () => {
  const trap = 'field trap count=cells\n| . A . .\ndoor 1 0 left\ngoal A at 3 0\n';

  it('prints each verdict with its solution and analysis', async () => {
    const input = `field layout\n${corridor(1)}${deadEnd}field\n| A .`;
    assert.deepEqual(await runRects(['solve', '-', '--analyze'], { input }), {
      status: 1,
      stderr: '',
      stdout: `field 1: Solvable in 1 move (count=cells)
  move A right 1
  2 positions, of which 0 cannot be solved.
  The hardest start takes 1 move:
  | A .

shut: Unsolvable
  2 positions, of which 2 cannot be solved.

field 3: No goal to solve
  2 positions.
`,
    });
  });

  it('prints JSON', async () => {
    const { status, fields } = await solveJson(`${trap}field\n| A .`, '--analyze');
    const { solution, ...solved } = fields[0];
    assert.deepEqual(codesOf([`${trap}test t`, ...solution, 'expect solved'].join('\n')), []);
    assert.deepEqual(solved, {
      field: 0,
      name: 'trap',
      outcome: 'solved',
      count: 'cells',
      moves: 2,
      positions: 4,
      deadEnds: 1,
      hardest: { moves: 2, picture: ['| . A . .'] },
    });
    assert.deepEqual(fields[1], {
      field: 1,
      name: null,
      outcome: null,
      count: 'slides',
      positions: 2,
    });
    assert.equal(status, 0);
  });

  it('draws the hardest start, which need not be the given one', async () => {
    const { fields } = await solveJson('field count=cells\n| . A .\ngoal A at 2 0', '--analyze');
    assert.deepEqual(fields[0].hardest, { moves: 2, picture: ['| A . .'] });
  });

  it('refuses a file whose only field a mistake has made the other kind, as pairs does', async () => {
    const solved = await runRects(['solve', '-'], {
      input: 'field 3x1\nrect A 0 0 1 1\ngoal A at 2 0',
    });
    assert.deepEqual([solved.status, /error wrong-kind/.test(solved.stderr)], [2, true]);
    const paired = await runRects(['pairs', '-'], {
      input: 'rect a 0 0 5 5\nrect b 1 1 5 5\n| note',
    });
    assert.equal(paired.status, 2);
  });

  it('says how far it came at its limit', async () => {
    const { status, fields } = await solveJson(hugePuzzle(), '--limit', '100', '--analyze');
    assert.deepEqual([status, fields[0].outcome, fields[0].positions], [1, 'limit', undefined]);
    assert.ok(fields[0].atLeast > 0);
  });

  it('refuses a puzzle with an error, but not one with a failing test', async () => {
    const { status, stderr } = await runRects(['solve', '-'], { input: `${trap}goal Z at 0 0` });
    assert.equal(status, 2);
    assert.match(stderr, /5:6: error unknown-name/);
    assert.equal((await solveJson(`${trap}test t\nmove A up`)).status, 0);
    assert.equal((await solveJson(`${trap}${deadEnd}wall`, '--field', 'trap')).status, 0);
  });
});

describe('rects solve --rate', () => {
  const input = 'field yard\n| A . 1\n| . . .\n| B . .\ngoal A at 1 1';

  it('adds solutions, dead ends and spare pieces to the verdict', async () => {
    const { status, stdout } = await runRects(['solve', '-', '--rate'], { input });
    assert.deepEqual(
      [status, ...stdout.split('\n').slice(3)],
      [
        0,
        '  2 shortest solutions. Dead ends: 0% of all positions.',
        '  It takes as many moves without the 1 at 2 0 or B.',
        '',
      ],
    );
    const [{ solutions, deadEndShare, sparePieces, undecidedPieces }] = (
      await solveJson(input, '--rate')
    ).fields;
    assert.deepEqual([solutions, deadEndShare, undecidedPieces], [2, 0, []]);
    assert.deepEqual(sparePieces, [
      { label: 1, x: 2, y: 0 },
      { label: 'B', x: 0, y: 2 },
    ]);
  });

  it('says what the limit left open, and exits 1', async () => {
    const { status, stdout } = await runRects(['solve', '-', '--rate', '--limit', '60'], { input });
    assert.equal(status, 1);
    assert.match(stdout, /Solvable in 2 moves[^]*The limit stopped the count/);
  });
});

describe('the threads of the command', () => {
  it('print the same however many there are, and let the process end', () => {
    // The first field keeps the main thread busy, so that the others fall to the workers.
    const input = hugePuzzle() + [1, 2, 3, 4, 5, 6].map((it) => corridor(it)).join('') + deadEnd;
    const [one, three] = ['1', '3'].map((RECTS_THREADS) =>
      spawnRects(['solve', '-', '--limit', '20000'], {
        input,
        env: { ...process.env, RECTS_THREADS },
      }),
    );
    assert.equal(one.stdout.match(/Solvable in/g)?.length, 6);
    assert.deepEqual(three, one);
  });

  it('refuse a number that is none', () => {
    const env = { ...process.env, RECTS_THREADS: 'all' };
    const { status, stderr } = spawnRects(['solve', '-'], { input: deadEnd, env });
    assert.deepEqual(
      [status, stderr],
      [2, 'rects: RECTS_THREADS must be a whole number from 1 to 999.\n'],
    );
  });
});

describe('rects check on puzzles', () => {
  async function checked(input, ...flags) {
    const { status, stdout } = await runRects(['check', '-', '--format', 'json', ...flags], {
      input,
    });
    return [
      status,
      ...JSON.parse(stdout).files[0].diagnostics.map((it) => `${it.line} ${it.code}`),
    ];
  }

  it('plays tests, asks the solver and checks par=', async () => {
    assert.deepEqual(await checked(corridor(3, 'par=3')), [0]);
    const input = `${corridor(3, 'par=4')}test t\nexpect solved\n${deadEnd}`;
    assert.deepEqual(await checked(input), [1, '1 par', '5 test-failed', '6 unsolvable']);
  });

  it('passes at the limit only if no par= is left unproved', async () => {
    assert.deepEqual(await checked(hugePuzzle(), '--limit', '100'), [0, '1 solver-limit']);
    for (const par of ['par=0', 'par=40']) {
      assert.deepEqual(await checked(hugePuzzle(par), '--limit', '100'), [
        1,
        '1 solver-limit',
        '1 par',
      ]);
    }
  });
});

describe('the sample puzzles', () => {
  const folder = path.join(root, 'samples');
  for (const name of readdirSync(folder).filter((it) => it.endsWith('.rects'))) {
    const { fields } = RectsDocument.parse(readFileSync(path.join(folder, name), 'utf8'));
    for (const { check, parsed } of fields.filter(({ kind }) => kind === 'puzzle')) {
      it(`${name}, ${parsed.name}: passes its tests, and gets its par within the live limit`, () => {
        for (const { result } of check.tests) assert.equal(result.outcome, 'passed');
        assert.equal(finish(solve(check.puzzle, 'quick')).moves, check.par.moves);
      });
    }
  }
});
