import type { FileRules } from '../formats';

/** They are one choice, so any of them replaces any other. */
const NO_OVERLAP_OPTION = {
  touching: undefined,
  tolerance: undefined,
  gap: undefined,
  iou: undefined,
};

/** A flag replaces what the rules say. `rules` is undefined for a file that no rule names. */
export function withFlags(rules: FileRules | undefined, flags: FileRules): FileRules {
  return merged(rules ?? {}, flags);
}

/** Statements add up, and a later option replaces an earlier one. */
export function merged(earlier: FileRules, later: FileRules): FileRules {
  const given = defined(later);
  const choosesOverlap = Object.keys(NO_OVERLAP_OPTION).some((key) => key in given);
  const statements = [...(earlier.statements ?? []), ...(later.statements ?? [])];
  return defined({ ...earlier, ...(choosesOverlap && NO_OVERLAP_OPTION), ...given, statements });
}

function defined(rules: FileRules): FileRules {
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined));
}
