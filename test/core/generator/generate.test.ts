import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { generateLevels, parseMoves, runJob, templateOf } from '../../../core/generator';
import { GONE, legalSlides, pictureRows, play } from '../../../core/puzzle';
import { finish, solve } from '../../../core/solver';
import { diagnosticsOf } from '../../support/check';

const templateIn = (text) => templateOf('t', RectsDocument.parse(text).fields.at(-1).check);
const inOrder = (jobs) => jobs.map((job) => finish(runJob(job)));
const generate = (text, order, run = inOrder, onProgress = undefined) =>
  generateLevels(templateIn(text), order, run, onProgress);

/** The pictures of all that a start reaches, by the rules alone. */
function reachedFrom(puzzle) {
  const positions = new Map([[String(puzzle.start), puzzle.start]]);
  for (const position of positions.values()) {
    for (const slide of legalSlides(puzzle, position)) {
      const next = play(puzzle, position, slide).position;
      positions.set(String(next), next);
    }
  }
  return new Set([...positions.values()].map((it) => pictureRows(puzzle, it).join()));
}

const TRAY =
  'field slide=tilt\n| 1 . . 2\n| . . . .\n| . . . 1\nhole 1 1\ngoal 1 gone\ngoal 2 kept';
const TEMPLATES = {
  'a hole': TRAY,
  'lanes, an exit and rects with no name':
    'field axis=long cell=20\n| A A . .\n| . . . .\n| . . . .\n| . . . .\nrect 2 0 1 2 color=red\nrect 0 3 2 1\nrect 0 2 3 1 axis=x\nrect 3 0 1 2\nexit 3 1 right for=A\ngoal A gone',
  'a shared board with stops, fences and doors':
    'field a 4x3 slide=glide\nstop 1 1 2 1\nfence 0 0 bottom\ndoor 2 0 right\nfield like=a\n| P . L L\n| . . . L\n| . . . .\ngoal\n| ? ? ? ?\n| ? ? ? ?\n| . P ? ?',
  pushing:
    'field slide=push count=pushes\n| P . . .\n| . 1 . .\n| . . . .\n| . . . .\npiece P push=1\ngoal 1 at 3 3',
  clearing: 'field slide=glide clear=2\n| 1 . . .\n| . . . .\n| . . . 1\ngoal 1 gone',
};

describe('the generator', () => {
  for (const [name, text] of Object.entries(TEMPLATES)) {
    it(`writes levels that keep all promises from a template with ${name}`, async () => {
      const template = templateIn(text).puzzle;
      const pack = await generate(text, {
        count: 3,
        moves: { min: 2, max: 4 },
        walls: 2,
        effort: 100_000,
      });
      assert.deepEqual([pack.shortfall, diagnosticsOf(pack.text)], [undefined, []]);
      const checks = RectsDocument.parse(pack.text).fields.map((it) => it.check);
      assert.deepEqual(
        checks.map((it) => it.par.moves),
        [2, 3, 4],
      );
      // Sokoban levels need only differ. Other levels must not reach each other.
      const reached = checks.map(({ puzzle }) =>
        name === 'pushing'
          ? new Set([pictureRows(puzzle, puzzle.start).join()])
          : reachedFrom(puzzle),
      );
      checks.forEach(({ puzzle, par }, at) => {
        assert.equal(finish(solve(puzzle, 'quick')).moves, par.moves);
        const kept = ({ rule, count, clear, goals, board }) => [
          rule,
          count,
          clear,
          goals,
          board.floor,
          board.exits,
        ];
        assert.deepEqual(kept(puzzle), kept(template));
        assert.ok(puzzle.board.walls.filter(Boolean).length <= 2 && !puzzle.start.includes(GONE));
        const start = pictureRows(puzzle, puzzle.start).join();
        assert.equal(
          reached.findIndex((it) => it.has(start)),
          at,
        );
        assert.equal(
          reached.findLastIndex((it) => it.has(start)),
          at,
        );
      });
    });
  }

  it('finds levels in an open Sokoban room, whose solvable arrangements are the large ones @long', async () => {
    const room =
      'field slide=push count=pushes\n| P....\n| .....\n| .11..\n| .....\n| .....\npiece P push=1\ngoal 1 at 1 1\ngoal 1 at 2 1';
    const { levels, shortfall } = await generate(room, { count: 2, moves: { min: 2, max: 3 } });
    assert.equal(shortfall, undefined);
    assert.deepEqual(
      levels.map(({ puzzle }) => finish(solve(puzzle, 'quick')).moves),
      [2, 3],
    );
  });

  it('generates the same levels wherever and in whatever order its jobs run', async () => {
    const order = { count: 4, moves: { min: 3, max: 6 }, walls: 2, seed: 7 };
    const backwards = (jobs) => structuredClone(inOrder(structuredClone(jobs).reverse())).reverse();
    const { text } = await generate(TRAY, order);
    assert.equal((await generate(TRAY, order, backwards)).text, text);
    assert.notEqual((await generate(TRAY, { ...order, seed: 8 })).text, text);
  });

  it('generates one level where all starts reach each other', async () => {
    const order = { count: 3, moves: { min: 1, max: 3 }, effort: 20_000 };
    const { levels, shortfall } = await generate(
      'field count=cells\n| A . . .\ngoal A at 3 0',
      order,
    );
    assert.equal(levels.length, 1);
    assert.match(shortfall, /^Found 1 of 3 levels/);
  });

  it('ends within its effort, and says what it reached', async () => {
    for (const [text, effort] of [
      [TRAY, 0],
      [TRAY, 20_000],
      [TEMPLATES.pushing, 30_000],
    ]) {
      let searched = 0;
      const order = { count: 2, moves: { min: 90, max: 99 }, effort };
      const pack = await generate(text, order, inOrder, ({ positions }) => (searched = positions));
      assert.deepEqual([pack.text, searched <= effort, searched >= effort / 2], ['', true, true]);
      assert.match(
        pack.shortfall,
        effort > 0 ? /hardest arrangement takes \d+ moves/ : /Found no level/,
      );
    }
  });

  it('keeps what it has found when its jobs are cancelled', async () => {
    const order = { count: 9, moves: { min: 2, max: 4 }, walls: 2 };
    const { levels, shortfall } = await generate(TRAY, order, (jobs) => inOrder(jobs.slice(0, 3)));
    assert.ok(levels.length > 0 && levels.length <= 3);
    assert.match(shortfall, /^Found \d of 9 levels/);
  });

  it('says why a puzzle is not a template', () => {
    assert.match(templateIn('| A .'), /needs a goal/);
    assert.match(templateIn('| A .\ngoal B at 0 0'), /no errors/);
    assert.match(templateIn('field 99x99 slide=step\nrect A 0 0 1 1\ngoal A gone'), /4,096 cells/);
  });

  it('reads a range of moves as people type it', () => {
    for (const text of ['5..35', ' 5 - 35', '5 to 35'])
      assert.deepEqual(parseMoves(text), { min: 5, max: 35 });
    assert.deepEqual(parseMoves('7'), { min: 7, max: 7 });
    for (const text of ['', '9..3', '0..4', '1.5']) assert.equal(parseMoves(text), undefined);
  });
});
