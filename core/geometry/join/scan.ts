import type { Axis, Join, Region } from './region';
import { Ruler, type Spread } from './survey';

/** A scan earns tries for each box that it passes and each pair that it finds. */
const TRIES_PER_BOX = 32;
const TRIES_PER_PAIR = 16;
/** It starts with enough for this many boxes that reach past all the others. */
const HEAD_START = 16;

const BINS_PER_BOX = 2;

/** Scans one region after another, reusing its arrays so that they stay in the cache. */
export class Scanner {
  /** The region's boxes in order of their bins: their numbers, and their starts and reaches. */
  private numbers = new Int32Array(0);
  private edges = new Float64Array(0);
  /** The edges and the bin of each of the region's members. */
  private fetched = new Float64Array(0);
  private bins = new Int32Array(0);
  /** Where each bin ends among the sorted boxes. */
  private binEnds = new Int32Array(0);

  constructor(private readonly join: Join) {}

  /**
   * Tries each box against those that start, along the spread's axis, between it and its reach.
   * Returns true at the end, and false if the visitor stopped it. If it runs out of tries it
   * returns the boxes that it has not passed: every pair still to be found is among them.
   */
  scan(region: Region, spread: Spread): Region | boolean {
    const count = region.members.length;
    if (count < 2) return true;
    const ruler = new Ruler(spread, BINS_PER_BOX * count);
    this.reserve(count);
    this.fetch(region.members);
    this.sortIntoBins(region.members, spread.axis, ruler);
    const passed = this.tryNeighbours(region, spread.axis, ruler);
    if (passed < 0 || passed === count) return passed === count;
    return { ...region, members: this.numbers.slice(passed, count) };
  }

  private reserve(count: number): void {
    if (count <= this.numbers.length) return;
    const capacity = Math.max(count, 2 * this.numbers.length);
    this.numbers = new Int32Array(capacity);
    this.edges = new Float64Array(4 * capacity);
    this.fetched = new Float64Array(4 * capacity);
    this.bins = new Int32Array(capacity);
    this.binEnds = new Int32Array(BINS_PER_BOX * capacity + 1);
  }

  /** The boxes lie all over memory. In a loop that does nothing else, many are fetched at once. */
  private fetch(members: Int32Array): void {
    const { boxes } = this.join;
    const { fetched } = this;
    for (let i = 0; i < members.length; i++) {
      const at = 4 * members[i];
      fetched[4 * i] = boxes[at];
      fetched[4 * i + 1] = boxes[at + 1];
      fetched[4 * i + 2] = boxes[at + 2];
      fetched[4 * i + 3] = boxes[at + 3];
    }
  }

  /** A counting sort. Within a bin the order does not matter. */
  private sortIntoBins(members: Int32Array, axis: Axis, ruler: Ruler): void {
    const { deeperThan } = this.join;
    const { fetched, bins, numbers, edges, binEnds } = this;
    const count = members.length;
    binEnds.fill(0, 0, ruler.bins + 1);
    for (let i = 0; i < count; i++) binEnds[(bins[i] = ruler.binOf(fetched[4 * i + axis])) + 1]++;
    // Each bin starts out empty, ending where it begins, and grows as its boxes are placed.
    for (let bin = 1, end = 0; bin < ruler.bins; bin++) binEnds[bin] = end += binEnds[bin];
    for (let i = 0; i < count; i++) {
      const place = binEnds[bins[i]]++;
      numbers[place] = members[i];
      edges[4 * place] = fetched[4 * i];
      edges[4 * place + 1] = fetched[4 * i + 1];
      edges[4 * place + 2] = fetched[4 * i + 2] - deeperThan;
      edges[4 * place + 3] = fetched[4 * i + 3] - deeperThan;
    }
  }

  /** Returns how many boxes it passed, or -1 if the visitor stopped it. */
  private tryNeighbours(region: Region, axis: Axis, ruler: Ruler): number {
    const { visit } = this.join;
    const { numbers, edges, binEnds } = this;
    const count = region.members.length;
    let tries = HEAD_START * count;
    let i = 0;
    for (; i < count && tries > 0; i++) {
      const left = edges[4 * i];
      const top = edges[4 * i + 1];
      const right = edges[4 * i + 2];
      const bottom = edges[4 * i + 3];
      const end = binEnds[ruler.binOf(edges[4 * i + 2 + axis] - 1)];
      tries += TRIES_PER_BOX - Math.max(end - i, 0);
      for (let j = i + 1; j < end; j++) {
        // One branch rather than four, none of which the processor could predict.
        const meets =
          Number(edges[4 * j] < right) &
          Number(edges[4 * j + 1] < bottom) &
          Number(edges[4 * j + 2] > left) &
          Number(edges[4 * j + 3] > top);
        if (meets === 0) continue;
        if (left < region.left && edges[4 * j] < region.left) continue;
        if (top < region.top && edges[4 * j + 1] < region.top) continue;
        tries += TRIES_PER_PAIR;
        if (!visit(Math.min(numbers[i], numbers[j]), Math.max(numbers[i], numbers[j]))) return -1;
      }
    }
    return i;
  }
}
