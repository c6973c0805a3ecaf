/** The priority queue of A*: a bucket for each estimate, with the newest position first. */
export class Frontier {
  /** No queued position has a lower estimate. */
  lowest = 0;
  private waiting = 0;
  private readonly stacks = new Map<number, Stack>();

  get isEmpty(): boolean {
    return this.waiting === 0;
  }

  /** An estimate below the lowest is raised to it. */
  push(position: number, estimate: number): void {
    const rank = Math.max(estimate, this.lowest);
    let stack = this.stacks.get(rank);
    if (!stack) this.stacks.set(rank, (stack = new Stack()));
    stack.push(position);
    this.waiting++;
  }

  pop(): number {
    const stack = this.stacks.get(this.lowest);
    if (stack?.size) {
      this.waiting--;
      return stack.pop();
    }
    this.stacks.delete(this.lowest);
    this.lowest = [...this.stacks.keys()].reduce((a, b) => Math.min(a, b));
    return this.pop();
  }
}

class Stack {
  size = 0;
  private items = new Int32Array(16);

  push(item: number): void {
    if (this.size === this.items.length) {
      const items = new Int32Array(2 * this.size);
      items.set(this.items);
      this.items = items;
    }
    this.items[this.size++] = item;
  }

  pop(): number {
    return this.items[--this.size];
  }
}
