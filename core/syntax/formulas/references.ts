import { isBareName, readName, writeName } from '../../scene';
import { MEASURES, type Measure, type Reference } from './formula';

const MEASURE_WORDS = new Map<string, Measure>(MEASURES.map((measure) => [measure, measure]));

/** Returns undefined if the word is not a reference. */
export function readReference(word: string, start: number): Reference | undefined {
  const end = start + word.length;
  const dot = word.lastIndexOf('.');
  const measure = dot < 0 ? undefined : MEASURE_WORDS.get(word.slice(dot + 1).toLowerCase());
  if (!measure) {
    const name = readName(word);
    if (name === undefined) return undefined;
    return { kind: 'reference', start, end, name, measure, rect: undefined };
  }
  const owner = word.slice(0, dot);
  if (isBareName(owner)) {
    const rect = meansField(owner) ? undefined : owner;
    return { kind: 'reference', start, end, name: word, measure, rect };
  }
  const rect = readName(owner);
  if (rect === undefined) return undefined;
  return { kind: 'reference', start, end, name: undefined, measure, rect };
}

/** A rectangle's name as it is written before the dot of a measure. */
export function writeOwner(rect: string): string {
  return meansField(rect) ? JSON.stringify(rect) : writeName(rect);
}

function meansField(bareWord: string): boolean {
  return bareWord.length === 'field'.length && bareWord.toLowerCase() === 'field';
}
