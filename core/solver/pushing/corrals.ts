import { WALL } from '../../puzzle';
import type { Anchors } from '../piece-slots';
import { AT_REST, DEAD, type Deadlocks } from './deadlocks';
import { NO_BOX, type MoverRegion } from './region';
import type { Sokoban } from './sokoban';

/**
 * PI-corral pruning. A corral is floor that boxes cut off from the mover. Suppose that it must be
 * opened, that its boxes can only be pushed inwards, and that the mover can make all of those
 * pushes now. Then no other push affects how it can be opened, so only those pushes need to be
 * searched.
 */
export class Corrals {
  /** The result of `find`: pushes as `boxCell << 2 | direction`. */
  readonly pushes: Int32Array;
  private readonly candidates: Int32Array;
  private readonly isTarget: Uint8Array;
  /** For each cell, the number of the last corral that included it. */
  private readonly marks: Float64Array;
  private mark = 0;
  // The corral's floor cells and boxes that are still to be visited.
  private readonly floor: number[] = [];
  private readonly fence: number[] = [];
  /** The cells visited since the caller last reset this. */
  work = 0;

  constructor(
    private readonly sokoban: Sokoban,
    private readonly deadlocks: Deadlocks,
    private readonly region: MoverRegion,
    private readonly boxOn: Int32Array,
  ) {
    this.pushes = new Int32Array(4 * sokoban.boxes.length);
    this.candidates = new Int32Array(this.pushes.length);
    this.isTarget = new Uint8Array(boxOn.length);
    this.marks = new Float64Array(boxOn.length);
    for (const { cell } of sokoban.targets) this.isTarget[cell] = 1;
  }

  /**
   * Fills `pushes` for the corral with the fewest pushes, and returns their number, if there is a
   * corral.
   */
  find(anchors: Anchors): number | undefined {
    const { links, boxes } = this.sokoban;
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

  /**
   * Grows a corral to include whatever blocks its pushes. Returns undefined if it is not a
   * PI-corral.
   */
  private pushesAround(seed: number): number | undefined {
    const { floor, fence, boxOn, region, marks } = this;
    const { links } = this.sokoban;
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
