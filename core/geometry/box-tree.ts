import { listBoxes, pickBoxes, type Boxes } from './box';

const LEAF_SIZE = 12;

/** The `rightChild` of a leaf. */
export const LEAF = 0;

/**
 * A k-d tree that takes each box for a point in four dimensions: left, top, right and bottom.
 * Splitting at medians keeps it balanced wherever the boxes lie, and splitting by any edge lets it
 * tell long flat boxes from long upright ones, which a tree of centres cannot.
 *
 * Nodes are numbered depth first, so a node's left child is the next node. Each group of boxes has
 * a root of its own, all in the same arrays.
 */
export class BoxTree {
  /** The boxes' numbers, in the order of the leaves. A place in this order is a slot. */
  readonly numbers: Int32Array;
  /** The box in each slot. */
  readonly boxes: Boxes;
  /** The root node of each group. */
  readonly roots = new Map<number, number>();
  /** By node: the smallest box around all of its boxes. */
  readonly outer: Boxes;
  /** By node: the intersection of all of its boxes, with crossed edges if they have none. */
  readonly inner: Boxes;
  readonly firstSlot: Int32Array;
  readonly endSlot: Int32Array;
  readonly rightChild: Int32Array;
  /** By node: the first node after all of its descendants. */
  readonly nextNode: Int32Array;
  nodeCount = 0;

  constructor(boxes: Boxes, groups: Int32Array | undefined) {
    this.numbers = numbersByGroup(boxes, groups);
    this.boxes = pickBoxes(boxes, this.numbers);
    const ranges = groupRanges(this.numbers, groups);
    const capacity = Math.ceil((4 * this.numbers.length) / LEAF_SIZE) + ranges.length;
    this.outer = new Float64Array(4 * capacity);
    this.inner = new Float64Array(4 * capacity);
    this.firstSlot = new Int32Array(capacity);
    this.endSlot = new Int32Array(capacity);
    this.rightChild = new Int32Array(capacity);
    this.nextNode = new Int32Array(capacity);
    for (const { group, from, to } of ranges) this.roots.set(group, this.grow(from, to));
  }

  private grow(from: number, to: number): number {
    const node = this.nodeCount++;
    this.firstSlot[node] = from;
    this.endSlot[node] = to;
    const edge = this.measure(node, from, to);
    if (to - from > LEAF_SIZE) {
      const middle = (from + to) >>> 1;
      this.select(edge, from, to - 1, middle);
      this.grow(from, middle);
      this.rightChild[node] = this.grow(middle, to);
    }
    this.nextNode[node] = this.nodeCount;
    return node;
  }

  /** Records a node's bounds, and returns the edge that varies most for the size of its boxes. */
  private measure(node: number, from: number, to: number): number {
    const { boxes, outer, inner } = this;
    let [bestEdge, bestSpread] = [0, 0];
    for (let axis = 0; axis < 2; axis++) {
      let minStart = Infinity;
      let maxStart = -Infinity;
      let minEnd = Infinity;
      let maxEnd = -Infinity;
      let extent = 1;
      for (let at = 4 * from + axis; at < 4 * to; at += 4) {
        const start = boxes[at];
        const end = boxes[at + 2];
        if (start < minStart) minStart = start;
        if (start > maxStart) maxStart = start;
        if (end < minEnd) minEnd = end;
        if (end > maxEnd) maxEnd = end;
        extent += end - start;
      }
      outer[4 * node + axis] = minStart;
      outer[4 * node + axis + 2] = maxEnd;
      inner[4 * node + axis] = maxStart;
      inner[4 * node + axis + 2] = minEnd;
      const spread = Math.max(maxStart - minStart, maxEnd - minEnd) / extent;
      if (spread > bestSpread) {
        bestSpread = spread;
        bestEdge = maxStart - minStart >= maxEnd - minEnd ? axis : axis + 2;
      }
    }
    return bestEdge;
  }

  /** Quickselect: puts the box that belongs in slot `middle` there, with lesser ones before it. */
  private select(edge: number, first: number, last: number, middle: number): void {
    const { boxes } = this;
    for (let round = 1; first < last; round++) {
      // A scattered pivot, so that no ordinary order of lines makes this quadratic.
      const scatter = Math.imul(first + last + round, 0x9e3779b1) >>> 1;
      const pivot = boxes[4 * (first + (scatter % (last - first + 1))) + edge];
      let low = first;
      let high = last;
      while (low <= high) {
        while (boxes[4 * low + edge] < pivot) low++;
        while (boxes[4 * high + edge] > pivot) high--;
        if (low <= high) this.swap(low++, high--);
      }
      if (middle <= high) last = high;
      else if (middle >= low) first = low;
      else return;
    }
  }

  private swap(a: number, b: number): void {
    const { boxes, numbers } = this;
    const number = numbers[a];
    numbers[a] = numbers[b];
    numbers[b] = number;
    for (let edge = 0; edge < 4; edge++) {
      const value = boxes[4 * a + edge];
      boxes[4 * a + edge] = boxes[4 * b + edge];
      boxes[4 * b + edge] = value;
    }
  }
}

function numbersByGroup(boxes: Boxes, groups: Int32Array | undefined): Int32Array {
  const numbers = new Int32Array(boxes.length / 4);
  const present = numbers.subarray(0, listBoxes(boxes, numbers));
  const isSorted =
    !groups || present.every((n, at) => at === 0 || groups[present[at - 1]] <= groups[n]);
  return isSorted ? present : present.sort((a, b) => groups[a] - groups[b]);
}

function groupRanges(
  numbers: Int32Array,
  groups: Int32Array | undefined,
): { group: number; from: number; to: number }[] {
  const ranges = [];
  for (let from = 0, to = 0; from < numbers.length; from = to) {
    const group = groups?.[numbers[from]] ?? 0;
    while (to < numbers.length && (groups?.[numbers[to]] ?? 0) === group) to++;
    ranges.push({ group, from, to });
  }
  return ranges;
}
