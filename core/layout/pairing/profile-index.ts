import { BoxIndex, pickBoxes, type BoxSearch } from '../../geometry';
import type { PairCode, Pairing } from './pairing';

/** How many excused rectangles any search may meet before another way is worth a thought. */
const PATIENCE = 24;

/**
 * Finds partners where hundreds of profiles lie in one pile, and most are excused from each other.
 *
 * A search starts in the common index. Once it has met as many excused rectangles as there are
 * profiles that could count, it asks those profiles one by one, each in an index of its own. So it
 * costs about twice the better of the two ways.
 */
export class ProfileIndex {
  private readonly profilesOfLayer: number[][];
  private readonly indexes: (BoxIndex | undefined)[] = [];
  /** By profile, once it was worth diagnostic: the profiles that it is reported with. */
  private readonly reported = {
    overlap: new Map<number, readonly number[]>(),
    'too-close': new Map<number, readonly number[]>(),
  };
  /** By layer: how many profiles lie on the layers that it is compared with. */
  private readonly candidateCounts: (number | undefined)[] = [];

  constructor(private readonly pairing: Pairing) {
    this.profilesOfLayer = pairing.scene.layers.all.map(() => []);
    pairing.profiles.all.forEach(({ layer = 0 }, at) => this.profilesOfLayer[layer].push(at));
  }

  /** Visits only those that `n` is reported with. False if the visitor stopped it. */
  search(n: number, code: PairCode, common: BoxIndex, search: BoxSearch): boolean {
    const { pairing } = this;
    const { profiles } = pairing;
    const [profile, own] = [profiles.indexOf(n), profiles.of(n)];
    const known = this.reported[code].get(profile);
    let patience = known?.length ?? PATIENCE + this.candidateCount(own.layer ?? 0);
    const visited: number[] = [];
    const visit = (other: number): boolean => {
      if (!pairing.reports(own, profiles.of(other), code)) return --patience >= 0;
      visited.push(other);
      return pairing.areRelated(n, other) || search.visit(other);
    };
    const isDone = common.search({ ...search, visit });
    if (patience >= 0) return isDone;

    const done = new Set(visited);
    const { box, deeperThan, atMost } = search;
    return (known ?? this.findReported(profile, code)).every((other) => {
      const members = profiles.members[other];
      const index = (this.indexes[other] ??= BoxIndex.of(pickBoxes(pairing.rects.boxes, members)));
      const visitMember = (at: number): boolean =>
        done.has(members[at]) || pairing.areRelated(n, members[at]) || search.visit(members[at]);
      return index.search({ box, deeperThan, atMost, visit: visitMember });
    });
  }

  private candidateCount(layer: number): number {
    return (this.candidateCounts[layer] ??= this.pairing.collisions
      .comparedWith(layer)
      .reduce((count, other) => count + this.profilesOfLayer[other].length, 0));
  }

  private findReported(profile: number, code: PairCode): readonly number[] {
    const { pairing } = this;
    const { all } = pairing.profiles;
    const found = pairing.collisions
      .comparedWith(all[profile].layer ?? 0)
      .flatMap((layer) => this.profilesOfLayer[layer])
      .filter((other) => pairing.reports(all[profile], all[other], code));
    this.reported[code].set(profile, found);
    return found;
  }
}
