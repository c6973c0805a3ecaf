import type { Box, BoxIndex, BoxSearch, Exact } from '../../geometry';
import type { PairCode, Pairing } from '../pairing/pairing';
import { ProfileIndex } from '../pairing/profile-index';
import type { Profile } from '../pairing/profiles';
import type { SelectorId } from '../pairing/selector-rules';
import { NodeSummaries } from './node-summaries';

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

/** Narrows a search to the partners whose key is, or is not, the same as the rectangle's own. */
export interface PartnerFilter {
  /** One for each rectangle. */
  readonly keys: Int32Array;
  readonly isSame: boolean;
  /** Also requires a lower number than the rectangle's own. */
  readonly isEarlier: boolean;
}

/** Asks for the rectangles that meet a box and have a certain profile, whatever the pair rules say. */
export interface MatchQuery {
  /** This rectangle, its ancestors and its descendants are left out. */
  readonly n: number;
  readonly box: Box;
  readonly deeperThan: Exact;
  readonly accepts: (profile: Profile) => boolean;
  /** A further test of each rectangle. */
  readonly test?: (other: number) => boolean;
  /** Prunes the search: returns true if no rectangle within these bounds is wanted. */
  readonly skips?: (bounds: Box) => boolean;
}

/** Returns false to stop the search. */
export type Visit = (partner: number) => boolean;

/** A search is amended in place, since copying it showed in the time of a keystroke. */
type OpenSearch = { -readonly [Key in keyof BoxSearch]: BoxSearch[Key] };

/** Searches for a rectangle's partners: the rectangles that it is reported with. */
export class Partners {
  private readonly summaries: NodeSummaries;
  /** Used when there are more profiles than the summaries have bits. */
  private readonly byProfile: ProfileIndex | undefined;
  private readonly reportedBits = {
    overlap: new Map<Profile, number>(),
    'too-close': new Map<Profile, number>(),
  };
  private readonly keyRanges = new Map<Int32Array, { least: Int32Array; most: Int32Array }>();

  /** `earlier` belongs to a version whose unchanged rectangles follow the same rules. */
  constructor(
    private readonly pairing: Pairing,
    private readonly index: BoxIndex,
    earlier?: Partners,
  ) {
    const isSameTree = earlier && index.sharesTreeWith(earlier.index);
    this.summaries = new NodeSummaries(pairing, index, isSameTree ? earlier.summaries : undefined);
    this.byProfile = this.summaries.hasSharedBit ? new ProfileIndex(pairing) : undefined;
  }

  /** Visits a rectangle's partners, or those that it would have at `box`. False if stopped. */
  forEach(n: number, code: PairCode, visit: Visit, box?: Box, filter?: PartnerFilter): boolean {
    return this.run(n, code, this.exactSearch(n, code, visit, box, filter));
  }

  /**
   * Like `forEach`, but by the depth of bounding boxes alone, for a caller that moves rectangles
   * and tests each pair itself. With shapes, `iou=` or `gap` lines it visits more than the partners.
   */
  forEachNear(n: number, code: PairCode, visit: Visit, box: Box): boolean {
    return this.run(n, code, this.depthSearch(n, code, box, this.reportedBitsOf(n, code), visit));
  }

  any(n: number, code: PairCode, filter?: PartnerFilter): boolean {
    return !this.forEach(n, code, () => false, undefined, filter);
  }

  count(n: number, code: PairCode, filter?: PartnerFilter): CountedPartners {
    return this.countFound(
      (visit) => this.exactSearch(n, code, visit, undefined, filter),
      (search) => this.run(n, code, search),
    );
  }

  /** Returns all the partners, ascending. */
  all(n: number, code: PairCode, filter?: PartnerFilter): number[] {
    const found: number[] = [];
    this.forEach(n, code, (partner) => found.push(partner) > 0, undefined, filter);
    return found.sort((a, b) => a - b);
  }

  /** Visits the rectangles that a query finds, on any layer. Returns false if stopped. */
  forEachMatching(query: MatchQuery, visit: Visit): boolean {
    return this.index.search(this.matchSearch(query, visit));
  }

  countMatching(query: MatchQuery): CountedPartners {
    return this.countFound(
      (visit) => this.matchSearch(query, visit),
      (search) => this.index.search(search),
    );
  }

  /** Finds a rectangle that matches `selector`, and that only `allow` rules keep from being a partner. */
  findAllowed(n: number, code: PairCode, selector: SelectorId): number | undefined {
    const { pairing } = this;
    const own = pairing.profiles.of(n);
    const bits = this.summaries.bitsWhere(
      (other) =>
        pairing.compares(own, other, code) &&
        (other.standsForMany || other.selectors.includes(selector)),
    );
    let found: number | undefined;
    const search = this.depthSearch(n, code, pairing.rects.box(n), bits, (partner) => {
      const other = pairing.profiles.of(partner);
      const isCompared = !pairing.areRelated(n, partner) && pairing.compares(own, other, code);
      if (isCompared && other.selectors.includes(selector)) found = partner;
      return found === undefined;
    });
    this.index.search(this.withExactTest(n, code, search));
    return found;
  }

  private countFound(
    searchFor: (visit: Visit) => OpenSearch,
    run: (search: OpenSearch) => boolean,
  ): CountedPartners {
    const found: number[] = [];
    if (run(searchFor((partner) => found.push(partner) < MAX_COUNTED))) {
      return { count: found.length, lowest: found.sort((a, b) => a - b).slice(0, MAX_NAMED) };
    }
    // Branch and bound, so that who is named does not depend on the shape of the index.
    const lowest = new Array<number>(MAX_NAMED).fill(NEVER);
    const search = searchFor((partner) => {
      const place = lowest.findIndex((other) => partner < other);
      if (place >= 0) lowest.copyWithin(place + 1, place)[place] = partner;
      return true;
    });
    const rank = (search.rank = this.index.lowestNumbers);
    alsoSkip(search, (node) => rank[node] >= lowest[MAX_NAMED - 1]);
    run(search);
    return { count: MAX_COUNTED, lowest };
  }

  private matchSearch(query: MatchQuery, visit: Visit): OpenSearch {
    const { n, box, deeperThan, accepts, test, skips } = query;
    const { pairing, summaries, index } = this;
    const bits = summaries.bitsWhere((it) => it.standsForMany || accepts(it));
    const search: OpenSearch = {
      box,
      deeperThan,
      skips: summaries.skipsFor(n, bits),
      visit: (other) =>
        pairing.areRelated(n, other) ||
        !accepts(pairing.profiles.of(other)) ||
        test?.(other) === false ||
        visit(other),
    };
    if (skips) alsoSkip(search, (node) => skips(index.boundsOf(node)));
    return search;
  }

  private exactSearch(
    n: number,
    code: PairCode,
    visit: Visit,
    box = this.pairing.rects.box(n),
    filter?: PartnerFilter,
  ): OpenSearch {
    const search = this.depthSearch(n, code, box, this.reportedBitsOf(n, code), visit);
    this.withExactTest(n, code, search);
    return filter ? this.filtered(n, filter, search) : search;
  }

  /** Skips the nodes that have none of these bits. */
  private depthSearch(n: number, code: PairCode, box: Box, bits: number, visit: Visit): OpenSearch {
    const { pairing } = this;
    const { deeperThan, atMost } = pairing.depthsOf(pairing.profiles.of(n), code);
    const [group, skips] = [pairing.collisions.groupOf(n), this.summaries.skipsFor(n, bits)];
    return { box, deeperThan, atMost, group, skips, rank: undefined, visit };
  }

  /** Where depth does not decide a pair's code, tests each candidate. */
  private withExactTest(n: number, code: PairCode, search: OpenSearch): OpenSearch {
    const { pairing, index } = this;
    if (pairing.goesByDepth) return search;
    const { box, visit } = search;
    search.visit = (other) =>
      pairing.codeOf(n, other, box, pairing.rects.box(other)) !== code || visit(other);
    const { iou } = pairing.rule;
    if (iou && code === 'overlap' && !pairing.rects.hasShapes) {
      alsoSkip(search, (node) => index.isIouBelow(node, box, iou));
    }
    return search;
  }

  private filtered(n: number, filter: PartnerFilter, search: OpenSearch): OpenSearch {
    const { keys, isSame, isEarlier } = filter;
    const { index } = this;
    const ranges = this.keyRanges.get(keys) ?? {
      least: index.summarize(keys, 'least'),
      most: index.summarize(keys, 'most'),
    };
    this.keyRanges.set(keys, ranges);
    const [{ least, most }, key, { visit }] = [ranges, keys[n], search];
    alsoSkip(search, (node) =>
      isSame ? key < least[node] || key > most[node] : key === least[node] && key === most[node],
    );
    if (isEarlier) alsoSkip(search, (node) => index.lowestNumbers[node] >= n);
    search.visit = (other) =>
      (keys[other] === key) !== isSame || (isEarlier && other > n) || visit(other);
    return search;
  }

  private run(n: number, code: PairCode, search: OpenSearch): boolean {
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

function alsoSkip(search: OpenSearch, more: (node: number) => boolean): void {
  const { skips } = search;
  search.skips = skips ? (node) => more(node) || skips(node) : more;
}
