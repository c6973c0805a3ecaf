import assert from 'node:assert/strict';
import type { Puzzle } from '../../../core/puzzle/puzzle';
import { analyze } from '../../../core/solver/analyze';
import { UNREACHABLE } from '../../../core/solver/bounds/bound';
import { demandsByLabel } from '../../../core/solver/bounds/demands';
import { lowerBoundOf } from '../../../core/solver/bounds/lower-bound';
import { patternsOf } from '../../../core/solver/bounds/patterns';
import { isSymmetric } from '../../../core/solver/mirror';
import { isSmallBoard } from '../../../core/solver/moves/small-board-moves';
import { hasWrongParity } from '../../../core/solver/proofs/parity';
import { asksTooMuch } from '../../../core/solver/proofs/tally';
import { solve, solveWithBound } from '../../../core/solver/solve';
import { spaceOf } from '../../../core/solver/space';
import { finish } from '../../../core/solver/verdict';
import { fuzz } from '../../support/fuzz';
import { assertVerdict, keyOf, plainSearch, type PlainNode } from './plain-search';
import { randomPuzzles, RULES_AND_COUNTS } from './random-puzzles';

type Nodes = Map<string, PlainNode>;
type Recipe = Parameters<typeof randomPuzzles>[0];

const MOST_POSITIONS = 750;

describe('the solver, against a plain search', () => {
  for (const { rule, count } of RULES_AND_COUNTS) {
    const mode = `slide=${rule} count=${count}`;

    it(`agrees on small boards with ${mode}`, async () => {
      // prettier-ignore
      const sizes: Recipe['sizes'] = [[3, 3], [4, 3], [3, 4], [4, 4], [5, 1], [1, 5], [5, 2]];
      const crowd = { pieces: rule === 'shift' ? 3 : 6 };
      const paths = ['long solution', 'unsolvable', 'limit', 'tally', 'bound above 1'];
      if (rule === 'step') paths.push('bit sets');
      if (rule === 'tilt') paths.push('hooks', 'rectangles');
      if (rule !== 'shift') paths.push('dead ends');
      await agree(rule === 'shift' ? 70 : 250, { rule, count, sizes, crowd }, paths);
    });

    it(`agrees on boards of about 64 cells with ${mode}`, async () => {
      // prettier-ignore
      const sizes: Recipe['sizes'] = [[8, 8], [11, 6], [2, 33], [3, 13]];
      const crowd = { pieces: rule === 'tilt' ? 5 : 2 };
      await agree(10, { rule, count, sizes, crowd }, ['bound above 0']);
    });

    it(`agrees on goals in the middle of a bare board with ${mode}`, async () => {
      // prettier-ignore
      const sizes: Recipe['sizes'] = [[3, 3], [3, 4], [5, 2]];
      const crowd = { pieces: rule === 'shift' ? 3 : 5 };
      await agree(40, { rule, count, sizes, crowd, isCentred: true }, ['mirror']);
    });

    if (rule === 'tilt' || rule === 'shift') continue;
    it(`agrees on tiles with one gap and ${mode}`, async () => {
      // prettier-ignore
      const sizes: Recipe['sizes'] = [[2, 2], [3, 2], [2, 3]];
      const recipe = { rule, count, sizes, crowd: { gaps: 1 }, isPicture: true };
      await agree(30, recipe, ['parity', 'patterns', 'long solution']);
    });
  }

  it('agrees on tiles with two gaps', async () => {
    for (const count of ['cells', 'slides'] as const) {
      const recipe: Recipe = { rule: 'step', count, sizes: [[3, 2]], crowd: { gaps: 2 } };
      await agree(20, { ...recipe, isPicture: true }, count === 'cells' ? ['patterns'] : []);
    }
  });

  it('agrees on shift boards that are full, or nearly', async () => {
    // prettier-ignore
    const sizes: Recipe['sizes'] = [[3, 1], [1, 5], [2, 2], [3, 2]];
    for (const gaps of [0, 1]) {
      const recipe: Recipe = { rule: 'shift', count: 'cells', sizes, crowd: { gaps } };
      await agree(40, { ...recipe, isPicture: true }, ['parity', 'long solution']);
    }
  });
});

/** Also asserts that the random boards led down each of these paths. */
async function agree(runs: number, recipe: Recipe, paths: string[]) {
  const taken = new Set<string>();
  const note = (path: string, isTaken: boolean) => isTaken && taken.add(path);
  await fuzz(runs, randomPuzzles(recipe), (puzzle) => {
    const nodes = plainSearch(puzzle, MOST_POSITIONS);
    if (!nodes) return;
    checkVerdicts(puzzle, nodes, note);
    checkAnalysis(puzzle, nodes, note);
    checkBound(puzzle, nodes, note);
  });
  assert.deepEqual(
    paths.filter((path) => !taken.has(path)),
    [],
  );
}

function checkVerdicts(puzzle: Puzzle, nodes: Nodes, note) {
  const solvable = [...nodes.values()].filter((it) => it.moves < Infinity);
  const hardest = solvable.sort((a, b) => b.moves - a.moves).slice(0, 1);
  for (const { position, moves } of [nodes.get(keyOf(puzzle, puzzle.start))!, ...hardest]) {
    const from = { ...puzzle, start: position };
    assertVerdict(from, finish(solve(from, 'quick')), moves);
    if (moves === 0) continue;
    const space = spaceOf(from, 'solutions', 'quick');
    assertVerdict(from, finish(solveWithBound(space)), moves);

    const hurried = finish(solve(from, 1 + (nodes.size % 7)));
    if (hurried.outcome === 'limit') assert.ok(hurried.atLeast >= 1 && hurried.atLeast <= moves);
    else assertVerdict(from, hurried, moves);

    const { lineup } = space;
    note('limit', hurried.outcome === 'limit');
    note('unsolvable', moves === Infinity);
    note('long solution', moves > 2 && moves < Infinity);
    note('tally', asksTooMuch(lineup));
    note('parity', hasWrongParity(lineup));
    note('mirror', moves > 1 && isSymmetric(from));
    note('bit sets', isSmallBoard(lineup));
    note('patterns', patternsOf(lineup, demandsByLabel(lineup)).patterns.length > 0);
    note(lineup.shapes.every((it) => it.isRectangle) ? 'rectangles' : 'hooks', true);
  }
}

function checkAnalysis(puzzle: Puzzle, nodes: Nodes, note) {
  const analysis = finish(analyze(puzzle, nodes.size));
  const distances = [...nodes.values()].map((it) => it.moves).filter(Number.isFinite);
  assert.ok(analysis.outcome === 'complete');
  assert.equal(analysis.positions, nodes.size);
  assert.equal(analysis.deadEnds, nodes.size - distances.length);
  const { hardest } = analysis;
  assert.equal(hardest?.moves ?? -Infinity, Math.max(...distances));
  if (hardest) assert.equal(nodes.get(keyOf(puzzle, hardest.position))!.moves, hardest.moves);
  note('dead ends', hardest !== undefined && analysis.deadEnds > 0);

  const positions = nodes.size - 1;
  if (positions === 0) return;
  assert.deepEqual(finish(analyze(puzzle, positions)), { outcome: 'limit', positions });
}

function checkBound(puzzle: Puzzle, nodes: Nodes, note) {
  const space = spaceOf(puzzle, 'solutions', 'quick');
  const bound = finish(lowerBoundOf(space));
  for (const { position, moves } of nodes.values()) {
    const left = bound.movesFrom(Int32Array.from(space.lineup.pieces, (it) => position[it]));
    assert.ok(left <= moves, `The bound says ${left}, but ${position} is solved in ${moves}.`);
    note('bound above 0', left > 0 && left < UNREACHABLE);
    note('bound above 1', left > 1 && left < UNREACHABLE);
  }
}
