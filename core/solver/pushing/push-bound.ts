import { MAX_BOUND, UNREACHABLE, type Bound } from '../bounds/bound';
import type { Budget } from '../budget';
import type { Anchors } from '../piece-slots';
import { Deadlocks } from './deadlocks';
import { Matching } from './matching';
import { PushDistances } from './push-distances';
import type { Sokoban } from './sokoban';

/**
 * The total size of the distance tables for sets of frozen boxes. Past it, frozen boxes are
 * ignored.
 */
const MAX_TABLE_ENTRIES = 1 << 24;
const NO_ROW = -1;

/**
 * A lower bound on pushes: the cheapest matching of pieces to targets, where only frozen boxes
 * block others. Pieces that no target needs cost nothing.
 */
export class PushBound implements Bound {
  private readonly matching: Matching;
  private readonly byFrozen = new Map<string, PushDistances>();
  private room = MAX_TABLE_ENTRIES;
  /** The distances that the matching's rows were filled from. */
  private distances: PushDistances;
  // The row of the box on each cell. A box keeps its row while it stands still, though its slot may
  // change.
  private readonly rowOn: Int32Array;
  /** For each row, its box's kind, cell and zone as one number. */
  private readonly contents: Float64Array;
  private readonly wanted: Float64Array;
  private readonly isKept: Uint8Array;
  private readonly newcomers: Int32Array;

  constructor(
    private readonly sokoban: Sokoban,
    private readonly budget: Budget,
    private readonly deadlocks = new Deadlocks(sokoban),
  ) {
    const { pieceSlots, links, boxes, mover, targets } = sokoban;
    this.matching = new Matching(pieceSlots.size);
    this.distances = deadlocks.distances;
    this.rowOn = new Int32Array(links.length / 4);
    this.contents = new Float64Array(boxes.length).fill(NO_ROW);
    this.wanted = new Float64Array(pieceSlots.size);
    this.isKept = new Uint8Array(boxes.length);
    this.newcomers = new Int32Array(boxes.length);
    // The last row is for the mover, whose walking is free.
    targets.forEach(({ takes }, target) => {
      this.matching.costs[boxes.length * pieceSlots.size + target] = takes[mover] ? 0 : UNREACHABLE;
    });
    budget.spend(this.distances.work);
  }

  movesFrom(anchors: Anchors): number {
    const { matching } = this;
    if (!this.deadlocks.freeze(anchors)) return UNREACHABLE;
    const distances = this.distancesAround(anchors);
    if (distances !== this.distances) this.contents.fill(NO_ROW);
    this.distances = distances;
    this.updateRows(anchors);
    const pushes = matching.lowestCost();
    this.budget.spend(60 * anchors.length + 8 * matching.work);
    matching.work = 0;
    if (pushes < UNREACHABLE) return Math.min(pushes, MAX_BOUND);
    matching.releaseAll();
    return UNREACHABLE;
  }

  private distancesAround(anchors: Anchors): PushDistances {
    const { frozen, frozenCount, distances: unobstructed } = this.deadlocks;
    if (frozenCount === 0) return unobstructed;
    const cells: number[] = [];
    for (let i = 0; i < frozenCount; i++) cells.push(anchors[frozen[i]]);
    const name = cells.join();
    const known = this.byFrozen.get(name);
    this.budget.spend(100 * frozenCount);
    if (known) return known;
    const { links, targets } = this.sokoban;
    const entries = 1000 + links.length * (targets.length + 3);
    if (entries > this.room) return unobstructed;
    const distances = new PushDistances(this.sokoban, cells);
    this.byFrozen.set(name, distances);
    this.room -= entries;
    this.budget.spend(distances.work);
    return distances;
  }

  private updateRows(anchors: Anchors): void {
    const { rowOn, contents, wanted, isKept, newcomers, distances } = this;
    const { pieceSlots, boxes, mover } = this.sokoban;
    let count = 0;
    for (let row = 0; row < boxes.length; row++) isKept[row] = 0;
    for (let i = 0; i < boxes.length; i++) {
      const slot = boxes[i];
      const cell = anchors[slot];
      const zone = distances.zoneOf(cell, anchors[mover]);
      wanted[slot] = (pieceSlots.kindStart[slot] * rowOn.length + cell) * 8 + zone + 1;
      if (contents[rowOn[cell]] === wanted[slot]) isKept[rowOn[cell]] = 1;
      else newcomers[count++] = slot;
    }
    for (let row = 0; count > 0; row++) {
      if (isKept[row]) continue;
      const slot = newcomers[--count];
      rowOn[anchors[slot]] = row;
      contents[row] = wanted[slot];
      this.fillRow(row, slot, anchors[slot], (wanted[slot] & 7) - 1);
    }
  }

  private fillRow(row: number, slot: number, cell: number, zone: number): void {
    const { matching, distances } = this;
    const { targets, pieceSlots } = this.sokoban;
    for (let target = 0; target < targets.length; target++) {
      const pushes = targets[target].takes[slot]
        ? distances.between(cell, zone, target)
        : UNREACHABLE;
      matching.costs[row * pieceSlots.size + target] = pushes;
    }
    matching.work += targets.length;
    matching.release(row);
  }
}
