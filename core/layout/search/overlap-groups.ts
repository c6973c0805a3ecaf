import { boxAt, BoxTree, depth, LEAF, pickBoxes, type Box } from '../../geometry';
import type { Layout } from '../layout';
import { overlap } from '../checks/overlap';

/**
 * Returns the sets of rectangles that overlaps connect, each ascending, in the order of their first.
 * A rectangle leaves the search once it has its group, so a pile costs no more than a chain.
 */
export function* overlapGroups(layout: Layout): Generator<number[], void> {
  const { rects, pairing } = layout;
  const overlapping: number[] = [];
  const count = overlap.appliesTo(layout) ? rects.count : 0;
  for (let n = 0; n < count; n++) if (overlap.fails(layout, n)) overlapping.push(n);
  const layerGroups = Int32Array.from(overlapping, (n) => layout.groupOf(n));
  const tree = new BoxTree(pickBoxes(rects.boxes, overlapping), layerGroups);
  const isGrouped = new Uint8Array(rects.count);
  const isSpent = new Uint8Array(tree.nodeCount);

  /** Adds the partners of `n` that lie under a node, and returns whether the node has any left. */
  function gather(node: number, n: number, box: Box, group: number[]): boolean {
    if (isSpent[node]) return false;
    if (depth(box, boxAt(tree.outer, node)) <= pairing.candidatesAbove) return true;
    let hasMore = false;
    if (tree.rightChild[node] === LEAF) {
      for (let slot = tree.firstSlot[node]; slot < tree.endSlot[node]; slot++) {
        const other = overlapping[tree.numbers[slot]];
        if (isGrouped[other]) continue;
        if (layout.diagnosticBetween(n, other, box) === 'overlap') {
          isGrouped[other] = 1;
          group.push(other);
        } else hasMore = true;
      }
    } else {
      const leftHasMore = gather(node + 1, n, box, group);
      hasMore = gather(tree.rightChild[node], n, box, group) || leftHasMore;
    }
    isSpent[node] = Number(!hasMore);
    return hasMore;
  }

  for (const first of overlapping) {
    if (isGrouped[first]) continue;
    isGrouped[first] = 1;
    const group = [first];
    const root = tree.roots.get(layout.groupOf(first)) ?? 0;
    for (const n of group) gather(root, n, rects.box(n), group);
    yield group.sort((a, b) => a - b);
  }
}
