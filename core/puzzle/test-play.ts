import { whyBlocked, whyUnmet } from './explanations';
import { goalHolds } from './goals';
import { DIRECTION_WORDS, writeCell } from './notation';
import { EMPTY } from './occupancy';
import type { Goal, Puzzle, Slide } from './puzzle';
import type { PieceSource } from './reading/piece-table';
import type { TestLine, WrittenSlide } from './reading/test-lines';
import { Replay } from './replay';
import { motionOf } from './rules';

export interface Failure {
  /** What happened instead. */
  readonly message: string;
  /** The goals that should have held, if that is what failed. */
  readonly expected?: readonly Goal[];
}

/** Plays the lines of one test from the start position. */
export class TestPlay {
  /** The slides that have been made. */
  readonly slides: Slide[] = [];
  private readonly replay: Replay;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly sources: readonly PieceSource[],
  ) {
    this.replay = new Replay(puzzle);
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
    const { board } = this.puzzle;
    const slide = this.slideOf(written);
    if ('message' in slide) return slide;
    const motion = shouldBeBlocked ? motionOf(this.replay, slide) : this.replay.play(slide);
    if (!motion.blocked && !shouldBeBlocked) this.slides.push(slide);
    if (motion.blocked === shouldBeBlocked) return undefined;

    const subject = this.subjectOf(slide);
    const distance = 'cells' in slide && slide.cells > 1 ? ` ${slide.cells}` : '';
    const way = `${DIRECTION_WORDS[slide.direction]}${distance}`;
    if (!motion.blocked) return { message: `${subject} can move ${way}: nothing blocks it.` };
    if (slide.rule === 'tilt') return { message: `No piece can move ${way}.` };
    return {
      message: `${subject} cannot move ${way}: ${whyBlocked(board, this.sources, motion)}.`,
    };
  }

  private slideOf({ who, direction, cells }: WrittenSlide): Slide | Failure {
    const { rule, board } = this.puzzle;
    const { position, occupancy } = this.replay;
    if (rule === 'tilt' || !who) return { rule: 'tilt', direction };
    if (rule === 'shift') {
      return { rule, cell: 'cell' in who ? who.cell : position[who.piece], direction, cells };
    }
    if ('cell' in who && occupancy[who.cell] === EMPTY) {
      return { message: `There is no piece at ${writeCell(board, who.cell)}.` };
    }
    const piece = 'piece' in who ? who.piece : occupancy[who.cell];
    return rule === 'step' ? { rule, piece, direction, cells } : { rule, piece, direction };
  }

  private subjectOf(slide: Slide): string {
    if (slide.rule === 'tilt') return 'A piece';
    if (slide.rule === 'shift') return `The run at ${writeCell(this.puzzle.board, slide.cell)}`;
    return this.sources[slide.piece].title;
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
