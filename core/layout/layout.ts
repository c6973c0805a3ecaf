import { grow, type Box, type BoxIndex, type Exact } from '../geometry';
import type { Shape } from '../shapes';
import { NO_PARENT, type Layers, type OverlapRule, type RectTable } from '../scene';
import type { Scene, Selector } from '../scene';
import { gridOf, type GridSize } from './checks/off-grid';
import { constraintsOf, type Constraints } from './constraints';
import { contactOf, type Contact } from './contact';
import type { ExactCopies } from './pairing/copies';
import type { PairCode, Pairing } from './pairing/pairing';
import { idleGaps, matchedSelectors, unusedAllows } from './pairing/rule-uses';
import { STAR } from './pairing/selector-rules';
import type { Solids } from './pairing/solids';
import { answerProbe, countOverlapped, countProbe } from './probes';
import type { ProbeAnswer, ProbeCount } from './probes';
import { PAIR_FLAGS } from './search/pair-flags';
import type { Partners } from './search/partners';
import { forEachReportedPair, type PairWalk } from './search/reported-pairs';
import { Searches } from './searches';

/** Answers every geometric question about one version of a scene. It computes nothing in advance. */
export class Layout {
  /** This version's searches once they are needed, and until then those of an earlier version. */
  private known: Searches | undefined;

  /** `earlier` is any layout that this one is probably similar to. */
  constructor(
    readonly scene: Scene,
    earlier?: Layout,
  ) {
    this.known = earlier?.known;
  }

  get rects(): RectTable {
    return this.scene.rects;
  }

  get layers(): Layers {
    return this.scene.layers;
  }

  get bounds(): Box | undefined {
    return this.scene.bounds;
  }

  get rule(): OverlapRule {
    return this.scene.rules.overlap;
  }

  /** The index of all the bounding boxes, on any layer. */
  get index(): BoxIndex {
    return this.searches.index;
  }

  get pairing(): Pairing {
    return this.searches.pairing;
  }

  get partners(): Partners {
    return this.searches.partners;
  }

  get solids(): Solids {
    return this.searches.solids;
  }

  get exactCopies(): ExactCopies | undefined {
    return this.searches.exactCopies;
  }

  /** For each rectangle, a bit for each check that it fails. `checksIn` decodes them. */
  get problems(): Uint16Array {
    return this.searches.problemsOf(this).flags;
  }

  /** The codes that its pairs can get. */
  get pairCodes(): readonly PairCode[] {
    return this.pairing.codes;
  }

  /** The widest gap that any pair must keep. */
  get widestGap(): Exact {
    return this.pairing.widestGap;
  }

  /** Whether a rectangle is in any reported pair of this kind, or of either kind. */
  hasPartner(n: number, code?: PairCode): boolean {
    const flags = this.searches.pairFlags[n];
    return (code ? flags & PAIR_FLAGS[code] : flags) !== 0;
  }

  /** Returns a rectangle's true shape, where it is or moved to another box. */
  shapeOf(n: number, box?: Box): Shape {
    return this.pairing.shapeOf(n, box);
  }

  /** Returns the rectangles that a selector of its rules matches, unless they are skipped or invalid. */
  matching(selector: Selector): number[] {
    const { profiles, selectors } = this.pairing;
    const id = selector === null ? STAR : selectors.ids.get(selector);
    return (id === undefined ? [] : profiles.matching(id))
      .flatMap((profile) => (profiles.all[profile].isSkipped ? [] : profiles.members[profile]))
      .filter((n) => this.rects.hasBox(n))
      .sort((a, b) => a - b);
  }

  /** Returns the selectors of its rules that match something. */
  matchedSelectors(): Set<string> {
    return matchedSelectors(this.pairing);
  }

  /** Returns the indexes of the `allow` rules that certainly have no effect. */
  unusedAllows(): number[] {
    return unusedAllows(this.pairing, this.searches.allowUses);
  }

  /** Returns the indexes of the `gap` rules whose two sides are never compared. */
  idleGaps(): number[] {
    return idleGaps(this.pairing);
  }

  /**
   * Visits each reported pair once, in no particular order. `withAllowed` includes the pairs that
   * an `allow` rule covers. Returns false if it stopped early.
   */
  forEachPair({ withAllowed, ...walk }: PairWalk & { readonly withAllowed?: boolean }): boolean {
    const { scene } = this;
    if (withAllowed && scene.rules.allows.length > 0) {
      return new Layout({ ...scene, rules: { ...scene.rules, allows: [] } }).forEachPair(walk);
    }
    return forEachReportedPair(this.pairing, () => this.partners, walk);
  }

  /** Whether two rectangles get this diagnostic if their geometry calls for it. */
  reportsPair(a: number, b: number, code: PairCode): boolean {
    return this.pairing.reportsPair(a, b, code);
  }

  /** Returns what two rectangles are reported as, where they are or at other boxes. */
  diagnosticBetween(
    a: number,
    b: number,
    boxA = this.rects.box(a),
    boxB = this.rects.box(b),
  ): PairCode | undefined {
    const code = this.pairing.codeOf(a, b, boxA, boxB);
    return code && this.reportsPair(a, b, code) ? code : undefined;
  }

  /** Measures two rectangles that overlap or are too close, even if the rules allow the pair. */
  contact(
    a: number,
    b: number,
    boxA = this.rects.box(a),
    boxB = this.rects.box(b),
  ): Contact | undefined {
    return contactOf(this.pairing, a, b, boxA, boxB);
  }

  /** Returns a rectangle's obstacles, clearances and confines. */
  constraintsOf(n: number): Constraints {
    return constraintsOf(this, n);
  }

  /** Returns the gap that `gap=` or a `gap` line requires between two rectangles. */
  gapBetween(a: number, b: number): Exact {
    const { pairing } = this;
    return pairing.gapBetween(pairing.profiles.of(a), pairing.profiles.of(b));
  }

  /** Returns the grid that `grid` lines require a rectangle's edges to be on. */
  gridOf(n: number): GridSize | undefined {
    return gridOf(this.pairing, n);
  }

  /** Rectangles of different groups are never compared. */
  groupOf(n: number): number {
    return this.pairing.collisions.groupOf(n);
  }

  parentOf(n: number): number | undefined {
    const parent = this.scene.parents?.[n] ?? NO_PARENT;
    return parent === NO_PARENT ? undefined : parent;
  }

  /** Returns these rectangles, and then all that are nested in them, except those with no box. */
  withDescendants(numbers: Iterable<number>): Set<number> {
    const { nesting } = this.pairing;
    const family = new Set(numbers);
    const covered = new Set<number>();
    for (const n of nesting ? [...family] : []) {
      for (const below of covered.has(n) ? [] : (nesting?.descendantsOf(n) ?? []))
        covered.add(below);
    }
    for (const n of [...covered].sort((a, b) => a - b)) family.add(n);
    for (const n of family) if (!this.rects.hasBox(n)) family.delete(n);
    return family;
  }

  /** Returns the field's bounds less its margin, if a rectangle is reported for leaving them. */
  confiningBounds(n: number): Box | undefined {
    const { bounds, rules } = this.scene;
    if (!bounds || this.pairing.profiles.of(n).ignores.includes('out-of-bounds')) return undefined;
    return rules.margin === 0 ? bounds : grow(bounds, -rules.margin);
  }

  /** Returns the parent that a rectangle is reported for leaving. Either of them may ignore that. */
  confiningParent(n: number): number | undefined {
    const parent = this.parentOf(n);
    if (parent === undefined || !this.rects.hasBox(parent)) return undefined;
    const { profiles } = this.pairing;
    const ignores = (it: number): boolean => profiles.of(it).ignores.includes('outside-parent');
    return ignores(n) || ignores(parent) ? undefined : parent;
  }

  probe(box: Box): ProbeAnswer {
    return answerProbe(this.scene, this.index, box);
  }

  /** Like `probe`, but lists at most `maxListed` of each kind, and counts them all. */
  countProbe(box: Box, maxListed: number): ProbeCount {
    return countProbe(this.scene, this.index, box, maxListed);
  }

  countOverlapped(box: Box): number {
    return countOverlapped(this.scene, this.index, box);
  }

  /** Frees what it has computed, for a caller that goes through very many layouts once. */
  forget(): void {
    this.known = undefined;
  }

  private get searches(): Searches {
    const earlier = this.known;
    if (earlier?.pairing.scene === this.scene) return earlier;
    const searches = (this.known = new Searches(this.scene));
    if (earlier) searches.continueFrom(earlier, this);
    return searches;
  }
}
