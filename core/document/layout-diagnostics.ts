// The diagnostics on a layout's rule and probe lines.
import { counted, diagnostic, inFile, placeOf, withCommas, type Diagnostic } from '../diagnostics';
import type { Probe, RuleLines } from '../evaluation';
import { describeAnswer, numberAndName, type Layout } from '../layout';
import { UnknownNames } from '../model';
import { showName, type SelectorPair } from '../scene';
import { optionOf, type AllowStatement } from '../syntax';
import type { DocumentLayout } from './fields';

/** A message lists no more rectangles than this; `rects query` lists them all. */
const MAX_LISTED = 100;

/** Returns the diagnostics that take a search. Their lines count from the field's first. */
export function ruleDiagnostics(field: DocumentLayout): Diagnostic[] {
  return field.ruleLines || field.probes.length > 0
    ? [...failedProbes(field), ...idleRules(field)]
    : [];
}

/** Returns the errors for selectors that match nothing. Their lines count from the field's first. */
export function unknownSelectors(field: DocumentLayout): readonly Diagnostic[] {
  if (!field.ruleLines) return [];
  const { layout, ruleLines } = field;
  const known = knownErrors.get(layout) ?? findUnknownSelectors(layout, ruleLines);
  knownErrors.set(layout, known);
  return known;
}

const knownErrors = new WeakMap<Layout, readonly Diagnostic[]>();

function findUnknownSelectors(layout: Layout, { all }: RuleLines): Diagnostic[] {
  const matched = layout.matchedSelectors();
  const unknown = new UnknownNames();
  for (const { line, statement } of all) {
    for (const { value, start, end } of statement.selectors) {
      if (value === undefined || matched.has(value)) continue;
      unknown.add(line, { value, start, end }, 'rectangle, tag or layer', () =>
        selectorsIn(layout),
      );
    }
  }
  return unknown.errors;
}

/** Yields all that a rule may name, with repeats. */
function* selectorsIn({ layers, rects }: Layout): Generator<string> {
  yield* layers.names();
  for (let n = 0; rects.mayHaveTraits && n < rects.count; n++) yield* rects.traits(n).tags;
  yield* rects.names;
}

/** Returns the hints for `allow` and `gap` lines that have no effect. */
function idleRules(field: DocumentLayout): Diagnostic[] {
  const { layout, ruleLines } = field;
  if (!ruleLines) return [];
  const wrongLines = new Set(unknownSelectors(field).map(({ line }) => line));
  const hint = (message: string) => {
    return ({
      line,
      statement,
    }: {
      line: number;
      statement: Omit<AllowStatement, 'kind'>;
    }): Diagnostic[] => {
      const place = { line, start: statement.keyword.start, end: statement.selectors[1].end };
      return wrongLines.has(line) ? [] : [diagnostic('unused-allow', place, message)];
    };
  };
  const unused = layout
    .unusedAllows()
    .map((rule) => ruleLines.allows[rule])
    .filter(({ rule }) => !mayServeRoute(layout, rule.selectors));
  const idle = layout.idleGaps().map((rule) => ruleLines.gaps[rule]);
  return [
    ...unused.flatMap(hint('This allow is not needed: it matches no pair that would be reported.')),
    ...idle.flatMap(
      hint('This gap has no effect: its layers are never compared. Add a collide line for them.'),
    ),
  ];
}

/** An `allow` for a route's mover lets it pass through something, even if they do not meet now. */
function mayServeRoute(layout: Layout, selectors: SelectorPair): boolean {
  const movers = new Set(
    layout.scene.rules.routes.flatMap((it) => layout.matching(it.selectors[0])),
  );
  return (
    movers.size > 0 &&
    selectors.some((selector) => layout.matching(selector).some((n) => movers.has(n)))
  );
}

/** Returns a probe's answer, with its line in the file. */
export function probeAnswer(field: DocumentLayout, probe: Probe): Diagnostic {
  const { layout, origins } = field;
  const { line, statement, box } = probe;
  const answer = layout.countProbe(box, MAX_LISTED);
  const related = [...answer.overlaps, ...answer.touches].slice(0, MAX_LISTED).map((n, at) => {
    const { line, start, end } = origins.place(n);
    const verb = at < answer.overlaps.length ? 'Overlaps' : 'Touches';
    return { line, start, end, message: `${verb} ${numberAndName(layout.rects, n)}` };
  });
  const message = `${titleOf(probe)} ${describeAnswer(layout.rects, answer)}.`;
  const place = placeOf(line, statement.name ?? statement.keyword);
  return inFile(field, diagnostic('probe', place, message, { related }));
}

/** Returns the errors of probes whose `hits=` does not hold. */
function failedProbes({ layout, probes }: DocumentLayout): Diagnostic[] {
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
