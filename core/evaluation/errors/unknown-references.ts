// The error for a word in a formula that means nothing, with what was probably meant.
import {
  didYouMean,
  diagnostic,
  listed,
  nearestSpelling,
  placeOf,
  type Diagnostic,
} from '../../diagnostics';
import { namesOtherThan, type UnknownNames } from '../../model';
import { MEASURES, ownerSpan, readReference, writeOwner } from '../../syntax';
import type { Measure, Reference } from '../../syntax';
import { showName } from '../../scene';
import { findLine } from '../copies/copy-names';
import type { GraphInput } from '../graph/number-graph';

/** What other tools call the measures. */
const USUAL_WORDS = new Map<string, Measure>([
  ['x', 'left'],
  ['y', 'top'],
  ['w', 'width'],
  ['h', 'height'],
]);

/** Returns the error, or adds it to `unknown`. */
export function explainUnknown(
  line: number,
  reference: Reference,
  input: GraphInput,
  unknown: UnknownNames,
): Diagnostic[] {
  const { name = '', measure, rect } = reference;
  const { lines, scalars, fileValues } = input;
  const error = (message: string, suggestion?: string): Diagnostic[] => [
    diagnostic('unknown-name', placeOf(line, reference), message, suggestion ? { suggestion } : {}),
  ];
  const owner = { ...ownerSpan(reference), value: rect ?? '' };

  if (measure && unknown.scope === 'file') {
    return error("A value above the first field sees only the file's other values.");
  }
  if (measure && rect === undefined) {
    return error(
      `The field has no size, so there is no field.${measure}. Give it one, such as 100x60.`,
    );
  }
  if (measure) {
    unknown.add(line, owner, 'rectangle', () => lines.names, writeOwner);
    return [];
  }

  const spaced = asSubtraction(name, input);
  if (spaced)
    return error(`${showName(name)} is read as one name. To subtract, write ${spaced}.`, spaced);
  const dot = name.lastIndexOf('.');
  const [stem, ending] = dot < 0 ? [name, ''] : [name.slice(0, dot), name.slice(dot + 1)];
  const isBox = (it: string): boolean =>
    it.toLowerCase() === 'field' || lines.names.first(it) !== undefined;
  if (isBox(name)) {
    const meant = `${name.toLowerCase() === 'field' ? name : writeOwner(name)}.right`;
    return error(
      `${showName(name)} is not a value. Say which of its numbers you mean, such as ${meant}.`,
    );
  }
  if (isBox(stem)) {
    const nearest = USUAL_WORDS.get(ending.toLowerCase()) ?? nearestSpelling(ending, MEASURES);
    const suggestion = nearest && `${stem}.${nearest}`;
    const advice = didYouMean(suggestion) || ` It has ${listed(MEASURES)}.`;
    return error(`${showName(stem)} has no ${showName(ending)}.${advice}`, suggestion);
  }
  const values = (): Iterable<string> => {
    const own = [...scalars.values].find(([, at]) => scalars.all[at].line === line)?.[0];
    return namesOtherThan(own, [...scalars.values.keys(), ...fileValues.keys()]);
  };
  unknown.add(line, { ...reference, value: name }, 'value', values);
  return [];
}

/** `a - 1` for `a-1`, if the word starts with something that is known. */
function asSubtraction(word: string, input: GraphInput): string | undefined {
  const parts = [];
  let start = 0;
  for (const { index } of word.matchAll(/-/g)) {
    const part = word.slice(start, index);
    if (!/^[\d.]+$/.test(part) && !isKnown(part, input)) continue;
    parts.push(part);
    start = index + 1;
  }
  return parts.length > 0 && start < word.length
    ? [...parts, word.slice(start)].join(' - ')
    : undefined;
}

function isKnown(word: string, { lines, scalars, fileValues }: GraphInput): boolean {
  if (scalars.values.has(word) || fileValues.has(word)) return true;
  const { measure, rect } = readReference(word, 0) ?? {};
  return measure !== undefined && (rect === undefined || !!findLine(lines, rect));
}
