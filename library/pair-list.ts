/** Takes pairs of numbers in any order, and returns them sorted, in linear time. */
export class PairList {
  private numbers = new Int32Array(16);
  private length = 0;

  /** Returns true, so that it can serve as a visitor. */
  readonly add = (a: number, b: number): boolean => {
    if (this.length === this.numbers.length) {
      const more = new Int32Array(4 * this.length);
      more.set(this.numbers);
      this.numbers = more;
    }
    this.numbers[this.length++] = a;
    this.numbers[this.length++] = b;
    return true;
  };

  /** All numbers are below `bound`. */
  sorted(bound: number): [number, number][] {
    const found = this.numbers.subarray(0, this.length);
    const numbers = sortedBy(0, sortedBy(1, found, bound), bound);
    const pairs = new Array<[number, number]>(numbers.length / 2);
    for (let at = 0; at < pairs.length; at++) pairs[at] = [numbers[2 * at], numbers[2 * at + 1]];
    return pairs;
  }
}

/** A counting sort by one member of each pair, which keeps the order of ties. */
function sortedBy(member: 0 | 1, numbers: Int32Array, bound: number): Int32Array {
  if (numbers.length <= 2) return numbers;
  const starts = new Int32Array(bound + 1);
  for (let at = member; at < numbers.length; at += 2) starts[numbers[at] + 1] += 2;
  for (let n = 1; n < bound; n++) starts[n] += starts[n - 1];
  const sorted = new Int32Array(numbers.length);
  for (let at = 0; at < numbers.length; at += 2) {
    const to = starts[numbers[at + member]];
    starts[numbers[at + member]] = to + 2;
    sorted[to] = numbers[at];
    sorted[to + 1] = numbers[at + 1];
  }
  return sorted;
}
