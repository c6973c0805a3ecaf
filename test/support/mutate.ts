import fc from 'fast-check';

/** Text that tends to break a reader, whatever the format. */
const TROUBLE = [
  ...'"\'\\/|#*?=,;:.-<>&{}[]()+ \t\n\r\0',
  ...['\r\n', '//', '\ufeff', '\u00a0', '\u2028', '\ud83d', '😀', '部屋', '１２', '×'],
  ...['0', '-1', '.5', '1e9', '1e999', '0.0000005', '1000000000', '99999999999999999999'],
  ...['NaN', 'null', 'true', '""', '__proto__', 'constructor'],
];

const WORD = /[\p{L}\p{N}_.-]+/gu;
const NUMBER = /-?\d+(\.\d+)?/g;
const LINE = /.*\n/g;

interface Choice {
  /** Two places, each taken modulo the number of places there are. */
  at: number;
  other: number;
  length: number;
  fragment: string;
}

function replaceMatch(text: string, pattern: RegExp, at: number, by: (old: string) => string) {
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const { index, 0: old } = matches[at % matches.length];
  return text.slice(0, index) + by(old) + text.slice(index + old.length);
}

function pickMatch(text: string, pattern: RegExp, at: number) {
  const matches = text.match(pattern) ?? [''];
  return matches[at % matches.length];
}

function splice(text: string, at: number, length: number, inserted: string) {
  const start = at % (text.length + 1);
  return text.slice(0, start) + inserted + text.slice(start + length);
}

const MUTATIONS: ((text: string, choice: Choice) => string)[] = [
  (text, { at, fragment }) => splice(text, at, 0, fragment),
  (text, { at, length }) => splice(text, at, length, ''),
  (text, { at }) => splice(text, at, Infinity, ''),
  (text, { at, fragment }) => replaceMatch(text, WORD, at, () => fragment),
  (text, { at, fragment }) => replaceMatch(text, NUMBER, at, () => fragment),
  (text, { at, other }) => replaceMatch(text, WORD, at, () => pickMatch(text, WORD, other)),
  (text, { at, other }) => replaceMatch(text, NUMBER, at, () => pickMatch(text, NUMBER, other)),
  (text, { at }) => replaceMatch(text, LINE, at, () => ''),
  (text, { at, other }) => replaceMatch(text, LINE, at, (it) => it + pickMatch(text, LINE, other)),
];

/** `text` after one to four small accidents. `words` are more fragments to put in. */
export function mutated(text: string, words: readonly string[] = []): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat(1_000_000));
  const accident = fc.record({
    mutate: fc.constantFrom(...MUTATIONS),
    at: place,
    other: place,
    length: fc.integer({ min: 1, max: 20 }),
    fragment: fc.constantFrom(...TROUBLE, ...words),
  });
  return fc
    .array(accident, { minLength: 1, maxLength: 4 })
    .map((accidents) => accidents.reduce((sofar, it) => it.mutate(sofar, it), text));
}
