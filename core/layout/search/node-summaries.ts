import type { BoxIndex } from '../../geometry';
import type { Nesting } from '../pairing/nesting';
import type { Pairing } from '../pairing/pairing';
import { commonProfile, type Profile } from '../pairing/profiles';

const BITS = 32;

interface ProfileBits {
  /** The keys of all the profiles. */
  readonly keys: string;
  /** The profile that each bit stands for. */
  readonly profiles: readonly Profile[];
  readonly ofNode: Int32Array | undefined;
}

interface WalkSpans {
  readonly nesting: Nesting;
  readonly lastEntered: Int32Array;
  readonly firstLeft: Int32Array;
}

/**
 * Filtering what the index finds would be quadratic on a pile whose pairs are all allowed. So each
 * node of the index is summarised, and skipped whole when nothing in it can count: by a bit for
 * each profile in it (the rarest share the last bit), and by the spans of the nesting's walk.
 */
export class NodeSummaries {
  private readonly bits: ProfileBits;
  private readonly walk: WalkSpans | undefined;

  /** `earlier` must be for the same tree. Rectangles may have left it since, but none has joined. */
  constructor({ profiles, nesting }: Pairing, index: BoxIndex, earlier?: NodeSummaries) {
    const keys = [...profiles.byKey.keys()].sort().join('\n');
    this.bits =
      earlier?.bits.keys === keys ? earlier.bits : { keys, ...profileBits(profiles, index) };
    this.walk =
      earlier && earlier.walk?.nesting === nesting
        ? earlier.walk
        : nesting && {
            nesting,
            lastEntered: index.summarize(nesting.entered, 'most'),
            firstLeft: index.summarize(nesting.left, 'least'),
          };
  }

  /** Whether there are too many profiles for the bits to distinguish. */
  get hasSharedBit(): boolean {
    return this.bits.profiles.length === BITS;
  }

  bitsWhere(holds: (profile: Profile) => boolean): number {
    return this.bits.profiles.reduce((bits, it, bit) => (holds(it) ? bits | (1 << bit) : bits), 0);
  }

  /** Returns a test for the nodes that have none of these bits, or only ancestors and descendants of `n`. */
  skipsFor(n: number, bits: number): ((node: number) => boolean) | undefined {
    const { walk } = this;
    const { ofNode } = this.bits;
    if (!ofNode && !walk && bits !== 0) return undefined;
    return (node) =>
      ((ofNode?.[node] ?? 1) & bits) === 0 ||
      (walk !== undefined &&
        walk.lastEntered[node] <= walk.nesting.left[n] &&
        walk.firstLeft[node] >= walk.nesting.entered[n]);
  }
}

function profileBits(
  { all, counts, column }: Pairing['profiles'],
  index: BoxIndex,
): Omit<ProfileBits, 'keys'> {
  const byCount = all.map((_, profile) => profile).sort((a, b) => counts[b] - counts[a]);
  const ranked = byCount.map((profile) => all[profile]);
  const profiles = ranked.slice(0, BITS - 1);
  if (ranked.length >= BITS) profiles.push(commonProfile(ranked.slice(BITS - 1)));
  if (!column || all.length === 1) return { profiles, ofNode: undefined };

  const bitOfProfile = new Int32Array(all.length);
  byCount.forEach((profile, rank) => (bitOfProfile[profile] = 1 << Math.min(rank, BITS - 1)));
  return {
    profiles,
    ofNode: index.summarize(
      column.map((it) => bitOfProfile[it]),
      'bits',
    ),
  };
}
