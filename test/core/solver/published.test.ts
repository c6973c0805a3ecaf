import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyze } from '../../../core/solver/analyze';
import { solve } from '../../../core/solver/solve';
import { finish } from '../../../core/solver/verdict';
import { accepted, importPath } from '../../support/importing';
import { describeWithSharedData, sharedData } from '../../support/shared-data';
import { assertVerdict } from './plain-search';
import { puzzlesIn } from './puzzles-in';

const read = (name: string) => readFileSync(sharedData('puzzles', name), 'utf8');

function assertFigures({ puzzle, par, positions }: ReturnType<typeof puzzlesIn>[0]) {
  assertVerdict(puzzle, finish(solve(puzzle, 'quick')), par ?? Infinity);
  if (!positions) return;
  const analysis = finish(analyze(puzzle, 'thorough'));
  assert.deepEqual([analysis.outcome, analysis.positions], ['complete', positions]);
}

describeWithSharedData('the solver, on published puzzles', () => {
  for (const file of ['klotski', 'rush-hour', 'tiles', 'ricochet']) {
    it(`reproduces the figures of ${file}.rects, with the quick limit`, () => {
      const text = read(`${file}.rects`);
      const puzzles = puzzlesIn(text);
      assert.equal(
        puzzles.filter((it) => it.positions).length,
        text.split('// positions:').length - 1,
      );
      puzzles.forEach(assertFigures);
    });
  }

  it('reproduces both figures of 1,000 Rush Hour boards', async () => {
    const rows = read('rush-1000.txt').trim().split('\n');
    const { text } = await accepted(importPath(sharedData('puzzles', 'rush-1000.txt')));
    const puzzles = puzzlesIn(text);
    assert.equal(puzzles.length, 1000);
    rows.forEach((row, i) => {
      const [par, , positions] = row.split(' ').map(Number);
      assertFigures({ ...puzzles[i], par, positions });
    });
  });

  it('proves the optima of hard.rects that take seconds; the benchmark proves the rest', () => {
    const puzzles = puzzlesIn(read('hard.rects'));
    for (const { puzzle, par } of [puzzles[0], puzzles[4]]) {
      assertVerdict(puzzle, finish(solve(puzzle, 'thorough')), par!);
    }
  });
});
