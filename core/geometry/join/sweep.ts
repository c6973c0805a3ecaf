import type { Boxes } from '../box';
import type { Join, Members, Region } from './region';

/**
 * Moves a line across a region from left to right. Each box that the line comes to is paired with
 * the boxes that are open on the line, then joins them. Returns false if the visitor stopped it.
 */
export function sweep(join: Join, region: Region): boolean {
  const { boxes, numbers } = region;
  const byTop = numbers.map((_, n) => n).sort((a, b) => boxes[4 * a + 1] - boxes[4 * b + 1]);
  const open = new OpenBoxes(join, region, byTop);
  // Boxes that start above the region come first, and their pairs with each other are not its own.
  const startingAbove = byTop.filter((n) => boxes[4 * n + 1] < region.top).length;

  for (const rank of ranksByLeft(boxes, byTop)) {
    const n = byTop[rank];
    const fromRank = rank < startingAbove ? startingAbove : 0;
    if (boxes[4 * n] >= region.left && !open.visitPartners(n, fromRank)) return false;
    open.add(rank);
  }
  return true;
}

function ranksByLeft(boxes: Boxes, numbers: Int32Array): Int32Array {
  const lefts = Float64Array.from(numbers, (n) => boxes[4 * n]);
  return numbers.map((_, rank) => rank).sort((a, b) => lefts[a] - lefts[b]);
}

/**
 * A binary tree with a leaf for each box, in order of their tops. Node 1 is the root, and node `k`
 * has children `2k` and `2k + 1`. Each node knows how far down and how far left its open boxes go,
 * so a search enters only branches that promise a partner.
 */
class OpenBoxes {
  private readonly leaves: number;
  private readonly reachDown: Float64Array;
  /** Matters only to a box too thin to pair with all that are open where it starts. */
  private readonly leftmost: Float64Array;

  constructor(
    private readonly join: Join,
    private readonly members: Members,
    private readonly byTop: Int32Array,
  ) {
    this.leaves = 2 ** Math.ceil(Math.log2(byTop.length));
    this.reachDown = new Float64Array(2 * this.leaves).fill(-Infinity);
    this.leftmost = new Float64Array(2 * this.leaves).fill(Infinity);
  }

  add(rank: number): void {
    const { boxes } = this.members;
    const at = 4 * this.byTop[rank];
    this.setLeaf(rank, boxes[at + 3] - this.join.deeperThan, boxes[at]);
  }

  /** Visits box `n` with each open partner from a rank on. The line is at the box's left edge. */
  visitPartners(n: number, fromRank: number, node = 1, rank = 0, size = this.leaves): boolean {
    const { deeperThan, visit } = this.join;
    const { boxes, numbers } = this.members;
    const isPromising =
      rank + size > fromRank &&
      this.reachDown[node] > boxes[4 * n + 1] &&
      this.leftmost[node] < boxes[4 * n + 2] - deeperThan &&
      boxes[4 * this.byTop[rank] + 1] < boxes[4 * n + 3] - deeperThan;
    if (!isPromising) return true;

    if (size > 1) {
      const half = size >> 1;
      return (
        this.visitPartners(n, fromRank, 2 * node, rank, half) &&
        this.visitPartners(n, fromRank, 2 * node + 1, rank + half, half)
      );
    }
    const other = this.byTop[rank];
    if (boxes[4 * other + 2] - deeperThan > boxes[4 * n]) {
      return visit(Math.min(numbers[n], numbers[other]), Math.max(numbers[n], numbers[other]));
    }
    // The line has left this box behind. Closing it only now saves sorting by right edges.
    this.setLeaf(rank, -Infinity, Infinity);
    return true;
  }

  private setLeaf(rank: number, down: number, left: number): void {
    const { reachDown, leftmost } = this;
    let node = this.leaves + rank;
    reachDown[node] = down;
    leftmost[node] = left;
    for (node >>= 1; node > 0; node >>= 1) {
      reachDown[node] = Math.max(reachDown[2 * node], reachDown[2 * node + 1]);
      leftmost[node] = Math.min(leftmost[2 * node], leftmost[2 * node + 1]);
    }
  }
}
