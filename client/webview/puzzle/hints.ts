import { counted } from '../../../core/diagnostics';
import type { Slide } from '../../../core/puzzle';
import { VerdictCache, type PositionVerdict, type Solve } from './game/verdict-cache';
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
export interface HintsHost {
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
type HintRequest = 'hint' | 'solution' | 'whole-solution';

/** The solver's part in a game: the fewest moves, the moves from here, hints and solutions. */
export class Hints {
  /** The slide that is currently shown as a hint. */
  hint: Slide | undefined;
  private request: HintRequest | undefined;
  private hasWarned = false;
  private readonly verdicts: VerdictCache;

  constructor(
    private readonly player: HintsHost,
    solve: Solve,
    /** Without hints, the solver is only asked for the fewest moves from the start. */
    readonly isEnabled: boolean,
  ) {
    this.verdicts = new VerdictCache(solve, () => this.answered());
  }

  /** Whether the puzzle can be given to the solver. */
  get isAvailable(): boolean {
    const { isValid, puzzle } = this.player.check;
    return isValid && puzzle.goals.length > 0;
  }

  /** The verdict for the position where the move counter started. */
  get fewest(): PositionVerdict {
    const { game } = this.player;
    return this.verdicts.about(game, game.countedFrom);
  }

  get fromHere(): PositionVerdict {
    return this.verdicts.about(this.player.game);
  }

  /** A warning, if the slides made so far have turned a solvable puzzle into a dead end. */
  get deadEnd(): Message | undefined {
    const { player, verdicts } = this;
    const { game } = player;
    const isLost = (made: number): boolean => verdicts.about(game, made).outcome === 'unsolvable';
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
    else this.ask('hint');
  }

  showSolution(from: 'here' | 'start'): void {
    this.ask(from === 'here' ? 'solution' : 'whole-solution');
  }

  moved(): void {
    this.hint = undefined;
    this.request = undefined;
    this.hasWarned = false;
    this.updateSearches();
  }

  /** Starts the searches for what is displayed or requested, and cancels all others. */
  updateSearches(): void {
    if (!this.isAvailable) {
      this.stop();
      return;
    }
    const { game } = this.player;
    const isFollowed =
      game.puzzle.board.walls.length <= MAX_CELLS_FOLLOWED || this.fewest.outcome === 'solved';
    const wanted = [game.countedFrom];
    if (isFollowed && this.isEnabled) wanted.push(game.made);
    if (this.request) wanted.push(this.requestedAt);
    this.verdicts.want(game, wanted);
  }

  stop(): void {
    this.verdicts.stop();
  }

  private get requestedAt(): number {
    return this.request === 'whole-solution' ? 0 : this.player.game.made;
  }

  private ask(request: HintRequest): void {
    if (!this.isEnabled) return;
    if (!this.isAvailable) {
      const missing = this.player.check.isValid ? 'has no goal' : 'has an error';
      this.player.say({ tone: 'info', text: `This puzzle ${missing}, so it cannot be solved.` });
      return;
    }
    this.player.pause();
    this.request = request;
    if (this.verdicts.about(this.player.game, this.requestedAt).outcome === 'unanswered')
      this.stop();
    this.updateSearches();
    this.deliver(request);
  }

  private answered(): void {
    const { player, request } = this;
    if (request) {
      this.deliver(request);
      return;
    }
    const { deadEnd } = this;
    if (deadEnd && !this.hasWarned && (player.message?.tone ?? 'info') === 'info') {
      this.hasWarned = true;
      player.say(deadEnd);
    }
    this.updateSearches();
    player.onChange();
  }

  private deliver(request: HintRequest): void {
    const { player, requestedAt } = this;
    const verdict = this.verdicts.about(player.game, requestedAt);
    if (verdict.outcome !== 'searching') this.request = undefined;
    if (verdict.outcome !== 'solved') {
      player.say(this.explain(verdict, request, requestedAt));
      return;
    }
    const first = verdict.solution.at(0);
    if (!first) {
      player.say({ tone: 'success', text: 'The puzzle is solved already.' });
      return;
    }
    if (request !== 'hint') {
      player.watch({ title: 'Solution', slides: verdict.solution, isSolution: true }, requestedAt);
      return;
    }
    this.hint = first;
    const moves = `${verdict.mayBeFewer ? 'At most ' : ''}${counted(verdict.moves, 'move')}`;
    player.say({
      tone: 'info',
      text: `Hint: ${player.game.describe(first)}. ${moves} from here.`,
      actions: [{ label: 'Play it', run: () => player.play(first) }],
    });
  }

  private explain(
    verdict: Exclude<PositionVerdict, { outcome: 'solved' }>,
    request: HintRequest,
    made: number,
  ): Message {
    switch (verdict.outcome) {
      case 'unsolvable':
        return this.deadEnd ?? UNSOLVABLE;
      case 'searching': {
        const text = verdict.isThorough
          ? 'Searching further, which may take minutes…'
          : 'Searching…';
        return { tone: 'info', text, actions: [{ label: 'Cancel', run: () => this.cancel() }] };
      }
      case 'limit': {
        const text = `Unknown: the solver stopped at its limit. A solution, if there is one, takes at least ${counted(verdict.atLeast, 'move')}.`;
        const run = (): void => {
          this.verdicts.searchFurther(this.player.game, made);
          this.ask(request);
        };
        const actions = verdict.isThorough ? [] : [{ label: 'Search further', run }];
        return { tone: 'warning', text, actions };
      }
      case 'unknown':
      case 'unanswered':
        return { tone: 'warning', text: 'The solver gave no answer.' };
    }
  }

  private cancel(): void {
    this.request = undefined;
    this.stop();
    this.player.say({ tone: 'info', text: 'The search was cancelled.' });
  }
}
