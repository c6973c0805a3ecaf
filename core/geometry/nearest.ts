import { boxAt, type Box } from './box';
import { LEAF, type BoxTree } from './box-tree';
import { Heap } from './heap';

/** A node of the tree, or one box. A node has the number -1, so it is opened first in a tie. */
interface Candidate {
  readonly distance: number;
  readonly node: number;
  readonly n: number;
}

/** The numbers of the boxes nearest to `box` in a straight line. Ties go to the lower number. */
export function nearestBoxes(tree: BoxTree, box: Box, count: number): number[] {
  const queue = new Heap<Candidate>((a, b) => a.distance - b.distance || a.n - b.n);
  const addNode = (node: number): void =>
    queue.push({ distance: squaredDistance(box, boxAt(tree.outer, node)), node, n: -1 });
  tree.roots.forEach(addNode);

  const nearest: number[] = [];
  for (let next; nearest.length < count && (next = queue.pop());) {
    const { node, n } = next;
    if (n >= 0) {
      nearest.push(n);
    } else if (tree.rightChild[node] !== LEAF) {
      addNode(node + 1);
      addNode(tree.rightChild[node]);
    } else {
      for (let slot = tree.firstSlot[node]; slot < tree.endSlot[node]; slot++) {
        const distance = squaredDistance(box, boxAt(tree.boxes, slot));
        queue.push({ distance, node, n: tree.numbers[slot] });
      }
    }
  }
  return nearest;
}

function squaredDistance(a: Box, b: Box): number {
  const dx = Math.max(a.left - b.right, b.left - a.right, 0);
  const dy = Math.max(a.top - b.bottom, b.top - a.bottom, 0);
  return dx * dx + dy * dy;
}
