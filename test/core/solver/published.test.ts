// A sample of each collection. The benchmark proves all of them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { analyze, finish, solve } from '../../../core/solver';
import { accepted, importText } from '../../support/importing';
import { describeWithSharedData, sharedData } from '../../support/shared-data';
import { assertVerdict } from './plain-search';
import { puzzlesIn } from './puzzles-in';

const read = (name: string) => readFileSync(sharedData('puzzles', name), 'utf8');
const imported = async (name: string, text: string) =>
  puzzlesIn((await accepted(importText(name, text))).text);

function assertFigures({ puzzle, par, positions }: ReturnType<typeof puzzlesIn>[0]) {
  assertVerdict(puzzle, finish(solve(puzzle, 'quick')), par ?? Infinity);
  if (!positions || positions > 26_000) return;
  const analysis = finish(analyze(puzzle, 'thorough'));
  assert.deepEqual([analysis.outcome, analysis.positions], ['complete', positions]);
}

describeWithSharedData('the solver, on published puzzles', () => {
  for (const file of ['klotski', 'rush-hour', 'ricochet']) {
    it(`reproduces the first figures of ${file}.rects, with the quick limit`, () => {
      const puzzles = puzzlesIn(read(`${file}.rects`)).slice(0, 2);
      assert.ok(puzzles.length > 0);
      puzzles.forEach(assertFigures);
    });
  }

  it('reproduces both figures of Rush Hour boards', async () => {
    const rows = read('rush-1000.txt')
      .trim()
      .split('\n')
      .filter((_, i) => i % 100 === 0);
    const puzzles = await imported('rush.txt', rows.join('\n'));
    assert.equal(puzzles.length, 10);
    rows.forEach((row, i) => {
      const [par, , positions] = row.split(' ').map(Number);
      assertFigures({ ...puzzles[i], par, positions });
    });
  });

  it('proves the fewest pushes of Microban levels', async () => {
    const pushes = JSON.parse(read('microban.json'));
    const texts = read('microban.xsb')
      .split(/^(?=; \d+\s*$)/m)
      .slice(-155);
    for (const level of [1, 7, 36, 77, 95, 107, 155]) {
      const [found] = await imported('level.xsb', texts[level - 1]);
      assertFigures({ ...found, par: pushes[level - 1] });
    }
  });

  it('proves a 15 puzzle of 55 moves, with the quick limit', () => {
    assertFigures(puzzlesIn(read('hard.rects'))[0]);
  });
});
