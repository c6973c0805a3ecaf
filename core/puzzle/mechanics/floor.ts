import { writeCell, xOf } from '../board';
import type { Board } from '../puzzle';
import type { Floor, Mechanic } from './mechanic';

/** Builds the mechanic for a kind of floor cell. */
export function floorMechanic({
  rules,
  keeps,
  ...floor
}: Floor & Pick<Mechanic, 'rules' | 'keeps'>): Mechanic {
  const title = `${floor.name}s`;
  return {
    title,
    rules,
    keeps,
    floor,
    interruptsTilts: true,
    comparesCodes: false,
    isIn: ({ board }) => board.floor.includes(floor.value),
    toData: ({ board }) => ({ [title]: cellsWithFloor(board, floor) }),
    toStatements: ({ board }) => floorStatements(board, floor),
  };
}

export function cellsWithFloor(board: Board, { value }: Floor): number[] {
  return [...board.floor.keys()].filter((cell) => board.floor[cell] === value);
}

/** Writes one statement for each horizontal stretch of the floor. */
function floorStatements(board: Board, floor: Floor): string[] {
  const continuesStretch = (cell: number): boolean =>
    xOf(board, cell) > 0 && board.floor[cell] === board.floor[cell - 1];
  return cellsWithFloor(board, floor).flatMap((cell) => {
    if (continuesStretch(cell)) return [];
    let width = 1;
    while (continuesStretch(cell + width)) width++;
    return `${floor.name} ${writeCell(board, cell)}${width > 1 ? ` ${width} 1` : ''}`;
  });
}
