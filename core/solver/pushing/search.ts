import { opposite, type Direction, type Slide } from '../../puzzle';
import type { Anchors } from '../lineup';
import { append } from '../retrace';
import { searchBestFirst } from '../searches/best-first';
import { keyOf, pathTo, storeWithStart, type Space } from '../space';
import type { Search, Verdict } from '../verdict';
import { Deadlocks } from './deadlocks';
import { PushBound } from './push-bound';
import { RegionMoves } from './region-moves';
import type { Warehouse } from './warehouse';

/** Best first over pushes, with the mover's whole region as one position. */
export function* searchPushes(space: Space, warehouse: Warehouse): Search<Verdict> {
  const { lineup, budget } = space;
  const deadlocks = new Deadlocks(warehouse);
  const walker = new Walker(space, warehouse, new RegionMoves(space, warehouse, deadlocks));
  const start = walker.atLowestCell(lineup.start);
  const goal = {
    isSolved: (keys: Int32Array, at: number) => walker.solvingCell(keys, at) !== undefined,
  };
  const startKey = keyOf(space, start);
  if (goal.isSolved(startKey, 0)) return walker.retrace([startKey]);

  const regions = { ...space, goal, moves: new RegionMoves(space, warehouse, deadlocks) };
  const store = storeWithStart(regions, start);
  const bound = new PushBound(warehouse, budget, deadlocks);
  const path = pathTo(store, yield* searchBestFirst(regions, store, bound));
  if (path === 'exhausted') return { outcome: 'unsolvable' };
  return path === 'limit' ? { outcome: 'limit', atLeast: budget.atLeast } : walker.retrace(path);
}

/** Minds where in its region the mover stands, which the search does not. */
class Walker {
  constructor(
    private readonly space: Space,
    private readonly warehouse: Warehouse,
    private readonly board: RegionMoves,
  ) {}

  atLowestCell(anchors: Anchors): Anchors {
    this.board.enter(keyOf(this.space, anchors), 0);
    return anchors.with(this.warehouse.mover, this.board.region.lowest);
  }

  /** A cell of its region on which the mover leaves the goals met: the nearest to `from`. */
  solvingCell(keys: Int32Array, at: number, from?: number): number | undefined {
    const { packing, goal, budget } = this.space;
    const { region } = this.board;
    const anchors = this.board.enter(keys, at);
    if (from !== undefined) region.spreadFrom(from);
    const key = new Int32Array(packing.words);
    return region.cells.subarray(0, region.size).find((cell) => {
      anchors[this.warehouse.mover] = cell;
      packing.pack(anchors, key);
      budget.spend(packing.sortingWork);
      return goal.isSolved(key, 0);
    });
  }

  /** The slides along a path of keys: a walk before each push, and one at the end. */
  retrace(path: readonly Int32Array[]): Verdict {
    const { lineup, links, mover, boxes } = this.warehouse;
    const solution: Slide[] = [];
    let standsOn = lineup.start[mover];
    const step = (direction: Direction): void => {
      append(solution, { rule: 'push', piece: lineup.pieces[mover], direction, cells: 1 });
      standsOn = links[4 * standsOn + direction];
    };
    const boxCellsIn = (key: Int32Array): number[] => {
      const anchors = this.board.enter(key, 0);
      return boxes.map((slot) => anchors[slot]);
    };

    for (let i = 1; i < path.length; i++) {
      const after = boxCellsIn(path[i]);
      const before = boxCellsIn(path[i - 1]);
      const [from] = before.filter((cell) => !after.includes(cell));
      const [to] = after.filter((cell) => !before.includes(cell));
      const direction = links.subarray(4 * from, 4 * from + 4).indexOf(to) as Direction;
      this.board.region.walk(standsOn, links[4 * from + opposite(direction)]).forEach(step);
      step(direction);
    }
    const last = this.solvingCell(path[path.length - 1], 0, standsOn) ?? standsOn;
    this.board.region.walk(standsOn, last).forEach(step);
    return { outcome: 'solved', moves: path.length - 1, solution };
  }
}
