import { ONE, type Exact } from '../../geometry';
import { NO_PARENT } from '../../scene';
import type { Measure } from '../../syntax';
import type { LineRef } from '../copies/copy-names';
import { NO_REPEAT, type Hierarchy } from '../copies/hierarchy';
import { add, divide, type Rational } from '../arithmetic/fraction';
import { COUNT, POSITION, SIZE, SPACE, START, type Axis } from './slots';

type Part = 'start' | 'end' | 'middle' | 'size';

const PARTS: Readonly<Record<Measure, { axis: Axis; part: Part }>> = {
  left: { axis: 0, part: 'start' },
  top: { axis: 1, part: 'start' },
  right: { axis: 0, part: 'end' },
  bottom: { axis: 1, part: 'end' },
  width: { axis: 0, part: 'size' },
  height: { axis: 1, part: 'size' },
  'center-x': { axis: 0, part: 'middle' },
  'center-y': { axis: 1, part: 'middle' },
};

/** In place of the `rect` line that asks, for a formula that is on none. */
export const NO_LINE = -1;

/** Computes measures such as `desk.right`. Each reads only what it needs, to avoid false cycles. */
export class Measures {
  constructor(
    private readonly hierarchy: Hierarchy,
    private readonly read: (at: number, slot: number) => Exact,
  ) {}

  /** Measures one copy, or the box around all, in the coordinates of the line `asker`. */
  ofRect({ at, indices }: LineRef, measure: Measure, asker: number): Rational {
    const { axis, part } = PARTS[measure];
    let before = 0;
    let after = 0;
    if (indices) before = after = this.offsetOfCopy(at, indices, axis);
    else if (this.hierarchy.repeats[at] !== NO_REPEAT)
      [before, after] = this.spread(at, axis, asker);
    const start = part === 'size' ? 0 : this.startOf(at, axis, asker) + before;
    return part === 'start'
      ? start
      : partOf(part, start, this.read(at, SIZE + axis) + after - before);
  }

  /** `size` reads the field's. */
  ofField(measure: Measure, asker: number, size: (axis: Axis) => Exact): Rational {
    const { axis, part } = PARTS[measure];
    const start = part === 'size' ? 0 : 0 - this.originOf(asker, axis);
    return part === 'start' ? start : partOf(part, start, size(axis));
  }

  /** Where in the field a line's positions are measured from. */
  originOf(at: number, axis: Axis): Exact {
    const anchor = at === NO_LINE ? NO_PARENT : this.hierarchy.anchors[at];
    if (anchor === NO_PARENT) return 0;
    const indices = this.hierarchy.parentCopies.get(at);
    const offset = indices ? this.offsetOfCopy(anchor, indices, axis) : 0;
    return this.read(anchor, POSITION + axis) + offset;
  }

  /** Returns false only if the line certainly has no such copy. */
  mayHave({ at, indices }: LineRef): boolean {
    if (!indices) return true;
    if (indices.length !== this.hierarchy.depths[at]) return false;
    const isPastEnd = (repeat: number, level: number): boolean =>
      indices[level] >= this.count(repeat, 0) * this.count(repeat, 1);
    return !this.repeatsOf(at).some(isPastEnd);
  }

  /** Returns a copy's offset from the line's first, or NaN if there is no such copy. */
  offsetOfCopy(at: number, indices: readonly number[], axis: Axis): Exact {
    if (!this.mayHave({ at, indices })) return NaN;
    return this.repeatsOf(at).reduce((offset, repeat, level) => {
      const columns = this.count(repeat, 0);
      const steps = axis === 0 ? indices[level] % columns : Math.floor(indices[level] / columns);
      return offset + steps * this.pitch(repeat, axis);
    }, 0);
  }

  /** Outermost first. */
  private repeatsOf(at: number): number[] {
    const { hierarchy } = this;
    const repeats = [];
    for (let it = hierarchy.repeats[at]; it !== NO_REPEAT; it = hierarchy.outerRepeat(it))
      repeats.push(it);
    return repeats.reverse();
  }

  /** Returns the range of offsets of a line's copies, from the repeats that `asker` is not in. */
  private spread(at: number, axis: Axis, asker: number): [Exact, Exact] {
    const { hierarchy } = this;
    const depthOf = (repeat: number): number =>
      repeat === NO_REPEAT ? 0 : hierarchy.depths[repeat];
    let [least, most] = [0, 0];
    let theirs = asker === NO_LINE ? NO_REPEAT : hierarchy.repeats[asker];
    for (let own = hierarchy.repeats[at]; own !== theirs;) {
      if (depthOf(theirs) > depthOf(own)) {
        theirs = hierarchy.outerRepeat(theirs);
        continue;
      }
      const reach = (this.count(own, axis) - 1) * this.pitch(own, axis);
      least += Math.min(reach, 0);
      most += Math.max(reach, 0);
      own = hierarchy.outerRepeat(own);
      if (own === NO_REPEAT) break;
    }
    return [least, most];
  }

  /** Positions within one parent are read directly, so they do not depend on the parent's own. */
  private startOf(at: number, axis: Axis, asker: number): Exact {
    const { hierarchy } = this;
    if (at === asker) return this.read(at, START + axis);
    const carrier = asker === NO_LINE ? NO_PARENT : hierarchy.carrierOf(asker);
    if (carrier === at) return 0;
    if (carrier !== NO_PARENT && carrier === hierarchy.carrierOf(at))
      return this.read(at, START + axis);
    return this.read(at, POSITION + axis) - this.originOf(asker, axis);
  }

  private count(repeat: number, axis: Axis): number {
    return this.read(repeat, COUNT + axis) / ONE;
  }

  private pitch(repeat: number, axis: Axis): Exact {
    return this.read(repeat, SIZE + axis) + this.read(repeat, SPACE + axis);
  }
}

function partOf(part: Exclude<Part, 'start'>, start: Exact, size: Exact): Rational {
  return add(start, part === 'middle' ? divide(size, 2 * ONE) : size);
}
