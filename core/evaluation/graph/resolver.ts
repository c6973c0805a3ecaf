/** The value of a node that is not yet computed. NaN is a result: the node is invalid. */
export const PENDING = Infinity;

/** Numbers that depend on each other, as in a spreadsheet. */
export interface Graph {
  get(node: number): number;
  set(node: number, value: number): void;
  /** Asks the resolver to `read` whatever it needs. It may be called again for the same node. */
  compute(node: number): number;
  /** Reports nodes that all depend on each other, each with those of them that it reads. */
  onCycle(needs: ReadonlyMap<number, readonly number[]>): void;
}

/** A node that waits for others, or is in a cycle that is not yet closed. */
interface Open {
  readonly node: number;
  readonly index: number;
  /** The lowest index that it leads back to. */
  lowest: number;
  /** The open nodes that it reads, once it waits for no others. */
  needs: readonly number[] | undefined;
}

/**
 * Computes nodes in dependency order. Dependencies show only during evaluation: a node that
 * reads a pending one gets NaN, and is computed again after it. It keeps a stack of its own, since a
 * chain may be 100,000 long, and finds whole cycles by Tarjan's method for connected components.
 */
export class Resolver {
  private readonly stack: number[] = [];
  private readonly openByNode = new Map<number, Open>();
  private readonly open: Open[] = [];
  private current = -1;
  private openNeeds: number[] | undefined;

  constructor(private readonly graph: Graph) {}

  /** Returns a node's value. Only `compute` calls this. */
  read(node: number): number {
    const value = this.graph.get(node);
    if (value !== PENDING) return value;
    if (node === this.current || this.openByNode.has(node)) (this.openNeeds ??= []).push(node);
    else this.stack.push(node);
    return NaN;
  }

  resolve(root: number): void {
    const { stack, graph } = this;
    if (graph.get(root) !== PENDING) return;
    // Most nodes need nothing that is pending, and then no records are kept.
    const first = this.attempt(root);
    if (stack.length === 0 && !this.openNeeds) {
      graph.set(root, first);
      return;
    }
    stack.splice(0, Infinity, root);
    while (stack.length > 0) {
      const height = stack.length;
      const node = stack[height - 1];
      const open = this.open.length > 0 ? this.openByNode.get(node) : undefined;
      if (open?.needs ?? graph.get(node) !== PENDING) {
        stack.pop();
        continue;
      }
      const value = this.attempt(node);
      const needs = this.openNeeds;
      if (stack.length > height) {
        if (!open) this.opened(node);
      } else if (needs) {
        this.joinCycle(open ?? this.opened(node), needs);
      } else {
        graph.set(node, value);
        if (open) this.closeFrom(open.index);
      }
    }
  }

  private attempt(node: number): number {
    this.current = node;
    this.openNeeds = undefined;
    return this.graph.compute(node);
  }

  private opened(node: number): Open {
    const index = this.open.length;
    const open = { node, index, lowest: index, needs: undefined };
    this.open.push(open);
    this.openByNode.set(node, open);
    return open;
  }

  private joinCycle(open: Open, needs: readonly number[]): void {
    open.needs = needs;
    for (const node of needs) {
      open.lowest = Math.min(open.lowest, this.openByNode.get(node)?.lowest ?? open.lowest);
    }
    if (open.lowest < open.index) return;
    const cycle = this.closeFrom(open.index);
    for (const { node } of cycle) this.graph.set(node, NaN);
    this.graph.onCycle(new Map(cycle.map((it) => [it.node, it.needs ?? []])));
  }

  private closeFrom(index: number): Open[] {
    const closed = this.open.splice(index);
    for (const { node } of closed) this.openByNode.delete(node);
    return closed;
  }
}
