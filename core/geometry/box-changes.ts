/** The number of a box that is no longer there. */
export const GONE = -1;

/**
 * How one list of boxes became another. Those from `split` on moved along by `grown`, and a few
 * were `removed` or `added`. One that changed is in both.
 */
export class BoxChanges {
  private readonly gone: ReadonlySet<number>;

  constructor(
    private readonly split: number,
    private readonly grown: number,
    /** The old numbers of the removed boxes. */
    readonly removed: readonly number[],
    readonly added: readonly number[],
  ) {
    this.gone = new Set(removed);
  }

  /** An old box's new number, or GONE. */
  renumber(old: number): number {
    return this.gone.has(old) ? GONE : old < this.split ? old : old + this.grown;
  }

  /** Renumbers a list that holds each number at most once, and may hold GONE. */
  renumberAll(olds: Int32Array): Int32Array {
    const { split, grown } = this;
    const numbers = olds.slice();
    for (const old of this.removed) {
      const at = numbers.indexOf(old);
      if (at >= 0) numbers[at] = GONE;
    }
    // Without a branch, which the processor could not predict.
    for (let at = 0; grown !== 0 && at < numbers.length; at++) {
      numbers[at] += grown & ((split - 1 - numbers[at]) >> 31);
    }
    return numbers;
  }

  /** Moves each old box's flags to its new number. Those that were added get 0. */
  carry(olds: Uint16Array): Uint16Array {
    const { split, grown } = this;
    const flags = new Uint16Array(olds.length + grown);
    flags.set(olds.subarray(0, split));
    flags.set(olds.subarray(split + Math.max(-grown, 0)), split + Math.max(grown, 0));
    for (const n of this.added) flags[n] = 0;
    return flags;
  }
}
