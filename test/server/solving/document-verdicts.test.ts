import assert from 'node:assert/strict';
import path from 'node:path';
import { RectsDocument } from '../../../core/document';
import { nodeThreads } from '../../../node/threads';
import { DocumentVerdicts } from '../../../server/solving/document-verdicts';
import { Solver } from '../../../server/solving/solver';
import { root } from '../../support/cli';
import { corridor, deadEnd, hugePuzzle } from '../../support/puzzles';

const solver = new Solver(nodeThreads(path.join(root, 'dist')));
const solve = solver.solve.bind(solver);

/** Verdicts from the built worker, with a record of the live searches that were ordered. */
function watchVerdicts(liveLimit = 1000) {
  solver.liveLimit = liveLimit;
  const orders = [];
  solver.solve = (purpose, puzzle, options) => {
    orders.push({ puzzle, signal: options.signals[0] });
    return solve(purpose, puzzle, options);
  };
  const verdicts = new DocumentVerdicts(solver, { changed() {}, failed: assert.ifError });
  return { verdicts, orders, follow: (text) => verdicts.follow(RectsDocument.parse(text)) };
}

describe('the verdicts of an open document', () => {
  after(() => solver.stop());

  it('are searched for once, however a puzzle is moved, renamed or commented', async () => {
    const { follow, orders, verdicts } = watchVerdicts();
    await follow(deadEnd).settled();
    const reworded = `// A note\n\n${deadEnd.replace('shut', 'closed par=2')}test t\nmove A right`;
    await follow(reworded).settled();
    assert.equal(orders.length, 1);
    const found = verdicts.diagnostics().map(({ line, code }) => `${line} ${code}`);
    assert.deepEqual(found, ['2 unsolvable', '2 par']);
  });

  it('are remembered for an undo', async () => {
    const { follow, orders } = watchVerdicts();
    for (const moves of [3, 4, 3]) await follow(corridor(moves)).settled();
    assert.equal(orders.length, 2);
  });

  it('are gone at once when the puzzle changes or breaks', async () => {
    const { follow } = watchVerdicts();
    await follow(deadEnd).settled();
    assert.deepEqual(follow(`${deadEnd}wall`).diagnostics(), []);
    assert.deepEqual(follow(deadEnd.replace('#', '.')).diagnostics(), []);
  });

  it('are cancelled by a change to the puzzle, but not by a comment being typed', async () => {
    const { follow, orders } = watchVerdicts(50_000_000);
    for (const typed of ['', '/', '//', '// hard']) follow(hugePuzzle() + typed);
    assert.deepEqual(
      orders.map(({ signal }) => signal.aborted),
      [false],
    );
    await follow(deadEnd).settled();
    assert.deepEqual(
      orders.map(({ signal }) => signal.aborted),
      [true, false],
    );
  });

  it('come first for the level that was edited, among many', async () => {
    const { follow, orders } = watchVerdicts();
    const levels = Array.from({ length: 50 }, (_, at) => corridor(at + 1));
    follow(levels.join(''));
    await follow(levels.with(40, corridor(99)).join('')).settled();
    assert.deepEqual(
      orders.slice(0, 3).map(({ puzzle }) => puzzle.board.width),
      [2, 100, 3],
    );
    assert.equal(orders.length, 50);
  });

  it('are no longer searched for after a close', async () => {
    const { follow, orders, verdicts } = watchVerdicts(50_000_000);
    follow(hugePuzzle() + deadEnd).close();
    await verdicts.settled();
    assert.deepEqual(
      orders.map(({ signal }) => signal.aborted),
      [true],
    );
  });
});
