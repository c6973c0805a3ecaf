/** The codes that `ignore=` can turn off for one rectangle. */
export const IGNORABLE_CODES = [
  'overlap',
  'too-close',
  'out-of-bounds',
  'outside-parent',
  'covered',
  'off-grid',
] as const;

export type Ignorable = (typeof IGNORABLE_CODES)[number];

/** What a rectangle has in common with many others, which share the object. */
export interface RectTraits {
  readonly tags: readonly string[];
  readonly ignores: readonly Ignorable[];
  readonly color: string | undefined;
  /** Equal for equal traits. */
  readonly key: string;
}

export function traitsOf(
  tags: readonly string[],
  ignores: readonly Ignorable[] = [],
  color?: string,
): RectTraits {
  return { tags, ignores, color, key: JSON.stringify([tags, ignores, color]) };
}

export const NO_TRAITS = traitsOf([]);
