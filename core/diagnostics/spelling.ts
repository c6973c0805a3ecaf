import { distance } from 'fastest-levenshtein';

/** Returns the candidate that `word` is most likely a typo for, if any is close enough. */
export function nearestSpelling<Candidate extends string>(
  word: string,
  candidates: Iterable<Candidate>,
): Candidate | undefined {
  const typed = word.toLowerCase();
  let nearest: Candidate | undefined;
  let fewestTypos = Infinity;
  for (const candidate of candidates) {
    const typos = typosBetween(typed, candidate.toLowerCase());
    if (typos < fewestTypos) [nearest, fewestTypos] = [candidate, typos];
  }
  return nearest;
}

/** Returns the end of a message about an unknown word. */
export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : ` Did you mean ${suggestion}?`;
}

/** Returns Infinity if the two are too different for one to be a typo for the other. */
function typosBetween(typed: string, meant: string): number {
  const lengthGap = Math.abs(typed.length - meant.length);
  const shorter = Math.min(typed.length, meant.length);
  if (shorter >= 3 && (typed.startsWith(meant) || meant.startsWith(typed))) return lengthGap;
  const tolerated = shorter <= 1 ? 0 : shorter <= 5 ? 1 : 2;
  if (lengthGap > tolerated) return Infinity;
  const typos = distance(typed, meant);
  if (typos === 2 && isSwap(typed, meant)) return 1;
  return typos <= tolerated ? typos : Infinity;
}

function isSwap(a: string, b: string): boolean {
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}
