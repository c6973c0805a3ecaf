import type { PlayerOptions } from '../../../core/formats';
import { hashOfPuzzle } from '../../../core/puzzle';
import { solveInSlices } from '../puzzle/in-slices';
import type { Playable } from '../puzzle/playable';
import type { Player, PlayerHost } from '../puzzle/player';
import type { BrowserStorage } from './storage';

/** The version of the storage format. Progress saved by earlier releases uses this prefix. */
const KEY_PREFIX = 'rects 1';

/**
 * One puzzle of an exported page, with the player's progress. Progress is saved under the puzzle's
 * hash, so it survives a new export in which the level has another number or name.
 */
export class Level {
  readonly host: PlayerHost;

  constructor(
    /** Counted from 1. */
    readonly number: number,
    readonly name: string | undefined,
    readonly check: Playable,
    storage: BrowserStorage,
    announce: PlayerHost['announce'],
    readonly options: PlayerOptions,
  ) {
    const { puzzle } = check;
    const keyFor = (key: string): string => `${KEY_PREFIX} ${hashOfPuzzle(puzzle)} ${key}`;
    this.host = {
      load: (key) => {
        const value = storage.load(keyFor(key));
        // Another export of this puzzle may have saved the overlay as shown.
        return key === 'links' ? options.adjacency && value !== false : value;
      },
      save: (key, value) => storage.save(keyFor(key), value),
      announce,
      hasHints: options.hints,
      endsAtWin: true,
      solve: (question, signal) => solveInSlices(puzzle, question, signal),
    };
  }

  /** The fewest moves in which the player has solved it. */
  get best(): number | undefined {
    return this.count('best');
  }

  /** Its `par=`, or else the fewest moves once the solver has found them. */
  get par(): number | undefined {
    return this.check.par?.moves ?? this.count('fewest');
  }

  get isPerfect(): boolean {
    const { best, par } = this;
    return best !== undefined && par !== undefined && best <= par;
  }

  /** Saves the player's best win, and the fewest moves once the solver has found them. */
  record({ game, hints, playback, isWon }: Player): void {
    if (game.countedFrom > 0) return;
    if (isWon && !playback && !game.isAssisted) this.note('best', game.moves);
    if (hints.fewest.outcome === 'solved') this.note('fewest', hints.fewest.moves);
  }

  private note(what: 'best' | 'fewest', moves: number): void {
    if (moves < (this.count(what) ?? Infinity)) this.host.save(what, moves);
  }

  private count(key: string): number | undefined {
    const value = this.host.load(key);
    return typeof value === 'number' ? value : undefined;
  }
}
