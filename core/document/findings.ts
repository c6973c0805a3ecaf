// A document's findings, with their lines in the file. Verdicts come later, so callers pass them in.
import { byPlace, finding, inFile, lineInFile, type Finding, type Place } from '../findings';
import { showName } from '../scene';
import { isWritten, type AnyField, type Document, type PlacedField } from './fields';
import { failedProbes, idleRules, probeFindingOf, rectFindingsOf } from './layout-findings';
import { reportedMarks, unknownWords } from './layout-findings';

/** All but marks and probes' answers, of which there may be too many to word. In order. */
export function readyFindingsOf(
  document: Document,
  verdicts: readonly Finding[],
  only?: AnyField,
): Finding[] {
  const findings = outerFindingsOf(document, verdicts, only);
  for (const placed of only ? [only] : document.fields) {
    for (const found of readyFindingsIn(placed)) findings.push(inFile(placed, found));
  }
  return findings.sort(byPlace);
}

/** All of one field but the rectangles' marks, in order. Lines count from its first. */
export function lineFindingsIn(placed: AnyField): Finding[] {
  const answers =
    placed.kind === 'layout' ? placed.probes.map((it) => probeFindingOf(placed, it)) : [];
  return [...readyFindingsIn(placed), ...answers].sort(byPlace);
}

/** Every finding, or those of one field, one at a time: there may be millions. They go field by field. */
export function* allFindings(
  document: Document,
  verdicts: readonly Finding[] = [],
  only?: AnyField,
): Generator<Finding> {
  const outer = outerFindingsOf(document, verdicts, only).sort(byPlace);
  const fields = only ? [only] : document.fields;
  let next = 0;
  for (const placed of fields) {
    for (const found of findingsIn(placed)) {
      while (next < outer.length && byPlace(outer[next], found) <= 0) yield outer[next++];
      yield found;
    }
    if (placed.kind === 'layout' && fields.length > MOST_REMEMBERED) placed.layout.forget();
  }
  yield* outer.slice(next);
}

/** In a file with more fields than this, what each search leaves behind would fill the heap. */
const MOST_REMEMBERED = 1000;

/** The errors that leave a field's meaning in doubt: all but `test-failed`. It searches nothing. */
export function faultsOf(placed: AnyField): Finding[] {
  const own =
    placed.kind === 'layout'
      ? [...placed.findings, ...unknownWords(placed)]
      : [...placed.field.errors, ...placed.check.findings];
  const outer = outerErrorsOf(placed);
  return own
    .filter(({ severity, code }) => severity === 'error' && code !== 'test-failed')
    .map((found) => inFile(placed, found))
    .concat(outer)
    .sort(byPlace);
}

function* findingsIn(placed: AnyField): Generator<Finding> {
  const ready = readyFindingsIn(placed).map((found) => inFile(placed, found));
  let next = 0;
  for (const found of placed.kind === 'layout' ? wordedIn(placed) : []) {
    while (next < ready.length && byPlace(ready[next], found) <= 0) yield ready[next++];
    yield found;
  }
  yield* ready.slice(next);
}

function* wordedIn(placed: AnyField & { kind: 'layout' }): Generator<Finding> {
  const { probes, origins } = placed;
  const marks = reportedMarks(placed);
  let next = 0;
  for (let n = 0; n <= marks.length; n++) {
    if (n < marks.length && marks[n] === 0) continue;
    while (next < probes.length && (n === marks.length || probes[next].line < origins.line(n))) {
      yield inFile(placed, probeFindingOf(placed, probes[next++]));
    }
    if (n < marks.length) yield* rectFindingsOf(placed, n);
  }
}

function readyFindingsIn(placed: AnyField): Finding[] {
  const findings =
    placed.kind === 'layout'
      ? [...placed.findings, ...unknownWords(placed), ...failedProbes(placed), ...idleRules(placed)]
      : [...placed.field.errors, ...placed.check.findings];
  return findings.sort(byPlace);
}

/** Those that no field knows of by itself. */
function outerFindingsOf(
  document: Document,
  verdicts: readonly Finding[],
  only?: AnyField,
): Finding[] {
  const findings = [...document.strayFindings, ...duplicateFieldNames(document), ...verdicts];
  if (!only) return findings;
  const suffered = outerErrorsOf(only);
  const end = isWritten(only) ? lineInFile(only, only.field.text.lineCount) : 0;
  const own = findings.filter(({ line }) => only.firstLine <= line && line < end);
  return [...new Set([...suffered, ...own])];
}

function duplicateFieldNames({ fields }: Document): Finding[] {
  const firsts = new Map<string, PlacedField>();
  const findings: Finding[] = [];
  const placeOf = ({ field, firstLine }: PlacedField): Place => ({
    ...field.place,
    line: firstLine,
  });
  for (const placed of fields) {
    const { name } = placed;
    if (name === undefined || !isWritten(placed)) continue;
    const first = firsts.get(name);
    if (!first) {
      firsts.set(name, placed);
      continue;
    }
    const message = `Field ${first.number} is already called ${showName(name)}.`;
    const related = [{ ...placeOf(first), message: `The first ${showName(name)}` }];
    findings.push(finding('duplicate-name', placeOf(placed), message, { related }));
  }
  return findings;
}

function outerErrorsOf(placed: AnyField): readonly Finding[] {
  return placed.kind === 'layout' ? (placed.outerErrors ?? []) : [];
}
