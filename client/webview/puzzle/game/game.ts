import {
  codeOf,
  costOf,
  EMPTY,
  goalsHold,
  GONE,
  motionOf,
  Replay,
  whyBlocked,
  type Arrival,
  type Blocked,
  type BoardState,
  type PieceSource,
  type Position,
  type Puzzle,
  type Slide,
} from '../../../../core/puzzle';
import { describeRecorded, Recorder, type RecordedSlide } from './recording';

/** The stored form of a turn. Exported games keep it in the browser, so it must stay readable. */
interface SavedTurn {
  readonly recorded: readonly RecordedSlide[];
  readonly isScramble: boolean;
  /** Set on a turn that Solve played, and not the user. */
  readonly isWatched?: boolean | undefined;
}

export interface SavedGame {
  readonly turns: readonly SavedTurn[];
  readonly made: number;
}

/** What one undo takes back: a slide, or all the slides of a scramble. */
export interface Turn extends SavedTurn {
  readonly slides: readonly Slide[];
  readonly title: string;
  /** The move counter after this turn. A scramble resets it to 0. */
  readonly moves: number;
  /** The anchors of the moved pieces before and after the turn. */
  readonly departures: readonly Arrival[];
  readonly arrivals: readonly Arrival[];
}

/** The turns that an edit has made illegal. They are restored if a later edit allows them again. */
interface IllegalTurns {
  readonly turns: readonly SavedTurn[];
  /** How many of them had been made, and not undone. */
  readonly made: number;
  /** Why the first of them is illegal, as a clause. */
  readonly reason: string;
}

/**
 * The history of turns on one puzzle, with undo and redo. A turn's cost does not depend on the
 * board's size.
 */
export class Game {
  private readonly replay: Replay;
  private readonly recorder: Recorder;
  private readonly history: Turn[] = [];
  private madeCount = 0;
  private illegalTurns: IllegalTurns | undefined;
  private solvedAt: { readonly positionId: object; readonly isSolved: boolean } | undefined;

  /** Plays the saved turns as far as they are legal. */
  constructor(
    readonly puzzle: Puzzle,
    public sources: readonly PieceSource[],
    saved: SavedGame = { turns: [], made: 0 },
  ) {
    this.replay = new Replay(puzzle);
    this.recorder = new Recorder(puzzle);
    const illegal = this.restore(saved);
    this.goTo(Math.min(saved.made, this.history.length));
    this.illegalTurns = illegal;
  }

  /** The current state, which is updated in place. */
  get state(): BoardState {
    return this.replay;
  }

  /** All turns, including undone ones. */
  get turns(): readonly Turn[] {
    return this.history;
  }

  get made(): number {
    return this.madeCount;
  }

  get lastTurn(): Turn | undefined {
    return this.madeCount > 0 ? this.history[this.madeCount - 1] : undefined;
  }

  get illegal(): IllegalTurns | undefined {
    return this.illegalTurns;
  }

  get moves(): number {
    return this.movesAfter(this.made);
  }

  /** The number of turns up to and including the last scramble, where the move counter started. */
  get countedFrom(): number {
    return this.history.findLastIndex((turn, at) => at < this.made && turn.isScramble) + 1;
  }

  /** All slides from the start to the current position. */
  get slides(): Slide[] {
    return this.history.slice(0, this.made).flatMap((turn) => turn.slides);
  }

  /** Whether Solve played any of the moves that the counter shows. */
  get isAssisted(): boolean {
    return this.history.slice(this.countedFrom, this.made).some((turn) => turn.isWatched);
  }

  get isSolved(): boolean {
    const positionId = this.positionId();
    if (this.solvedAt?.positionId !== positionId) {
      this.solvedAt = { positionId, isSolved: goalsHold(this.replay) };
    }
    return this.solvedAt.isSolved;
  }

  /** Returns an object that identifies the position after `made` turns, for use as a cache key. */
  positionId(made = this.made): object {
    return made > 0 ? this.history[made - 1] : this.puzzle;
  }

  positionAfter(made: number): Position {
    const position = this.puzzle.start.slice();
    for (const { arrivals } of this.history.slice(0, made)) {
      for (const { piece, anchor } of arrivals) position[piece] = anchor;
    }
    return position;
  }

  /** Returns the move counter after `made` turns. */
  movesAfter(made: number): number {
    return made > 0 ? this.history[made - 1].moves : 0;
  }

  /** Returns the last slide that the move counter counted. */
  lastSlide(made = this.made): Slide | undefined {
    const turn = made > 0 ? this.history[made - 1] : undefined;
    return turn?.isScramble ? undefined : turn?.slides[0];
  }

  describe(slide: Slide): string {
    return this.recorder.describe(this.replay, this.sources, slide);
  }

  /** Whether a slide that is not blocked would leave the board looking as it does. */
  changesNothing(slide: Slide): boolean {
    const { puzzle, replay } = this;
    const motion = motionOf(replay, slide);
    const replacesItsLike = ({ piece, anchor }: Arrival): boolean => {
      if (anchor === GONE) return false;
      const [other, code] = [replay.occupancy[anchor], codeOf(puzzle, piece)];
      if (anchor === replay.position[piece]) return true;
      return other !== EMPTY && code !== undefined && code === codeOf(puzzle, other);
    };
    return !motion.blocked && motion.arrivals.every(replacesItsLike);
  }

  /** Undoes the last turn, and removes it from the history. */
  dropLastTurn(): void {
    this.goTo(this.made - 1);
    this.history.length = this.made;
  }

  /**
   * Plays a slide as a new turn, which replaces any undone turns. A blocked slide changes nothing.
   */
  play(slide: Slide, isWatched?: boolean): Blocked | undefined {
    const motion = motionOf(this.replay, slide);
    if (motion.blocked) return motion;
    this.take([slide], { isScramble: false, isWatched }, (it) => it);
    return undefined;
  }

  /** Plays legal slides as a single turn, and resets the move counter. */
  scramble(slides: readonly Slide[]): void {
    this.take(slides, { isScramble: true }, (it) => it);
  }

  /** Undoes or redoes turns until `made` of them are applied. */
  goTo(made: number): void {
    const wanted = Math.min(Math.max(made, 0), this.history.length);
    while (this.madeCount > wanted) this.replay.place(this.history[--this.madeCount].departures);
    while (this.madeCount < wanted) this.replay.place(this.history[this.madeCount++].arrivals);
    this.illegalTurns &&= { ...this.illegalTurns, made: 0 };
  }

  save(): SavedGame {
    const turns = this.history.map(({ recorded, isScramble, isWatched }) => ({
      recorded,
      isScramble,
      isWatched,
    }));
    const { illegal } = this;
    return {
      turns: [...turns, ...(illegal?.turns ?? [])],
      made: this.made + (illegal?.made ?? 0),
    };
  }

  private restore({ turns, made }: SavedGame): IllegalTurns | undefined {
    for (const [at, turn] of turns.entries()) {
      const reason = this.take(turn.recorded, turn, (it) => this.recorder.resolve(this.replay, it));
      if (reason) return { turns: turns.slice(at), made: Math.max(made - at, 0), reason };
    }
    return undefined;
  }

  /** Plays a whole turn, or else changes nothing and returns why it is illegal. */
  private take<Item>(
    items: readonly Item[],
    { isScramble, isWatched }: Omit<SavedTurn, 'recorded'>,
    slideOf: (item: Item) => Slide | string,
  ): string | undefined {
    const { replay } = this;
    const origins = new Map<number, number>();
    const departures = (): Arrival[] =>
      Array.from(origins, ([piece, anchor]) => ({ piece, anchor }));
    const slides: Slide[] = [];
    const recorded: RecordedSlide[] = [];
    let cost = 0;
    const refuse = (reason: string): string => {
      replay.place(departures());
      return reason;
    };

    for (const item of items) {
      const slide = slideOf(item);
      if (typeof slide === 'string') return refuse(slide);
      const motion = motionOf(replay, slide);
      if (motion.blocked) return refuse(whyBlocked(this.puzzle.board, this.sources, motion));
      slides.push(slide);
      cost = costOf(this.puzzle.count, slide, motion, this.lastSlide());
      recorded.push(this.recorder.record(replay, slide));
      for (const { piece } of motion.arrivals) {
        if (!origins.has(piece)) origins.set(piece, replay.position[piece]);
      }
      replay.place(motion.arrivals);
    }

    const [first] = slides;
    const who = 'piece' in first ? this.sources[first.piece].title : undefined;
    const turn: Turn = {
      slides,
      recorded,
      isScramble,
      isWatched,
      title: titleOf({ recorded, isScramble }, who),
      moves: isScramble ? 0 : this.moves + cost,
      departures: departures(),
      arrivals: Array.from(origins.keys(), (piece) => ({ piece, anchor: replay.position[piece] })),
    };
    this.history.splice(this.madeCount++, Infinity, turn);
    this.illegalTurns = undefined;
    return undefined;
  }
}

/** Describes a turn. `who` is the title of its piece, if that is known. */
export function titleOf({ recorded, isScramble }: SavedTurn, who?: string): string {
  return isScramble ? 'Scramble' : describeRecorded(recorded[0], who);
}
