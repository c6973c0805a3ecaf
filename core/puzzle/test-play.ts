import { describeBlocked, describeUnblocked, whyUnmet } from './explanations';
import { goalHolds } from './goals';
import { writeCell } from './notation';
import type { Goal, Puzzle, Slide } from './puzzle';
import type { PieceSource } from './reading/piece-table';
import type { TestLine, WrittenSlide } from './reading/test-lines';
import type { Replay } from './replay';
import { motionOf, slideAt, slideOf } from './rules';

export interface Failure {
  /** What happened instead. */
  readonly message: string;
  /** The goals that should have held, if that is what failed. */
  readonly expected?: readonly Goal[];
}

/** A slide that was blocked, as an `expect blocked` line said, after so many had been made. */
export interface BlockedSlide {
  readonly after: number;
  readonly slide: Slide;
}

/** Plays the lines of one test from the start position. */
export class TestPlay {
  /** The slides that have been made. */
  readonly slides: Slide[] = [];
  readonly blocked: BlockedSlide[] = [];
  private readonly puzzle: Puzzle;
  private readonly moved = new Set<number>();

  /** All tests of a puzzle take turns on one `replay`, so that each costs only what it moves. */
  constructor(
    private readonly replay: Replay,
    private readonly sources: readonly PieceSource[],
  ) {
    this.puzzle = replay.puzzle;
  }

  /** Puts the start position back. */
  rewind(): void {
    const { start } = this.puzzle;
    this.replay.place(Array.from(this.moved, (piece) => ({ piece, anchor: start[piece] })));
  }

  /** Undefined if the line passes. */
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

    if (motion.blocked) return { message: describeBlocked(puzzle, sources, slide, motion) };
    return { message: describeUnblocked(puzzle, sources, slide) };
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
    return unmet && { message: whyUnmet(this.replay, this.sources, unmet), expected: goals };
  }

  private expectSolved(shouldBeSolved: boolean): Failure | undefined {
    const { goals } = this.puzzle;
    if (goals.length === 0) {
      return { message: 'This puzzle has no goal, so it is neither solved nor unsolved.' };
    }
    const failure = this.expectGoals(goals);
    if (!shouldBeSolved) return failure ? undefined : { message: 'The puzzle is solved here.' };
    return failure && { ...failure, message: `The puzzle is not solved. ${failure.message}` };
  }
}
