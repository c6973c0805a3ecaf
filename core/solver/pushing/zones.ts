import { WALL } from '../../puzzle';

export const NO_ZONE = -1;

/**
 * A box in a doorway cuts the floor into zones, and the mover can push it only from its own zone.
 * One depth-first search finds the zones around every cell (Hopcroft and Tarjan, 1973).
 */
export class Zones {
  /** For each cell: its discovery time, and the last discovery time in its subtree. */
  private readonly entered: Int32Array;
  private readonly lastBelow: Int32Array;
  /** The low link: the earliest discovery time that is adjacent to the cell's subtree. */
  private readonly earliest: Int32Array;
  private readonly parents: Int32Array;
  private readonly roots: Int32Array;

  constructor(private readonly links: Int32Array) {
    const cells = links.length / 4;
    this.entered = new Int32Array(cells);
    this.lastBelow = new Int32Array(cells);
    this.earliest = new Int32Array(cells);
    this.parents = new Int32Array(cells).fill(WALL);
    this.roots = new Int32Array(cells);
    const sidesTried = new Uint8Array(cells);
    for (let root = 0, clock = 0; root < cells; root++) {
      if (this.entered[root] === 0) clock = this.walkFrom(root, clock, sidesTried);
    }
  }

  /**
   * Returns the zone around `box` that contains `cell`, identified by a side of the box that leads
   * into it.
   */
  zoneOf(box: number, cell: number): number {
    const { links, entered, parents } = this;
    if (this.roots[box] !== this.roots[cell]) return NO_ZONE;
    let towardParent = NO_ZONE;
    for (let side = 0; side < 4; side++) {
      const next = links[4 * box + side];
      if (next === WALL) continue;
      if (next === parents[box]) towardParent = side;
      const isCutOff = parents[next] === box && this.earliest[next] >= entered[box];
      if (isCutOff && entered[cell] >= entered[next] && entered[cell] <= this.lastBelow[next])
        return side;
    }
    return towardParent;
  }

  private walkFrom(root: number, clockBefore: number, sidesTried: Uint8Array): number {
    const { links, entered, earliest, parents } = this;
    let clock = clockBefore;
    for (let cell = root; cell !== WALL;) {
      if (entered[cell] === 0) {
        entered[cell] = earliest[cell] = ++clock;
        this.roots[cell] = root;
      }
      if (sidesTried[cell] === 4) {
        const parent = parents[cell];
        this.lastBelow[cell] = clock;
        if (parent !== WALL) earliest[parent] = Math.min(earliest[parent], earliest[cell]);
        cell = parent;
        continue;
      }
      const next = links[4 * cell + sidesTried[cell]++];
      if (next === WALL) continue;
      if (entered[next] === 0) {
        parents[next] = cell;
        cell = next;
      } else earliest[cell] = Math.min(earliest[cell], entered[next]);
    }
    return clock;
  }
}
