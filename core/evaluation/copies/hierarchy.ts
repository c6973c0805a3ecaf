import type { RectLines } from '../../model';
import { NO_PARENT } from '../../scene';
import { findLine } from './copy-names';

export const NO_REPEAT = -1;
const UNSEEN = -2;

/** How a field's `rect` lines are nested by `in=` and `from=`. It needs none of their numbers. */
export class Hierarchy {
  /** Each line's parent, with every cycle cut. */
  readonly parents: Int32Array;
  /** By line: the line that its `from=` names. Only a cycle of nothing but `from=` is cut. */
  readonly anchors: Int32Array;
  /** The lines whose parent is one copy, with its indices. */
  readonly parentCopies = new Map<number, readonly number[]>();
  /** The lines whose parent is not there. */
  readonly orphans: number[] = [];
  /** Each cycle lists its lines from child to parent, starting with the last in the file. */
  readonly cycles: { readonly lines: number[]; readonly isAllRelative: boolean }[] = [];
  /** By line: itself if it has `repeat=`, or else the nearest that it is repeated with. */
  readonly repeats: Int32Array;
  /** By line: how many `repeat=` it is under, its own included. */
  readonly depths: Int32Array;

  private constructor(lines: RectLines) {
    this.parents = new Int32Array(lines.count).fill(NO_PARENT);
    this.anchors = this.parents.slice();
    this.repeats = new Int32Array(lines.count).fill(UNSEEN);
    this.depths = new Int32Array(lines.count);
    this.findParents(lines);
    this.cutCycles();
    this.findRepeats(lines);
  }

  /** An edit that only changes numbers keeps the hierarchy that was there. */
  static of(lines: RectLines, earlier?: { lines: RectLines; hierarchy?: Hierarchy }): Hierarchy {
    const isAlike = (at: number): boolean => {
      const [own, old] = [lines.options(at), earlier?.lines.options(at)];
      return (
        lines.name(at) === earlier?.lines.name(at) &&
        own.parent === old?.parent &&
        own.isRelative === old?.isRelative &&
        own.isRepeated === old.isRepeated
      );
    };
    return earlier?.hierarchy && lines.isLike(earlier.lines, isAlike)
      ? earlier.hierarchy
      : new Hierarchy(lines);
  }

  /** The line that another is repeated with directly, by `from=`. */
  carrierOf(at: number): number {
    return this.parentCopies.has(at) ? NO_PARENT : this.anchors[at];
  }

  /** The next `repeat=` line outside this one. */
  outerRepeat(repeat: number): number {
    const carrier = this.carrierOf(repeat);
    return carrier === NO_PARENT ? NO_REPEAT : this.repeats[carrier];
  }

  private findParents(lines: RectLines): void {
    for (let at = 0; at < lines.count; at++) {
      const { parent, isRelative } = lines.options(at);
      if (parent === undefined) continue;
      const target = findLine(lines, parent);
      if (!target) {
        this.orphans.push(at);
        continue;
      }
      this.parents[at] = target.at;
      if (isRelative) this.anchors[at] = target.at;
      if (target.indices) this.parentCopies.set(at, target.indices);
    }
  }

  private cutCycles(): void {
    const { parents, anchors } = this;
    const reachedFrom = new Int32Array(parents.length).fill(NO_PARENT);
    for (let start = 0; start < parents.length; start++) {
      let at = start;
      for (; at !== NO_PARENT && reachedFrom[at] === NO_PARENT; at = parents[at]) {
        reachedFrom[at] = start;
      }
      if (at === NO_PARENT || reachedFrom[at] !== start) continue;
      let last = at;
      for (let next = parents[at]; next !== at; next = parents[next]) last = Math.max(last, next);
      const lines = [last];
      for (let next = parents[last]; next !== last; next = parents[next]) lines.push(next);
      const isAllRelative = lines.every((it) => anchors[it] !== NO_PARENT);
      this.cycles.push({ lines, isAllRelative });
      parents[last] = NO_PARENT;
      if (isAllRelative) for (const it of lines) anchors[it] = NO_PARENT;
    }
  }

  private findRepeats(lines: RectLines): void {
    const { repeats, depths } = this;
    const waiting: number[] = [];
    for (let start = 0; start < lines.count; start++) {
      let above = start;
      for (; above !== NO_PARENT && repeats[above] === UNSEEN; above = this.carrierOf(above)) {
        waiting.push(above);
      }
      for (let at = waiting.pop(); at !== undefined; above = at, at = waiting.pop()) {
        const { isRepeated } = lines.options(at);
        repeats[at] = isRepeated ? at : above === NO_PARENT ? NO_REPEAT : repeats[above];
        depths[at] = Number(isRepeated) + (above === NO_PARENT ? 0 : depths[above]);
      }
    }
  }
}
