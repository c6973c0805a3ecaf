import { WALL } from '../../puzzle';
import type { Anchors } from '../lineup';
import { AT_REST, DEAD, type Deadlocks } from './deadlocks';
import { NO_BOX, type Region } from './region';
import type { Warehouse } from './warehouse';

/**
 * A corral is floor that boxes fence off from the mover. Suppose that it has to be opened, that its
 * boxes can only be pushed into it, and that the mover can make each of those pushes now. Then
 * nothing that is done elsewhere changes how it can be opened, so that may as well come first.
 */
export class Corrals {
  /** The pushes that `find` has found, each as a box's cell and two bits for the direction. */
  readonly pushes: Int32Array;
  private readonly candidates: Int32Array;
  private readonly isTarget: Uint8Array;
  /** For each cell, the number of the last corral that had it. */
  private readonly marks: Float64Array;
  private mark = 0;
  // The parts of the corral that are still to be looked at.
  private readonly floor: number[] = [];
  private readonly fence: number[] = [];
  /** How many cells have been looked at since this was last set to 0. */
  work = 0;

  constructor(
    private readonly warehouse: Warehouse,
    private readonly deadlocks: Deadlocks,
    private readonly region: Region,
    private readonly boxOn: Int32Array,
  ) {
    this.pushes = new Int32Array(4 * warehouse.boxes.length);
    this.candidates = new Int32Array(this.pushes.length);
    this.isTarget = new Uint8Array(boxOn.length);
    this.marks = new Float64Array(boxOn.length);
    for (const { cell } of warehouse.targets) this.isTarget[cell] = 1;
  }

  /** Lists the pushes of the corral that has the fewest, and says how many, if there is one. */
  find(anchors: Anchors): number | undefined {
    const { links, boxes } = this.warehouse;
    const firstMark = this.mark + 1;
    let fewest: number | undefined;
    for (let i = 0; i < boxes.length; i++) {
      for (let side = 0; side < 4; side++) {
        const seed = links[4 * anchors[boxes[i]] + side];
        if (seed === WALL || this.boxOn[seed] !== NO_BOX || this.region.has(seed)) continue;
        const count = this.marks[seed] < firstMark ? this.pushesAround(seed) : undefined;
        if (count === undefined || count >= (fewest ?? Infinity)) continue;
        for (let push = 0; push < count; push++) this.pushes[push] = this.candidates[push];
        fewest = count;
      }
    }
    return fewest;
  }

  /** Grows a corral by whatever stands in the way of a push. Undefined if it does not qualify. */
  private pushesAround(seed: number): number | undefined {
    const { floor, fence, boxOn, region, marks } = this;
    const { links } = this.warehouse;
    let count = 0;
    let mustOpen = false;
    this.mark++;
    floor.length = fence.length = 0;
    this.include(seed);
    for (let cell = floor.pop(); cell !== undefined; cell = floor.pop() ?? fence.pop()) {
      this.work++;
      if (boxOn[cell] === NO_BOX) {
        mustOpen ||= this.isTarget[cell] === 1;
        for (let side = 0; side < 4; side++) this.include(links[4 * cell + side]);
        continue;
      }
      const prospects = this.deadlocks.prospects[boxOn[cell]];
      mustOpen ||= prospects[cell] !== AT_REST;
      for (let direction = 0; direction < 4; direction++) {
        const to = links[4 * cell + direction];
        const from = links[4 * cell + (direction ^ 2)];
        if (to === WALL || from === WALL || prospects[to] === DEAD || marks[from] === this.mark)
          continue;
        if (boxOn[to] !== NO_BOX && marks[to] === this.mark) continue;
        if (!region.has(from)) this.include(from);
        else if (region.has(to)) return undefined;
        else {
          this.include(to);
          if (boxOn[to] === NO_BOX) this.candidates[count++] = 4 * cell + direction;
        }
      }
    }
    return mustOpen ? count : undefined;
  }

  private include(cell: number): void {
    if (cell === WALL || this.marks[cell] === this.mark) return;
    this.marks[cell] = this.mark;
    (this.boxOn[cell] === NO_BOX ? this.floor : this.fence).push(cell);
  }
}
