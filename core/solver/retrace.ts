import type { Position, Slide } from '../puzzle/puzzle';
import type { Lineup } from './lineup';
import type { PieceSlide } from './moves/moves';
import { isSameKey } from './packing';
import type { Space } from './space';
import { NO_PARENT, type Store } from './store';
import type { Search, Verdict } from './verdict';

/** Follows a solved position's parents back to the start, and finds the slides between them. */
export function* retrace(space: Space, store: Store, solved: number): Search<Verdict> {
  const { lineup, packing, budget, traceableMoves: moves } = space;
  const path: number[] = [];
  for (let at = solved; at !== NO_PARENT; at = store.parentOf(at)) path.push(at * store.stride);
  path.reverse();

  const position = lineup.puzzle.start.slice();
  const solution: Slide[] = [];
  for (let i = 1; i < path.length; i++) {
    moves.from(store.records, path[i - 1]);
    do {
      if (budget.isPauseDue) yield budget.pause();
    } while (!isSameKey(packing.words, moves.keys, moves.next(), store.records, path[i]));
    for (const slide of moves.slides()) {
      append(solution, 'rule' in slide ? slide : playOnPiece(lineup, position, slide));
    }
  }
  return { outcome: 'solved', moves: path.length - 1, solution };
}

/** Finds out which piece a slide is about, and moves it in `position`. */
function playOnPiece(lineup: Lineup, position: Position, slide: PieceSlide): Slide {
  const { anchor, direction, cells } = slide;
  let slot = lineup.kindStart[slide.slot];
  while (position[lineup.pieces[slot]] !== anchor) slot++;
  const piece = lineup.pieces[slot];
  position[piece] += cells * lineup.strides[direction];
  return lineup.puzzle.rule === 'glide'
    ? { rule: 'glide', piece, direction }
    : { rule: 'step', piece, direction, cells };
}

/** Steps in a row become one slide, as a player would make them. */
function append(solution: Slide[], slide: Slide): void {
  const last = solution.at(-1);
  const goesOn =
    (last?.rule === 'step' && slide.rule === 'step' && last.piece === slide.piece) ||
    (last?.rule === 'shift' && slide.rule === 'shift' && last.cell === slide.cell);
  if (goesOn && last.direction === slide.direction) {
    solution[solution.length - 1] = { ...last, cells: last.cells + slide.cells };
  } else solution.push(slide);
}
