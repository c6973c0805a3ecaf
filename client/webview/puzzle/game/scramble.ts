import { axisOf, DIRECTIONS, runThrough } from '../../../../core/puzzle/board';
import { standsSolved } from '../../../../core/puzzle/goals';
import type { Puzzle, Slide } from '../../../../core/puzzle/puzzle';
import { reachOf, type Standing } from '../../../../core/puzzle/reach';
import { Replay } from '../../../../core/puzzle/replay';

/** Bounds the cells and pieces that a scramble looks at, so that the largest boards don't hang. */
const MOST_WORK = 2_000_000;
const TRIES_PER_SLIDE = 500;
/** How far it goes on, past its length, to leave a position that is solved. */
const MOST_EXTRA_SLIDES = 40;

/** Random legal slides from a position. None if nothing can move. */
export function scrambleFrom({ puzzle, position }: Standing, random: () => number): Slide[] {
  const replay = new Replay(puzzle, position);
  const below = (end: number): number => Math.floor(random() * end);
  const { rule, pieces, board } = puzzle;
  const wanted = lengthFor(puzzle);
  const workPerTry = board.width + board.height + (rule === 'tilt' ? 2 * pieces.length : 0);
  const tries = Math.min(wanted * TRIES_PER_SLIDE, MOST_WORK / workPerTry + DIRECTIONS.length);

  const slides: Slide[] = [];
  for (let tried = 0; tried < tries && pieces.length > 0; tried++) {
    const slide = randomSlide(replay, below);
    const last = slides.at(-1);
    // Going straight back mixes nothing, but in a corridor it is all that is left.
    if (last && isAlongSameLine(last, slide) && below(8) > 0) continue;
    if (replay.play(slide).blocked || slides.push(slide) < wanted) continue;
    if (slides.length >= wanted + MOST_EXTRA_SLIDES || !standsSolved(replay)) break;
  }
  return slides;
}

function lengthFor({ rule, board, pieces }: Puzzle): number {
  if (rule === 'shift') return 2 * (board.width + board.height);
  return rule === 'tilt' ? 12 : Math.min(10 * pieces.length, 300);
}

/** It may be blocked. */
function randomSlide(standing: Standing, below: (end: number) => number): Slide {
  const { rule, board, pieces } = standing.puzzle;
  const direction = DIRECTIONS[below(DIRECTIONS.length)];
  const piece = below(pieces.length);
  switch (rule) {
    case 'tilt':
      return { rule, direction };
    case 'glide':
      return { rule, piece, direction };
    case 'step':
      return {
        rule,
        piece,
        direction,
        cells: 1 + below(reachOf(standing, piece, direction).steps),
      };
    case 'shift': {
      const cell = standing.position[piece];
      const { length } = runThrough(board, cell, direction);
      return { rule, cell, direction, cells: 1 + below(Math.floor(length / 2)) };
    }
  }
}

function isAlongSameLine(a: Slide, b: Slide): boolean {
  const isSamePiece = !('piece' in a && 'piece' in b) || a.piece === b.piece;
  return isSamePiece && axisOf(a.direction) === axisOf(b.direction);
}
