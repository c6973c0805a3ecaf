import { clustersOf } from '../bounds/clusters';
import type { Budget } from '../budget';
import type { Search } from '../verdict';
import { fillGapTable, workOfTable } from './gap-table';
import type { TileBoard } from './tile-board';

const MAX_ENTRIES = 1 << 24;

/** The tiles in groups, with a table for each. */
export interface TileTables {
  readonly groups: readonly (readonly number[])[];
  /** Where each group's table starts in `steps`. */
  readonly starts: readonly number[];
  readonly steps: Uint8Array;
}

/**
 * The tables of the last board, by group size. Another shuffle of that board needs the same ones.
 */
let kept = { board: '', bySize: new Map<number, TileTables>() };

/**
 * Returns the work of building the tables for groups of this size, or Infinity if they are too
 * large.
 */
export function workOfTables(board: TileBoard, size: number): number {
  if (size > board.tiles.length || board.board.walls.length ** size > MAX_ENTRIES) return Infinity;
  return groupsOf(board, size).reduce((sum, { length }) => sum + workOfTable(board, length), 0);
}

/**
 * Cached tables are charged the same work, so that a verdict does not depend on earlier searches.
 */
export function* tileTablesOf(board: TileBoard, size: number, budget: Budget): Search<TileTables> {
  const name = [board.board.width, board.gapHome, ...board.board.adjacency].join();
  if (kept.board !== name) kept = { board: name, bySize: new Map() };
  const { bySize } = kept;
  const tables = bySize.get(size) ?? (yield* build(board, size, budget));
  bySize.set(size, tables);
  budget.spend(workOfTables(board, size));
  return tables;
}

function* build(board: TileBoard, size: number, budget: Budget): Search<TileTables> {
  const groups = groupsOf(board, size);
  const starts = [0];
  for (const [i, { length }] of groups.entries()) {
    starts.push(starts[i] + board.board.walls.length ** length);
  }
  const steps = new Uint8Array(starts[groups.length]);
  for (const [i, group] of groups.entries()) {
    yield* fillGapTable(steps.subarray(starts[i], starts[i + 1]), board, group, budget);
  }
  return { groups, starts, steps };
}

/** Groups are formed from the side far from the gap, so that the leftover tiles lie near it. */
function groupsOf({ board, tiles, gapHome }: TileBoard, size: number): number[][] {
  const isGapFirst = 2 * gapHome < board.walls.length;
  return clustersOf(board, isGapFirst ? tiles.toReversed() : tiles, (home) => home, size);
}
