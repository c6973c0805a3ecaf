import type { RectBlock, RectTraits } from '../../scene';

interface Kinds {
  /** The distinct traits. */
  readonly kinds: readonly RectTraits[];
  /** For each rectangle of the block, its index in `kinds`. */
  readonly kindOf: readonly number[];
}

/** A smaller block is not worth caching. */
const MIN_CACHED = 64;

const known = new WeakMap<RectBlock, Kinds>();

/** Numbers a block's distinct traits. The result is cached, since an edit leaves most blocks as they are. */
export function traitIdsOf(block: RectBlock): Kinds {
  const kept = known.get(block);
  if (kept) return kept;
  const kinds: RectTraits[] = [];
  const kindOf: number[] = [];
  const byKey = new Map<string, number>();
  for (let at = 0, kind = 0; at < block.boxes.length / 4; at++) {
    const traits = block.traits(at);
    if (traits !== kinds[kind]) {
      kind = byKey.get(traits.key) ?? kinds.push(traits) - 1;
      byKey.set(traits.key, kind);
    }
    kindOf.push(kind);
  }
  if (kindOf.length >= MIN_CACHED) known.set(block, { kinds, kindOf });
  return { kinds, kindOf };
}
