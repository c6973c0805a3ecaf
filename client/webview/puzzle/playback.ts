import type { PuzzleTest, Slide } from '../../../core/puzzle';
import type { Game } from './game/game';
import type { Message } from './message';

const MS_BETWEEN_SLIDES = 480;

/** What there is to show: a solution, or a test. */
export interface Script {
  readonly title: string;
  readonly slides: readonly Slide[];
  /** The slides that are tried between those, and are meant to be blocked. */
  readonly blocked?: PuzzleTest['blocked'];
  /** What to say at the end. */
  readonly ending?: Message;
  /** If the user plays on from a solution, the win is not theirs alone. */
  readonly isSolution?: boolean;
}

/** A script that is being shown. Its slides are a game's undone turns. */
export class Playback {
  private timer: number | undefined;
  /** How many of the blocked slides lie behind. */
  private tried = 0;

  constructor(
    readonly script: Script,
    private readonly game: Game,
    /** The user's own game, which comes back afterwards. */
    readonly shelved: Game,
    /** Shows the next slide. */
    private readonly advance: () => void,
  ) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  get isOver(): boolean {
    return this.game.made === this.game.turns.length && !this.nextBlocked;
  }

  /** The blocked slide that is due in this position, if any. It then counts as shown. */
  takeBlocked(): Slide | undefined {
    const slide = this.nextBlocked;
    if (slide) this.tried++;
    return slide;
  }

  /** The game has come to another position. */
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
