/**
 * Plain queries of a `BoxTree`, for programs that make thousands in a frame. Their time goes on
 * branches that the processor cannot predict, so each test of four edges is one branch or none.
 */
import type { Box, Boxes } from './box';
import { BoxTree, LEAF } from './box-tree';
import type { Exact } from './exact';

/** This many boxes go down the tree together. They stay in the processor's cache. */
const BATCH_SIZE = 1024;
/** Between full tests, a node checks one edge of each probe, which may let too many through. */
const LEVELS_PER_FULL_TEST = 4;
const LISTS_PER_LEVEL = 2;

/** Visits each box of the tree that overlaps or touches `box`, until `visit` returns false. */
export function forEachMeeting(tree: BoxTree, box: Box, visit: (n: number) => boolean): void {
  const { boxes, numbers, outer, firstSlot, endSlot, rightChild, nextNode, nodeCount } = tree;
  const left = box.left - 1;
  const top = box.top - 1;
  const right = box.right + 1;
  const bottom = box.bottom + 1;
  for (let node = 0; node < nodeCount;) {
    if (meets(outer, node, left, top, right, bottom) === 0) {
      node = nextNode[node];
      continue;
    }
    if (rightChild[node] === LEAF) {
      for (let slot = firstSlot[node], end = endSlot[node]; slot < end; slot++) {
        if (meets(boxes, slot, left, top, right, bottom) === 1 && !visit(numbers[slot])) return;
      }
    }
    node++;
  }
}

/**
 * Visits each box `i` of `a` and `j` of `b` whose depth is above `deeperThan`, in no set order,
 * until `visit` returns false. The smaller set becomes a tree, and the larger is filtered down it.
 */
export function forEachPairBetween(
  a: Boxes,
  b: Boxes,
  deeperThan: Exact,
  visit: (i: number, j: number) => boolean,
): void {
  const join =
    a.length < b.length
      ? new BatchJoin(b, new BoxTree(a, undefined), deeperThan, (j, i) => visit(i, j))
      : new BatchJoin(a, new BoxTree(b, undefined), deeperThan, visit);
  join.run();
}

class BatchJoin {
  /** A stack of lists of probes, each given by its range. A list is a selection from one below it. */
  private readonly lists: Int32Array;

  constructor(
    private readonly probes: Boxes,
    private readonly tree: BoxTree,
    private readonly deeperThan: Exact,
    private readonly visit: (probe: number, n: number) => boolean,
  ) {
    const levels = Math.ceil(Math.log2(tree.nodeCount + 1)) + 1;
    this.lists = new Int32Array(Math.min(BATCH_SIZE, probes.length / 4) * LISTS_PER_LEVEL * levels);
  }

  run(): void {
    const probeCount = this.tree.nodeCount > 0 ? this.probes.length / 4 : 0;
    for (let first = 0; first < probeCount; first += BATCH_SIZE) {
      const count = Math.min(BATCH_SIZE, probeCount - first);
      for (let at = 0; at < count; at++) this.lists[at] = first + at;
      if (!this.descend(0, 1, 0, count)) return;
    }
  }

  /** The list must be the last on the stack. */
  private descend(node: number, level: number, from: number, to: number): boolean {
    const { tree, lists, probes, deeperThan } = this;
    const high = tree.rightChild[node];
    if (high === LEAF || level % LEVELS_PER_FULL_TEST === 0) {
      [from, to] = [to, this.select(from, to, tree.outer, node)];
    }
    if (from === to) return true;
    if (high === LEAF) return this.visitLeaf(node, from, to);

    // One pass fills the lists of both children, by the axis on which they overlap less.
    const { outer } = tree;
    const low = node + 1;
    const overlapOn = (axis: number): Exact => outer[4 * low + axis + 2] - outer[4 * high + axis];
    const axis = overlapOn(0) <= overlapOn(1) ? 0 : 1;
    const lowEdge = outer[4 * low + axis + 2] - deeperThan;
    const highEdge = outer[4 * high + axis] + deeperThan;
    let lowEnd = from;
    let highEnd = to;
    for (let at = from; at < to; at++) {
      const probe = lists[at];
      lists[lowEnd] = lists[highEnd] = probe;
      lowEnd = (lowEnd + Number(probes[(probe << 2) | axis] < lowEdge)) | 0;
      highEnd = (highEnd + Number(probes[(probe << 2) | axis | 2] > highEdge)) | 0;
    }
    return this.descend(high, level + 1, to, highEnd) && this.descend(low, level + 1, from, lowEnd);
  }

  private visitLeaf(node: number, from: number, to: number): boolean {
    const { tree, lists, visit } = this;
    for (let slot = tree.firstSlot[node]; slot < tree.endSlot[node]; slot++) {
      const end = this.select(from, to, tree.boxes, slot);
      for (let at = to; at < end; at++) if (!visit(lists[at], tree.numbers[slot])) return false;
    }
    return true;
  }

  /** Appends the probes of a list that meet box `n`, and returns where they end. */
  private select(from: number, to: number, boxes: Boxes, n: number): number {
    const { lists, probes, deeperThan } = this;
    const left = boxes[4 * n] + deeperThan;
    const top = boxes[4 * n + 1] + deeperThan;
    const right = boxes[4 * n + 2] - deeperThan;
    const bottom = boxes[4 * n + 3] - deeperThan;
    let end = to;
    for (let at = from; at < to; at++) {
      const probe = lists[at];
      lists[end] = probe;
      end = (end + meets(probes, probe, left, top, right, bottom)) | 0;
    }
    return end;
  }
}

/** Returns 1 if box `n` reaches past all four edges into the space between them, and else 0. */
function meets(
  boxes: Boxes,
  n: number,
  left: Exact,
  top: Exact,
  right: Exact,
  bottom: Exact,
): number {
  const at = n << 2;
  return (
    Number(boxes[at] < right) &
    Number(boxes[at | 1] < bottom) &
    Number(boxes[at | 2] > left) &
    Number(boxes[at | 3] > top)
  );
}
