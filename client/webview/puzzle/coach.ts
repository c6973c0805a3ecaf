import { counted } from '../../../core/diagnostics';
import type { Slide } from '../../../core/puzzle';
import { Adviser, type Advice, type Solve } from './game/adviser';
import type { Game } from './game/game';
import type { Message } from './message';
import type { Playable } from './playable';
import type { Script } from './playback';

/**
 * On a larger board that the solver cannot finish, it runs only on request, and not after each
 * move.
 */
const MAX_CELLS_FOLLOWED = 1024;

const UNSOLVABLE: Message = {
  tone: 'warning',
  text: 'This puzzle cannot be solved: no slides reach its goal.',
};

/** What `Hints` needs from the player. */
export interface Coached {
  readonly check: Playable;
  readonly game: Game;
  readonly message: Message | undefined;
  play(slide: Slide): void;
  undo(): void;
  watch(script: Script, made: number): void;
  pause(): void;
  say(message: Message): void;
  onChange(): void;
}

/** What the user has asked for, which is delivered when the solver answers. */
type Wish = 'hint' | 'solution' | 'whole-solution';

/** The solver's part in a game: the fewest moves, the moves from here, hints and solutions. */
export class Coach {
  /** The slide that is currently shown as a hint. */
  hint: Slide | undefined;
  private wish: Wish | undefined;
  private hasWarned = false;
  private readonly adviser: Adviser;

  constructor(
    private readonly player: Coached,
    solve: Solve,
    /** Without hints, the solver is only asked for the fewest moves from the start. */
    readonly isEnabled: boolean,
  ) {
    this.adviser = new Adviser(solve, () => this.answered());
  }

  /** Whether the puzzle can be given to the solver. */
  get isAvailable(): boolean {
    const { isSound, puzzle } = this.player.check;
    return isSound && puzzle.goals.length > 0;
  }

  /** The verdict for the position where the move counter started. */
  get fewest(): Advice {
    const { game } = this.player;
    return this.adviser.about(game, game.countedFrom);
  }

  get fromHere(): Advice {
    return this.adviser.about(this.player.game);
  }

  /** A warning, if the slides made so far have turned a solvable puzzle into a dead end. */
  get deadEnd(): Message | undefined {
    const { player, adviser } = this;
    const { game } = player;
    const isLost = (made: number): boolean => adviser.about(game, made).outcome === 'unsolvable';
    if (!this.isEnabled || !this.isAvailable || !isLost(game.made) || isLost(0)) return undefined;
    const cause = game.lastTurn?.isScramble ? 'The scramble has led to' : 'This is';
    return {
      tone: 'warning',
      text: `${cause} a dead end: no slides reach the goal from here.`,
      actions: [{ label: 'Undo', run: () => player.undo() }],
    };
  }

  /** Shows a hint, or plays the hint that is already showing. */
  askHint(): void {
    if (this.hint) this.player.play(this.hint);
    else this.wishFor('hint');
  }

  showSolution(from: 'here' | 'start'): void {
    this.wishFor(from === 'here' ? 'solution' : 'whole-solution');
  }

  moved(): void {
    this.hint = undefined;
    this.wish = undefined;
    this.hasWarned = false;
    this.consult();
  }

  /** Starts the searches for what is displayed or requested, and cancels all others. */
  consult(): void {
    if (!this.isAvailable) {
      this.stop();
      return;
    }
    const { game } = this.player;
    const isFollowed =
      game.puzzle.board.walls.length <= MAX_CELLS_FOLLOWED || this.fewest.outcome === 'solved';
    const wanted = [game.countedFrom];
    if (isFollowed && this.isEnabled) wanted.push(game.made);
    if (this.wish) wanted.push(this.wishedAt);
    this.adviser.want(game, wanted);
  }

  stop(): void {
    this.adviser.stop();
  }

  private get wishedAt(): number {
    return this.wish === 'whole-solution' ? 0 : this.player.game.made;
  }

  private wishFor(wish: Wish): void {
    if (!this.isEnabled) return;
    if (!this.isAvailable) {
      const lack = this.player.check.isSound ? 'has no goal' : 'has an error';
      this.player.say({ tone: 'info', text: `This puzzle ${lack}, so it cannot be solved.` });
      return;
    }
    this.player.pause();
    this.wish = wish;
    if (this.adviser.about(this.player.game, this.wishedAt).outcome === 'unanswered') this.stop();
    this.consult();
    this.grant(wish);
  }

  private answered(): void {
    const { player, wish } = this;
    if (wish) {
      this.grant(wish);
      return;
    }
    const { deadEnd } = this;
    if (deadEnd && !this.hasWarned && (player.message?.tone ?? 'info') === 'info') {
      this.hasWarned = true;
      player.say(deadEnd);
    }
    this.consult();
    player.onChange();
  }

  private grant(wish: Wish): void {
    const { player, wishedAt } = this;
    const advice = this.adviser.about(player.game, wishedAt);
    if (advice.outcome !== 'searching') this.wish = undefined;
    if (advice.outcome !== 'solved') {
      player.say(this.explain(advice, wish, wishedAt));
      return;
    }
    const first = advice.solution.at(0);
    if (!first) {
      player.say({ tone: 'success', text: 'The puzzle is solved already.' });
      return;
    }
    if (wish !== 'hint') {
      player.watch({ title: 'Solution', slides: advice.solution, isSolution: true }, wishedAt);
      return;
    }
    this.hint = first;
    const moves = `${advice.mayBeFewer ? 'At most ' : ''}${counted(advice.moves, 'move')}`;
    player.say({
      tone: 'info',
      text: `Hint: ${player.game.describe(first)}. ${moves} from here.`,
      actions: [{ label: 'Play it', run: () => player.play(first) }],
    });
  }

  private explain(
    advice: Exclude<Advice, { outcome: 'solved' }>,
    wish: Wish,
    made: number,
  ): Message {
    switch (advice.outcome) {
      case 'unsolvable':
        return this.deadEnd ?? UNSOLVABLE;
      case 'searching': {
        const text = advice.isThorough
          ? 'Searching further, which may take minutes…'
          : 'Searching…';
        return { tone: 'info', text, actions: [{ label: 'Cancel', run: () => this.cancel() }] };
      }
      case 'limit': {
        const text = `Unknown: the solver stopped at its limit. A solution, if there is one, takes at least ${counted(advice.atLeast, 'move')}.`;
        const run = (): void => {
          this.adviser.searchFurther(this.player.game, made);
          this.wishFor(wish);
        };
        const actions = advice.isThorough ? [] : [{ label: 'Search further', run }];
        return { tone: 'warning', text, actions };
      }
      case 'unknown':
      case 'unanswered':
        return { tone: 'warning', text: 'The solver gave no answer.' };
    }
  }

  private cancel(): void {
    this.wish = undefined;
    this.stop();
    this.player.say({ tone: 'info', text: 'The search was cancelled.' });
  }
}
