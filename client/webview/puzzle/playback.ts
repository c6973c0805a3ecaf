import type { Game } from './game/game';

const MS_BETWEEN_SLIDES = 480;

/** A solution or a test that is being shown. Its slides are a game's undone turns. */
export class Playback {
  private timer: number | undefined;

  constructor(
    readonly title: string,
    /** The user's own game, which comes back afterwards. */
    readonly shelved: Game,
    /** Plays the next slide. */
    private readonly advance: () => void,
    /** What to say at the end, as of a test that fails there. */
    readonly failure?: string,
  ) {}

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  resume(): void {
    this.timer ??= setInterval(this.advance, MS_BETWEEN_SLIDES);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
