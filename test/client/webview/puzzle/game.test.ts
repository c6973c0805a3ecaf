import assert from 'node:assert/strict';
import fc from 'fast-check';
import { VerdictCache } from '../../../../client/webview/puzzle/game/verdict-cache';
import { Game } from '../../../../client/webview/puzzle/game/game';
import { scrambleFrom } from '../../../../client/webview/puzzle/game/scramble';
import { DragPath } from '../../../../client/webview/puzzle/input/drag-path';
import {
  BOTTOM,
  costOf,
  GONE,
  isSolved,
  legalSlides,
  motionOf,
  play,
  RIGHT,
  stateOf,
  xOf,
  yOf,
  type Puzzle,
  type Slide,
} from '../../../../core/puzzle';
import { finish, solve } from '../../../../core/solver';
import { randomPuzzles, RULES_AND_COUNTS } from '../../../core/solver/random-puzzles';
import { firstPuzzleOf, mechanicsFor, movesIn } from '../../../support/puzzles';
import { seeded } from '../../../support/random-files';

const puzzlesOf = ({ rule, count }) =>
  randomPuzzles({
    rule,
    count,
    sizes: [
      [3, 3],
      [4, 3],
    ],
    crowd: { pieces: 3 },
    mechanics: mechanicsFor(rule),
  });
const rolls = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 12 });

const gameOn = (puzzle: Puzzle, saved?) =>
  new Game(
    puzzle,
    puzzle.pieces.map((_, at) => ({ title: `#${at}` }) as never),
    saved,
  );

function gameOf(text: string, saved?) {
  const { puzzle, sources } = firstPuzzleOf(text).check;
  return new Game(puzzle!, sources, saved);
}

function positionAfter(puzzle: Puzzle, slides: readonly Slide[]) {
  return slides.reduce((position, slide) => {
    const outcome = play(puzzle, position, slide);
    assert.ok(!outcome.blocked);
    return outcome.position;
  }, puzzle.start);
}

function playSome(game: Game, roll: number) {
  const legal = [...legalSlides(game.puzzle, game.state.position)];
  if (legal.length > 0) game.play(legal[roll % legal.length]);
}

/** The same numbers for the same seed. */
const randomOf = (seed: number) => () => (seed = (seed * 48271 + 1) % 2147483647) / 2147483647;

describe('a game', () => {
  for (const kind of RULES_AND_COUNTS) {
    it(`agrees with playing from the start, under ${kind.rule} and count=${kind.count}`, () => {
      const property = fc.property(puzzlesOf(kind), rolls, (puzzle, rolls) => {
        const game = gameOn(puzzle);
        for (const roll of rolls) {
          if (roll % 7 === 0) game.goTo(roll % (game.turns.length + 1));
          else if (roll % 7 > 1) playSome(game, roll >> 3);
          else {
            const slides = scrambleFrom(game.state, randomOf(roll));
            if (slides.length > 0) game.scramble(slides);
          }
          const position = positionAfter(puzzle, game.slides);
          const counted = game.turns.slice(game.countedFrom, game.made).flatMap((it) => it.slides);
          assert.deepEqual(game.state.occupancy, stateOf(puzzle, position).occupancy);
          assert.equal(game.moves, movesIn(puzzle, counted, game.positionAfter(game.countedFrom)));
          assert.equal(game.isSolved, isSolved(puzzle, position));
        }
        const again = gameOn(puzzle, JSON.parse(JSON.stringify(game.save())));
        assert.deepEqual([again.turns, again.made], [game.turns, game.made]);
      });
      fc.assert(property, seeded(5));
    });
  }

  describe('after an edit', () => {
    function replayed(before: string, after: string) {
      const game = gameOf(before);
      for (const direction of [RIGHT, BOTTOM] as const) {
        assert.equal(game.play({ rule: 'step', piece: 0, direction, cells: 1 }), undefined);
      }
      return gameOf(after, game.save());
    }
    const titles = (game: Game) => game.turns.map(({ title }) => title);

    it('follows a name to its new number and place', () => {
      const game = replayed('| A .\n| . .', '| B A .\n| . . .');
      assert.deepEqual(titles(game), ['A right 1', 'A down 1']);
      assert.deepEqual([...game.state.position], [0, 5]);
    });

    it('finds a renamed piece, or one of several with a code, by its cell', () => {
      assert.deepEqual(titles(replayed('| A .\n| . .', '| Z .\n| . .')), ['Z right 1', 'Z down 1']);
      const coded = replayed('| . . .\n| 1 . 1\n| . . .', '| 1 . . .\n| 1 . 1 .\n| . . . .');
      assert.deepEqual(titles(coded), ['1 at 0 1 right 1', '1 at 1 1 down 1']);
    });

    it('stops at the first slide that cannot be made, and says why', () => {
      for (const [after, made, reason] of [
        ['| A .\n| . #', 1, 'the wall at 1 1 is in the way'],
        ['| . .\n| . .', 0, 'there is no piece at 0 0'],
        ['field slide=glide\n| A .\n| . .', 0, 'it was made with slide=step'],
      ] as const) {
        const game = replayed('| A .\n| . .', after);
        assert.deepEqual([game.made, game.illegal?.reason], [made, reason]);
        assert.equal(gameOf('| A .\n| . .', game.save()).made, 2);
      }
    });

    it('takes a scramble back whole if part of it is blocked', () => {
      const game = gameOf('| A . .');
      const step = { rule: 'step', piece: 0, direction: RIGHT, cells: 1 } as const;
      game.scramble([step, step]);
      assert.deepEqual([...gameOf('| A . #', game.save()).state.position], [0]);
    });
  });
});

describe('a scramble', () => {
  it('leaves a solved board unsolved, and alone one that is stuck or would lose a piece', () => {
    const { state, puzzle } = gameOf('| 1 2\n| 3 .\ngoal\n| 1 2\n| 3 .');
    for (let seed = 1; seed <= 50; seed++) {
      assert.ok(!isSolved(puzzle, positionAfter(puzzle, scrambleFrom(state, randomOf(seed)))));
    }
    assert.deepEqual(scrambleFrom(gameOf('| 1 2').state, Math.random), []);
    assert.deepEqual(scrambleFrom(gameOf('| A .\nhole 1 0').state, Math.random), []);
  });
});

describe('a slide that changes nothing', () => {
  it('is a whole turn, or one among alike pieces, unless it clears', () => {
    for (const [row, options, cells, isInVain] of [
      ['1 2 3 .', '', 4, true],
      ['1 2 1 2', '', 2, true],
      ['1 2 1 2', '', 1, false],
      ['. . . .', '', 1, true],
      ['1 1 2 .', 'clear=2', 4, false],
    ] as const) {
      const game = gameOf(`field slide=shift ${options}\n| ${row}`);
      const slide = { rule: 'shift', cell: 0, direction: RIGHT, cells } as const;
      assert.equal(game.changesNothing(slide), isInVain, `${row} by ${cells}`);
    }
  });
});

describe('the verdicts of a game', () => {
  /** The fewest moves that can be added to the counter, by trying every slide. */
  function fewestFrom(puzzle: Puzzle, played: readonly Slide[]) {
    const queues = [[{ position: positionAfter(puzzle, played), last: played.slice(-1) }]];
    const seen = new Set<string>();
    for (let moves = 0; moves < queues.length; moves++) {
      for (const { position, last } of queues[moves] ?? []) {
        const key = `${position} ${puzzle.count === 'pieces' && last[0]?.['piece']}`;
        if (seen.has(key)) continue;
        seen.add(key);
        if (isSolved(puzzle, position)) return moves;
        const state = stateOf(puzzle, position);
        for (const slide of legalSlides(puzzle, position)) {
          const motion = motionOf(state, slide);
          const cost = costOf(puzzle.count, slide, motion, last[0]);
          const next = position.slice();
          for (const { piece, anchor } of motion.arrivals) next[piece] = anchor;
          (queues[moves + cost] ??= []).push({ position: next, last: [slide] });
        }
      }
    }
    return undefined;
  }

  function verdictsFor(game: Game) {
    const { puzzle } = game;
    const calls = { count: 0, answered: () => {} };
    const verdicts = new VerdictCache(
      async ({ position }) => {
        calls.count++;
        const start = position ? Int32Array.from(position) : puzzle.start;
        return finish(solve({ ...puzzle, start }, 10_000));
      },
      () => calls.answered(),
    );
    async function verdict() {
      verdicts.want(game, [game.made]);
      if (verdicts.about(game).outcome === 'searching') {
        await new Promise<void>((resolve) => (calls.answered = resolve));
      }
      return verdicts.about(game);
    }
    return { verdict, calls };
  }

  for (const kind of RULES_AND_COUNTS) {
    it(`gives the fewest moves from here, under ${kind.rule} and count=${kind.count}`, async () => {
      const property = fc.asyncProperty(puzzlesOf(kind), rolls, async (puzzle, rolls) => {
        const game = gameOn(puzzle);
        const { verdict } = verdictsFor(game);
        // A dead end leads only to dead ends, and proving one again is the slowest case.
        let isDeadEnd = false;
        for (const roll of rolls.slice(0, 5)) {
          const it = await verdict();
          const solution = it.outcome === 'solved' ? it.solution : undefined;
          const fewest = isDeadEnd ? undefined : fewestFrom(puzzle, game.slides);
          isDeadEnd = fewest === undefined;
          assert.equal(it['moves'], fewest);
          if (solution) {
            assert.ok(isSolved(puzzle, positionAfter(puzzle, [...game.slides, ...solution])));
            assert.equal(movesIn(puzzle, [...game.slides, ...solution]), game.moves + it['moves']);
          }
          if (solution?.length && roll % 3 === 0) game.play(solution[0]);
          else playSome(game, roll >> 2);
        }
      });
      await fc.assert(property, seeded(kind.count === 'pieces' ? 25 : 5));
    });
  }

  it('needs no more searches while the hints are followed', async () => {
    const game = gameOf('| 2 3\n| 1 .\ngoal\n| 1 2\n| 3 .');
    const { verdict, calls } = verdictsFor(game);
    while (!game.isSolved) game.play((await verdict())['solution'][0]);
    assert.deepEqual([game.moves, calls.count], [4, 1]);
  });
});

describe('a dragged piece', () => {
  for (const rule of ['step', 'push'] as const) {
    it(`ends where its slides lead under ${rule}, however the pointer jumps`, () => {
      const coordinate = fc.integer({ min: -50, max: 50 }).map((tenths) => tenths / 10);
      const targets = fc.array(fc.record({ x: coordinate, y: coordinate }), { maxLength: 8 });
      const mechanics = mechanicsFor(rule);
      const puzzles = randomPuzzles({
        rule,
        count: 'slides',
        sizes: [[5, 5]],
        crowd: { pieces: 4 },
        mechanics,
      });
      const property = fc.property(puzzles, targets, (puzzle, targets) => {
        fc.pre(puzzle.pieces.length > 0);
        const path = new DragPath(stateOf(puzzle, puzzle.start), 0);
        const pointOf = (cell) => [xOf(puzzle.board, cell), yOf(puzzle.board, cell)];
        for (const target of targets) {
          const { pose } = path.follow(target);
          positionAfter(puzzle, path.slides()).forEach((anchor, piece) => {
            const sprite = pose.sprites.get(piece);
            if (anchor === GONE) return assert.ok(sprite!.opacity! < 1);
            const [x, y] = pointOf(anchor);
            const [shownX, shownY] = sprite ? [sprite.x, sprite.y] : pointOf(puzzle.start[piece]);
            assert.ok(Math.max(Math.abs(shownX - x), Math.abs(shownY - y)) <= 0.5 + 1e-9);
          });
        }
      });
      fc.assert(property, seeded(80));
    });
  }

  it('keeps a push when it walks back, and can be drawn back out of a hole', () => {
    const titles = (text, ...xs) => {
      const game = gameOf(text);
      const path = new DragPath(game.state, 0);
      for (const x of xs) path.follow({ x, y: 0 });
      for (const slide of path.slides()) game.play(slide);
      return game.turns.map(({ title }) => title);
    };
    assert.deepEqual(titles('field slide=push\n| P 1 . .\npiece P push=1', 1, 0), [
      'P right 1',
      'P left 1',
    ]);
    assert.deepEqual(titles('| A . . .\nhole 2 0', 3), ['A right 2']);
    assert.deepEqual(titles('| A . . .\nhole 2 0', 3, 1), ['A right 1']);
  });

  it('costs two slides for a diagonal drag, and can be drawn back through a door', () => {
    const open = new DragPath(gameOf('| A . . .\n| . . . .\n| . . . .\n| . . . .').state, 0);
    for (const at of [1, 2, 3]) open.follow({ x: at, y: at });
    assert.deepEqual(
      open.slides().map(({ cells }) => cells),
      [3, 3],
    );

    const door = new DragPath(gameOf('| A . .\ndoor 0 0 right').state, 0);
    door.follow({ x: 2, y: 0 });
    door.follow({ x: 0, y: 0 });
    assert.deepEqual(door.slides(), []);
  });
});
