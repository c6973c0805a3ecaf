import { areDuplicates } from './footprint';
import type { Candidate } from './job';

export interface MoveRange {
  readonly min: number;
  readonly max: number;
}

/** The levels chosen so far, and the solution lengths that are still missing. */
export class Pack {
  readonly levels: Candidate[] = [];
  /** Sorted, and evenly spread at first. Lengths repeat if there are more levels than lengths. */
  readonly missing: number[];

  constructor(
    private readonly count: number,
    private readonly range: MoveRange,
  ) {
    const { min, max } = range;
    this.missing = Array.from({ length: count }, (_, at) =>
      count === 1 ? max : min + Math.round((at * (max - min)) / (count - 1)),
    );
  }

  /** Takes the first candidate with a missing length, and returns whether there was one. */
  takeOneOf(candidates: readonly Candidate[]): boolean {
    const candidate = candidates.find((it) => this.missing.includes(it.moves) && this.isNew(it));
    if (!candidate) return false;
    this.missing.splice(this.missing.indexOf(candidate.moves), 1);
    this.levels.push(candidate);
    return true;
  }

  /** Fills the pack with other levels within the range, at most one from each climb. */
  fillUp(climbs: readonly (readonly Candidate[])[]): void {
    const { min, max } = this.range;
    let spares = climbs.flatMap((candidates, climb) =>
      candidates
        .filter(
          (candidate) => candidate.moves >= min && candidate.moves <= max && this.isNew(candidate),
        )
        .map((candidate) => ({ candidate, climb })),
    );
    while (this.levels.length < this.count && spares.length > 0) {
      const uses = new Map<number, number>();
      for (const { moves } of this.levels) uses.set(moves, (uses.get(moves) ?? 0) + 1);
      const usesOf = ({ candidate }: { candidate: Candidate }): number =>
        uses.get(candidate.moves) ?? 0;
      const { candidate, climb } = spares.reduce((best, next) =>
        (usesOf(next) - usesOf(best) || best.candidate.moves - next.candidate.moves) < 0
          ? next
          : best,
      );
      this.levels.push(candidate);
      spares = spares.filter(
        (it) => it.climb !== climb && !areDuplicates(it.candidate.footprint, candidate.footprint),
      );
    }
  }

  isNew({ footprint }: Candidate): boolean {
    return !this.levels.some((level) => areDuplicates(level.footprint, footprint));
  }
}
