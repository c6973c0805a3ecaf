import {
  axisOf,
  canSlide,
  DIRECTIONS,
  goalsHold,
  GONE,
  longestSlide,
  motionOf,
  Replay,
  RULES,
  slideOf,
  type BoardState,
  type Puzzle,
  type Slide,
} from '../../../../core/puzzle';

/** Bounds the cells and pieces that a scramble looks at, so that the largest boards don't hang. */
const MAX_WORK = 2_000_000;
const TRIES_PER_SLIDE = 500;
/** How many more slides a scramble may add to get away from a solved position. */
const MAX_EXTRA_SLIDES = 40;

/**
 * Returns random legal slides that remove no piece. The result is empty if there are no such
 * slides.
 */
export function scrambleFrom({ puzzle, position }: BoardState, random: () => number): Slide[] {
  const replay = new Replay(puzzle, position);
  const below = (end: number): number => Math.floor(random() * end);
  const movers = [...position.keys()].filter((it) => position[it] !== GONE && canSlide(puzzle, it));
  const { length, workPerTry } = planFor(puzzle);
  const tries = Math.min(length * TRIES_PER_SLIDE, MAX_WORK / workPerTry + DIRECTIONS.length);

  const slides: Slide[] = [];
  for (let tried = 0; tried < tries && movers.length > 0; tried++) {
    const slide = randomSlide(replay, movers[below(movers.length)], below);
    const last = slides.at(-1);
    // Going straight back does not mix the board, but in a corridor it is the only option.
    if (last && isAlongSameLine(last, slide) && below(8) > 0) continue;
    const motion = motionOf(replay, slide);
    if (motion.blocked || motion.arrivals.some(({ anchor }) => anchor === GONE)) continue;
    replay.place(motion.arrivals);
    if (slides.push(slide) < length) continue;
    if (slides.length >= length + MAX_EXTRA_SLIDES || !goalsHold(replay)) break;
  }
  return slides;
}

function planFor({ rule, board, pieces }: Puzzle): { length: number; workPerTry: number } {
  const across = board.width + board.height;
  return {
    run: { length: 2 * across, workPerTry: across },
    board: { length: 12, workPerTry: across + 2 * pieces.length },
    piece: { length: Math.min(10 * pieces.length, 300), workPerTry: across },
  }[RULES[rule].subject];
}

/** Returns a random slide, which may be blocked. */
function randomSlide(state: BoardState, piece: number, below: (end: number) => number): Slide {
  const direction = DIRECTIONS[below(DIRECTIONS.length)];
  const parts = { piece, cell: state.position[piece], direction, cells: 1 };
  const slide = slideOf(state.puzzle.rule, parts);
  return 'cells' in slide ? { ...slide, cells: 1 + below(longestSlide(state, slide)) } : slide;
}

function isAlongSameLine(a: Slide, b: Slide): boolean {
  const isSamePiece = !('piece' in a && 'piece' in b) || a.piece === b.piece;
  return isSamePiece && axisOf(a.direction) === axisOf(b.direction);
}
