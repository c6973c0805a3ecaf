import type { Side } from '../syntax';
import { WALL, type Board, type Direction, type Exit, type Piece } from './puzzle';

export const TOP = 0;
export const RIGHT = 1;
export const BOTTOM = 2;
export const LEFT = 3;
export const DIRECTIONS: readonly Direction[] = [TOP, RIGHT, BOTTOM, LEFT];

/** The change in X and Y for one step, indexed by `Direction`. */
export const STEPS: readonly { readonly x: number; readonly y: number }[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function opposite(direction: Direction): Direction {
  return (direction ^ 2) as Direction;
}

export function axisOf(direction: Direction): 'x' | 'y' {
  return direction === RIGHT || direction === LEFT ? 'x' : 'y';
}

/** Resolves an `axis=` value for a piece of the given size. */
export function resolveAxis(written: Piece['axis'] | 'long' = 'both', size: Grid): Piece['axis'] {
  if (written !== 'long') return written;
  if (size.width === size.height) return 'both';
  return size.width > size.height ? 'x' : 'y';
}

/** The size of a board, in cells. */
export type Grid = Pick<Board, 'width' | 'height'>;

export interface CellSide {
  readonly cell: number;
  readonly side: Direction;
}

export interface BoardPlan extends Grid {
  /** 1 for each wall cell. */
  readonly walls?: Uint8Array;
  readonly fences?: readonly CellSide[];
  /** A door lets pieces leave its cell by that side, but not enter by it. */
  readonly doors?: readonly CellSide[];
  readonly floor?: Uint8Array;
  /** Exits on the same side of a cell are merged. */
  readonly exits?: readonly Exit[];
}

export function emptyPlanOf({ width, height }: Grid): Required<BoardPlan> {
  const [walls, floor] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  return { width, height, walls, floor, fences: [], doors: [], exits: [] };
}

export function makeBoard(plan: BoardPlan): Board {
  const { width, height, walls = new Uint8Array(width * height), fences = [], doors = [] } = plan;
  const adjacency = new Int32Array(4 * width * height).fill(WALL);
  const join = (cell: number, side: Direction, next: number): void => {
    if (walls[cell] || walls[next]) return;
    adjacency[4 * cell + side] = next;
    adjacency[4 * next + opposite(side)] = cell;
  };
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (x + 1 < width) join(cell, RIGHT, cell + 1);
      if (y + 1 < height) join(cell, BOTTOM, cell + width);
    }
  }
  for (const { cell, side } of fences) adjacency[4 * cell + side] = WALL;
  for (const { cell, side } of [...fences, ...doors]) {
    const next = cellBeside(plan, cell, side);
    if (next !== WALL) adjacency[4 * next + opposite(side)] = WALL;
  }
  const { floor = new Uint8Array(walls.length), exits = [] } = plan;
  return { width, height, walls, adjacency, floor, exits: openExits(exits, fences) };
}

function openExits(exits: readonly Exit[], fences: readonly CellSide[]): Exit[] {
  const byLink = new Map<number, Set<NonNullable<Piece['label']>> | undefined>();
  for (const { cell, side, labels } of exits) {
    const link = 4 * cell + side;
    if (!labels || !byLink.has(link)) byLink.set(link, labels && new Set());
    for (const label of labels ?? []) byLink.get(link)?.add(label);
  }
  for (const { cell, side } of fences) byLink.delete(4 * cell + side);
  return [...byLink]
    .sort(([a], [b]) => a - b)
    .map(([link, labels]) => ({
      cell: link >> 2,
      side: DIRECTIONS[link & 3],
      ...(labels && { labels: [...labels].sort() }),
    }));
}

export function xOf(grid: Grid, cell: number): number {
  return cell % grid.width;
}

export function yOf(grid: Grid, cell: number): number {
  return Math.floor(cell / grid.width);
}

/** Returns the cell at X, Y, or undefined if that is off the board. */
export function cellAt(grid: Grid, x: number, y: number): number | undefined {
  return x >= 0 && x < grid.width && y >= 0 && y < grid.height ? y * grid.width + x : undefined;
}

/** Returns the change in a cell's index for one step in a direction. */
export function strideOf(grid: Grid, direction: Direction): number {
  const stride = axisOf(direction) === 'x' ? 1 : grid.width;
  return direction === RIGHT || direction === BOTTOM ? stride : -stride;
}

/** Returns the adjacent cell, even across a barrier, or WALL at the board's edge. */
export function cellBeside(grid: Grid, cell: number, side: Direction): number {
  const next = cell + strideOf(grid, side);
  const isInside =
    axisOf(side) === 'x'
      ? yOf(grid, next) === yOf(grid, cell)
      : next >= 0 && next < grid.width * grid.height;
  return isInside ? next : WALL;
}

/** Returns the cell that a piece can step to in a direction, or WALL. */
export function linkOf(board: Board, cell: number, direction: Direction): number {
  return board.adjacency[4 * cell + direction];
}

export type Barrier = 'edge' | 'wall' | 'fence' | 'door';

/** Returns what separates a cell from its neighbour, or undefined if they are linked. */
export function barrierAt(board: Board, cell: number, side: Direction): Barrier | undefined {
  if (linkOf(board, cell, side) !== WALL) return undefined;
  const next = cellBeside(board, cell, side);
  if (next === WALL) return 'edge';
  if (board.walls[cell] || board.walls[next]) return 'wall';
  return linkOf(board, next, opposite(side)) === WALL ? 'fence' : 'door';
}

/** Whether a piece of this size, placed at `anchor`, touches the given edge of the board. */
export function touchesEdge(grid: Grid, size: Grid, anchor: number, side: Direction): boolean {
  const isAhead = side === RIGHT || side === BOTTOM;
  const farCorner = anchor + (size.height - 1) * grid.width + size.width - 1;
  return cellBeside(grid, isAhead ? farCorner : anchor, side) === WALL;
}

/** Returns the run (the stretch of linked cells in a row or column) through a cell, in order. */
export function runThrough(board: Board, cell: number, direction: Direction): number[] {
  if (board.walls[cell]) return [];
  const back = opposite(direction);
  let first = cell;
  while (linkOf(board, first, back) !== WALL) first = linkOf(board, first, back);
  const run: number[] = [];
  for (let at = first; at !== WALL; at = linkOf(board, at, direction)) run.push(at);
  return run;
}

/** Indexed by `Direction`. */
export const SIDES: readonly Side[] = ['top', 'right', 'bottom', 'left'];
export const DIRECTION_WORDS = ['up', 'right', 'down', 'left'] as const;

export function directionOf(side: Side): Direction {
  return SIDES.indexOf(side) as Direction;
}

/** Writes a cell as `X Y`. */
export function writeCell(grid: Grid, cell: number): string {
  return `${xOf(grid, cell)} ${yOf(grid, cell)}`;
}

/** Writes a side of a cell as `X Y SIDE`. */
export function writeSide(grid: Grid, { cell, side }: CellSide): string {
  return `${writeCell(grid, cell)} ${SIDES[side]}`;
}
