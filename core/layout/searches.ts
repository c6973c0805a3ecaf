import { BoxIndex } from '../geometry';
import type { Scene } from '../scene';
import { changesBetween } from './changes';
import { findMarks, updateMarks } from './reporting/find-marks';
import { Pairing } from './pairing/pairing';
import { Partners } from './reporting/partners';
import { findAllowUses, type AllowUses } from './pairing/rule-uses';

/**
 * All that takes a search to know about one version of a scene. What was known of an earlier
 * version is brought up to date; the rest is found when it is first asked for.
 */
export class Searches {
  readonly pairing: Pairing;
  private knownIndex: BoxIndex | undefined;
  private knownPartners: Partners | undefined;
  private knownMarks: Uint8Array | undefined;
  private knownUses: AllowUses | undefined;

  constructor(scene: Scene, earlier?: Searches) {
    const pairing = (this.pairing = new Pairing(scene));
    const changes = earlier && changesBetween(earlier.pairing, pairing);
    if (!changes) return;
    this.knownIndex = earlier.knownIndex?.updated(changes.boxes, scene.rects, pairing.collisions);
    if (!changes.keepsOthers) return;
    if (earlier.knownPartners) {
      this.knownPartners = new Partners(pairing, this.index, earlier.knownPartners);
    }
    if (earlier.knownMarks) {
      const before = { pairing: earlier.pairing, marks: earlier.knownMarks };
      this.knownMarks = updateMarks(before, this, changes.boxes);
    }
    if (earlier.knownUses) {
      const uses = earlier.knownUses;
      this.knownUses = findAllowUses(pairing, () => this.partners, {
        uses,
        changes: changes.boxes,
      });
    }
  }

  get index(): BoxIndex {
    const { rects, collisions } = this.pairing;
    return (this.knownIndex ??= BoxIndex.of(rects.boxes, collisions.column));
  }

  get partners(): Partners {
    return (this.knownPartners ??= new Partners(this.pairing, this.index));
  }

  get marks(): Uint8Array {
    return (this.knownMarks ??= findMarks(this));
  }

  get allowUses(): AllowUses {
    return (this.knownUses ??= findAllowUses(this.pairing, () => this.partners));
  }
}
