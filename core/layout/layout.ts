import type { Box, BoxIndex, Exact } from '../geometry';
import { NO_PARENT, type Layers, type OverlapRule, type RectTable, type Scene } from '../scene';
import { confiningBounds, confiningParent } from './reporting/confines';
import type { PairCode, Pairing } from './pairing/pairing';
import type { Partners } from './reporting/partners';
import { answerProbe, countOverlapped, countProbe } from './probes';
import type { ProbeAnswer, ProbeCount } from './probes';
import { forEachReportedPair, type PairWalk } from './reporting/reported-pairs';
import { idleGaps, matchedWords, unusedAllows } from './pairing/rule-uses';
import { Searches } from './searches';

/** All that can be asked of one version of a scene. It works nothing out until it is asked. */
export class Layout {
  /** This version's once they are needed, and until then the last that an earlier one made. */
  private known: Searches | undefined;

  /** `earlier` is any layout that this one is probably close to. */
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

  /** Of all its rectangles, on any layer. */
  get index(): BoxIndex {
    return this.searches.index;
  }

  get partners(): Partners {
    return this.searches.partners;
  }

  /** For each rectangle, the `MARKS` of its diagnostics. */
  get marks(): Uint8Array {
    return this.searches.marks;
  }

  /** The codes that its pairs can get. */
  get pairCodes(): readonly PairCode[] {
    return this.pairing.codes;
  }

  /** The widest gap that any pair is asked to keep. */
  get widestGap(): Exact {
    return this.pairing.widestGap;
  }

  /** The words of its rules that match something. */
  matchedWords(): Set<string> {
    return matchedWords(this.pairing);
  }

  /** Its `allow` rules, by index, that are sure to excuse nothing. */
  unusedAllows(): number[] {
    return unusedAllows(this.pairing, this.searches.allowUses);
  }

  /** Its `gap` rules, by index, whose words are on layers that are never compared. */
  idleGaps(): number[] {
    return idleGaps(this.pairing);
  }

  /** Visits each reported pair once, in no set order. False if it stopped early. */
  forEachPair(walk: PairWalk): boolean {
    return forEachReportedPair(this.pairing, () => this.index, walk);
  }

  /** Whether two rectangles get this diagnostic, if their boxes call for it. */
  reportsPair(a: number, b: number, code: PairCode): boolean {
    return this.pairing.reportsPair(a, b, code);
  }

  /** What two rectangles are reported as, if anything, where they are or at other boxes. */
  diagnosticBetween(
    a: number,
    b: number,
    boxA = this.rects.box(a),
    boxB = this.rects.box(b),
  ): PairCode | undefined {
    const code = this.pairing.codeOf(a, b, boxA, boxB);
    return code && this.reportsPair(a, b, code) ? code : undefined;
  }

  /** The gap that the rule or a `gap` line asks of two rectangles. */
  gapBetween(a: number, b: number): Exact {
    const { pairing } = this;
    return pairing.gapBetween(pairing.profiles.of(a), pairing.profiles.of(b));
  }

  /** Rectangles of different groups are never compared. */
  groupOf(n: number): number {
    return this.pairing.collisions.groupOf(n);
  }

  parentOf(n: number): number | undefined {
    const parent = this.scene.parents?.[n] ?? NO_PARENT;
    return parent === NO_PARENT ? undefined : parent;
  }

  /** These rectangles, and then all that is nested in them. Those with no box are left out. */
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

  /** The field's bounds less its margin, if a rectangle would be reported for leaving them. */
  confiningBounds(n: number): Box | undefined {
    return confiningBounds(this.pairing, n);
  }

  /** The parent that a rectangle would be reported for leaving. */
  confiningParent(n: number): number | undefined {
    return confiningParent(this.pairing, n);
  }

  probe(box: Box): ProbeAnswer {
    return answerProbe(this.scene, this.index, box);
  }

  /** A probe's answer that lists at most so many of each kind, and counts them all. */
  countProbe(box: Box, mostListed: number): ProbeCount {
    return countProbe(this.scene, this.index, box, mostListed);
  }

  countOverlapped(box: Box): number {
    return countOverlapped(this.scene, this.index, box);
  }

  /** Frees what it has worked out, for a caller that goes through very many layouts once. */
  forget(): void {
    this.known = undefined;
  }

  private get pairing(): Pairing {
    return this.searches.pairing;
  }

  private get searches(): Searches {
    if (this.known?.pairing.scene !== this.scene) this.known = new Searches(this.scene, this.known);
    return this.known;
  }
}
