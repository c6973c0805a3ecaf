import { BoxIndex, type BoxChanges } from '../geometry';
import type { Scene } from '../scene';
import { changesBetween } from './changes';
import { findProblems, updateProblems, type Problems } from './checks/problems';
import type { Layout } from './layout';
import { findExactCopies, type ExactCopies } from './pairing/copies';
import { Pairing } from './pairing/pairing';
import { findAllowUses, type AllowUses } from './pairing/rule-uses';
import { Solids } from './pairing/solids';
import { findPairFlags, updatePairFlags } from './search/pair-flags';
import { Partners } from './search/partners';

/** Caches all that takes a search to know about one version of a scene. Each is built on demand. */
export class Searches {
  readonly pairing: Pairing;
  private knownIndex: BoxIndex | undefined;
  private knownPartners: Partners | undefined;
  private knownPairFlags: Uint16Array | undefined;
  private knownProblems: Problems | undefined;
  private knownUses: AllowUses | undefined;
  private knownSolids: Solids | undefined;
  private knownCopies: { readonly found: ExactCopies | undefined } | undefined;

  constructor(scene: Scene) {
    this.pairing = new Pairing(scene);
  }

  get index(): BoxIndex {
    const { rects, collisions } = this.pairing;
    return (this.knownIndex ??= BoxIndex.of(rects.boxes, collisions.column));
  }

  get partners(): Partners {
    return (this.knownPartners ??= new Partners(this.pairing, this.index));
  }

  get pairFlags(): Uint16Array {
    return (this.knownPairFlags ??= findPairFlags(this));
  }

  get allowUses(): AllowUses {
    return (this.knownUses ??= findAllowUses(this.pairing, () => this.partners));
  }

  get solids(): Solids {
    return (this.knownSolids ??= new Solids(this.pairing));
  }

  get exactCopies(): ExactCopies | undefined {
    return (this.knownCopies ??= { found: findExactCopies(this.pairing) }).found;
  }

  problemsOf(layout: Layout): Problems {
    return (this.knownProblems ??= findProblems(layout));
  }

  /** Updates what an earlier version had computed, if the two are similar enough. */
  continueFrom(earlier: Searches, layout: Layout): void {
    const { pairing } = this;
    const changes = changesBetween(earlier.pairing, pairing);
    if (!changes) return;
    const { boxes } = changes;
    this.knownIndex = earlier.knownIndex?.updated(boxes, pairing.rects, pairing.collisions);
    if (!changes.keepsOthers) return;
    if (earlier.knownPartners) {
      this.knownPartners = new Partners(pairing, this.index, earlier.knownPartners);
    }
    this.updateFlags(earlier, boxes, layout);
    if (earlier.knownUses) {
      const before = { uses: earlier.knownUses, changes: boxes };
      this.knownUses = findAllowUses(pairing, () => this.partners, before);
    }
  }

  private updateFlags(earlier: Searches, changes: BoxChanges, layout: Layout): void {
    const { pairing, knownPairFlags, knownProblems } = earlier;
    if (!knownPairFlags) return;
    const { flags, touched } = updatePairFlags({ pairing, flags: knownPairFlags }, this, changes);
    this.knownPairFlags = flags;
    if (!knownProblems) return;
    const before = { rects: pairing.rects, problems: knownProblems };
    this.knownProblems = updateProblems(before, layout, changes, touched);
  }
}
