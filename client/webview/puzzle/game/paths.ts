import {
  DIRECTIONS,
  longestSlide,
  motionOf,
  Replay,
  slideOf,
  type BoardState,
  type Slide,
} from '../../../../core/puzzle';

/** Slides that take a piece to an anchor, which may be GONE. */
export interface PiecePath {
  readonly anchor: number;
  readonly slides: readonly Slide[];
}

/**
 * Lists where a piece can go without moving others, by slides of at most `stride` cells. Shortest
 * paths come first.
 */
export function* pathsOf(
  state: BoardState,
  piece: number,
  stride = Infinity,
): Generator<PiecePath> {
  const { puzzle, position } = state;
  const replay = new Replay(puzzle, position);
  const ways = new Map<number, readonly Slide[]>([[position[piece], []]]);
  for (const [from, way] of ways) {
    if (way.length > 0) yield { anchor: from, slides: way };
    replay.place([{ piece, anchor: from }]);
    for (const direction of DIRECTIONS) {
      const first = slideOf(puzzle.rule, { piece, cell: from, direction, cells: 1 });
      const lengths = stride > 1 && 'cells' in first ? longestSlide(replay, first) : 1;
      for (let cells = 1; cells <= Math.min(lengths, stride); cells++) {
        const slide = 'cells' in first ? { ...first, cells } : first;
        const motion = motionOf(replay, slide);
        if (motion.blocked || motion.arrivals.length > 1) break;
        const [{ anchor }] = motion.arrivals;
        if (!ways.has(anchor)) ways.set(anchor, [...way, slide]);
      }
    }
  }
}
