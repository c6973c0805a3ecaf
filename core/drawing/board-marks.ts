// What is drawn on a puzzle's board besides its pieces. Lengths are in cells.
import { listIn } from '../geometry';
import {
  barrierAt,
  BOTTOM,
  cellBeside,
  codeOf,
  DIRECTIONS,
  opposite,
  RIGHT,
  STEPS,
  xOf,
  yOf,
  type Board,
  type CellSide,
  type Grid,
  type Puzzle,
} from '../puzzle';
import type { Label } from '../syntax';

export interface Barriers {
  /** Each fence appears once. */
  readonly fences: readonly CellSide[];
  /** Each door is given by the cell and side through which pieces can leave. */
  readonly doors: readonly CellSide[];
}

export function barriersOf(board: Board): Barriers {
  const fences: CellSide[] = [];
  const doors: CellSide[] = [];
  for (let cell = 0; cell < board.walls.length; cell++) {
    for (const side of DIRECTIONS) {
      const barrier = barrierAt(board, cell, side);
      if (barrier === 'fence' && (side === RIGHT || side === BOTTOM)) fences.push({ cell, side });
      if (barrier === 'door') {
        doors.push({ cell: cellBeside(board, cell, side), side: opposite(side) });
      }
    }
  }
  return { fences, doors };
}

/** The line along one side of a cell, as SVG path data. */
export function sideLine(grid: Grid, at: CellSide): string {
  return `M${pointAt(grid, at, 0, -0.5).join(' ')}L${pointAt(grid, at, 0, 0.5).join(' ')}`;
}

/** A door's two posts, and an arrowhead between them that points the open way. To be stroked. */
export function doorMark(grid: Grid, door: CellSide): string {
  const point = (out: number, along: number): string => pointAt(grid, door, out, along).join(' ');
  const posts = `M${point(0, -0.5)}L${point(0, -0.34)}M${point(0, 0.5)}L${point(0, 0.34)}`;
  return `${posts}M${point(-0.09, -0.18)}L${point(0.09, 0)}L${point(-0.09, 0.18)}`;
}

/** Returns the X and Y of a point, given as offsets from the middle of a cell's side. */
export function pointAt(
  grid: Grid,
  { cell, side }: CellSide,
  out: number,
  along: number,
): number[] {
  const { x, y } = STEPS[side];
  const point = [
    xOf(grid, cell) + 0.5 + (0.5 + out) * x + along * y,
    yOf(grid, cell) + 0.5 + (0.5 + out) * y + along * x,
  ];
  return point.map((value) => Number(value.toFixed(2)));
}

/**
 * A mark that shows a goal on the board. A goal with no location, such as `goal match`, has none.
 */
export type GoalMark =
  /** This piece, or one with its code, must have its anchor on the cell. */
  | { readonly wants: 'piece'; readonly cell: number; readonly piece: number }
  /** Some part of this piece must cover the cell. */
  | { readonly wants: 'part'; readonly cell: number; readonly piece: number }
  | { readonly wants: 'any-piece' | 'empty'; readonly cell: number };

export function goalMarksOf(puzzle: Puzzle): GoalMark[] {
  const pieceByLabel = new Map<Label | undefined, number>();
  puzzle.pieces.forEach(({ label }, piece) => pieceByLabel.set(label, piece));

  return puzzle.goals.flatMap((goal): GoalMark[] => {
    if (goal.form === 'anchor') return [{ wants: 'piece', cell: goal.cell, piece: goal.piece }];
    if (goal.form !== 'cells') return [];
    const marks: GoalMark[] = [];
    const cellsByBlock = new Map<number, number[]>();
    for (const wanted of goal.cells) {
      const { cell } = wanted;
      if (wanted.holds !== 'label') {
        if (!puzzle.board.walls[cell]) marks.push({ wants: wanted.holds, cell });
        continue;
      }
      const piece = pieceByLabel.get(wanted.label);
      if (piece === undefined) continue;
      if (codeOf(puzzle, piece) !== undefined) marks.push({ wants: 'piece', cell, piece });
      else listIn(cellsByBlock, piece).push(cell);
    }
    const blocks = [...cellsByBlock].flatMap(([piece, cells]) => blockMarks(puzzle, piece, cells));
    return marks.concat(blocks);
  });
}

/** A goal picture that shows a whole block gets a single mark for it. */
function blockMarks({ pieces }: Puzzle, piece: number, cells: readonly number[]): GoalMark[] {
  const { offsets } = pieces[piece];
  const anchor = cells[0] - offsets[0];
  const isWhole =
    cells.length === offsets.length && cells.every((cell, at) => cell === anchor + offsets[at]);
  if (isWhole) return [{ wants: 'piece', cell: anchor, piece }];
  return cells.map((cell) => ({ wants: 'part', cell, piece }));
}
