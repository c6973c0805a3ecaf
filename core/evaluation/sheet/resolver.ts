/** What a cell holds until it is worked out. NaN is a result: the cell is wrong. */
export const PENDING = Infinity;

/** Numbers that depend on each other, as in a spreadsheet. */
export interface Cells {
  get(cell: number): number;
  set(cell: number, value: number): void;
  /** Asks the resolver to `read` whatever it needs. It may be called again for the same cell. */
  compute(cell: number): number;
  /** Cells that all need each other, each with those of them that it reads. */
  onCycle(needs: ReadonlyMap<number, readonly number[]>): void;
}

/** A cell that waits for others, or is in a cycle that is not yet closed. */
interface Open {
  readonly cell: number;
  readonly index: number;
  /** The lowest index that it leads back to. */
  lowest: number;
  /** The open cells that it reads, once it waits for no others. */
  needs: readonly number[] | undefined;
}

/**
 * Works out cells in the order of their needs, which show only as they are computed: a cell that
 * reads a pending one gets NaN, and is computed again after it. It keeps a stack of its own, since a
 * chain may be 100,000 long, and finds whole cycles by Tarjan's method for connected components.
 */
export class Resolver {
  private readonly stack: number[] = [];
  private readonly openByCell = new Map<number, Open>();
  private readonly open: Open[] = [];
  private current = -1;
  private openNeeds: number[] | undefined;

  constructor(private readonly cells: Cells) {}

  /** For `compute` to call. */
  read(cell: number): number {
    const value = this.cells.get(cell);
    if (value !== PENDING) return value;
    if (cell === this.current || this.openByCell.has(cell)) (this.openNeeds ??= []).push(cell);
    else this.stack.push(cell);
    return NaN;
  }

  resolve(root: number): void {
    const { stack, cells } = this;
    if (cells.get(root) !== PENDING) return;
    // Most cells need nothing that is pending, and then no records are kept.
    const first = this.attempt(root);
    if (stack.length === 0 && !this.openNeeds) {
      cells.set(root, first);
      return;
    }
    stack.splice(0, Infinity, root);
    while (stack.length > 0) {
      const height = stack.length;
      const cell = stack[height - 1];
      const open = this.open.length > 0 ? this.openByCell.get(cell) : undefined;
      if (open?.needs ?? cells.get(cell) !== PENDING) {
        stack.pop();
        continue;
      }
      const value = this.attempt(cell);
      const needs = this.openNeeds;
      if (stack.length > height) {
        if (!open) this.opened(cell);
      } else if (needs) {
        this.joinCycle(open ?? this.opened(cell), needs);
      } else {
        cells.set(cell, value);
        if (open) this.closeFrom(open.index);
      }
    }
  }

  private attempt(cell: number): number {
    this.current = cell;
    this.openNeeds = undefined;
    return this.cells.compute(cell);
  }

  private opened(cell: number): Open {
    const index = this.open.length;
    const open = { cell, index, lowest: index, needs: undefined };
    this.open.push(open);
    this.openByCell.set(cell, open);
    return open;
  }

  private joinCycle(open: Open, needs: readonly number[]): void {
    open.needs = needs;
    for (const cell of needs) {
      open.lowest = Math.min(open.lowest, this.openByCell.get(cell)?.lowest ?? open.lowest);
    }
    if (open.lowest < open.index) return;
    const cycle = this.closeFrom(open.index);
    for (const { cell } of cycle) this.cells.set(cell, NaN);
    this.cells.onCycle(new Map(cycle.map((it) => [it.cell, it.needs ?? []])));
  }

  private closeFrom(index: number): Open[] {
    const closed = this.open.splice(index);
    for (const { cell } of closed) this.openByCell.delete(cell);
    return closed;
  }
}
