import { overlap } from './footprint';
import type { Offer } from './job';

export interface MoveRange {
  readonly min: number;
  readonly max: number;
}

/** The levels chosen so far, and the solution lengths that are still missing. */
export class Pack {
  readonly levels: Offer[] = [];
  /** Sorted, and evenly spread at first. Lengths repeat if there are more levels than lengths. */
  readonly lacking: number[];

  constructor(
    private readonly count: number,
    private readonly range: MoveRange,
  ) {
    const { min, max } = range;
    this.lacking = Array.from({ length: count }, (_, at) =>
      count === 1 ? max : min + Math.round((at * (max - min)) / (count - 1)),
    );
  }

  /** Takes the first candidate with a missing length, and returns whether there was one. */
  takeOneOf(offers: readonly Offer[]): boolean {
    const offer = offers.find((it) => this.lacking.includes(it.moves) && this.isNew(it));
    if (!offer) return false;
    this.lacking.splice(this.lacking.indexOf(offer.moves), 1);
    this.levels.push(offer);
    return true;
  }

  /** Fills the pack with other levels within the range, at most one from each climb. */
  fillUp(climbs: readonly (readonly Offer[])[]): void {
    const { min, max } = this.range;
    let spares = climbs.flatMap((offers, climb) =>
      offers
        .filter((offer) => offer.moves >= min && offer.moves <= max && this.isNew(offer))
        .map((offer) => ({ offer, climb })),
    );
    while (this.levels.length < this.count && spares.length > 0) {
      const uses = new Map<number, number>();
      for (const { moves } of this.levels) uses.set(moves, (uses.get(moves) ?? 0) + 1);
      const usesOf = ({ offer }: { offer: Offer }): number => uses.get(offer.moves) ?? 0;
      const { offer, climb } = spares.reduce((best, next) =>
        (usesOf(next) - usesOf(best) || best.offer.moves - next.offer.moves) < 0 ? next : best,
      );
      this.levels.push(offer);
      spares = spares.filter(
        (it) => it.climb !== climb && !overlap(it.offer.footprint, offer.footprint),
      );
    }
  }

  isNew({ footprint }: Offer): boolean {
    return !this.levels.some((level) => overlap(level.footprint, footprint));
  }
}
