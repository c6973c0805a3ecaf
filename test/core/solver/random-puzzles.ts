import fc from 'fast-check';
import {
  barrierAt,
  BOTTOM,
  cellBeside,
  DIRECTIONS,
  EMPTY,
  FLOORS,
  GONE,
  legalSlides,
  makeBoard,
  occupancyOf,
  play,
  RIGHT,
  RULES,
  WALL,
  type CellGoal,
  type Count,
  type Goal,
  type MechanicName,
  type Piece,
  type Puzzle,
  type Rule,
} from '../../../core/puzzle';
import { mechanicsFor } from '../../support/puzzles';

export const RULES_AND_COUNTS = Object.entries(RULES).flatMap(([rule, { counts }]) =>
  counts.map((count) => ({ rule: rule as Rule, count })),
);

const OUTLINES = ['X', 'X', 'X', 'XX', 'X/X', 'XX/XX', 'XX/X.', '.X/XX', 'X.X', 'XXX/X.X', 'X./.X'];

const CARS = ['XX', 'X/X', 'XX', 'X/X', 'XXX', 'X/X/X'];

export interface Recipe {
  rule: Rule;
  count: Count;
  sizes: [width: number, height: number][];
  /** The most pieces, or how many cells to leave empty on a board of one-cell pieces. */
  crowd: { pieces: number } | { gaps: number };
  /** Each piece has a label of its own, and the goal is a whole picture. */
  isPicture?: boolean;
  /** The board has no barriers, and the goal is the middle column, so both are symmetric. */
  isCentred?: boolean;
  /** Most pieces are long, and keep to their axis, as in Rush Hour. */
  hasLanes?: boolean;
  /** Each board has a random choice of these, as far as its rule allows. */
  mechanics?: readonly MechanicName[];
}

/** A whole number from 0 up to, but not including, `end`. */
type Roll = (end: number) => number;

export function randomPuzzles(recipe: Recipe): fc.Arbitrary<Puzzle> {
  return fc.noShrink(
    fc.infiniteStream(fc.noBias(fc.nat())).map((numbers) => {
      const roll: Roll = (end) => numbers.next().value % end;
      const { mechanics: offered = ['axis', 'large-piece', 'door'], rule, count } = recipe;
      const mechanics = offered.filter((it) => mechanicsFor(rule).includes(it) && roll(5) < 3);
      const board = randomBoard(recipe, mechanics, roll);
      const clears = mechanics.includes('clear') && (count === 'slides' || count === 'cells');
      const puzzle = {
        ...withPieces(recipe, mechanics, board, roll),
        ...(clears && { clear: 2 + Number(roll(4) === 0) }),
      };
      if (recipe.hasLanes) {
        const position = target(puzzle, roll);
        const named = [...position.keys()].filter((it) => puzzle.pieces[it].label !== undefined);
        const goals = named
          .slice(0, 3)
          .map((piece) => ({ form: 'anchor' as const, piece, cell: position[piece] }));
        return { ...puzzle, goals };
      }
      if (!recipe.isPicture && !recipe.isCentred) {
        return { ...puzzle, goals: randomGoals(puzzle, roll) };
      }
      const { width } = puzzle.board;
      const middle = [...puzzle.pieces.keys()].find(
        (it) => typeof puzzle.pieces[it].label === 'string' && puzzle.pieces[it].width === 1,
      );
      if (recipe.isCentred && middle !== undefined && rule !== 'shift') {
        const cell =
          roll(puzzle.board.height - puzzle.pieces[middle].height + 1) * width + (width >> 1);
        return { ...puzzle, goals: [{ form: 'anchor' as const, piece: middle, cell }] };
      }
      const cells = pictureOf(puzzle, target(puzzle, roll)).filter(
        ({ cell }) => recipe.isPicture || cell % width === width >> 1,
      );
      return { ...puzzle, goals: [{ form: 'cells' as const, cells }] };
    }),
  );
}

const valueOf = (floor: string) => FLOORS.find(({ name }) => name === floor)!.value;

function randomBoard({ sizes, isCentred }: Recipe, mechanics: MechanicName[], roll: Roll) {
  const [width, height] = sizes[roll(sizes.length)];
  const cells = width * height;
  const floor = new Uint8Array(cells);
  if (isCentred) {
    if (mechanics.includes('hole')) floor[width >> 1] = floor[(width - 1) >> 1] = valueOf('hole');
    return makeBoard({ width, height, floor });
  }
  const some = <T>(make: () => T) =>
    Array.from({ length: roll(2) * roll(2 + Math.floor(cells / 5)) }, make);
  const side = () => ({ cell: roll(cells), side: roll(4) as 0 | 1 | 2 | 3 });
  const walls = new Uint8Array(cells);
  for (const cell of some(() => roll(cells))) walls[cell] = 1;
  const doors = mechanics.includes('door') ? [side(), ...some(side)] : [];
  for (const [mechanic, ground] of [
    ['stop', valueOf('stop')],
    ['hole', valueOf('hole')],
  ] as const) {
    if (!mechanics.includes(mechanic)) continue;
    const first = roll(cells);
    for (const cell of [first, first + roll(2), ...some(() => roll(cells))])
      if (!walls[cell]) floor[cell] = ground;
  }
  const exitSide = DIRECTIONS[roll(4)];
  const exits = [...walls.keys()]
    .filter((cell) => !walls[cell] && cellBeside({ width, height }, cell, exitSide) === WALL)
    .filter(() => mechanics.includes('exit') && roll(4) > 0)
    .map((cell) => ({ cell, side: exitSide, labels: roll(4) === 0 ? [1, 'P0'] : undefined }));
  return makeBoard({ width, height, walls, fences: some(side), doors, floor, exits });
}

function withPieces(
  { rule, count, crowd, isPicture, hasLanes }: Recipe,
  mechanics: MechanicName[],
  board,
  roll: Roll,
): Puzzle {
  const pieces: Piece[] = [];
  const start: number[] = [];
  const taken = board.walls.slice();
  const floor = taken.filter((it) => !it).length;
  const wanted = 'gaps' in crowd ? floor - crowd.gaps : 1 + roll(crowd.pieces);
  for (let tries = 0; pieces.length < wanted && tries < 200; tries++) {
    const isSingle = !mechanics.includes('large-piece') || 'gaps' in crowd;
    const outlines = hasLanes ? CARS : isSingle ? ['X'] : OUTLINES;
    const rows = outlines[roll(outlines.length)].split('/');
    const [width, height] = [rows[0].length, rows.length];
    if (width > board.width || height > board.height) continue;
    const offsets = rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => (mark === 'X' ? y * board.width + x : [])),
    );
    const anchor = roll(board.height - height + 1) * board.width + roll(board.width - width + 1);
    const cells = offsets.map((offset) => anchor + offset);
    if (cells.some((cell) => taken[cell]) || isCutByFence(board, cells)) continue;
    if (cells.every((cell) => board.floor[cell] === valueOf('hole'))) continue;
    for (const cell of cells) taken[cell] = 1;

    const isCode = !isPicture && cells.length === 1 && roll(3) > 0;
    const isNameless = !isPicture && rule !== 'shift' && roll(5) === 0;
    const label = isCode ? 1 + roll(2) : isNameless ? undefined : `P${pieces.length}`;
    const twin = isCode ? pieces.find((piece) => piece.label === label) : undefined;
    const isFree = !mechanics.includes('axis') || roll(isPicture ? 12 : 3) > 0;
    const lane = width > height ? 'x' : 'y';
    const axis =
      twin?.axis ?? (hasLanes && roll(10) > 0 ? lane : isFree ? 'both' : roll(2) ? 'x' : 'y');
    const isMover =
      rule === 'push' && (pieces.length === 0 || (mechanics.includes('push') && roll(4) === 0));
    const strength = mechanics.includes('push') ? roll(4) : 1;
    pieces.push({ label, width, height, offsets, axis, ...(isMover && { push: strength }) });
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
  const singles = [...position.keys()].filter(
    (it) => puzzle.pieces[it].offsets.length === 1 && position[it] !== GONE,
  );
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
  const named = [...pieces.keys()].filter(
    (it) => typeof pieces[it].label === 'string' && position[it] !== GONE,
  );
  const vary = (wanted: CellGoal): CellGoal => {
    if (roll(25) === 0) return { ...wanted, cell: roll(board.walls.length) };
    const isBlurred = wanted.holds === 'label' && roll(5) === 0;
    return isBlurred ? { cell: wanted.cell, holds: 'any-piece' } : wanted;
  };
  return Array.from({ length: 1 + roll(2) }, (): Goal => {
    const form = roll(position.includes(GONE) ? 10 : 6);
    if (form >= 6) {
      const piece = roll(pieces.length);
      const label = roll(6) === 0 ? undefined : pieces[piece].label;
      return { form: position[piece] === GONE ? 'gone' : 'kept', label };
    }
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

/** A room with a mover and a few boxes, whose targets are cells of the room. */
export function randomWarehouses(count: Count): fc.Arbitrary<Puzzle> {
  return fc.noShrink(
    fc.infiniteStream(fc.noBias(fc.nat())).map((numbers) => {
      const roll: Roll = (end) => numbers.next().value % end;
      const [width, height] = [4 + roll(2), 3 + roll(2)];
      const cells = [...Array(width * height).keys()];
      const draw = () => cells.splice(roll(cells.length), 1)[0];
      const walls = new Uint8Array(cells.length);
      // A half turn leaves such a room as it is.
      const isSymmetric = roll(3) === 0;
      const drawWithImage = () => {
        const cell = draw();
        const image = cells.indexOf(walls.length - 1 - cell);
        return isSymmetric && image >= 0 ? [cell, ...cells.splice(image, 1)] : [cell];
      };
      for (let left = 1 + roll(isSymmetric ? 2 : 5); left > 0; left--)
        for (const cell of drawWithImage()) walls[cell] = 1;
      const fences = roll(3) === 0 ? [{ cell: roll(walls.length), side: DIRECTIONS[roll(4)] }] : [];
      const single = { width: 1, height: 1, offsets: [0], axis: 'both' as const };
      const boxes = Array.from({ length: 2 + roll(2) }, () => ({
        ...single,
        label: roll(6) ? 1 : 2,
      }));
      const pieces = [...boxes, { ...single, label: 'P', push: 1 }];
      const board = makeBoard({ width, height, walls, fences });
      const start = Int32Array.from(pieces, draw);
      const puzzle: Puzzle = { rule: 'push', count, board, pieces, start, goals: [] };
      if (isSymmetric) {
        const targets = drawWithImage().map((cell) => ({
          cell,
          holds: 'label' as const,
          label: 1,
        }));
        return { ...puzzle, goals: [{ form: 'cells', cells: targets }] };
      }
      const wanted = pictureOf(puzzle, target(puzzle, roll))
        .filter((it) => (typeof it.label === 'number' ? roll(10) > 0 : roll(20) === 0))
        .map((it) =>
          it.holds === 'label' && roll(12) === 0 ? { cell: it.cell, holds: 'any-piece' } : it,
        );
      return { ...puzzle, goals: [{ form: 'cells', cells: wanted }] };
    }),
  );
}
