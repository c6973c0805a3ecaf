/**
 * The free positions of one body, as disjoint boxes called cells.
 *
 * It is a binary space partition along the obstacles' edges. A node is split only when a query
 * enters it, so a search pays for the part of the layout that it visits.
 */
import { contains, grow, type Exact } from '../geometry';
import { STEPS_PER_OBJECT, type RouteBudget } from './budget';
import { meet, type Positions } from './positions';

/** A node is split at the median edge of at most this many of its obstacles. */
const SAMPLE_SIZE = 7;

export type Cell = Node;

class Node implements Positions {
  state: 'unknown' | 'free' | 'blocked' | 'split' = 'unknown';
  children: readonly Node[] = NONE;
  neighbours: readonly Cell[] | undefined;
  readonly left: Exact;
  readonly top: Exact;
  readonly right: Exact;
  readonly bottom: Exact;

  constructor(
    positions: Positions,
    readonly parent: Node | undefined,
    /** The blocked positions that meet it. Emptied once its state is known. */
    public blocked: readonly Positions[],
  ) {
    this.left = positions.left;
    this.top = positions.top;
    this.right = positions.right;
    this.bottom = positions.bottom;
  }
}

const NONE: readonly never[] = [];

export class FreeCells {
  private readonly root: Node;

  constructor(
    world: Positions,
    blocked: readonly Positions[],
    private readonly budget: RouteBudget,
  ) {
    this.root = this.nodeFor(world, undefined, blocked);
  }

  cellsMeeting(positions: Positions): Cell[] {
    return this.collect(this.root, positions, []);
  }

  isFree(positions: Positions): boolean {
    const isFreeIn = (node: Node): boolean =>
      !meet(node, positions) || (this.resolve(node) !== 'blocked' && node.children.every(isFreeIn));
    return contains(this.root, positions) && isFreeIn(this.root);
  }

  /** The cells that share a side with one. Those that meet it at a corner only are left out. */
  neighboursOf(cell: Cell): readonly Cell[] {
    if (cell.neighbours) return cell.neighbours;
    const around = grow(cell, 1);
    let ancestor = cell;
    while (ancestor.parent && !contains(ancestor, around)) ancestor = ancestor.parent;
    return (cell.neighbours = this.collect(ancestor, around, []).filter(
      (other) =>
        (other.left <= cell.right && cell.left <= other.right) !==
        (other.top <= cell.bottom && cell.top <= other.bottom),
    ));
  }

  private collect(node: Node, positions: Positions, cells: Cell[]): Cell[] {
    if (!meet(node, positions)) return cells;
    this.budget.spend(1);
    if (this.resolve(node) === 'free') cells.push(node);
    for (const child of node.children) this.collect(child, positions, cells);
    return cells;
  }

  private resolve(node: Node): Node['state'] {
    if (node.state !== 'unknown') return node.state;
    const { blocked } = node;
    node.blocked = NONE;
    if (blocked.length === 0) return (node.state = 'free');
    if (blocked.some((it) => contains(it, node))) return (node.state = 'blocked');
    node.children = halvesOf(node, blocked).map((half) => this.nodeFor(half, node, blocked));
    return (node.state = 'split');
  }

  private nodeFor(positions: Positions, parent: Node | undefined, all: readonly Positions[]): Node {
    this.budget.spend(STEPS_PER_OBJECT + all.length);
    return new Node(
      positions,
      parent,
      all.filter((it) => meet(it, positions)),
    );
  }
}

/** Splits along the axis with more edges inside the node, which cuts the fewest long obstacles. */
function halvesOf({ left, top, right, bottom }: Node, blocked: readonly Positions[]): Positions[] {
  const xs: Exact[] = [];
  const ys: Exact[] = [];
  const stride = Math.ceil(blocked.length / SAMPLE_SIZE);
  for (let at = 0; at < blocked.length; at += stride) {
    const it = blocked[at];
    if (it.left > left) xs.push(it.left);
    if (it.right < right) xs.push(it.right + 1);
    if (it.top > top) ys.push(it.top);
    if (it.bottom < bottom) ys.push(it.bottom + 1);
  }
  if ((xs.length - ys.length || right - left - (bottom - top)) > 0) {
    const x = medianOf(xs);
    return [
      { left, top, right: x - 1, bottom },
      { left: x, top, right, bottom },
    ];
  }
  const y = medianOf(ys);
  return [
    { left, top, right, bottom: y - 1 },
    { left, top: y, right, bottom },
  ];
}

function medianOf(values: Exact[]): Exact {
  return values.sort((a, b) => a - b)[values.length >> 1];
}
