const FREE = -1;

/**
 * Solves the assignment problem for a square cost table with the Hungarian algorithm. It keeps its
 * last solution, so that each changed row costs only one search.
 */
export class Matching {
  /** The costs in row-major order. Call `release` after changing a row. */
  readonly costs: Int32Array;
  /** The entries visited since the caller last reset this. */
  work = 0;
  private readonly columnOf: Int32Array;
  private readonly rowOf: Int32Array;
  /**
   * The dual variables: no cost is below its row's plus its column's price, and assigned costs
   * equal that.
   */
  private readonly rowPrices: Float64Array;
  private readonly columnPrices: Float64Array;
  // For each column during a search: its distance, the row that it was reached from, and whether
  // that is final.
  private readonly distances: Float64Array;
  private readonly reachedFrom: Int32Array;
  private readonly isSettled: Uint8Array;

  constructor(private readonly size: number) {
    this.costs = new Int32Array(size * size);
    this.columnOf = new Int32Array(size).fill(FREE);
    this.rowOf = new Int32Array(size).fill(FREE);
    this.rowPrices = new Float64Array(size);
    this.columnPrices = new Float64Array(size);
    this.distances = new Float64Array(size);
    this.reachedFrom = new Int32Array(size);
    this.isSettled = new Uint8Array(size);
  }

  release(row: number): void {
    if (this.columnOf[row] !== FREE) this.rowOf[this.columnOf[row]] = FREE;
    this.columnOf[row] = FREE;
  }

  /** Starts from scratch, so that prices inflated by huge costs do not accumulate. */
  releaseAll(): void {
    this.columnOf.fill(FREE);
    this.rowOf.fill(FREE);
    this.columnPrices.fill(0);
  }

  lowestCost(): number {
    const { size, columnOf, costs } = this;
    for (let row = 0; row < size; row++) if (columnOf[row] === FREE) this.assign(row);
    let total = 0;
    for (let row = 0; row < size; row++) total += costs[row * size + columnOf[row]];
    return total;
  }

  /**
   * Finds the shortest augmenting path from a row to a free column, and reassigns the rows on it.
   */
  private assign(first: number): void {
    const {
      size,
      costs,
      rowOf,
      columnOf,
      rowPrices,
      columnPrices,
      distances,
      reachedFrom,
      isSettled,
    } = this;
    for (let column = 0; column < size; column++) {
      distances[column] = Infinity;
      isSettled[column] = 0;
    }
    rowPrices[first] = 0;
    let nearest = FREE;
    let distance = 0;
    for (let row = first; row !== FREE; row = rowOf[nearest]) {
      const toRow = distance - rowPrices[row];
      distance = Infinity;
      for (let column = 0; column < size; column++) {
        if (isSettled[column]) continue;
        const through = toRow + costs[row * size + column] - columnPrices[column];
        if (through < distances[column]) {
          distances[column] = through;
          reachedFrom[column] = row;
        }
        if (
          distances[column] < distance ||
          (distances[column] === distance && rowOf[column] === FREE)
        ) {
          distance = distances[column];
          nearest = column;
        }
      }
      isSettled[nearest] = 1;
      this.work += size;
    }

    rowPrices[first] = distance;
    for (let column = 0; column < size; column++) {
      if (!isSettled[column] || column === nearest) continue;
      columnPrices[column] -= distance - distances[column];
      rowPrices[rowOf[column]] += distance - distances[column];
    }
    for (let column = nearest; column !== FREE;) {
      const row = reachedFrom[column];
      const given = columnOf[row];
      rowOf[column] = row;
      columnOf[row] = column;
      column = given;
    }
  }
}
