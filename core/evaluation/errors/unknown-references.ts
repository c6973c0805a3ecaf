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
import { findTarget } from '../copies/copy-names';
import type { Version } from '../sheet/reach-of-edit';

/** What other tools call the measures. */
const USUAL_WORDS = new Map<string, Measure>([
  ['x', 'left'],
  ['y', 'top'],
  ['w', 'width'],
  ['h', 'height'],
]);

/** Gives the error, or adds it to `unknown`. */
export function explainUnknown(
  line: number,
  reference: Reference,
  version: Version,
  unknown: UnknownNames,
): Diagnostic[] {
  const { name = '', measure, rect } = reference;
  const { field, terms, outer } = version;
  const error = (message: string, suggestion?: string): Diagnostic[] => [
    diagnostic('unknown-name', placeOf(line, reference), message, suggestion ? { suggestion } : {}),
  ];
  const owner = { ...ownerSpan(reference), value: rect ?? '' };

  if (measure && version.isFileLevel) {
    return error("A value above the first field sees only the file's other values.");
  }
  if (measure && rect === undefined) {
    return error(
      `The field has no size, so there is no field.${measure}. Give it one, such as 100x60.`,
    );
  }
  if (measure) {
    unknown.add(line, owner, 'rectangle', () => field.rectLines.names, writeOwner);
    return [];
  }

  const spaced = asSubtraction(name, version);
  if (spaced)
    return error(`${showName(name)} is read as one name. To subtract, write ${spaced}.`, spaced);
  const dot = name.lastIndexOf('.');
  const [stem, ending] = dot < 0 ? [name, ''] : [name.slice(0, dot), name.slice(dot + 1)];
  const isBox = (it: string): boolean =>
    it.toLowerCase() === 'field' || field.rectLines.names.first(it) !== undefined;
  if (isBox(name)) {
    const meant = `${name.toLowerCase() === 'field' ? name : writeOwner(name)}.right`;
    return error(
      `${showName(name)} is no value. Say which of its numbers you mean, such as ${meant}.`,
    );
  }
  if (isBox(stem)) {
    const nearest = USUAL_WORDS.get(ending.toLowerCase()) ?? nearestSpelling(ending, MEASURES);
    const suggestion = nearest && `${stem}.${nearest}`;
    const advice = didYouMean(suggestion) || ` It has ${listed(MEASURES)}.`;
    return error(`${showName(stem)} has no ${showName(ending)}.${advice}`, suggestion);
  }
  const values = (): Iterable<string> => {
    const own = terms.all.find((term) => term.line === line)?.declares;
    return namesOtherThan(own, [...terms.values.keys(), ...outer.keys()]);
  };
  unknown.add(line, { ...reference, value: name }, 'value', values);
  return [];
}

/** `a - 1` for `a-1`, if the word starts with something that is known. */
function asSubtraction(word: string, version: Version): string | undefined {
  const parts = [];
  let start = 0;
  for (const { index } of word.matchAll(/-/g)) {
    const part = word.slice(start, index);
    if (!/^[\d.]+$/.test(part) && !isKnown(part, version)) continue;
    parts.push(part);
    start = index + 1;
  }
  return parts.length > 0 && start < word.length
    ? [...parts, word.slice(start)].join(' - ')
    : undefined;
}

function isKnown(word: string, { field, terms, outer }: Version): boolean {
  if (terms.values.has(word) || outer.has(word)) return true;
  const { measure, rect } = readReference(word, 0) ?? {};
  return measure !== undefined && (rect === undefined || !!findTarget(field.rectLines, rect));
}
