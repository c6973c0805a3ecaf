import type { Box } from '../geometry/box';
import type { BoxIndex, BoxSearch } from '../geometry/box-index';
import type { PairCode, Pairing } from './pairing';
import { ProfileIndex } from './profile-index';
import { commonProfile, type Profile } from './profiles';
import type { WordId } from './word-rules';

/** Counting a rectangle's partners stops here, so a pile costs no more than a tidy layout. */
export const MOST_COUNTED = 99;
const MOST_NAMED = 5;

const BITS = 32;
const NEVER = 2 ** 31 - 1;

export interface CountedPartners {
  /** At most MOST_COUNTED. */
  readonly count: number;
  /** The lowest few numbers of all, ascending. */
  readonly lowest: readonly number[];
}

type Visit = (partner: number) => boolean;

/**
 * Searches for the rectangles that one is reported with.
 *
 * Filtering what the index finds would be quadratic on a pile whose pairs are all excused. So each
 * node of the index is summarised, and skipped whole when nothing in it can count: by a bit for
 * each profile in it (the rarest share the last bit), and by the spans of the nesting's walk.
 */
export class Partners {
  /** The profile that each bit stands for. */
  private readonly bitProfiles: Profile[];
  private readonly bitsOfNode: Int32Array | undefined;
  private readonly walkOfNode: { lastEntered: Int32Array; firstLeft: Int32Array } | undefined;
  /** For when there are too many profiles for the bits to tell apart. */
  private readonly byProfile: ProfileIndex | undefined;
  private readonly reportedBits = {
    overlap: new Map<Profile, number>(),
    'too-close': new Map<Profile, number>(),
  };

  constructor(
    private readonly pairing: Pairing,
    private readonly index: BoxIndex,
  ) {
    const { profiles, nesting } = pairing;
    const { all, counts, column } = profiles;
    const byCount = all.map((_, profile) => profile).sort((a, b) => counts[b] - counts[a]);
    const ranked = byCount.map((profile) => all[profile]);
    this.bitProfiles = ranked.slice(0, BITS - 1);
    if (ranked.length >= BITS) {
      this.bitProfiles.push(commonProfile(ranked.slice(BITS - 1)));
      this.byProfile = new ProfileIndex(pairing);
    }

    if (column && all.length > 1) {
      const bitOfProfile = new Int32Array(all.length);
      byCount.forEach((profile, rank) => (bitOfProfile[profile] = 1 << Math.min(rank, BITS - 1)));
      const bits = new Int32Array(column.length);
      for (let n = 0; n < bits.length; n++) bits[n] = bitOfProfile[column[n]];
      this.bitsOfNode = index.summarize(bits, 'bits');
    }
    this.walkOfNode = nesting && {
      lastEntered: index.summarize(nesting.entered, 'most'),
      firstLeft: index.summarize(nesting.left, 'least'),
    };
  }

  /** Visits a rectangle's partners, or those that it would have at `box`. False if stopped. */
  forEach(n: number, code: PairCode, visit: Visit, box = this.pairing.rects.box(n)): boolean {
    return this.searchReported(n, code, this.searchFor(n, code, box, visit));
  }

  /**
   * The same by depth alone, for a caller that judges each pair by other boxes than the scene's.
   * Under `iou=` or `gap` lines, it visits more than the partners.
   */
  forEachNear(n: number, code: PairCode, visit: Visit, box: Box): boolean {
    return this.searchReported(n, code, { ...this.searchFor(n, code, box, visit), visit });
  }

  any(n: number, code: PairCode, box?: Box): boolean {
    return !this.forEach(n, code, () => false, box);
  }

  count(n: number, code: PairCode): CountedPartners {
    const found: number[] = [];
    const isAll = this.forEach(n, code, (partner) => found.push(partner) < MOST_COUNTED);
    const lowest = isAll ? found.sort((a, b) => a - b).slice(0, MOST_NAMED) : this.lowest(n, code);
    return { count: found.length, lowest };
  }

  /** A rectangle that matches `word`, and would be reported with `n` but for the `allow` rules. */
  findExcused(n: number, code: PairCode, word: WordId): number | undefined {
    const { pairing } = this;
    const own = pairing.profiles.of(n);
    const bits = this.bitsWhere(
      (other) =>
        pairing.compares(own, other, code) && (other.standsForMany || other.words.includes(word)),
    );
    let found: number | undefined;
    const search = this.searchFor(n, code, pairing.rects.box(n), (partner) => {
      const other = pairing.profiles.of(partner);
      const isCompared = !pairing.areRelated(n, partner) && pairing.compares(own, other, code);
      if (isCompared && other.words.includes(word)) found = partner;
      return found === undefined;
    });
    this.index.search(this.skipping(n, bits, search));
    return found;
  }

  /** Branch and bound, so that who is named does not depend on the shape of the index. */
  private lowest(n: number, code: PairCode): number[] {
    const lowest = new Array<number>(MOST_NAMED).fill(NEVER);
    const search = this.searchFor(n, code, this.pairing.rects.box(n), (partner) => {
      const place = lowest.findIndex((other) => partner < other);
      if (place >= 0) lowest.copyWithin(place + 1, place)[place] = partner;
      return true;
    });
    const rank = this.index.lowestNumbers;
    const skips = (node: number): boolean => rank[node] >= lowest[MOST_NAMED - 1];
    this.searchReported(n, code, { ...search, rank, skips });
    return lowest;
  }

  /** A search for the boxes that lie to `box` as a code says, whoever they are. */
  private searchFor(n: number, code: PairCode, box: Box, visit: Visit): BoxSearch {
    const { pairing } = this;
    const { deeperThan, atMost } = pairing.depthsOf(pairing.profiles.of(n), code);
    const checked: Visit = pairing.goesByDepth
      ? visit
      : (other) => pairing.codeOf(n, other, box, pairing.rects.box(other)) !== code || visit(other);
    const group = pairing.collisions.groupOf(n);
    return { box, deeperThan, atMost, group, skips: undefined, rank: undefined, visit: checked };
  }

  private searchReported(n: number, code: PairCode, search: BoxSearch): boolean {
    const { pairing, index, byProfile } = this;
    const own = pairing.profiles.of(n);
    let bits = this.reportedBits[code].get(own);
    if (bits === undefined) {
      bits = this.bitsWhere((other) => pairing.reports(own, other, code));
      this.reportedBits[code].set(own, bits);
    }
    const skipping = this.skipping(n, bits, search);
    if (byProfile) return byProfile.search(n, code, index, skipping);
    const visit: Visit = (other) => !pairing.reportsPair(n, other, code) || search.visit(other);
    return index.search({ ...skipping, visit });
  }

  private skipping(n: number, bits: number, search: BoxSearch): BoxSearch {
    const { bitsOfNode, walkOfNode } = this;
    const { nesting } = this.pairing;
    const skips = (node: number): boolean =>
      ((bitsOfNode?.[node] ?? 1) & bits) === 0 ||
      (nesting !== undefined &&
        walkOfNode !== undefined &&
        walkOfNode.lastEntered[node] <= nesting.left[n] &&
        walkOfNode.firstLeft[node] >= nesting.entered[n]) ||
      (search.skips?.(node) ?? false);
    return { ...search, skips };
  }

  private bitsWhere(holds: (profile: Profile) => boolean): number {
    return this.bitProfiles.reduce((bits, it, bit) => (holds(it) ? bits | (1 << bit) : bits), 0);
  }
}
