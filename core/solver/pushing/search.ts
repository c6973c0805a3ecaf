import { opposite, type Direction, type Slide } from '../../puzzle';
import type { Anchors } from '../piece-slots';
import { append, makeMoveTo } from '../retrace';
import { searchBestFirst } from '../searches/best-first';
import { keyOf, pathTo, storeWithStart, type Space } from '../space';
import type { Search, Verdict } from '../verdict';
import { Deadlocks } from './deadlocks';
import { PushBound } from './push-bound';
import { NO_BOX, MoverRegion } from './region';
import { RegionMoves } from './region-moves';
import type { Sokoban } from './sokoban';

/** A* over pushes, treating the mover's whole region as one position. */
export function* searchPushes(space: Space, sokoban: Sokoban): Search<Verdict> {
  const { pieceSlots, packer, budget } = space;
  const deadlocks = new Deadlocks(sokoban);
  const moves = new RegionMoves(space, sokoban, deadlocks);
  const walker = new Walker(space, sokoban);
  const anchors = new Int32Array(pieceSlots.size);
  const isSolved = (keys: Int32Array, at: number): boolean => {
    packer.unpack(keys, at, anchors);
    return walker.enter(anchors).solvingCell() !== undefined;
  };

  moves.packLowest(moves.enter(keyOf(space, pieceSlots.start), 0));
  const start = { key: moves.keys.slice(), symmetry: moves.symmetry };
  const regions = { ...space, goal: { isSolved }, moves };
  packer.unpack(start.key, 0, anchors);
  const store = storeWithStart(regions, anchors);
  const bound = new PushBound(sokoban, budget, deadlocks);
  const path = pathTo(
    store,
    isSolved(start.key, 0) ? 0 : yield* searchBestFirst(regions, store, bound),
  );
  if (path === 'exhausted') return { outcome: 'unsolvable' };
  if (path === 'limit') return { outcome: 'limit', atLeast: budget.atLeast };

  // Maps each cell of the path's current position, which may be mirrored or rotated, to the real
  // board.
  let played = undo(start.symmetry, Int32Array.from(pieceSlots.puzzle.board.walls.keys()));
  walker.enter(pieceSlots.start);
  for (let i = 1; i < path.length; i++) {
    yield* makeMoveTo(regions, path[i - 1], path[i]);
    walker.push(played[moves.push >> 2], played[sokoban.links[moves.push]]);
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
  private readonly region: MoverRegion;

  constructor(
    private readonly space: Space,
    private readonly sokoban: Sokoban,
  ) {
    this.anchors = new Int32Array(sokoban.pieceSlots.size);
    this.boxOn = new Int32Array(sokoban.links.length / 4).fill(NO_BOX);
    this.region = new MoverRegion(sokoban.links, this.boxOn);
  }

  enter(anchors: Anchors): this {
    const { boxes } = this.sokoban;
    for (const slot of boxes) this.boxOn[this.anchors[slot]] = NO_BOX;
    for (const slot of boxes) this.boxOn[anchors[slot]] = slot;
    this.anchors.set(anchors);
    return this;
  }

  /** Returns the nearest cell that the mover can walk to at which the goals are met. */
  solvingCell(): number | undefined {
    const { space, region, anchors } = this;
    const { mover } = this.sokoban;
    region.spreadFrom(anchors[mover]);
    space.budget.spend(25 * region.size);
    return region.cells.subarray(0, region.size).find((cell) => {
      space.budget.spend(200 + space.packer.sortingWork);
      return space.goal.isSolved(keyOf(space, anchors.with(mover, cell)), 0);
    });
  }

  walkTo(cell: number | undefined): void {
    const from = this.anchors[this.sokoban.mover];
    for (const direction of this.region.walk(from, cell ?? from)) this.step(direction);
  }

  push(from: number, to: number): void {
    const { links } = this.sokoban;
    const direction = links.subarray(4 * from, 4 * from + 4).indexOf(to) as Direction;
    this.walkTo(links[4 * from + opposite(direction)]);
    this.enter(this.anchors.with(this.boxOn[from], to));
    this.step(direction);
  }

  private step(direction: Direction): void {
    const { pieceSlots, links, mover } = this.sokoban;
    append(this.slides, { rule: 'push', piece: pieceSlots.pieces[mover], direction, cells: 1 });
    this.anchors[mover] = links[4 * this.anchors[mover] + direction];
  }
}
