import { opposite, type Direction, type Slide } from '../../puzzle';
import type { Anchors } from '../lineup';
import { append, makeMoveTo } from '../retrace';
import { searchBestFirst } from '../searches/best-first';
import { keyOf, pathTo, storeWithStart, type Space } from '../space';
import type { Search, Verdict } from '../verdict';
import { Deadlocks } from './deadlocks';
import { PushBound } from './push-bound';
import { NO_BOX, Region } from './region';
import { RegionMoves } from './region-moves';
import type { Warehouse } from './warehouse';

/** A* over pushes, treating the mover's whole region as one position. */
export function* searchPushes(space: Space, warehouse: Warehouse): Search<Verdict> {
  const { lineup, packing, budget } = space;
  const deadlocks = new Deadlocks(warehouse);
  const moves = new RegionMoves(space, warehouse, deadlocks);
  const walker = new Walker(space, warehouse);
  const anchors = new Int32Array(lineup.size);
  const isSolved = (keys: Int32Array, at: number): boolean => {
    packing.unpack(keys, at, anchors);
    return walker.enter(anchors).solvingCell() !== undefined;
  };

  moves.packLowest(moves.enter(keyOf(space, lineup.start), 0));
  const start = { key: moves.keys.slice(), symmetry: moves.symmetry };
  const regions = { ...space, goal: { isSolved }, moves };
  packing.unpack(start.key, 0, anchors);
  const store = storeWithStart(regions, anchors);
  const bound = new PushBound(warehouse, budget, deadlocks);
  const path = pathTo(
    store,
    isSolved(start.key, 0) ? 0 : yield* searchBestFirst(regions, store, bound),
  );
  if (path === 'exhausted') return { outcome: 'unsolvable' };
  if (path === 'limit') return { outcome: 'limit', atLeast: budget.atLeast };

  // Maps each cell of the path's current position, which may be mirrored or rotated, to the real
  // board.
  let played = undo(start.symmetry, Int32Array.from(lineup.puzzle.board.walls.keys()));
  walker.enter(lineup.start);
  for (let i = 1; i < path.length; i++) {
    yield* makeMoveTo(regions, path[i - 1], path[i]);
    walker.push(played[moves.push >> 2], played[warehouse.links[moves.push]]);
    played = undo(moves.symmetry, played);
  }
  walker.walkTo(walker.solvingCell());
  return { outcome: 'solved', moves: path.length - 1, solution: walker.slides };
}

/** Reindexes `cells` by the image of each cell under a symmetry. */
function undo(symmetry: Int32Array | undefined, cells: Int32Array): Int32Array {
  if (!symmetry) return cells;
  const ofImages = new Int32Array(cells.length);
  symmetry.forEach((image, cell) => (ofImages[image] = cells[cell]));
  return ofImages;
}

/** Tracks the mover's exact cell, which the search ignores, and records its walks and pushes. */
class Walker {
  readonly slides: Slide[] = [];
  private readonly anchors: Anchors;
  private readonly boxOn: Int32Array;
  private readonly region: Region;

  constructor(
    private readonly space: Space,
    private readonly warehouse: Warehouse,
  ) {
    this.anchors = new Int32Array(warehouse.lineup.size);
    this.boxOn = new Int32Array(warehouse.links.length / 4).fill(NO_BOX);
    this.region = new Region(warehouse.links, this.boxOn);
  }

  enter(anchors: Anchors): this {
    const { boxes } = this.warehouse;
    for (const slot of boxes) this.boxOn[this.anchors[slot]] = NO_BOX;
    for (const slot of boxes) this.boxOn[anchors[slot]] = slot;
    this.anchors.set(anchors);
    return this;
  }

  /** Returns the nearest cell that the mover can walk to at which the goals are met. */
  solvingCell(): number | undefined {
    const { space, region, anchors } = this;
    const { mover } = this.warehouse;
    region.spreadFrom(anchors[mover]);
    space.budget.spend(25 * region.size);
    return region.cells.subarray(0, region.size).find((cell) => {
      space.budget.spend(200 + space.packing.sortingWork);
      return space.goal.isSolved(keyOf(space, anchors.with(mover, cell)), 0);
    });
  }

  walkTo(cell: number | undefined): void {
    const from = this.anchors[this.warehouse.mover];
    for (const direction of this.region.walk(from, cell ?? from)) this.step(direction);
  }

  push(from: number, to: number): void {
    const { links } = this.warehouse;
    const direction = links.subarray(4 * from, 4 * from + 4).indexOf(to) as Direction;
    this.walkTo(links[4 * from + opposite(direction)]);
    this.enter(this.anchors.with(this.boxOn[from], to));
    this.step(direction);
  }

  private step(direction: Direction): void {
    const { lineup, links, mover } = this.warehouse;
    append(this.slides, { rule: 'push', piece: lineup.pieces[mover], direction, cells: 1 });
    this.anchors[mover] = links[4 * this.anchors[mover] + direction];
  }
}
