import fc from 'fast-check';
import { barrierAt, BOTTOM, cellBeside, makeBoard, RIGHT } from '../../../core/puzzle/board';
import { COUNTS } from '../../../core/puzzle/counting';
import { EMPTY, occupancyOf } from '../../../core/puzzle/occupancy';
import type { CellGoal, Count, Goal, Piece, Puzzle, Rule } from '../../../core/puzzle/puzzle';
import { legalSlides, play } from '../../../core/puzzle/rules';

export const RULES_AND_COUNTS = Object.entries(COUNTS).flatMap(([rule, counts]) =>
  counts.map((count) => ({ rule: rule as Rule, count })),
);

const OUTLINES = ['X', 'X', 'X', 'XX', 'X/X', 'XX/XX', 'XX/X.', '.X/XX', 'X.X', 'XXX/X.X', 'X./.X'];

interface Recipe {
  rule: Rule;
  count: Count;
  sizes: [width: number, height: number][];
  /** The most pieces, or how many cells to leave empty on a board of one-cell pieces. */
  crowd: { pieces: number } | { gaps: number };
  /** Each piece has a label of its own, and the goal is a whole picture. */
  isPicture?: boolean;
  /** The board has no barriers, and the goal is the middle column, so both are symmetric. */
  isCentred?: boolean;
}

/** A whole number from 0 up to, but not including, `end`. */
type Roll = (end: number) => number;

export function randomPuzzles(recipe: Recipe): fc.Arbitrary<Puzzle> {
  return fc.noShrink(
    fc.infiniteStream(fc.noBias(fc.nat())).map((numbers) => {
      const roll: Roll = (end) => numbers.next().value % end;
      const puzzle = withPieces(recipe, randomBoard(recipe, roll), roll);
      if (!recipe.isPicture && !recipe.isCentred) {
        return { ...puzzle, goals: randomGoals(puzzle, roll) };
      }
      const { width } = puzzle.board;
      const cells = pictureOf(puzzle, target(puzzle, roll)).filter(
        ({ cell }) => recipe.isPicture || cell % width === width >> 1,
      );
      return { ...puzzle, goals: [{ form: 'cells' as const, cells }] };
    }),
  );
}

function randomBoard({ rule, sizes, isCentred }: Recipe, roll: Roll) {
  const [width, height] = sizes[roll(sizes.length)];
  if (isCentred) return makeBoard({ width, height });
  const cells = width * height;
  const some = <T>(make: () => T) =>
    Array.from({ length: roll(2) * roll(2 + Math.floor(cells / 5)) }, make);
  const side = () => ({ cell: roll(cells), side: roll(4) as 0 | 1 | 2 | 3 });
  const walls = new Uint8Array(cells);
  for (const cell of some(() => roll(cells))) walls[cell] = 1;
  const doors = rule === 'shift' ? [] : [...some(side), ...some(side)];
  return makeBoard({ width, height, walls, fences: some(side), doors });
}

function withPieces({ rule, count, crowd, isPicture }: Recipe, board, roll: Roll): Puzzle {
  const pieces: Piece[] = [];
  const start: number[] = [];
  const taken = board.walls.slice();
  const floor = taken.filter((it) => !it).length;
  const wanted = 'gaps' in crowd ? floor - crowd.gaps : 1 + roll(crowd.pieces);
  for (let tries = 0; pieces.length < wanted && tries < 200; tries++) {
    const isSingle = rule === 'shift' || 'gaps' in crowd;
    const rows = (isSingle ? 'X' : OUTLINES[roll(OUTLINES.length)]).split('/');
    const [width, height] = [rows[0].length, rows.length];
    if (width > board.width || height > board.height) continue;
    const offsets = rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (mark === 'X' ? y * board.width + x : [])),
    );
    const anchor = roll(board.height - height + 1) * board.width + roll(board.width - width + 1);
    const cells = offsets.map((offset) => anchor + offset);
    if (cells.some((cell) => taken[cell]) || isCutByFence(board, cells)) continue;
    for (const cell of cells) taken[cell] = 1;

    const isCode = !isPicture && cells.length === 1 && roll(3) > 0;
    const isNameless = !isPicture && rule !== 'shift' && roll(5) === 0;
    const label = isCode ? 1 + roll(2) : isNameless ? undefined : `P${pieces.length}`;
    const twin = isCode ? pieces.find((piece) => piece.label === label) : undefined;
    const isFree = rule === 'shift' || roll(isPicture ? 12 : 4) > 0;
    const axis = twin?.axis ?? (isFree ? 'both' : roll(2) ? 'x' : 'y');
    pieces.push({ label, width, height, offsets, axis });
    start.push(anchor);
  }
  return { rule, count, board, pieces, start: Int32Array.from(start), goals: [] };
}

function isCutByFence(board, cells: number[]) {
  return cells.some((cell) =>
    ([RIGHT, BOTTOM] as const).some(
      (side) =>
        cells.includes(cellBeside(board, cell, side)) && barrierAt(board, cell, side) === 'fence',
    ),
  );
}

/** Where a random walk ends, sometimes with two pieces swapped, which may be out of reach. */
function target(puzzle: Puzzle, roll: Roll) {
  let position = puzzle.start.slice();
  for (let left = 5 + roll(60); left > 0; left--) {
    const slides = [...legalSlides(puzzle, position)];
    const outcome = slides.length > 0 && play(puzzle, position, slides[roll(slides.length)]);
    if (outcome && !outcome.blocked) position = outcome.position;
  }
  const singles = [...position.keys()].filter((it) => puzzle.pieces[it].offsets.length === 1);
  if (singles.length > 0 && roll(3) === 0) {
    const [a, b] = [singles[roll(singles.length)], singles[roll(singles.length)]];
    [position[a], position[b]] = [position[b], position[a]];
  }
  return position;
}

function pictureOf(puzzle: Puzzle, position: Int32Array): CellGoal[] {
  return [...occupancyOf(puzzle, position)].flatMap((piece, cell): CellGoal | [] => {
    if (piece === EMPTY) return puzzle.board.walls[cell] ? [] : { cell, holds: 'empty' };
    const { label } = puzzle.pieces[piece];
    return label === undefined ? { cell, holds: 'any-piece' } : { cell, holds: 'label', label };
  });
}

function randomGoals(puzzle: Puzzle, roll: Roll): Goal[] {
  const { pieces, board, rule } = puzzle;
  const position = target(puzzle, roll);
  const named = [...pieces.keys()].filter((it) => typeof pieces[it].label === 'string');
  const vary = (wanted: CellGoal): CellGoal => {
    if (roll(25) === 0) return { ...wanted, cell: roll(board.walls.length) };
    const isBlurred = wanted.holds === 'label' && roll(5) === 0;
    return isBlurred ? { cell: wanted.cell, holds: 'any-piece' } : wanted;
  };
  return Array.from({ length: 1 + roll(2) }, (): Goal => {
    const form = roll(6);
    if (form === 0) return { form: 'match', length: 2 + roll(2) };
    if (form <= 2 && named.length > 0 && rule !== 'shift') {
      const piece = named[roll(named.length)];
      return { form: 'anchor', piece, cell: position[piece] };
    }
    const share = 1 + roll(3);
    const cells = pictureOf(puzzle, position).filter(() => roll(share) === 0);
    return { form: 'cells', cells: cells.map(vary) };
  });
}
