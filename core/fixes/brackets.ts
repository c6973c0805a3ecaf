// The fix for formulas that were typed without their brackets.
import { manualFix, type Diagnostic, type Fix, type Span } from '../diagnostics';
import { replace } from '../edits';
import {
  isNumeric,
  isOperator,
  parseLine,
  slotsOf,
  typedLineOf,
  wordsOf,
  type Source,
} from '../syntax';

/** Offered only where the brackets alone make the line valid. */
export function bracketFix(source: Source, { code, line }: Diagnostic): Fix[] {
  if (code !== 'syntax') return [];
  const text = source.line(line);
  // The `*` of `gap a * pad` is not an operator, so each word is first tried by itself.
  const fixed = [text, bracketed(text, runsOfArithmetic(text))]
    .map((it) => bracketed(it, wordsForNumbers(it)))
    .find((it) => it !== text && parseLine(it)?.kind !== 'broken');
  if (fixed === undefined) return [];
  const edits = [replace({ line, start: 0, end: text.length }, fixed)];
  return [manualFix('Put round brackets around each formula', edits)];
}

/** Words that operators join, such as `desk.right + 2`. */
function runsOfArithmetic(text: string): Span[] {
  const { words } = wordsOf(text);
  const runs: Span[] = [];
  for (let at = 2; at < words.length - 1; at++) {
    if (!isOperator(words[at].text)) continue;
    const [before, after] = [words[at - 1], words[at + 1]];
    const earlier = runs.at(-1)?.end === before.end ? runs.pop() : undefined;
    runs.push({ start: (earlier ?? before).start, end: after.end });
  }
  return runs;
}

/** Words that stand where a number or a formula belongs, and are neither. */
function wordsForNumbers(text: string): Span[] {
  const typed = typedLineOf(text);
  return (typed ? slotsOf(typed) : []).flatMap(({ word, slot }) =>
    slot.takesFormula === 'in-brackets' && !isNumeric(word.text) ? word : [],
  );
}

function bracketed(text: string, spans: readonly Span[]): string {
  return spans.reduceRight(
    (it, { start, end }) => `${it.slice(0, start)}(${it.slice(start, end)})${it.slice(end)}`,
    text,
  );
}
