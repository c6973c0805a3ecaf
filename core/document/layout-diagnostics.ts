// The diagnostics of one layout that take a search. Lines count from the field's first.
import { counted, diagnostic, inFile, placeOf, withCommas, type Diagnostic } from '../diagnostics';
import type { Probe, RuleLines } from '../evaluation';
import { codesOf, describeAnswer, numberAndName, rectDiagnostic, type Layout } from '../layout';
import { UnknownNames } from '../model';
import { showName } from '../scene';
import { optionOf, type AllowStatement } from '../syntax';
import type { DocumentLayout } from './fields';

/** A message lists no more rectangles than this; `rects query` lists them all. */
const MAX_LISTED = 100;

/** The layout's marks, but of a line's copies only the first with each mark keeps it. */
export function reportedMarks({ layout, origins }: DocumentLayout): Uint8Array {
  const { marks } = layout;
  if (!origins.hasCopies) return marks;
  const reported = knownMarks.get(marks) ?? firstOfEachLine(marks, (n) => origins.copiesOf(n).end);
  knownMarks.set(marks, reported);
  return reported;
}

const knownMarks = new WeakMap<Uint8Array, Uint8Array>();

function firstOfEachLine(marks: Uint8Array, endOf: (n: number) => number): Uint8Array {
  const reported = new Uint8Array(marks.length);
  for (let n = 0, end = 0, seen = 0; n < marks.length; n++) {
    if (marks[n] === 0) continue;
    if (n >= end) [end, seen] = [endOf(n), 0];
    reported[n] = marks[n] & ~seen;
    seen |= marks[n];
  }
  return reported;
}

/** Puts a rectangle's reported marks into words, with their lines in the file. */
export function rectDiagnosticsOf(placed: DocumentLayout, n: number): Diagnostic[] {
  const { layout, origins } = placed;
  return codesOf(reportedMarks(placed)[n]).map((code) =>
    inFile(placed, rectDiagnostic(layout, origins, placed.number, n, code)),
  );
}

/** The errors for words of rules that match nothing. */
export function unknownWords({ layout, ruleLines }: DocumentLayout): readonly Diagnostic[] {
  if (!ruleLines) return [];
  const known = knownErrors.get(layout) ?? findUnknownWords(layout, ruleLines);
  knownErrors.set(layout, known);
  return known;
}

const knownErrors = new WeakMap<Layout, readonly Diagnostic[]>();

function findUnknownWords(layout: Layout, { all }: RuleLines): Diagnostic[] {
  const matched = layout.matchedWords();
  const unknown = new UnknownNames();
  for (const { line, statement } of all) {
    for (const { value, start, end } of statement.words) {
      if (value === undefined || matched.has(value)) continue;
      unknown.add(line, { value, start, end }, 'rectangle, tag or layer', () => wordsIn(layout));
    }
  }
  return unknown.errors;
}

/** All that a rule may name, with repeats. */
function* wordsIn({ layers, rects }: Layout): Generator<string> {
  yield* layers.names();
  for (let n = 0; rects.mayHaveTraits && n < rects.count; n++) yield* rects.traits(n).tags;
  yield* rects.names;
}

/** The hints for `allow` and `gap` lines that have no effect. */
export function idleRules(placed: DocumentLayout): Diagnostic[] {
  const { layout, ruleLines } = placed;
  if (!ruleLines) return [];
  const wrongLines = new Set(unknownWords(placed).map(({ line }) => line));
  const hint = (message: string) => {
    return ({
      line,
      statement,
    }: {
      line: number;
      statement: Omit<AllowStatement, 'kind'>;
    }): Diagnostic[] => {
      const place = { line, start: statement.keyword.start, end: statement.words[1].end };
      return wrongLines.has(line) ? [] : [diagnostic('unused-allow', place, message)];
    };
  };
  const unused = layout.unusedAllows().map((rule) => ruleLines.allows[rule]);
  const idle = layout.idleGaps().map((rule) => ruleLines.gaps[rule]);
  return [
    ...unused.flatMap(hint('This allow is not needed: it matches no pair that would be reported.')),
    ...idle.flatMap(
      hint('This gap has no effect: its layers are never compared. Add a collide line for them.'),
    ),
  ];
}

export function probeDiagnosticOf({ layout, origins }: DocumentLayout, probe: Probe): Diagnostic {
  const { line, statement, box } = probe;
  const answer = layout.countProbe(box, MAX_LISTED);
  const related = [...answer.overlaps, ...answer.touches].slice(0, MAX_LISTED).map((n, at) => {
    const { line, start, end } = origins.place(n);
    const verb = at < answer.overlaps.length ? 'Overlaps' : 'Touches';
    return { line, start, end, message: `${verb} ${numberAndName(layout.rects, n)}` };
  });
  const message = `${titleOf(probe)} ${describeAnswer(layout.rects, answer)}.`;
  return diagnostic('probe', placeOf(line, statement.name ?? statement.keyword), message, {
    related,
  });
}

/** The errors of probes whose `hits=` does not hold. */
export function failedProbes({ layout, probes }: DocumentLayout): Diagnostic[] {
  return probes.flatMap((probe) => {
    const hits = optionOf(probe.statement.options, 'hits');
    if (!hits) return [];
    const count = layout.countOverlapped(probe.box);
    // A rectangle whose line is broken may be one of the hits.
    const missing = hits.value - count;
    if (missing === 0 || (missing > 0 && missing <= layout.rects.brokenCount)) return [];
    const message = `${titleOf(probe)} overlaps ${counted(count, 'rectangle')}, not ${withCommas(hits.value)}.`;
    return diagnostic(
      'test-failed',
      { line: probe.line, start: hits.keySpan.start, end: hits.end },
      message,
    );
  });
}

function titleOf({ statement: { name } }: Probe): string {
  return name ? `Probe ${showName(name.value)}` : 'The probe';
}
