import { counted } from '../../../core/findings/prose';
import { STEPS } from '../../../core/puzzle/board';
import type { PuzzleCheck } from '../../../core/puzzle/check';
import type { Puzzle, Slide } from '../../../core/puzzle/puzzle';
import type { Obstacle } from '../../../core/puzzle/reach';
import type { Blocked } from '../../../core/puzzle/rules';
import type { PreviewHost } from '../host';
import { Coach } from './coach';
import type { Solve } from './game/adviser';
import { Game, type SavedGame } from './game/game';
import { isSamePuzzle } from './game/same-puzzle';
import { scrambleFrom } from './game/scramble';
import { beforeShift, displacementTo, Motion } from './motion';
import { Playback } from './playback';
import { describeBlocked, describeStop, describeWin } from './wording';

/** A puzzle that has a board to draw. */
export type Playable = PuzzleCheck & { readonly puzzle: Puzzle };

export function isPlayable(check: PuzzleCheck): check is Playable {
  return check.puzzle !== undefined;
}

export interface PlayerHost extends Pick<PreviewHost, 'load' | 'save' | 'announce'> {
  readonly solve: Solve;
}

/** Stays below the board until the next move. */
export interface Message {
  readonly tone: 'info' | 'win' | 'success' | 'warning' | 'error';
  readonly text: string;
  readonly actions?: readonly { readonly label: string; readonly run: () => void }[];
  /** Takes back the edit to the file that it reports. */
  readonly undoEdit?: () => void;
}

/** How far a blocked piece leans toward its obstacle, in cells. */
const NUDGE = 0.14;

/** One puzzle in play: all that the buttons, the pointer and the keys can do to it. */
export class Player {
  game: Game;
  playback: Playback | undefined;
  message: Message | undefined;
  /** What has just blocked a slide. */
  obstacle: Obstacle | undefined;
  /** When a slide last solved the puzzle, by `performance.now()`. */
  wonAt = -Infinity;
  showsLinks: boolean;
  /** Takes the place of the game at the next version of the file. */
  nextGame: SavedGame | undefined;
  readonly motion = new Motion();
  readonly coach: Coach;

  constructor(
    public check: Playable,
    readonly host: PlayerHost,
    readonly onChange: () => void,
  ) {
    this.game = new Game(check.puzzle, check.sources, host.load('game') as SavedGame | undefined);
    this.showsLinks = host.load('links') === true;
    this.coach = new Coach(this);
  }

  /** A puzzle with an error may lack some of its goals. One that starts solved is not won yet. */
  get isWon(): boolean {
    const { check, game } = this;
    return check.isSound && game.made > game.countedFrom && game.isSolved;
  }

  /** Call it for each version of the file. The moves are played again if the puzzle is another. */
  follow(check: Playable): void {
    this.check = check;
    this.coach.stop();
    // What it offers may be about the text as it was.
    this.message = undefined;
    if (!this.nextGame && isSamePuzzle(check.puzzle, this.game.puzzle)) {
      this.game.sources = check.sources;
      this.coach.consult();
      this.onChange();
      return;
    }
    const before = describeStop(this.game);
    const saved = this.nextGame ?? (this.playback?.shelved ?? this.game).save();
    this.nextGame = undefined;
    this.endPlayback(new Game(check.puzzle, check.sources, saved));
    this.moved();
    const stop = describeStop(this.game);
    if (stop && stop !== before) this.host.announce(stop);
  }

  dispose(): void {
    this.playback?.pause();
    this.coach.stop();
  }

  /** Plays slides, each as a turn, up to any that is blocked. True if none is. */
  play(...slides: Slide[]): boolean {
    const { game } = this;
    const [earlier, made] = [game.standing.position.slice(), game.made];
    for (const slide of slides) {
      const blocked = game.play(slide);
      if (!blocked) continue;
      this.showBlocked(slide, blocked);
      return false;
    }
    this.endPlayback(game);
    this.arrive(
      earlier,
      made,
      game.turns
        .slice(made)
        .map(({ title }) => title)
        .join(', '),
    );
    return true;
  }

  /** Makes the last slide one cell longer, as when an arrow key is pressed again. */
  lengthen(step: Extract<Slide, { cells: number }>): boolean {
    const { game } = this;
    const last = game.lastSlide();
    if (!last || !('cells' in last)) return this.play(step);
    const earlier = game.standing.position.slice();
    const blocked = game.play(step);
    if (blocked) {
      this.showBlocked(step, blocked);
      return false;
    }
    game.goTo(game.made - 2);
    game.play({ ...last, cells: last.cells + step.cells });
    this.arrive(earlier, game.made - 1, game.turns[game.made - 1].title);
    if (step.rule === 'shift') this.motion.settle(beforeShift(game.puzzle.board, step, 1));
    return true;
  }

  showBlocked(slide: Slide, blocked: Blocked): void {
    this.playback?.pause();
    this.obstacle = slide.rule === 'tilt' ? undefined : blocked.obstacle;
    if ('piece' in slide) {
      const { x, y } = STEPS[slide.direction];
      this.motion.settle({ offsets: new Map([[slide.piece, { x: x * NUDGE, y: y * NUDGE }]]) });
    }
    this.say({ tone: 'warning', text: describeBlocked(this.game, slide, blocked) });
  }

  /** Takes back an edit to the file that was just made from here, or else a turn. */
  undo(): void {
    const { undoEdit } = this.message ?? {};
    const title = this.game.lastTurn?.title;
    if (undoEdit) {
      undoEdit();
      this.say({ tone: 'info', text: 'Undid the edit to the file.' });
    } else if (title) this.goTo(this.game.made - 1, `Undid ${title}`);
    else this.host.announce('There is nothing to undo.');
  }

  redo(): void {
    const { made, turns } = this.game;
    if (made < turns.length) this.goTo(made + 1);
    else this.host.announce('There is nothing to redo.');
  }

  /** Undoes or redoes turns until so many stand. */
  goTo(made: number, deed?: string): void {
    this.playback?.pause();
    this.stepTo(made, deed);
  }

  scramble(): void {
    const { game } = this;
    const slides = scrambleFrom(game.standing, Math.random);
    if (slides.length === 0) {
      this.say({ tone: 'warning', text: 'Nothing can move.' });
      return;
    }
    const earlier = game.standing.position.slice();
    game.scramble(slides);
    this.endPlayback(game);
    this.motion.settle(displacementTo(game.puzzle.board, earlier, game.standing.position));
    this.moved();
    const text = `Scrambled by ${counted(slides.length, 'slide')}. Moves count from here.`;
    this.say({ tone: 'info', text });
  }

  /** Plays slides one by one, from the position after `made` turns. */
  watch(title: string, slides: readonly Slide[], made: number, failure?: string): void {
    const shelved = this.playback?.shelved ?? this.game;
    const turns = this.game.save().turns.slice(0, made);
    const game = new Game(this.game.puzzle, this.check.sources, { turns, made });
    for (const slide of slides) game.play(slide);
    game.goTo(made);
    this.endPlayback(game);
    this.playback = new Playback(title, shelved, () => this.stepTo(game.made + 1), failure);
    if (slides.length > 0) this.playback.resume();
    this.moved();
    this.host.announce(`${title}: playing ${counted(slides.length, 'slide')}.`);
  }

  togglePlayback(): void {
    const { playback, game } = this;
    if (playback?.isRunning) {
      playback.pause();
      this.host.announce('Paused.');
    } else {
      if (game.made === game.turns.length) this.stepTo(game.countedFrom);
      playback?.resume();
    }
    this.onChange();
  }

  closePlayback(): void {
    if (!this.playback) return;
    this.endPlayback(this.playback.shelved);
    this.moved();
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

  private stepTo(made: number, deed?: string): void {
    const { game, playback } = this;
    const [earlier, from] = [game.standing.position.slice(), game.made];
    game.goTo(made);
    const isAtEnd = game.made === game.turns.length;
    if (isAtEnd) playback?.pause();
    this.arrive(earlier, from, deed ?? game.lastTurn?.title ?? 'Back at the start');
    if (isAtEnd && playback?.failure) this.host.announce(playback.failure);
  }

  /** Animates and announces the way from an earlier position, which was after `from` turns. */
  private arrive(earlier: Int32Array, from: number, deed: string): void {
    const { game } = this;
    const { board } = game.puzzle;
    const turn = Math.abs(game.made - from) === 1 && game.turns[Math.min(game.made, from)];
    const slide = turn && !turn.isScramble ? turn.slides[0] : undefined;
    this.motion.settle(
      slide?.rule === 'shift'
        ? beforeShift(board, slide, game.made > from ? 1 : -1)
        : displacementTo(board, earlier, game.standing.position),
    );
    this.moved();
    if (this.isWon && game.made > from) this.wonAt = performance.now();
    const score = this.isWon
      ? describeWin(game, this.coach.fewest)
      : `${counted(game.moves, 'move')}.`;
    this.host.announce(`${deed}. ${score}`);
  }

  private endPlayback(game: Game): void {
    this.playback?.pause();
    this.playback = undefined;
    this.motion.hold(undefined);
    this.game = game;
  }

  private moved(): void {
    this.message = undefined;
    this.obstacle = undefined;
    this.wonAt = -Infinity;
    if (!this.playback) this.host.save('game', this.game.save());
    this.coach.moved();
    this.onChange();
  }
}
