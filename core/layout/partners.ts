import type { Box } from '../geometry/box';
import type { BoxIndex, BoxSearch } from '../geometry/box-index';
import type { AllowWord } from './allows';
import { depthsOf, type PairCode } from './overlap-rule';
import type { Pairing } from './pairing';
import { commonProfile, type Profile } from './profiles';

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
 * each profile in it (the rarest share the last bit), and by the spans of the `in=` walk.
 */
export class Partners {
  /** The profile that each bit stands for. */
  private readonly bitProfiles: Profile[];
  private readonly bitsOfNode: Int32Array | undefined;
  private readonly walkOfNode: { lastEntered: Int32Array; firstLeft: Int32Array } | undefined;
  private lowestOfNode: Int32Array | undefined;
  private readonly reportedBits = {
    overlap: new Map<Profile, number>(),
    'too-close': new Map<Profile, number>(),
  };

  constructor(
    private readonly pairing: Pairing,
    private readonly index: BoxIndex,
  ) {
    const { profiles, nesting } = pairing;
    const { all, counts } = profiles;
    const byCount = all.map((_, profile) => profile).sort((a, b) => counts[b] - counts[a]);
    const ranked = byCount.map((profile) => all[profile]);
    this.bitProfiles = ranked.slice(0, BITS - 1);
    if (ranked.length >= BITS) this.bitProfiles.push(commonProfile(ranked.slice(BITS - 1)));

    if (all.length > 1) {
      const bits = new Int32Array(all.length);
      byCount.forEach((profile, rank) => (bits[profile] = 1 << Math.min(rank, BITS - 1)));
      this.bitsOfNode = index.summarize(
        (n) => bits[profiles.indexOf(n)],
        (a, b) => a | b,
        0,
      );
    }
    this.walkOfNode = nesting && {
      lastEntered: index.summarize((n) => nesting.entered[n], Math.max, -1),
      firstLeft: index.summarize((n) => nesting.left[n], Math.min, NEVER),
    };
  }

  /** Visits a rectangle's partners, or those that it would have at `box`. False if stopped. */
  forEach(n: number, code: PairCode, visit: Visit, box = this.pairing.rects.box(n)): boolean {
    return this.index.search(this.reportedSearch(n, code, box, visit));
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

  /** A rectangle that matches `word`, and would be reported with `n` but for the `allow` lines. */
  findExcused(n: number, code: PairCode, word: AllowWord): number | undefined {
    const { pairing } = this;
    const own = pairing.profiles.of(n);
    const bits = this.bitsWhere(
      (other, bit) =>
        pairing.compares(own, other, code) && (bit === BITS - 1 || other.words.includes(word)),
    );
    let found: number | undefined;
    const visit: Visit = (partner) => {
      const other = pairing.profiles.of(partner);
      const isCompared = !pairing.areRelated(n, partner) && pairing.compares(own, other, code);
      if (isCompared && other.words.includes(word)) found = partner;
      return found === undefined;
    };
    this.index.search(this.searchFor(n, code, pairing.rects.box(n), bits, visit));
    return found;
  }

  /** Branch and bound, so that who is named does not depend on the shape of the index. */
  private lowest(n: number, code: PairCode): number[] {
    const rank = (this.lowestOfNode ??= this.index.summarize((other) => other, Math.min, NEVER));
    const lowest = new Array<number>(MOST_NAMED).fill(NEVER);
    const search = this.reportedSearch(n, code, this.pairing.rects.box(n), (partner) => {
      const place = lowest.findIndex((other) => partner < other);
      if (place >= 0) lowest.copyWithin(place + 1, place)[place] = partner;
      return true;
    });
    const skips = (node: number): boolean =>
      rank[node] >= lowest[MOST_NAMED - 1] || search.skips(node);
    this.index.search({ ...search, rank, skips });
    return lowest;
  }

  private reportedSearch(n: number, code: PairCode, box: Box, visit: Visit): SkippingSearch {
    const { pairing } = this;
    const own = pairing.profiles.of(n);
    let bits = this.reportedBits[code].get(own);
    if (bits === undefined) {
      bits = this.bitsWhere((other) => pairing.reports(own, other, code));
      this.reportedBits[code].set(own, bits);
    }
    const filtered: Visit = (other) => !pairing.reportsPair(n, other, code) || visit(other);
    return this.searchFor(n, code, box, bits, filtered);
  }

  private searchFor(
    n: number,
    code: PairCode,
    box: Box,
    bits: number,
    visit: Visit,
  ): SkippingSearch {
    const { bitsOfNode, walkOfNode } = this;
    const { rule, layers, nesting } = this.pairing;
    const { deeperThan, atMost } = depthsOf(rule, code);
    const skips = (node: number): boolean =>
      ((bitsOfNode?.[node] ?? 1) & bits) === 0 ||
      (nesting !== undefined &&
        walkOfNode !== undefined &&
        walkOfNode.lastEntered[node] <= nesting.left[n] &&
        walkOfNode.firstLeft[node] >= nesting.entered[n]);
    return { box, deeperThan, atMost, group: layers.groupOf(n), skips, rank: undefined, visit };
  }

  private bitsWhere(holds: (profile: Profile, bit: number) => boolean): number {
    return this.bitProfiles.reduce(
      (bits, it, bit) => (holds(it, bit) ? bits | (1 << bit) : bits),
      0,
    );
  }
}

type SkippingSearch = BoxSearch & Required<Pick<BoxSearch, 'skips'>>;
