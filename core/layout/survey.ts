import { BoxIndex } from '../geometry/box-index';
import { findAllowUses, type AllowUses } from './allow-uses';
import { changesBetween } from './changes';
import { findPairMarks, updatePairMarks } from './pair-marks';
import type { Pairing } from './pairing';
import { Partners } from './partners';

/**
 * All that takes a search to know about one version of a layout. What an earlier survey knew is
 * brought up to date; the rest is found when it is first asked for.
 */
export class Survey {
  private knownIndex: BoxIndex | undefined;
  private knownPartners: Partners | undefined;
  private knownMarks: Uint8Array | undefined;
  private knownUses: AllowUses | undefined;

  constructor(
    private readonly pairing: Pairing,
    earlier?: Survey,
  ) {
    const changes = earlier && changesBetween(earlier.pairing, pairing);
    if (!changes) return;
    const { rects, layers } = pairing;
    this.knownIndex = earlier.knownIndex?.updated(changes, rects, layers.groups);
    if (!changes.keepsOtherPairs) return;
    if (earlier.knownMarks) {
      const before = { pairing: earlier.pairing, marks: earlier.knownMarks };
      const after = { pairing, index: this.index, partners: this.partners };
      this.knownMarks = updatePairMarks(before, after, changes);
    }
    if (earlier.knownUses) {
      const uses = earlier.knownUses;
      this.knownUses = findAllowUses(pairing, () => this.partners, { uses, changes });
    }
  }

  get index(): BoxIndex {
    const { rects, layers } = this.pairing;
    return (this.knownIndex ??= BoxIndex.of(rects.boxes, layers.groups));
  }

  get partners(): Partners {
    return (this.knownPartners ??= new Partners(this.pairing, this.index));
  }

  get pairMarks(): Uint8Array {
    return (this.knownMarks ??= findPairMarks(this.pairing, () => this.partners));
  }

  get allowUses(): AllowUses {
    return (this.knownUses ??= findAllowUses(this.pairing, () => this.partners));
  }
}
