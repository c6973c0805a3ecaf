import { finding, placeOf, type Finding } from '../findings/finding';
import { counted } from '../findings/prose';
import type { LayoutField } from '../model/field';
import type { UnknownNames } from '../model/unknown-names';
import { optionOf, type Name } from '../syntax/statements';

export const NO_PARENT = -1;

/**
 * The forest that `in=` makes. Each rectangle has the span of a depth-first walk from entering it
 * to leaving it. Two are ancestor and descendant just when their spans meet, at any depth.
 */
export class Nesting {
  readonly parents: Int32Array;
  readonly entered: Int32Array;
  readonly left: Int32Array;
  readonly cycleErrors: Finding[] = [];
  /** Those whose `in=` is wrong. Nothing more is said about them, so one slip is one error. */
  readonly misplaced = new Set<number>();

  private constructor(
    private readonly field: LayoutField,
    unknown: UnknownNames,
  ) {
    const { count } = field.rects;
    this.parents = new Int32Array(count).fill(NO_PARENT);
    this.entered = new Int32Array(count);
    this.left = new Int32Array(count);
    this.findParents(unknown);
    this.cutCycles();
    this.walk();
  }

  /** Undefined for a layout with no `in=`. */
  static of(field: LayoutField, unknown: UnknownNames): Nesting | undefined {
    const { rects } = field;
    for (let n = 0; rects.mayHaveOptions && n < rects.count; n++) {
      if (rects.options(n).parent !== undefined) return new Nesting(field, unknown);
    }
    return undefined;
  }

  /** Whether one is an ancestor of the other, or they are the same. */
  areRelated(a: number, b: number): boolean {
    return this.entered[a] <= this.left[b] && this.entered[b] <= this.left[a];
  }

  /** Whether `n` is `ancestor` or lies somewhere under it. */
  isWithin(n: number, ancestor: number): boolean {
    return this.entered[ancestor] <= this.entered[n] && this.entered[n] <= this.left[ancestor];
  }

  private findParents(unknown: UnknownNames): void {
    const { rects } = this.field;
    for (let n = 0; n < rects.count; n++) {
      const name = rects.options(n).parent;
      if (name === undefined) continue;
      this.parents[n] = rects.names.first(name) ?? NO_PARENT;
      if (this.parents[n] !== NO_PARENT || !rects.hasBox(n)) continue;
      this.misplaced.add(n);
      unknown.add(rects.line(n), this.parentName(n), 'rectangle', () => rects.names);
    }
  }

  private cutCycles(): void {
    const { parents } = this;
    const reachedFrom = new Int32Array(parents.length).fill(NO_PARENT);
    for (let start = 0; start < parents.length; start++) {
      let n = start;
      for (; n !== NO_PARENT && reachedFrom[n] === NO_PARENT; n = parents[n])
        reachedFrom[n] = start;
      if (n === NO_PARENT || reachedFrom[n] !== start) continue;
      const cycle = [n];
      for (let next = parents[n]; next !== n; next = parents[next]) cycle.push(next);
      this.cut(cycle);
    }
  }

  /** The error goes on the last line of the cycle, which is most likely the one just typed. */
  private cut(cycle: readonly number[]): void {
    const { rects } = this.field;
    const last = cycle.reduce((a, b) => Math.max(a, b));
    const others = cycle.length > 2 ? ` and ${counted(cycle.length - 2, 'other')}` : '';
    const route = cycle.length > 1 ? `, by way of ${rects.title(this.parents[last])}${others}` : '';
    const place = placeOf(rects.line(last), this.parentName(last));
    const message = `${rects.title(last)} would be inside itself${route}.`;
    this.cycleErrors.push(finding('cycle', place, message));
    for (const n of cycle) this.misplaced.add(n);
    this.parents[last] = NO_PARENT;
  }

  /** With lists and no recursion, since nesting may be thousands deep. */
  private walk(): void {
    const { parents, entered, left } = this;
    const firstChild = new Int32Array(parents.length).fill(NO_PARENT);
    const nextSibling = new Int32Array(parents.length);
    const stack: number[] = [];
    parents.forEach((parent, n) => {
      if (parent === NO_PARENT) stack.push(n);
      else [nextSibling[n], firstChild[parent]] = [firstChild[parent], n];
    });
    let clock = 0;
    for (let n = stack.pop(); n !== undefined; n = stack.pop()) {
      if (n < 0) {
        left[~n] = clock - 1;
        continue;
      }
      entered[n] = clock++;
      stack.push(~n);
      for (let child = firstChild[n]; child !== NO_PARENT; child = nextSibling[child]) {
        stack.push(child);
      }
    }
  }

  private parentName(n: number): Name {
    const { rects, text } = this.field;
    const options = text.statementAt(rects.line(n))?.options ?? [];
    return optionOf(options, 'in') ?? { ...rects.place(n), value: '' };
  }
}
