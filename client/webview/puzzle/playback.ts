import type { PuzzleTest, Slide } from '../../../core/puzzle';
import type { Game } from './game/game';
import type { Message } from './message';

const MS_BETWEEN_SLIDES = 480;

/** Slides to play back: a solution or a test. */
export interface Script {
  readonly title: string;
  readonly slides: readonly Slide[];
  /** The slides that a test expects to be blocked along the way. */
  readonly blocked?: PuzzleTest['blocked'];
  /** The message to show at the end. */
  readonly ending?: Message;
  /** If the user plays on from a solution, the win is not theirs alone. */
  readonly isSolution?: boolean;
}

/** Plays a script on a timer. The script's slides are loaded into `game` as undone turns. */
export class Playback {
  private timer: number | undefined;
  /** How many of the blocked slides have been shown. */
  private tried = 0;

  constructor(
    readonly script: Script,
    private readonly game: Game,
    /** The user's own game, which is restored afterwards. */
    readonly userGame: Game,
    /** Shows the next slide. */
    private readonly advance: () => void,
  ) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  get isOver(): boolean {
    return this.game.made === this.game.turns.length && !this.nextBlocked;
  }

  /** Returns the blocked slide that is due at this position, if any, and marks it as shown. */
  takeBlocked(): Slide | undefined {
    const slide = this.nextBlocked;
    if (slide) this.tried++;
    return slide;
  }

  /** Call this after the game's position has changed. */
  moved(): void {
    this.tried = this.script.blocked?.filter(({ after }) => after < this.game.made).length ?? 0;
  }

  resume(): void {
    this.timer ??= setInterval(this.advance, MS_BETWEEN_SLIDES);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private get nextBlocked(): Slide | undefined {
    const next = this.script.blocked?.at(this.tried);
    return next?.after === this.game.made ? next.slide : undefined;
  }
}
