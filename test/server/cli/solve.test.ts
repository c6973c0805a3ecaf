import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { RectsDocument } from '../../../core/document/document';
import { solve } from '../../../core/solver/solve';
import { finish } from '../../../core/solver/verdict';
import { codesOf } from '../../support/check';
import { rects, root } from '../../support/cli';
import { corridor, deadEnd, hugePuzzle } from '../../support/puzzles';

function solveJson(input, ...flags) {
  const { status, stdout, stderr } = rects(['solve', '-', '--format', 'json', ...flags], { input });
  assert.equal(stderr, '');
  return { status, fields: JSON.parse(stdout).fields };
}

describe('rects solve', () => {
  const trap = 'field trap count=cells\n| . A . .\ndoor 1 0 left\ngoal A at 3 0\n';

  it('prints each verdict with its solution and analysis', () => {
    const input = `field layout\n${corridor(1)}${deadEnd}field\n| A .`;
    assert.deepEqual(rects(['solve', '-', '--analyze'], { input }), {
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

  it('gives JSON', () => {
    const { status, fields } = solveJson(`${trap}field\n| A .`, '--analyze');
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

  it('draws the hardest start, which need not be the given one', () => {
    const { fields } = solveJson('field count=cells\n| . A .\ngoal A at 2 0', '--analyze');
    assert.deepEqual(fields[0].hardest, { moves: 2, picture: ['| A . .'] });
  });

  it('refuses a file whose only field a mistake has made the other kind, as pairs does', () => {
    const solved = rects(['solve', '-'], { input: 'field 3x1\nrect A 0 0 1 1\ngoal A at 2 0' });
    assert.deepEqual([solved.status, /error wrong-kind/.test(solved.stderr)], [2, true]);
    const paired = rects(['pairs', '-'], { input: 'rect a 0 0 5 5\nrect b 1 1 5 5\n| note' });
    assert.equal(paired.status, 2);
  });

  it('says how far it came at its limit', () => {
    const { status, fields } = solveJson(hugePuzzle(), '--limit', '100', '--analyze');
    assert.deepEqual([status, fields[0].outcome, fields[0].positions], [1, 'limit', undefined]);
    assert.ok(fields[0].atLeast > 0);
  });

  it('refuses a puzzle with an error, but not one with a failing test', () => {
    const { status, stderr } = rects(['solve', '-'], { input: `${trap}goal Z at 0 0` });
    assert.equal(status, 2);
    assert.match(stderr, /5:6: error unknown-name/);
    assert.equal(solveJson(`${trap}test t\nmove A up`).status, 0);
    assert.equal(solveJson(`${trap}${deadEnd}wall`, '--field', 'trap').status, 0);
  });
});

describe('rects check on puzzles', () => {
  function checked(input, ...flags) {
    const { status, stdout } = rects(['check', '-', '--format', 'json', ...flags], { input });
    return [
      status,
      ...JSON.parse(stdout).files[0].diagnostics.map((it) => `${it.line} ${it.code}`),
    ];
  }

  it('plays tests, asks the solver and checks par=', () => {
    assert.deepEqual(checked(corridor(3, 'par=3')), [0]);
    const input = `${corridor(3, 'par=4')}test t\nexpect solved\n${deadEnd}`;
    assert.deepEqual(checked(input), [1, '1 par', '5 test-failed', '6 unsolvable']);
  });

  it('passes at the limit only if no par= is left unproved', () => {
    assert.deepEqual(checked(hugePuzzle(), '--limit', '100'), [0, '1 solver-limit']);
    for (const par of ['par=0', 'par=40']) {
      assert.deepEqual(checked(hugePuzzle(par), '--limit', '100'), [1, '1 solver-limit', '1 par']);
    }
  });
});

describe('the sample puzzles', () => {
  const folder = path.join(root, 'samples');
  for (const name of readdirSync(folder).filter((it) => it.endsWith('.rects'))) {
    const { fields } = RectsDocument.parse(readFileSync(path.join(folder, name), 'utf8'));
    for (const { check, field } of fields.filter(({ kind }) => kind === 'puzzle')) {
      it(`${name}, ${field.name}: passes its tests, and gets its par within the live limit`, () => {
        assert.deepEqual(
          new Set(check.tests.map(({ result }) => result.outcome)),
          new Set(['passed']),
        );
        assert.equal(finish(solve(check.puzzle, 'quick')).moves, check.par.moves);
      });
    }
  }
});
