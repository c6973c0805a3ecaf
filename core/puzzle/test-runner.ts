import { writeCell } from './board';
import { describeBlocked, describeUnblocked, whyUnmet } from './explanations';
import { IncrementalGoalCheck } from './incremental-goal-check';
import { goalHolds } from './goals';
import type { Goal, Puzzle, Slide } from './puzzle';
import type { PieceSources } from './reading/piece-sources';
import type { TestLine, WrittenSlide } from './reading/test-lines';
import { Replay } from './replay';
import { motionOf, slideAt, slideOf } from './rules';

export interface Failure {
  /** Describes what happened instead of the expected result. */
  readonly message: string;
  /** The goals that were not met, if that is why the test failed. */
  readonly expected?: readonly Goal[];
}

/** A slide that was blocked, as `expect blocked` asserted. `after` counts the slides before it. */
export interface BlockedSlide {
  readonly after: number;
  readonly slide: Slide;
}

/** The slides that a test has played. */
export interface Played {
  /** The slides from the start position to the end of the test, or to its first failing line. */
  readonly slides: readonly Slide[];
  /** The `expect blocked` lines that passed, in order. */
  readonly blocked: readonly BlockedSlide[];
}

/**
 * Runs a puzzle's tests in turn on one board, so that a test's cost does not depend on the board's
 * size.
 */
export class TestRunner {
  private slides: Slide[] = [];
  private blocked: BlockedSlide[] = [];
  private readonly moved = new Set<number>();
  private readonly replay: Replay;
  private goalCheck: IncrementalGoalCheck | undefined;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly sources: PieceSources,
  ) {
    this.replay = new Replay(puzzle);
  }

  /** Ends a test, and restores the start position. */
  rewind(): Played {
    const { slides, blocked, moved, puzzle } = this;
    this.replay.place(Array.from(moved, (piece) => ({ piece, anchor: puzzle.start[piece] })));
    moved.clear();
    [this.slides, this.blocked] = [[], []];
    return { slides, blocked };
  }

  /** Runs one line, and returns undefined if it passes. */
  play(line: TestLine): Failure | undefined {
    switch (line.claim) {
      case 'moves':
      case 'blocked':
        return this.trySlide(line.slide, line.claim === 'blocked');
      case 'holds':
        return this.expectGoals([line.goal]);
      case 'solved':
      case 'unsolved':
        return this.expectSolved(line.claim === 'solved');
    }
  }

  private trySlide(written: WrittenSlide, shouldBeBlocked: boolean): Failure | undefined {
    const { puzzle, sources } = this;
    const slide = this.slideOf(written);
    if ('message' in slide) return slide;
    const motion = shouldBeBlocked ? motionOf(this.replay, slide) : this.replay.play(slide);
    if (!motion.blocked && !shouldBeBlocked) {
      this.slides.push(slide);
      for (const { piece } of motion.arrivals) this.moved.add(piece);
    }
    if (motion.blocked && shouldBeBlocked) this.blocked.push({ after: this.slides.length, slide });
    if (motion.blocked === shouldBeBlocked) return undefined;

    if (motion.blocked) return { message: describeBlocked(puzzle, sources.all, slide, motion) };
    return { message: describeUnblocked(puzzle, sources.all, slide) };
  }

  private slideOf({ who, direction, cells }: WrittenSlide): Slide | Failure {
    const { rule, board } = this.puzzle;
    if (who && 'piece' in who) {
      const cell = this.replay.position[who.piece];
      return slideOf(rule, { piece: who.piece, cell, direction, cells });
    }
    const cell = who?.cell ?? 0;
    const slide = slideAt(this.replay, cell, direction, cells);
    return slide ?? { message: `There is no piece at ${writeCell(board, cell)}.` };
  }

  private expectGoals(goals: readonly Goal[]): Failure | undefined {
    const unmet = goals.find((goal) => !goalHolds(this.replay, goal));
    return unmet && { message: whyUnmet(this.replay, this.sources.all, unmet), expected: goals };
  }

  private expectSolved(shouldBeSolved: boolean): Failure | undefined {
    const { goals } = this.puzzle;
    if (goals.length === 0) {
      return { message: 'This puzzle has no goal, so it is neither solved nor unsolved.' };
    }
    this.goalCheck ??= new IncrementalGoalCheck(this.puzzle);
    if (this.goalCheck.goalsHold(this.replay, [...this.moved]) === shouldBeSolved) return undefined;
    if (!shouldBeSolved) return { message: 'The puzzle is solved here.' };
    const failure = this.expectGoals(goals);
    return failure && { ...failure, message: `The puzzle is not solved. ${failure.message}` };
  }
}
