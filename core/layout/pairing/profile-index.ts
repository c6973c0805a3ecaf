import { BoxIndex, pickBoxes, type BoxSearch } from '../../geometry';
import type { PairCode, Pairing } from './pairing';
import type { SelectorId } from './selector-rules';

/** How many unreported rectangles any search may meet before it considers the other method. */
const PATIENCE = 24;

/**
 * Finds partners where hundreds of profiles are near each other, and few of their pairs count.
 *
 * A search starts in the common index. Once it has met as many unreported rectangles as there are
 * profiles that could count, it searches those profiles one by one, each in an index of its own. So
 * it costs about twice the better of the two methods.
 */
export class ProfileIndex {
  private readonly profilesOfLayer: number[][];
  private readonly indexes: (BoxIndex | undefined)[] = [];
  /** For each profile that has needed it, the profiles that it is reported with. */
  private readonly reported = {
    overlap: new Map<number, readonly number[]>(),
    'too-close': new Map<number, readonly number[]>(),
  };
  private readonly candidatesByLayer: (readonly number[] | undefined)[] = [];
  private readonly candidatesByGap: (readonly number[] | undefined)[] = [];

  constructor(private readonly pairing: Pairing) {
    this.profilesOfLayer = pairing.scene.layers.all.map(() => []);
    pairing.profiles.all.forEach(({ layer = 0 }, at) => this.profilesOfLayer[layer].push(at));
  }

  /** Visits only the rectangles that `n` is reported with. Returns false if the visitor stopped. */
  search(n: number, code: PairCode, common: BoxIndex, search: BoxSearch): boolean {
    const { pairing } = this;
    const { profiles } = pairing;
    const [profile, own] = [profiles.indexOf(n), profiles.of(n)];
    const known = this.reported[code].get(profile);
    let patience =
      known?.length ??
      this.candidates(profile, code).reduce((count, list) => count + list.length, PATIENCE);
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

  /** Returns lists that hold, with repeats, every profile that this one may be reported with. */
  private candidates(profile: number, code: PairCode): (readonly number[])[] {
    const { profiles, collisions, rule } = this.pairing;
    const { layer = 0, selectors } = profiles.all[profile];
    if (code === 'too-close' && rule.gap === 0) return selectors.map((it) => this.keptApart(it));
    return [
      (this.candidatesByLayer[layer] ??= collisions
        .candidatesOf(layer)
        .flatMap((other) => this.profilesOfLayer[other])),
    ];
  }

  /** Returns the profiles that a `gap` line keeps apart from whatever matches a selector. */
  private keptApart(selector: SelectorId): readonly number[] {
    const { selectors, profiles } = this.pairing;
    return (this.candidatesByGap[selector] ??= [...selectors.gapPartnersOf(selector)].flatMap(
      (other) => profiles.matching(other),
    ));
  }

  private findReported(profile: number, code: PairCode): readonly number[] {
    const { pairing } = this;
    const { all } = pairing.profiles;
    const found = [...new Set(this.candidates(profile, code).flat())].filter((other) =>
      pairing.reports(all[profile], all[other], code),
    );
    this.reported[code].set(profile, found);
    return found;
  }
}
