import { BOTTOM, LEFT, Replay, RIGHT, slideOf, strideOf, TOP, type Slide } from '../puzzle';
import type { Anchors } from './piece-slots';
import { DONE } from './moves/moves';
import { isSameKey } from './key-packer';
import { keyOf, type SearchSpace, type Space } from './space';
import type { Search, Verdict } from './verdict';

/** Finds the slides that lead along a path of keys, from the start to a solved position. */
export function* retrace(space: Space, path: readonly Int32Array[]): Search<Verdict> {
  const { pieceSlots, packer, moves } = space;
  const { puzzle, pieces, shapes, kindStart } = pieceSlots;
  // A key does not say which of several interchangeable pieces is where, so the slides are
  // replayed.
  const replay = kindStart.some((first, slot) => first !== slot) ? new Replay(puzzle) : undefined;
  const pieceIn = (key: Int32Array, slot: number): number =>
    replay?.occupancy[packer.anchorIn(key, 0, slot) + shapes[slot].offsets[0]] ?? pieces[slot];

  const solution: Slide[] = [];
  let count = 0;
  for (let i = 1; i < path.length; i++) {
    yield* makeMoveTo(space, path[i - 1], path[i]);
    if (!moves.isFree) count++;
    const slides = moves
      .slides()
      .map((it) => ('piece' in it ? { ...it, piece: pieceIn(path[i - 1], it.piece) } : it));
    for (const slide of slides) {
      if (replay && 'piece' in slide) replay.play(slide);
      if (puzzle.count === 'slides') solution.push(slide);
      else append(solution, slide);
    }
  }
  return { outcome: 'solved', moves: count, solution };
}

/** Like `retrace`, for a path on which every piece keeps its slot and each move is of one piece. */
export function* retraceSlots(space: Space, path: readonly Anchors[]): Search<Verdict> {
  const { puzzle, pieces } = space.pieceSlots;
  // Such a move may turn corners, so its route has to be found again.
  if (puzzle.count === 'pieces')
    return yield* retrace(
      space,
      path.map((it) => keyOf(space, it)),
    );

  const solution: Slide[] = [];
  for (let i = 1; i < path.length; i++) {
    let slot = 0;
    while (path[i][slot] === path[i - 1][slot]) slot++;
    const distance = path[i][slot] - path[i - 1][slot];
    const [forth, back] =
      Math.abs(distance) < puzzle.board.width ? ([RIGHT, LEFT] as const) : ([BOTTOM, TOP] as const);
    const direction = distance > 0 ? forth : back;
    const cells = distance / strideOf(puzzle.board, direction);
    append(
      solution,
      slideOf(puzzle.rule, { piece: pieces[slot], cell: path[i][slot], direction, cells }),
    );
  }
  return { outcome: 'solved', moves: path.length - 1, solution };
}

/** Advances `moves` to the move that leads from one key to another. */
export function* makeMoveTo(
  { moves, packer, budget }: SearchSpace,
  from: Int32Array,
  to: Int32Array,
): Search<void> {
  moves.from(from, 0);
  for (let at = moves.next(); at !== DONE; at = moves.next()) {
    if (isSameKey(packer.words, moves.keys, at, to, 0)) return;
    if (budget.isPauseDue) yield budget.pause();
  }
  throw new Error('The solver could not retrace its own path.');
}

/** Appends a slide, and merges consecutive steps into one slide, as a player would make them. */
export function append(solution: Slide[], slide: Slide): void {
  const last = solution.at(-1);
  const subjectOf = (it: Slide): unknown => ('piece' in it ? it.piece : 'cell' in it && it.cell);
  if (
    last &&
    'cells' in last &&
    'cells' in slide &&
    last.direction === slide.direction &&
    subjectOf(last) === subjectOf(slide)
  ) {
    solution[solution.length - 1] = { ...last, cells: last.cells + slide.cells };
  } else solution.push(slide);
}
