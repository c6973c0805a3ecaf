import type { Puzzle, PuzzleCheck } from '../../../core/puzzle';

/** A puzzle that has a board to draw. */
export type Playable = PuzzleCheck & { readonly puzzle: Puzzle };

export function isPlayable(check: PuzzleCheck): check is Playable {
  return check.puzzle !== undefined;
}
