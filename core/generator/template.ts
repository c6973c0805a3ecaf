import { withCommas } from '../diagnostics';
import {
  isCode,
  PLAIN,
  resolveAxis,
  traitsOf,
  xOf,
  yOf,
  type CellSide,
  type Goal,
  type Grid,
  type Piece,
  type Puzzle,
  type PuzzleCheck,
} from '../puzzle';
import { optionOf, type Label, type OptionValues } from '../syntax';

/**
 * On a larger board a position costs so much that effort, counted in positions, would mean little.
 */
const MAX_CELLS = 4096;

/** One of the template's pieces, as the generator may use it. */
export interface TemplatePiece {
  /** The piece as written, followed by its other distinct rotations. Each has a label. */
  readonly rotations: readonly Piece[];
  /** A goal or an exit names it, so every level must include it. */
  readonly isRequired: boolean;
  /** Whether its label matters: it is required, or it is a colour code. */
  readonly isNamed: boolean;
  readonly color: string | undefined;
}

/** What all levels of a pack have in common, as plain data. */
export interface Template {
  readonly name: string | undefined;
  readonly puzzle: Puzzle;
  /** One for each of the puzzle's pieces. */
  readonly stock: readonly TemplatePiece[];
  readonly isReversible: boolean;
  readonly fences: readonly CellSide[];
  readonly doors: readonly CellSide[];
  /** The cells where a wall would cover no special floor, exit or goal. */
  readonly wallCells: readonly number[];
  /** Options of the `field` line that `Puzzle` does not hold. */
  readonly axis: OptionValues['axis'] | undefined;
  readonly cellSize: number | undefined;
}

/** Returns the template for a puzzle, or a message that says why it cannot be one. */
export function templateOf(name: string | undefined, check: PuzzleCheck): Template | string {
  const { puzzle, sharedBoard, isValid } = check;
  if (!puzzle || !sharedBoard || !isValid)
    return 'A template must have no errors outside its tests.';
  if (puzzle.goals.length === 0) return 'A template needs a goal.';
  if (puzzle.pieces.length === 0) return 'A template needs the pieces that its levels may use.';
  if (puzzle.board.walls.length > MAX_CELLS) {
    return `A template may have at most ${withCommas(MAX_CELLS)} cells.`;
  }
  const axis = optionOf(sharedBoard.options, 'axis')?.value;
  const placed = labelsToPlace(puzzle);
  const needed = new Set([...placed, ...labelsNamedBy(puzzle)]);
  const stock = withLabels(puzzle.pieces).map((piece, at): TemplatePiece => {
    const { label = '' } = piece;
    const ownAxis = optionOf(sharedBoard.pieceOptions.get(label) ?? [], 'axis')?.value ?? axis;
    const isLong = ownAxis === 'long' && piece.axis === resolveAxis('long', piece);
    // Rotating a piece with `axis=x` or `axis=y` would make it slide sideways.
    const mayRotate = !placed.has(label) && (isLong || piece.axis === 'both');
    const rotations = mayRotate ? rotationsOf(puzzle.board, piece) : [piece];
    const isRequired = needed.has(label);
    const isNamed = isRequired || isCode(puzzle.rule, label);
    return { rotations, isRequired, isNamed, color: check.sources[at].color };
  });
  const { fences, doors, options } = sharedBoard;
  const cellSize = optionOf(options, 'cell')?.value;
  return {
    name,
    puzzle,
    stock,
    isReversible: traitsOf(puzzle).reversible,
    fences,
    doors,
    wallCells: wallCellsOf(puzzle),
    axis,
    cellSize,
  };
}

/** Returns the names and codes that goals require on particular cells. */
function labelsToPlace({ goals, pieces }: Puzzle): Set<Label | undefined> {
  const labelsOf = (goal: Goal): (Label | undefined)[] => {
    if (goal.form === 'anchor') return [pieces[goal.piece].label];
    if (goal.form !== 'cells') return [];
    return goal.cells.flatMap((wanted) => (wanted.holds === 'label' ? wanted.label : []));
  };
  return new Set(goals.flatMap(labelsOf));
}

function labelsNamedBy({ goals, board }: Puzzle): (Label | undefined)[] {
  return [
    ...goals.flatMap((goal) => ('label' in goal ? goal.label : [])),
    ...board.exits.flatMap(({ labels = [] }) => labels),
  ];
}

/** Names the unnamed `rect` pieces, because levels are written as pictures. */
function withLabels(pieces: readonly Piece[]): Piece[] {
  const taken = new Set(pieces.map(({ label }) => label));
  const nameAt = (at: number): string =>
    String.fromCharCode(65 + (at % 26)) + (at < 26 ? '' : String(Math.floor(at / 26)));
  let next = 0;
  return pieces.map((piece) => {
    if (piece.label !== undefined) return piece;
    while (taken.has(nameAt(next))) next++;
    return { ...piece, label: nameAt(next++) };
  });
}

const ROTATED_AXIS = { x: 'y', y: 'x', both: 'both' } as const;

function rotationsOf(grid: Grid, piece: Piece): Piece[] {
  const rotations = new Map<string, Piece>();
  let cells = piece.offsets.map((offset) => [xOf(grid, offset), yOf(grid, offset)]);
  let { width, height, axis } = piece;
  for (let quarter = 0; quarter < 4; quarter++) {
    const offsets = cells.map(([x, y]) => y * grid.width + x).sort((a, b) => a - b);
    if (width <= grid.width && height <= grid.height) {
      rotations.set(offsets.join(), { ...piece, width, height, offsets, axis });
    }
    cells = cells.map(([x, y]) => [height - 1 - y, x]);
    [width, height, axis] = [height, width, ROTATED_AXIS[axis]];
  }
  return [...rotations.values()];
}

function wallCellsOf({ board, goals, pieces }: Puzzle): number[] {
  const spared = new Set(board.exits.map(({ cell }) => cell));
  for (const goal of goals) {
    if (goal.form === 'anchor') {
      for (const offset of pieces[goal.piece].offsets) spared.add(goal.cell + offset);
    } else if (goal.form === 'cells') {
      for (const { cell, holds } of goal.cells) if (holds !== 'empty') spared.add(cell);
    }
  }
  return [...board.walls.keys()].filter(
    (cell) => !board.walls[cell] && board.floor[cell] === PLAIN && !spared.has(cell),
  );
}
