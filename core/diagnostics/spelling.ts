import { distance } from 'fastest-levenshtein';

/** The candidate that `word` is most likely a slip for, if any is near enough to suggest. */
export function nearestSpelling<Candidate extends string>(
  word: string,
  candidates: Iterable<Candidate>,
): Candidate | undefined {
  const typed = word.toLowerCase();
  let nearest: Candidate | undefined;
  let fewestSlips = Infinity;
  for (const candidate of candidates) {
    const slips = slipsBetween(typed, candidate.toLowerCase());
    if (slips < fewestSlips) [nearest, fewestSlips] = [candidate, slips];
  }
  return nearest;
}

/** The end of a message about an unknown word. */
export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : ` Did you mean ${suggestion}?`;
}

/** Infinity where the two are too different for one to be a slip for the other. */
function slipsBetween(typed: string, meant: string): number {
  const lengthGap = Math.abs(typed.length - meant.length);
  const shorter = Math.min(typed.length, meant.length);
  if (shorter >= 3 && (typed.startsWith(meant) || meant.startsWith(typed))) return lengthGap;
  const tolerated = shorter <= 1 ? 0 : shorter <= 5 ? 1 : 2;
  if (lengthGap > tolerated) return Infinity;
  const slips = distance(typed, meant);
  if (slips === 2 && isSwap(typed, meant)) return 1;
  return slips <= tolerated ? slips : Infinity;
}

function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}
