import { memoize } from '../../memoize';
import { NO_PARENT } from '../../scene';

/**
 * The forest that parents make. Each rectangle has the span of a depth-first walk from entering it
 * to leaving it. Two are ancestor and descendant just when their spans meet, at any depth.
 */
export class Nesting {
  /** Built once for all the versions of a scene that share their parents. */
  static readonly of = memoize((parents: Int32Array) => new Nesting(parents));

  readonly entered: Int32Array;
  readonly left: Int32Array;
  /** The rectangles in the order in which they are entered. */
  private readonly walk: Int32Array;

  /** It uses no recursion, since nesting may be thousands deep. */
  private constructor(readonly parents: Int32Array) {
    const { length } = parents;
    const entered = (this.entered = new Int32Array(length));
    const left = (this.left = new Int32Array(length));
    this.walk = new Int32Array(length);
    const firstChild = new Int32Array(length).fill(NO_PARENT);
    const nextSibling = new Int32Array(length);
    const stack: number[] = [];
    for (let n = 0; n < length; n++) {
      if (parents[n] === NO_PARENT) stack.push(n);
      else [nextSibling[n], firstChild[parents[n]]] = [firstChild[parents[n]], n];
    }
    let clock = 0;
    for (let n = stack.pop(); n !== undefined; n = stack.pop()) {
      if (n < 0) {
        left[~n] = clock - 1;
        continue;
      }
      this.walk[clock] = n;
      entered[n] = clock++;
      stack.push(~n);
      for (let child = firstChild[n]; child !== NO_PARENT; child = nextSibling[child]) {
        stack.push(child);
      }
    }
  }

  /** Whether one is an ancestor of the other, or they are the same. */
  areRelated(a: number, b: number): boolean {
    return this.entered[a] <= this.left[b] && this.entered[b] <= this.left[a];
  }

  *childrenOf(n: number): Generator<number> {
    const { walk, entered, left } = this;
    for (let time = entered[n] + 1; time <= left[n]; time = left[walk[time]] + 1) yield walk[time];
  }

  /** Returns all that is nested in a rectangle, at any depth. */
  descendantsOf(n: number): Int32Array {
    return this.walk.subarray(this.entered[n] + 1, this.left[n] + 1);
  }
}
