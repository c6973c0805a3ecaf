import type { Puzzle } from '../puzzle';
import { Budget } from './budget';
import { GoalTest, type SolvedTest } from './goal-test';
import { PieceSlots, type Anchors, type Purpose } from './piece-slots';
import { movesFor } from './moves/choice';
import type { Moves, TraceableMoves } from './moves/moves';
import { KeyPacker } from './key-packer';
import { isSmallBoard, SmallBoardMoves } from './small-board/small-board-moves';
import { bytesPerPosition, NO_PARENT, PositionStore } from './store';
import type { Limit } from './verdict';

/** A puzzle as the searches see it: keys, the moves between them, and which ones are solved. */
export interface Space {
  readonly pieceSlots: PieceSlots;
  readonly packer: KeyPacker;
  readonly budget: Budget;
  readonly goal: SolvedTest;
  /** These moves can report their slides. */
  readonly moves: TraceableMoves;
}

/** A space whose moves are the fastest available, and need not report their slides. */
export interface SearchSpace extends Omit<Space, 'moves'> {
  readonly moves: Moves;
}

export function spaceOf(puzzle: Puzzle, purpose: Purpose, limit: Limit): Space {
  const pieceSlots = new PieceSlots(puzzle, purpose);
  const packer = new KeyPacker(pieceSlots);
  const budget = new Budget(limit, bytesPerPosition(packer.words));
  const goal = new GoalTest(pieceSlots, packer, budget);
  const moves = movesFor(pieceSlots, packer, budget);
  // Charge for the setup above.
  budget.spend(3000 * pieceSlots.size + 100 * puzzle.board.walls.length);
  return { pieceSlots, packer, budget, goal, moves };
}

export function forSearching(space: Space): SearchSpace {
  const { pieceSlots, packer, budget } = space;
  return isSmallBoard(pieceSlots)
    ? { ...space, moves: new SmallBoardMoves(pieceSlots, packer, budget) }
    : space;
}

/** Whether some steps do not count as moves. */
export function hasFreeMoves({ pieceSlots }: SearchSpace): boolean {
  return pieceSlots.puzzle.count === 'pushes';
}

export function keyOf({ packer }: SearchSpace, anchors: Anchors): Int32Array {
  const key = new Int32Array(packer.words);
  packer.pack(anchors.slice(), key);
  return key;
}

/** Creates a store in which the start is position 0. */
export function storeWithStart(
  space: SearchSpace,
  start = space.pieceSlots.start,
  capacity = space.budget.positions,
): PositionStore {
  const store = new PositionStore(space.packer.words, capacity, space.budget);
  store.link(store.add(keyOf(space, start), 0), NO_PARENT, 0);
  return store;
}

/** How a search ended: with the number of a solved position, or without a solution. */
export type Ending = number | 'exhausted' | 'limit';

/** The keys of the positions from the start to a solved one, or why there is no such path. */
export type Path = Int32Array[] | 'exhausted' | 'limit';

export function pathTo(store: PositionStore, ending: Ending): Path {
  if (typeof ending !== 'number') return ending;
  const path: Int32Array[] = [];
  for (let at = ending; at !== NO_PARENT; at = store.parentOf(at)) {
    path.push(store.records.subarray(at * store.stride, (at + 1) * store.stride));
  }
  return path.reverse();
}
