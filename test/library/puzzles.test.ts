import assert from 'node:assert/strict';
import { Game, parse, solve } from '../../library';
import { hugePuzzle } from '../support/puzzles';

const fieldOf = (text: string) => parse(text).fields[0];

const PUZZLES = {
  step: 'field count=pieces\n| A B .\n| . . .\ngoal A at 2 0',
  glide: 'field slide=glide\n| A . .\n| . . .\ngoal A at 2 1',
  tilt: 'field slide=tilt\n| A . .\n| . . .\nhole 2 1\ngoal A gone',
  shift: 'field slide=shift count=cells\n| 1 2 2\n| 2 2 2\ngoal 1 at 1 1',
  push: 'field slide=push count=pushes\n| . . . .\n| . 1 . .\n| P . . .\npiece P push=1\ngoal 1 at 3 1',
};

describe('Game and solve', () => {
  for (const [rule, text] of Object.entries(PUZZLES)) {
    it(`agree under ${rule}, and undo leads back to the start`, async () => {
      const field = fieldOf(text);
      const { outcome, moves, solution } = await solve(field);
      const game = new Game(field);
      for (const slide of JSON.parse(JSON.stringify(solution))) {
        assert.deepEqual([game.solved, game.slide(slide)], [false, true]);
      }
      assert.deepEqual([outcome, game.solved, game.moves], ['solved', true, moves]);

      while (game.undo());
      assert.deepEqual([game.pieces, game.moves], [field.puzzle.pieces.map((it) => it.cells), 0]);
      assert.ok(game.legalSlides().length > 0);
      for (const slide of game.legalSlides()) assert.ok(game.slide(slide) && game.undo());
    });
  }

  it('returns false for a blocked slide, and throws for one that makes no sense', () => {
    const game = new Game(fieldOf(PUZZLES.step));
    assert.equal(game.slide({ piece: 'A', direction: 'down', cells: 2 }), false);
    assert.deepEqual([game.pieceAt(0), game.pieceAt(3), game.moves], [0, undefined, 0]);
    assert.throws(() => game.slide({ piece: 'Z', direction: 'up' }), /0 pieces called Z/);
    assert.throws(() => game.slide({ piece: 2, direction: 'up' }), /index below 2/);
    assert.throws(() => game.slide({ piece: 0, direction: 'north' }), /direction must be/);
    assert.throws(() => game.slide({ piece: 0, direction: 'down', cells: 0 }), /whole number/);
  });

  it('reject an unknown key of a slide, and an unknown option', async () => {
    const slide = (rule, keys) => () =>
      new Game(fieldOf(PUZZLES[rule])).slide({ direction: 'down', ...keys });
    assert.throws(slide('step', { piece: 0, distance: 2 }), /cells, but not distance/);
    assert.throws(slide('glide', { piece: 0, cells: 1 }), /under glide .* but not cells/);
    assert.throws(slide('tilt', { piece: 0 }), /under tilt can have direction, but not piece/);
    await assert.rejects(solve(fieldOf(PUZZLES.step), { timeout: 1 }), /but not timeout/);
  });

  it('refuse a layout, and a puzzle with an error', async () => {
    assert.throws(() => new Game(fieldOf('rect 0 0 1 1')), /Field 0 is not a puzzle/);
    const broken = fieldOf('| A .\ngoal Z at 0 0');
    assert.equal(broken.puzzle, null);
    await assert.rejects(solve(broken), /error on line 2: /);
    await assert.rejects(solve(fieldOf('| A .')), /no goal/);
  });

  it('tell an unsolvable puzzle from a search that stopped', async () => {
    assert.deepEqual(await solve(fieldOf('| A # .\ngoal A at 2 0')), { outcome: 'unsolvable' });
    const { outcome, atLeast } = await solve(fieldOf(hugePuzzle()), { limit: 100 });
    assert.deepEqual([outcome, atLeast > 0], ['limit', true]);
  });

  it('show progress, and let a timer abort the search', async () => {
    const aborter = new AbortController();
    const seen = [];
    const onProgress = (progress) => {
      seen.push(progress);
      setTimeout(() => aborter.abort(new Error('enough')));
    };
    await assert.rejects(
      solve(fieldOf(hugePuzzle()), { onProgress, signal: aborter.signal }),
      /enough/,
    );
    assert.deepEqual(Object.keys(seen[0]), ['positions', 'limit', 'atLeast']);
  });
});
