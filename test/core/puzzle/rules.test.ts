import assert from 'node:assert/strict';
import fc from 'fast-check';
import { countMoves } from '../../../core/puzzle/counting';
import { isPosition, occupancyOf } from '../../../core/puzzle/occupancy';
import { Replay } from '../../../core/puzzle/replay';
import { legalSlides, play } from '../../../core/puzzle/rules';
import { anchorsOf, everySlide, plans, playPlainly, puzzleOf } from './plain-rules';

const RUNS = { step: 600, glide: 1000, tilt: 2000, shift: 60 };

for (const [rule, numRuns] of Object.entries(RUNS)) {
  describe(`slide=${rule}`, () => {
    const holdsFor = (assertion, runs = numRuns) =>
      fc.assert(fc.property(plans(rule), assertion), { seed: 1, numRuns: runs });

    it('plays every slide as the plain rules do', () =>
      holdsFor((plan) => {
        const puzzle = puzzleOf(plan);
        for (const slide of everySlide(plan)) {
          const expected = playPlainly(plan, plan.pieces, slide);
          const { position } = play(puzzle, puzzle.start, slide);
          assert.deepEqual(position, expected && anchorsOf(plan, expected));
        }
      }));

    it('lists slides that reach just the positions that any slide can', () =>
      holdsFor((plan) => {
        const puzzle = puzzleOf(plan);
        const reached = (slides) => {
          const positions = slides.map((it) => play(puzzle, puzzle.start, it).position?.join());
          return new Set([puzzle.start.join(), ...positions]);
        };
        const free = everySlide(plan).filter((it) => playPlainly(plan, plan.pieces, it));
        assert.deepEqual(reached([...legalSlides(puzzle, puzzle.start)]), reached(free));
      }, 60));

    it('replays in place to the same positions', () =>
      holdsFor((plan) => {
        const puzzle = puzzleOf(plan);
        const replay = new Replay(puzzle);
        let position = puzzle.start;
        for (const slide of everySlide(plan)) {
          replay.play(slide);
          position = play(puzzle, position, slide).position ?? position;
        }
        assert.deepEqual(replay.position, position);
        assert.deepEqual(replay.occupancy, occupancyOf(puzzle, position));
        assert.ok(isPosition(puzzle, position));
      }, 60));
  });
}

describe('counting moves', () => {
  const slides = [
    { rule: 'step', piece: 0, direction: 1, cells: 2 },
    { rule: 'step', piece: 0, direction: 2, cells: 1 },
    { rule: 'step', piece: 1, direction: 1, cells: 3 },
    { rule: 'step', piece: 0, direction: 0, cells: 1 },
  ];
  for (const [count, moves] of Object.entries({ slides: 4, cells: 7, pieces: 3 })) {
    it(`gives ${moves} under count=${count}`, () => assert.equal(countMoves(count, slides), moves));
  }
});
