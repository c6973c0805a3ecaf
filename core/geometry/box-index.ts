import { boxAt, depth, type Box, type Boxes } from './box';
import { GONE, type BoxChanges } from './box-changes';
import { BoxTree, LEAF } from './box-tree';
import type { Exact } from './exact';
import { isIouBelow } from './iou';

/** Boxes added since the tree was built are searched one by one; past this many it is rebuilt. */
const MAX_LOOSE = 256;

export interface BoxList {
  readonly count: number;
  box(n: number): Box;
  /** All of them, which may be costly to ask for. */
  readonly boxes: Boxes;
}

export interface Groups {
  groupOf(n: number): number;
  /** Each box's group, which may be costly to compute. Undefined if all are in group 0. */
  readonly column: Int32Array | undefined;
}

interface LooseBox {
  readonly n: number;
  readonly box: Box;
  readonly group: number;
}

export interface BoxSearch {
  readonly box: Box;
  /** Finds the boxes whose depth with `box` is above this… */
  readonly deeperThan: Exact;
  /** …and, if given, no more than this. */
  readonly atMost?: Exact;
  /** Only those of one group. */
  readonly group?: number;
  /** Prunes the search: returns true for a node that holds nothing that is wanted. */
  readonly skips?: (node: number) => boolean;
  /** A summary. Of two nodes, the one where it is lower is searched first. */
  readonly rank?: Int32Array;
  /** Returns false to stop the search. */
  readonly visit: (n: number) => boolean;
}

/** Each kind of summary, with its value for no boxes. */
const EMPTY_SUMMARY = { bits: 0, sum: 0, most: -(2 ** 31), least: 2 ** 31 - 1 };

type Summary = keyof typeof EMPTY_SUMMARY;

/** Finds the boxes that one box meets. Immutable: an update shares the tree with its original. */
export class BoxIndex {
  private knownLowest: Int32Array | undefined;
  private knownCounts: Int32Array | undefined;

  private constructor(
    private readonly boxCount: number,
    readonly tree: BoxTree,
    /** For each of the tree's slots, what its box's number now is. */
    private readonly numbers: Int32Array,
    private readonly loose: readonly LooseBox[],
  ) {}

  /** Without `groups`, all boxes are in group 0. */
  static of(boxes: Boxes, groups?: Int32Array): BoxIndex {
    const tree = new BoxTree(boxes, groups);
    return new BoxIndex(boxes.length / 4, tree, tree.numbers, []);
  }

  /** The index of changed boxes. Those that are renumbered must have kept their box and group. */
  updated(changes: BoxChanges, list: BoxList, groups: Groups): BoxIndex {
    const loose = this.loose
      .map(({ n, box, group }) => ({ n: changes.renumber(n), box, group }))
      .filter(({ n }) => n !== GONE)
      .concat(changes.added.map((n) => ({ n, box: list.box(n), group: groups.groupOf(n) })));
    if (loose.length > MAX_LOOSE) return BoxIndex.of(list.boxes, groups.column);
    return new BoxIndex(list.count, this.tree, changes.renumberAll(this.numbers), loose);
  }

  /** If so, a summary of the earlier index is valid for this one, as long as the values are the same. */
  sharesTreeWith(earlier: BoxIndex): boolean {
    return this.tree === earlier.tree;
  }

  /** Visits each box that is found once, in no set order. False if the visitor stopped it. */
  search(search: BoxSearch): boolean {
    const { group } = search;
    for (const loose of this.loose) {
      if (!isWanted(search, depth(search.box, loose.box))) continue;
      if ((group ?? loose.group) === loose.group && !search.visit(loose.n)) return false;
    }
    if (group !== undefined) {
      const root = this.tree.roots.get(group);
      return root === undefined || this.searchNode(root, search);
    }
    for (const root of this.tree.roots.values()) if (!this.searchNode(root, search)) return false;
    return true;
  }

  /** The smallest box around all the boxes under a node. */
  boundsOf(node: number): Box {
    return boxAt(this.tree.outer, node);
  }

  /** For each node, the values of its boxes combined. `values` has one for each box. */
  summarize(values: ArrayLike<number>, how: Summary): Int32Array {
    const { nodeCount, rightChild, firstSlot, endSlot } = this.tree;
    const { numbers } = this;
    const summary = new Int32Array(nodeCount);
    const none = EMPTY_SUMMARY[how];
    for (let node = nodeCount - 1; node >= 0; node--) {
      let value = none;
      if (rightChild[node] !== LEAF) {
        value = combine(how, summary[node + 1], summary[rightChild[node]]);
      } else {
        for (let slot = firstSlot[node]; slot < endSlot[node]; slot++) {
          if (numbers[slot] !== GONE) value = combine(how, value, values[numbers[slot]]);
        }
      }
      summary[node] = value;
    }
    return summary;
  }

  /** The summary of each node's lowest number. */
  get lowestNumbers(): Int32Array {
    if (this.knownLowest) return this.knownLowest;
    const own = new Int32Array(this.boxCount).map((_, n) => n);
    return (this.knownLowest = this.summarize(own, 'least'));
  }

  /** How many boxes meet `box` deeper than this. A node that lies wholly in it is not entered. */
  count(box: Box, deeperThan: Exact): number {
    const { tree, numbers } = this;
    const counts = (this.knownCounts ??= this.summarize(
      new Uint8Array(this.boxCount).fill(1),
      'sum',
    ));
    const countUnder = (node: number): number => {
      if (depthAt(box, tree.outer, node) <= deeperThan) return 0;
      if (depthAt(box, tree.inner, node) > deeperThan) return counts[node];
      const right = tree.rightChild[node];
      if (right !== LEAF) return countUnder(node + 1) + countUnder(right);
      let count = 0;
      for (let slot = tree.firstSlot[node]; slot < tree.endSlot[node]; slot++) {
        if (numbers[slot] !== GONE && depthAt(box, tree.boxes, slot) > deeperThan) count++;
      }
      return count;
    };
    const loose = this.loose.filter((it) => depth(box, it.box) > deeperThan);
    return [...tree.roots.values()].reduce((count, root) => count + countUnder(root), loose.length);
  }

  /** The `limit` lowest numbers that a search finds, ascending. */
  lowest({ box, deeperThan, atMost }: Omit<BoxSearch, 'visit'>, limit: number): number[] {
    const rank = this.lowestNumbers;
    const found = new Int32Array(2 * limit);
    let [count, bar] = [0, Infinity];
    const visit = (n: number): boolean => {
      if (n < bar) found[count++] = n;
      if (count === found.length) [count, bar] = [limit, found.sort()[limit - 1]];
      return true;
    };
    const skips = (node: number): boolean => rank[node] >= bar;
    this.search({ box, deeperThan, atMost, group: undefined, skips, rank, visit });
    return Array.from(found.subarray(0, count).sort().subarray(0, limit));
  }

  /** Whether every box under a node has less than this intersection over union with `box`. */
  isIouBelow(node: number, box: Box, least: Exact): boolean {
    return isIouBelow(box, boxAt(this.tree.inner, node), boxAt(this.tree.outer, node), least);
  }

  private searchNode(node: number, search: BoxSearch): boolean {
    const { tree } = this;
    // Depth only grows as a box grows, so a node's outer and inner boxes bound all its depths.
    if (depthAt(search.box, tree.outer, node) <= search.deeperThan) return true;
    if (search.atMost !== undefined && depthAt(search.box, tree.inner, node) > search.atMost) {
      return true;
    }
    if (search.skips?.(node)) return true;

    const right = tree.rightChild[node];
    if (right === LEAF) {
      for (let slot = tree.firstSlot[node]; slot < tree.endSlot[node]; slot++) {
        if (!isWanted(search, depthAt(search.box, tree.boxes, slot))) continue;
        if (this.numbers[slot] !== GONE && !search.visit(this.numbers[slot])) return false;
      }
      return true;
    }
    const left = node + 1;
    return search.rank && search.rank[right] < search.rank[left]
      ? this.searchNode(right, search) && this.searchNode(left, search)
      : this.searchNode(left, search) && this.searchNode(right, search);
  }
}

function combine(how: Summary, a: number, b: number): number {
  if (how === 'bits') return a | b;
  if (how === 'sum') return a + b;
  return how === 'most' ? Math.max(a, b) : Math.min(a, b);
}

function isWanted({ deeperThan, atMost = Infinity }: BoxSearch, deep: Exact): boolean {
  return deep > deeperThan && deep <= atMost;
}

function depthAt(box: Box, boxes: Boxes, n: number): Exact {
  const at = 4 * n;
  const across = lesser(box.right - boxes[at], boxes[at + 2] - box.left);
  return lesser(across, lesser(box.bottom - boxes[at + 1], boxes[at + 3] - box.top));
}

/** `Math.min` pays for its care of NaN and -0, which the tree never holds. */
function lesser(a: Exact, b: Exact): Exact {
  return a < b ? a : b;
}
