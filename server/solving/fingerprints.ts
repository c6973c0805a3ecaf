import { createHash } from 'node:crypto';
import type { Puzzle } from '../../core/puzzle/puzzle';

/** Tells puzzles apart by what they are, wherever and however they are written. */
export class Fingerprints {
  private readonly known = new WeakMap<Puzzle, string>();

  of(puzzle: Puzzle): string {
    const fingerprint = this.known.get(puzzle) ?? hash(puzzle);
    this.known.set(puzzle, fingerprint);
    return fingerprint;
  }
}

function hash({ board, start, ...rest }: Puzzle): string {
  return createHash('sha256')
    .update(JSON.stringify([board.width, board.height, rest]))
    .update(board.walls)
    .update(board.adjacency)
    .update(start)
    .digest('base64');
}
