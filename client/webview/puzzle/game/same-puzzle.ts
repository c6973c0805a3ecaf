import type { Puzzle } from '../../../../core/puzzle/puzzle';

/** Whether an edit left a puzzle as it was, and changed only its tests, comments or colours. */
export function isSamePuzzle(a: Puzzle, b: Puzzle): boolean {
  const tablesOf = ({ start, board }: Puzzle): (Int32Array | Uint8Array)[] => [
    start,
    board.walls,
    board.adjacency,
  ];
  const restOf = ({ rule, count, board, pieces, goals }: Puzzle): string =>
    JSON.stringify([rule, count, board.width, pieces, goals]);
  const others = tablesOf(b);
  const isSameTable = (table: Int32Array | Uint8Array, at: number): boolean =>
    table.length === others[at].length && table.every((value, i) => value === others[at][i]);
  return a === b || (tablesOf(a).every(isSameTable) && restOf(a) === restOf(b));
}
