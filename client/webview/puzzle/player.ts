import { counted, withCommas } from '../../../core/diagnostics';
import {
  describeBlocked,
  GONE,
  isSamePuzzle,
  motionOf,
  Replay,
  STEPS,
  type Blocked,
  type Obstacle,
  type Position,
  type Slide,
} from '../../../core/puzzle';
import type { PreviewHost } from '../host';
import { Animator } from './animation/animator';
import {
  backwards,
  timelineOfJump,
  timelineOfSlides,
  released,
  type Timeline,
} from './animation/timeline';
import { ahead, pointOf, type Pose } from './animation/pose';
import { Hints, type HintsHost } from './hints';
import type { Solve } from './game/verdict-cache';
import { Game, type SavedGame } from './game/game';
import { scrambleFrom } from './game/scramble';
import type { Message } from './message';
import type { Playable } from './playable';
import { Playback, type Script } from './playback';
import { describeLosses, describeReplayStop } from './descriptions';

export interface PlayerHost extends Pick<PreviewHost, 'load' | 'save' | 'announce'> {
  readonly solve: Solve;
  /** False leaves out Hint, Solve and everything else that gives the solution away. */
  readonly hasHints?: boolean;
  /** True in a game for players, where no slide follows a win. An author may play on. */
  readonly endsAtWin?: boolean;
}

/** How far a blocked piece leans toward its obstacle, in cells. */
const NUDGE = 0.14;

/**
 * The state of one puzzle in play, and every action that buttons, the pointer and keys can take.
 */
export class Player implements HintsHost {
  game: Game;
  playback: Playback | undefined;
  /** The current message, which stays until the next move. */
  message: Message | undefined;
  /** What has just blocked a slide. */
  obstacle: Obstacle | undefined;
  /** When a slide last solved the puzzle, by `performance.now()`. */
  wonAt = -Infinity;
  showsLinks: boolean;
  /** A game that replaces the current one when the next version of the file arrives. */
  nextGame: SavedGame | undefined;
  readonly animator = new Animator();
  readonly hints: Hints;

  constructor(
    public check: Playable,
    readonly host: PlayerHost,
    readonly onChange: () => void,
  ) {
    const saved = (host.load('game') ?? undefined) as SavedGame | undefined;
    this.game = new Game(check.puzzle, check.sources, saved);
    this.showsLinks = host.load('links') === true;
    this.hints = new Hints(this, host.solve, host.hasHints ?? true);
  }

  /**
   * A puzzle with an error may lack some goals, and one that starts solved has not been won yet.
   */
  get isWon(): boolean {
    const { check, game } = this;
    return check.isValid && game.made > game.countedFrom && game.isSolved;
  }

  get isOver(): boolean {
    return this.host.endsAtWin === true && this.isWon;
  }

  /**
   * Updates the player for a new version of the file. If the puzzle has changed, the moves are
   * replayed.
   */
  follow(check: Playable): void {
    this.check = check;
    this.hints.stop();
    // The message's actions may refer to the old text.
    this.message = undefined;
    if (!this.nextGame && isSamePuzzle(check.puzzle, this.game.puzzle)) {
      this.game.sources = check.sources;
      this.hints.updateSearches();
      this.onChange();
      return;
    }
    const before = describeReplayStop(this.game);
    const saved = this.nextGame ?? (this.playback?.userGame ?? this.game).save();
    this.nextGame = undefined;
    this.switchTo(new Game(check.puzzle, check.sources, saved));
    const stop = describeReplayStop(this.game);
    if (stop && stop !== before) this.host.announce(stop);
  }

  describeWin(): string {
    const { game, playback, hints } = this;
    const solved = `Solved in ${counted(game.moves, 'move')}`;
    if (game.isAssisted && !playback) return `${solved}, with help from Solve.`;
    const { fewest } = hints;
    if (fewest.outcome !== 'solved') return `${solved}!`;
    if (game.moves <= fewest.moves) return `${solved}: the fewest possible!`;
    return `${solved}! It can be done in ${withCommas(fewest.moves)}.`;
  }

  dispose(): void {
    this.pause();
    this.hints.stop();
  }

  /** Plays each slide as a turn. Returns false if the first is blocked or changes nothing. */
  play(...slides: Slide[]): boolean {
    const { game } = this;
    if (this.isOver) return false;
    const [earlier, made] = [game.state.position.slice(), game.made];
    if (game.changesNothing(slides[0])) {
      this.release();
      this.say({ tone: 'info', text: 'That changes nothing, so it is not counted.' });
      return false;
    }
    const blocked = game.play(slides[0]);
    if (blocked) {
      this.showBlocked(slides[0], blocked);
      return false;
    }
    for (const slide of slides.slice(1)) {
      if (this.host.endsAtWin && this.isWon) break;
      game.play(slide);
    }
    this.endPlayback();
    const titles = game.turns.slice(made).map(({ title }) => title);
    const played = slides.slice(0, titles.length);
    this.arrive(
      earlier,
      timelineOfSlides(new Replay(game.puzzle, earlier), played),
      titles.join(', '),
    );
    this.celebrate();
    return true;
  }

  /** Extends the last slide by this one, as when an arrow key is pressed again. */
  lengthen(step: Slide): boolean {
    const { game } = this;
    const last = game.lastSlide();
    if (this.isOver || !last || !('cells' in last && 'cells' in step) || !canJoin(game, step)) {
      return this.play(step);
    }
    const earlier = game.state.position.slice();
    const longer = { ...last, cells: last.cells + step.cells };
    game.dropLastTurn();
    const isWholeTurn = game.changesNothing(longer);
    const description = isWholeTurn ? 'Back where it was' : game.describe(longer);
    if (!isWholeTurn) game.play(longer);
    this.arrive(earlier, timelineOfSlides(new Replay(game.puzzle, earlier), [step]), description);
    this.celebrate();
    return !isWholeTurn;
  }

  /** Highlights what blocks a slide, and shows a message about it. */
  explain(slide: Slide, blocked: Blocked, tone: Message['tone'] = 'warning'): void {
    const { puzzle, sources } = this.game;
    const text = describeBlocked(puzzle, sources, slide, blocked);
    this.obstacle = 'piece' in slide || 'cell' in slide ? blocked.obstacle : undefined;
    this.say({ tone, text: tone === 'success' ? `As the test expects, ${text}` : text });
  }

  /** Animates the dragged pieces, or those of another pose, back to their cells. */
  release(pose = this.animator.held): void {
    if (pose) this.animator.play(this.released(pose));
  }

  undo(): void {
    const title = this.game.lastTurn?.title;
    if (title) this.goTo(this.game.made - 1, `Undid ${title}`);
    else this.host.announce('There is no move to undo.');
  }

  redo(): void {
    const { game, playback } = this;
    this.pause();
    if (playback && !playback.isOver) this.advance(playback);
    else if (game.made < game.turns.length) this.stepTo(game.made + 1);
    else this.host.announce('There is no move to redo.');
  }

  /** Undoes or redoes turns until `made` of them are applied. */
  goTo(made: number, description?: string): void {
    this.pause();
    this.stepTo(made, description);
  }

  scramble(): void {
    const { game } = this;
    const slides = scrambleFrom(game.state, Math.random);
    if (slides.length === 0) {
      this.say({
        tone: 'warning',
        text: 'Cannot scramble: no slide keeps every piece on the board.',
      });
      return;
    }
    const earlier = game.state.position.slice();
    game.scramble(slides);
    this.switchTo(game);
    this.animator.play(timelineOfJump(game.puzzle, earlier, game.state.position));
    const text = `Scrambled by ${counted(slides.length, 'slide')}. Moves count from here.`;
    this.say(this.hints.deadEnd ?? { tone: 'info', text });
  }

  /** Plays back a script slide by slide, from the position after `made` turns. */
  watch(script: Script, made: number): void {
    const userGame = this.playback?.userGame ?? this.game;
    const turns = this.game.save().turns.slice(0, made);
    const game = new Game(this.game.puzzle, this.check.sources, { turns, made });
    for (const slide of script.slides) game.play(slide, script.isSolution);
    game.goTo(made);
    const playback: Playback = new Playback(script, game, userGame, () => this.advance(playback));
    this.switchTo(game, playback);
    this.host.announce(`${script.title}: playing ${counted(script.slides.length, 'slide')}.`);
    playback.resume();
    this.concludePlayback();
  }

  pause(): void {
    this.playback?.pause();
  }

  togglePlayback(): void {
    const { playback, game } = this;
    if (playback?.isRunning) {
      playback.pause();
      this.host.announce('Paused.');
    } else {
      if (playback?.isOver) this.stepTo(game.countedFrom);
      if (playback?.isOver === false) playback.resume();
    }
    this.onChange();
  }

  closePlayback(): void {
    if (!this.playback) return;
    this.switchTo(this.playback.userGame);
    this.host.announce(`Back to your game, at ${counted(this.game.moves, 'move')}.`);
  }

  toggleLinks(): void {
    this.showsLinks = !this.showsLinks;
    this.host.save('links', this.showsLinks);
    this.onChange();
  }

  say(message: Message | undefined): void {
    this.message = message;
    if (message) this.host.announce(message.text);
    this.onChange();
  }

  private showBlocked(slide: Slide, blocked: Blocked, tone?: Message['tone']): void {
    const { puzzle, state } = this.game;
    if (!tone) this.pause();
    if ('piece' in slide && state.position[slide.piece] !== GONE) {
      const home = pointOf(puzzle.board, state.position[slide.piece]);
      this.release({
        sprites: new Map([[slide.piece, ahead(home, STEPS[slide.direction], NUDGE)]]),
      });
    }
    this.explain(slide, blocked, tone);
  }

  private advance(playback: Playback): void {
    const slide = playback.takeBlocked();
    const motion = slide && motionOf(this.game.state, slide);
    if (!slide || !motion?.blocked) {
      this.stepTo(this.game.made + 1);
      return;
    }
    this.showBlocked(slide, motion, 'success');
    this.concludePlayback();
  }

  private concludePlayback(): void {
    const { playback, message } = this;
    if (!playback?.isOver) return;
    playback.pause();
    const { ending } = playback.script;
    // Keep the current message, which may explain a blocked slide at the end of a test.
    if (ending) this.say({ ...ending, text: `${message?.text ?? ''} ${ending.text}`.trim() });
  }

  private stepTo(made: number, description?: string): void {
    const { game } = this;
    const { puzzle, state } = game;
    const [earlier, from] = [state.position.slice(), game.made];
    game.goTo(made);
    this.playback?.moved();
    const turn = Math.abs(game.made - from) === 1 && game.turns[Math.min(game.made, from)];
    const isForward = game.made > from;
    const slid =
      turn &&
      !turn.isScramble &&
      timelineOfSlides(new Replay(puzzle, isForward ? earlier : state.position), turn.slides);
    const timeline = slid && (isForward ? slid : backwards(slid));
    const title = description ?? game.lastTurn?.title ?? 'Back at the start';
    this.arrive(earlier, timeline || timelineOfJump(puzzle, earlier, state.position), title);
    if (isForward) this.celebrate();
    this.concludePlayback();
  }

  /** Animates and announces the change from an earlier position. */
  private arrive(earlier: Position, timeline: Timeline, description: string): void {
    const { game, animator } = this;
    animator.play(animator.held ? this.released(animator.held, timeline) : timeline);
    this.moved();
    const score = this.isWon ? this.describeWin() : `${counted(game.moves, 'move')}.`;
    const news = [`${description}.`, ...describeLosses(game, earlier, timeline), score];
    this.host.announce(news.join(' '));
  }

  private celebrate(): void {
    if (this.isWon) this.wonAt = performance.now();
  }

  private released(pose: Pose, timeline?: Timeline): Timeline {
    const { puzzle, state } = this.game;
    return released(pose, (piece) => pointOf(puzzle.board, state.position[piece]), timeline);
  }

  private endPlayback(): void {
    this.pause();
    this.playback = undefined;
  }

  private switchTo(game: Game, playback?: Playback): void {
    this.pause();
    this.game = game;
    this.playback = playback;
    this.animator.hold(undefined);
    this.moved();
  }

  private moved(): void {
    this.message = undefined;
    this.obstacle = undefined;
    this.wonAt = -Infinity;
    if (!this.playback) this.host.save('game', this.game.save());
    this.hints.moved();
    this.onChange();
  }
}

/**
 * Whether a step may be merged into the previous turn. A turn that removed a piece is final. A push
 * stays separate, so that it can be undone alone, unless that would cost a move.
 */
function canJoin({ puzzle, state, lastTurn }: Game, step: Slide): boolean {
  const motion = motionOf(state, step);
  if (motion.blocked || !lastTurn) return false;
  if (lastTurn.arrivals.some(({ anchor }) => anchor === GONE)) return false;
  const pushes = 'piece' in step && (motion.pushes > 0 || lastTurn.arrivals.length > 1);
  return !pushes || puzzle.count === 'slides';
}
