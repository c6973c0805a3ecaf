import type { Box, BoxIndex, BoxSearch } from '../../geometry';
import { NodeSummaries } from '../node-summaries';
import type { PairCode, Pairing } from '../pairing/pairing';
import { ProfileIndex } from '../pairing/profile-index';
import type { Profile } from '../pairing/profiles';
import type { WordId } from '../pairing/word-rules';

/** Counting a rectangle's partners stops here, so a pile costs no more than a tidy layout. */
export const MAX_COUNTED = 99;
const MAX_NAMED = 5;

const NEVER = 2 ** 31 - 1;

export interface CountedPartners {
  /** At most MAX_COUNTED. */
  readonly count: number;
  /** The lowest few numbers of all, ascending. */
  readonly lowest: readonly number[];
}

type Visit = (partner: number) => boolean;

/** Searches for the rectangles that one is reported with. */
export class Partners {
  private readonly summaries: NodeSummaries;
  /** For when there are too many profiles for the bits to tell apart. */
  private readonly byProfile: ProfileIndex | undefined;
  private readonly reportedBits = {
    overlap: new Map<Profile, number>(),
    'too-close': new Map<Profile, number>(),
  };

  /** `earlier` is of a version whose unchanged rectangles are judged just as they are now. */
  constructor(
    private readonly pairing: Pairing,
    private readonly index: BoxIndex,
    earlier?: Partners,
  ) {
    const isSameTree = earlier && index.sharesTreeWith(earlier.index);
    this.summaries = new NodeSummaries(pairing, index, isSameTree ? earlier.summaries : undefined);
    this.byProfile = this.summaries.isLumping ? new ProfileIndex(pairing) : undefined;
  }

  /** Visits a rectangle's partners, or those that it would have at `box`. False if stopped. */
  forEach(n: number, code: PairCode, visit: Visit, box = this.pairing.rects.box(n)): boolean {
    return this.forEachNear(n, code, this.ifSuited(n, code, box, visit), box);
  }

  /**
   * The same by depth alone, for a caller that judges each pair by other boxes than the scene's.
   * Under `iou=` or `gap` lines, it visits more than the partners.
   */
  forEachNear(n: number, code: PairCode, visit: Visit, box: Box): boolean {
    return this.searchReported(
      n,
      code,
      this.searchFor(n, code, box, this.reportedBitsOf(n, code), visit),
    );
  }

  any(n: number, code: PairCode, box?: Box): boolean {
    return !this.forEach(n, code, () => false, box);
  }

  count(n: number, code: PairCode): CountedPartners {
    const found: number[] = [];
    const isAll = this.forEach(n, code, (partner) => found.push(partner) < MAX_COUNTED);
    const lowest = isAll ? found.sort((a, b) => a - b).slice(0, MAX_NAMED) : this.lowest(n, code);
    return { count: found.length, lowest };
  }

  /** A rectangle that matches `word`, and would be reported with `n` but for the `allow` rules. */
  findExcused(n: number, code: PairCode, word: WordId): number | undefined {
    const { pairing } = this;
    const own = pairing.profiles.of(n);
    const bits = this.summaries.bitsWhere(
      (other) =>
        pairing.compares(own, other, code) && (other.standsForMany || other.words.includes(word)),
    );
    let found: number | undefined;
    const box = pairing.rects.box(n);
    const visit = this.ifSuited(n, code, box, (partner) => {
      const other = pairing.profiles.of(partner);
      const isCompared = !pairing.areRelated(n, partner) && pairing.compares(own, other, code);
      if (isCompared && other.words.includes(word)) found = partner;
      return found === undefined;
    });
    this.index.search(this.searchFor(n, code, box, bits, visit));
    return found;
  }

  /** Branch and bound, so that who is named does not depend on the shape of the index. */
  private lowest(n: number, code: PairCode): number[] {
    const lowest = new Array<number>(MAX_NAMED).fill(NEVER);
    const box = this.pairing.rects.box(n);
    const visit = this.ifSuited(n, code, box, (partner) => {
      const place = lowest.findIndex((other) => partner < other);
      if (place >= 0) lowest.copyWithin(place + 1, place)[place] = partner;
      return true;
    });
    const search = this.searchFor(n, code, box, this.reportedBitsOf(n, code), visit);
    const [rank, isExcused] = [this.index.lowestNumbers, search.skips];
    search.rank = rank;
    search.skips = (node) => rank[node] >= lowest[MAX_NAMED - 1] || (isExcused?.(node) ?? false);
    this.searchReported(n, code, search);
    return lowest;
  }

  /** Passes on only those whose box lies to `box` as the code says, where depth does not tell. */
  private ifSuited(n: number, code: PairCode, box: Box, visit: Visit): Visit {
    const { pairing } = this;
    if (pairing.goesByDepth) return visit;
    return (other) =>
      pairing.codeOf(n, other, box, pairing.rects.box(other)) !== code || visit(other);
  }

  /** It skips the nodes that have none of these bits. */
  private searchFor(n: number, code: PairCode, box: Box, bits: number, visit: Visit): OpenSearch {
    const { pairing } = this;
    const { deeperThan, atMost } = pairing.depthsOf(pairing.profiles.of(n), code);
    const [group, skips] = [pairing.collisions.groupOf(n), this.summaries.skipsFor(n, bits)];
    return { box, deeperThan, atMost, group, skips, rank: undefined, visit };
  }

  private searchReported(n: number, code: PairCode, search: OpenSearch): boolean {
    const { pairing, index, byProfile } = this;
    if (byProfile) return byProfile.search(n, code, index, search);
    const { visit } = search;
    search.visit = (other) => !pairing.reportsPair(n, other, code) || visit(other);
    return index.search(search);
  }

  private reportedBitsOf(n: number, code: PairCode): number {
    const { pairing } = this;
    const own = pairing.profiles.of(n);
    let bits = this.reportedBits[code].get(own);
    if (bits === undefined) {
      bits = this.summaries.bitsWhere((other) => pairing.reports(own, other, code));
      this.reportedBits[code].set(own, bits);
    }
    return bits;
  }
}

/** It is amended in place: copying it for each search showed in the time of a keystroke. */
type OpenSearch = { -readonly [Key in keyof BoxSearch]: BoxSearch[Key] };
