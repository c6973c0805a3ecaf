import { WALL } from '../../puzzle';
import type { Budget } from '../budget';
import type { Search } from '../verdict';
import { reflectionOf, type TileBoard } from './tile-board';
import { tileTablesOf, workOfTables, type TileTables } from './tile-tables';

/** The first tables are the largest that take no more than this work to build. */
const FIRST_TABLES_WORK = 5e6;
/** Roughly how many times longer a round takes than the one before. */
const GROWTH = 6;
const WORK_PER_POSITION = 90;
const POSITIONS_BETWEEN_PAUSES = 1 << 15;

/**
 * IDA*: rounds of depth-first search, each of which looks for a solution of a given length and
 * stores only its current path. Larger tables are built when the next round would take longer than
 * building them. Returns the cells that the gap passes, from its start to its home.
 */
export function* searchByDeepening(board: TileBoard, budget: Budget): Search<number[] | 'limit'> {
  budget.liftMemoryLimit();
  let size = 1;
  let visited = 0;
  for (let predictedWork = FIRST_TABLES_WORK, tables: TileTables | undefined; ;) {
    const affordable = Math.min(predictedWork, (budget.work - budget.spent) / 2);
    const sizeBefore = size;
    while (workOfTables(board, size + 1) <= affordable) size++;
    if (!tables || size > sizeBefore) tables = yield* tileTablesOf(board, size, budget);

    const round = new Round(board, tables, budget.atLeast);
    budget.prove(round.length);
    const visitedBefore = visited;
    while (!round.isOver) {
      if (visited >= budget.positions || budget.isExhausted) return 'limit';
      const count = round.advance(Math.min(POSITIONS_BETWEEN_PAUSES, budget.positions - visited));
      visited += count;
      budget.spend(count * WORK_PER_POSITION);
      if (budget.isPauseDue) yield budget.pause(visited);
    }
    if (round.solution) return round.solution;
    // Each step moves the gap to the other colour of a chessboard, so lengths go up by two.
    budget.prove(round.length + 2);
    predictedWork = GROWTH * (visited - visitedBefore) * WORK_PER_POSITION;
  }
}

/** A position's entries in the tables, either as it is or reflected. */
class View {
  /** For each tile, its group, and the place value of its digit in that group's placement. */
  readonly groupOf: Int32Array;
  readonly weightOf: Int32Array;
  /** For each group, its entry in the tables. */
  readonly entries: Int32Array;

  constructor(
    { start }: TileBoard,
    { groups, starts }: TileTables,
    readonly images: Int32Array,
  ) {
    this.groupOf = new Int32Array(start.length);
    this.weightOf = new Int32Array(start.length);
    this.entries = new Int32Array(starts.slice(0, groups.length));
    groups.forEach((homes, group) => {
      homes.forEach((home, digit) => {
        const tile = images[home];
        this.groupOf[tile] = group;
        this.weightOf[tile] = start.length ** digit;
        this.entries[group] += images[start.indexOf(tile)] * this.weightOf[tile];
      });
    });
  }
}

/** One depth-first search, with a stack of its own so that it can pause. */
class Round {
  /** The length of the solution that this round looks for. */
  readonly length: number;
  isOver = false;
  solution: number[] | undefined;
  private depth = 0;
  private readonly tileOn: Int32Array;
  /** For each cell, a bit set of the cells that it is linked to. */
  private readonly neighbours: Int32Array;
  private readonly steps: Uint8Array;
  private readonly plain: View;
  private readonly reflected: View;
  // By depth: the gap's cell, the cells that it has yet to try, and the bound in each view.
  private readonly gaps: Int32Array;
  private readonly untried: Int32Array;
  private readonly plainBounds: Int32Array;
  private readonly reflectedBounds: Int32Array;

  constructor(board: TileBoard, tables: TileTables, atLeast: number) {
    const { start, gapHome } = board;
    this.tileOn = start.slice();
    this.neighbours = new Int32Array(start.length);
    board.board.adjacency.forEach((next, link) => {
      if (next !== WALL) this.neighbours[link >> 2] |= 1 << next;
    });
    this.steps = tables.steps;
    this.plain = new View(board, tables, Int32Array.from(start.keys()));
    this.reflected = new View(board, tables, reflectionOf(board));
    const [plain, reflected] = [this.plain, this.reflected].map(({ entries }) =>
      entries.reduce((sum, entry) => sum + tables.steps[entry], 0),
    );
    this.length = Math.max(atLeast, plain, reflected);
    const stack = (first: number): Int32Array => new Int32Array(this.length + 1).fill(first, 0, 1);
    this.gaps = stack(start.indexOf(gapHome));
    this.untried = stack(this.neighbours[this.gaps[0]]);
    this.plainBounds = stack(plain);
    this.reflectedBounds = stack(reflected);
  }

  /** Visits up to `most` positions, and returns their number. */
  advance(most: number): number {
    const { tileOn, neighbours, steps, gaps, untried, plainBounds, reflectedBounds, length } = this;
    const { groupOf, weightOf, entries } = this.plain;
    const { reflected } = this;
    const { images } = reflected;
    let { depth } = this;
    let visited = 0;
    while (visited < most) {
      const open = untried[depth];
      const gap = gaps[depth];
      if (open === 0) {
        if ((this.isOver = depth === 0)) break;
        this.slide(gaps[--depth], gap);
        continue;
      }
      untried[depth] = open & (open - 1);
      const from = 31 - Math.clz32(open & -open);
      const tile = tileOn[from];
      const movesLeft = length - depth - 1;

      const entry = entries[groupOf[tile]];
      const bound =
        plainBounds[depth] - steps[entry] + steps[entry + (gap - from) * weightOf[tile]];
      if (bound > movesLeft) continue;
      const before = reflected.entries[reflected.groupOf[tile]];
      const after = before + (images[gap] - images[from]) * reflected.weightOf[tile];
      const reflectedBound = reflectedBounds[depth] - steps[before] + steps[after];
      if (reflectedBound > movesLeft) continue;

      this.slide(from, gap);
      visited++;
      gaps[++depth] = from;
      untried[depth] = neighbours[from] & ~(1 << gap);
      plainBounds[depth] = bound;
      reflectedBounds[depth] = reflectedBound;
      if (bound > 0) continue;
      this.solution = [...gaps.subarray(0, depth + 1)];
      this.isOver = true;
      break;
    }
    this.depth = depth;
    return visited;
  }

  private slide(from: number, to: number): void {
    const { plain, reflected } = this;
    const tile = (this.tileOn[to] = this.tileOn[from]);
    plain.entries[plain.groupOf[tile]] += (to - from) * plain.weightOf[tile];
    reflected.entries[reflected.groupOf[tile]] +=
      (reflected.images[to] - reflected.images[from]) * reflected.weightOf[tile];
  }
}
