import { WALL, type Direction } from '../../puzzle';

export const NO_BOX = -1;

/** The cells that the mover can walk to without a push. */
export class MoverRegion {
  /** Sorted by distance from the mover. */
  readonly cells: Int32Array;
  size = 0;
  /** The lowest cell, which represents the region. */
  lowest = 0;
  /** For each cell, the number of the last flood fill that reached it. */
  private readonly floods: Float64Array;
  private flood = 0;

  /** `boxOn` holds the slot of the box on each cell, or NO_BOX. */
  constructor(
    private readonly links: Int32Array,
    private readonly boxOn: Int32Array,
  ) {
    this.cells = new Int32Array(boxOn.length);
    this.floods = new Float64Array(boxOn.length);
  }

  has(cell: number): boolean {
    return this.floods[cell] === this.flood;
  }

  spreadFrom(first: number): void {
    const { links, boxOn, cells, floods } = this;
    const flood = ++this.flood;
    let size = 1;
    let lowest = (cells[0] = first);
    floods[first] = flood;
    for (let visited = 0; visited < size; visited++) {
      const cell = cells[visited];
      if (cell < lowest) lowest = cell;
      for (let link = 4 * cell; link < 4 * cell + 4; link++) {
        const next = links[link];
        if (next === WALL || floods[next] === flood || boxOn[next] !== NO_BOX) continue;
        floods[next] = flood;
        cells[size++] = next;
      }
    }
    this.size = size;
    this.lowest = lowest;
  }

  /** Returns the steps of a shortest walk between two cells of one region. */
  walk(from: number, to: number): Direction[] {
    this.spreadFrom(to);
    const ranks = new Map(
      Array.from(this.cells.subarray(0, this.size), (cell, rank) => [cell, rank]),
    );
    const steps: Direction[] = [];
    for (let cell = from; cell !== to;) {
      const nearness = Array.from(
        this.links.subarray(4 * cell, 4 * cell + 4),
        (it) => ranks.get(it) ?? Infinity,
      );
      const direction = nearness.indexOf(Math.min(...nearness)) as Direction;
      steps.push(direction);
      cell = this.links[4 * cell + direction];
    }
    return steps;
  }
}
