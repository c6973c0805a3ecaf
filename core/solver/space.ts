import type { Puzzle } from '../puzzle/puzzle';
import { Budget } from './budget';
import { GoalTest } from './goal-test';
import { Lineup, type Purpose } from './lineup';
import type { Moves, TraceableMoves } from './moves/moves';
import { PieceMoves } from './moves/piece-moves';
import { ShiftMoves } from './moves/shift-moves';
import { isSmallBoard, SmallBoardMoves } from './moves/small-board-moves';
import { TiltMoves } from './moves/tilt-moves';
import { Packing } from './packing';
import { bytesPerPosition, NO_PARENT, Store } from './store';
import type { Limit } from './verdict';

const MOVES_BY_RULE = { step: PieceMoves, glide: PieceMoves, tilt: TiltMoves, shift: ShiftMoves };

/** A puzzle as the searches see it: keys, the moves between them, and which ones are solved. */
export interface Space {
  readonly lineup: Lineup;
  readonly packing: Packing;
  readonly budget: Budget;
  readonly goal: GoalTest;
  /** The fastest that suit the board. */
  readonly moves: Moves;
  /** The same moves, able to say which slides they are. */
  readonly traceableMoves: TraceableMoves;
}

export function spaceOf(puzzle: Puzzle, purpose: Purpose, limit: Limit): Space {
  const lineup = new Lineup(puzzle, purpose);
  const packing = new Packing(lineup);
  const budget = new Budget(limit, bytesPerPosition(packing.words));
  const goal = new GoalTest(lineup, packing, budget);
  const traceableMoves = new MOVES_BY_RULE[puzzle.rule](lineup, packing, budget);
  const moves = isSmallBoard(lineup)
    ? new SmallBoardMoves(lineup, packing, budget)
    : traceableMoves;
  return { lineup, packing, budget, goal, moves, traceableMoves };
}

/** A store in which the start is position 0. */
export function storeWithStart({ lineup, packing, budget }: Space): Store {
  const store = new Store(packing.words, budget.positions, budget);
  const key = new Int32Array(packing.words);
  packing.pack(lineup.start, key);
  store.link(store.add(key, 0), NO_PARENT, 0);
  return store;
}

/** How a search ended: with the number of a solved position, or without one. */
export type Ending = number | 'exhausted' | 'limit';
