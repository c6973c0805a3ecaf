import assert from 'node:assert/strict';
import { Random } from '../../../core/generator/random';
import {
  goalHolds,
  GONE,
  mirrorCell,
  isPosition,
  legalSlides,
  mechanicsOf,
  motionOf,
  occupancyOf,
  play,
  Replay,
  strideOf,
  traceOf,
  traitsOf,
} from '../../../core/puzzle';
import { IncrementalGoalCheck } from '../../../core/puzzle/incremental-goal-check';
import { fuzzRuns, fuzzSeed } from '../../support/fuzz';
import { mechanicsFor } from '../../support/puzzles';
import { playPlainly } from './plain-rules';
import { anchorsOf, everySlide, puzzleOf, randomPlan, textOf } from './random-plans';

const BOARDS = { step: 25, glide: 50, tilt: 120, shift: 10, push: 20 };
const TURNS = 2;

const reachedBy = (replay, { arrivals }) =>
  arrivals.reduce((position, { piece, anchor }) => position.with(piece, anchor), replay.position);

/** Calls back with random boards, a few random slides into a game. */
function forEachGame(rule, boards, visit) {
  for (let seed = 0; seed < fuzzRuns(boards); seed++) {
    const random = new Random(fuzzSeed, seed);
    const plan = randomPlan(random, rule);
    const replay = new Replay(puzzleOf(plan));
    let { pieces } = plan;
    for (let turn = 0; turn < TURNS; turn++) {
      visit({ plan, pieces, replay, about: `${textOf(plan)}\nat ${replay.position}` });
      const slides = [...legalSlides(replay.puzzle, replay.position)];
      if (slides.length === 0) break;
      const slide = random.pick(slides);
      replay.play(slide);
      pieces = playPlainly(plan, pieces, slide).pieces;
    }
    assert.deepEqual(replay.occupancy, occupancyOf(replay.puzzle, replay.position));
    assert.ok(isPosition(replay.puzzle, replay.position));
  }
}

/** Where the events of a slide take the pieces, each from where the one before left it. */
function followed(replay, slide, events) {
  const position = replay.position.slice();
  for (const { kind, piece, anchor, cells } of events) {
    assert.equal(anchor, position[piece]);
    const distance = cells * strideOf(replay.puzzle.board, slide.direction);
    position[piece] = kind === 'move' ? anchor + distance : GONE;
  }
  return position;
}

for (const [rule, boards] of Object.entries(BOARDS)) {
  describe(`slide=${rule}`, () => {
    it('plays, traces and lists slides as the plain rules do, with each of its mechanics', () => {
      const [mechanics, fates] = [new Set(), new Set()];
      forEachGame(rule, boards, ({ plan, pieces, replay, about }) => {
        const { puzzle, position } = replay;
        const reached = new Set();
        for (const slide of everySlide(plan)) {
          const expected = playPlainly(plan, pieces, slide);
          const motion = motionOf(replay, slide);
          const actual = motion.blocked
            ? undefined
            : `${reachedBy(replay, motion)} ${motion.pushes}`;
          const anchors = expected && anchorsOf(plan, expected.pieces).join();
          if (actual !== (expected && `${anchors} ${expected.pushes}`)) {
            assert.fail(`${about}\n${JSON.stringify(slide)} gives ${actual}, not ${anchors}`);
          }
          if (!expected) continue;
          reached.add(anchors);
          const events = traceOf(replay, slide);
          for (const { kind } of events) fates.add(kind);
          if (rule !== 'shift')
            assert.equal(followed(replay, slide, events).join(), anchors, about);
        }
        for (const mechanic of mechanicsOf(puzzle)) mechanics.add(mechanic);
        // There a long shift is many moves, and need not be listed.
        if (rule === 'shift' && plan.count === 'cells' && plan.clear) return;
        const listed = [...legalSlides(puzzle, position)].map((it) => play(puzzle, position, it));
        const withStart = (positions) => new Set([position.join(), ...positions]);
        assert.deepEqual(
          withStart(listed.map((it) => it.position.join())),
          withStart(reached),
          about,
        );
      });
      assert.deepEqual(mechanics, new Set(mechanicsFor(rule)));
      const fateOf = { hole: 'fall', exit: 'leave', clear: 'clear' };
      assert.deepEqual(
        fates,
        new Set(['move', ...[...mechanics].flatMap((it) => fateOf[it] ?? [])]),
      );
    });

    it('keeps to the traits that a puzzle declares', () => {
      const declared = new Set();
      forEachGame(rule, Math.min(boards, 25), ({ replay: { puzzle, position }, about }) => {
        const traits = traitsOf(puzzle);
        const after = (from) =>
          [...legalSlides(puzzle, from)].map((it) => play(puzzle, from, it).position);
        const holds = {
          reversible: (next) => after(next).some((it) => it.join() === position.join()),
          onePiece: (next) =>
            next.filter((anchor, piece) => anchor !== position[piece]).length === 1,
          keepsPieces: (next) => !next.includes(GONE),
        };
        for (const trait of Object.keys(holds).filter((it) => traits[it])) {
          declared.add(trait);
          assert.ok(after(position).slice(0, 4).every(holds[trait]), `${about}\nis not ${trait}`);
        }
        if (!traits.symmetric) return;
        const flipped = (from) =>
          from.map((anchor, piece) =>
            anchor === GONE
              ? GONE
              : mirrorCell(puzzle.board, anchor + puzzle.pieces[piece].width - 1),
          );
        assert.deepEqual(
          new Set(after(flipped(position)).map(String)),
          new Set(after(position).map(flipped).map(String)),
          about,
        );
      });
      assert.ok(declared.has('keepsPieces'));
    });

    it('judges goals by the pieces that moved as it does by the whole board', () => {
      const verdicts = new Set();
      forEachGame(rule, Math.min(boards, 25), ({ replay, about }) => {
        const { puzzle, position } = replay;
        const moved = [...position.keys()].filter((it) => position[it] !== puzzle.start[it]);
        const [cell, label] = [
          Math.max(0, position[moved[0]] ?? 0),
          puzzle.pieces[moved[0]]?.label,
        ];
        const goals = [
          { form: 'match', length: 2 },
          { form: 'gone', label },
          { form: 'kept', label },
          { form: 'cells', cells: [{ cell, holds: 'any-piece' }] },
          { form: 'cells', cells: [{ cell, holds: 'empty' }] },
          ...moved.map((piece) => ({ form: 'anchor', piece, cell: puzzle.start[piece] })),
        ];
        for (const goal of goals) {
          const holds = new IncrementalGoalCheck({ ...puzzle, goals: [goal] }).goalsHold(
            replay,
            moved,
          );
          assert.equal(holds, goalHolds(replay, goal), `${about}\n${JSON.stringify(goal)}`);
          verdicts.add(holds);
        }
      });
      assert.equal(verdicts.size, 2);
    });
  });
}
